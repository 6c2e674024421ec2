"""Text as words, and words as runs: letters that share a font, a script and a direction."""

import re
from collections.abc import Iterable, Iterator
from functools import cache, lru_cache
from itertools import groupby
from pathlib import Path
from typing import NamedTuple

import pygame

from game.arcade.graphics import breaking, fonts, ordering
from game.arcade.graphics.emoji import emoji_file
from game.arcade.graphics.scripts import HAN, KANA, is_japanese, letters, script_of, visible

NAME_MARKS = ("\x02", "\x03")
"""Text between these is somebody's name: it gets the accent colour, and is shortened before anything else."""
NAME = re.compile("\x02([^\x03]*)\x03")
_STEERING = re.compile("[\u202a-\u202e\u2066-\u2069]")
_UNDECODED = re.compile(r"[\ud800-\udfff]")


class Run(NamedTuple):
    """Letters drawn in one go, from a font or, for a single emoji, from an SVG."""

    text: str
    file: Path
    is_name: bool = False
    script: str = ""
    level: int = 0
    """Of direction, as `ordering` counts it."""

    @property
    def is_emoji(self) -> bool:
        return self.file.name.endswith(".svg")

    @property
    def rtl(self) -> bool:
        return self.level % 2 == 1

    def font(self, size: int) -> pygame.Font:
        return fonts.font(self.file, size, 0, self.script, self.rtl)


Runs = tuple[Run, ...]
"""In the order in which they are read."""


class Word(NamedTuple):
    """What a line never ends within."""

    gap: Runs
    """The space before it, if there is one."""
    runs: Runs


def reads_from_the_right(text: str) -> bool:
    return ordering.reads_from_the_right(_isolated(text))


def warm_up() -> None:
    """Readies what the first text that is not ASCII would wait for. Any thread may call it."""
    for look_at in (reads_from_the_right, letters, visible, is_japanese, breaking.pieces_of):
        look_at("é")


def words_of(text: str, face: fonts.Face, own: fonts.Own) -> list[Word]:
    text = _UNDECODED.sub("\ufffd", text)
    levels, japanese = ordering.levels_of(_isolated(text)), is_japanese(text)
    words: list[Word] = []
    gap: Runs = ()
    at = 0
    for piece, is_name, starts_a_word in _pieces(text):
        if piece == " ":
            gap = _space(face, levels[at])
        elif runs := _runs(piece, levels[at : at + len(piece)], face, own, is_name, japanese):
            if gap or starts_a_word or not words:
                words.append(Word(gap, runs))
            else:
                words[-1] = Word(words[-1].gap, words[-1].runs + runs)
            gap = ()
        at += len(piece)
    return words


@cache
def _space(face: fonts.Face, level: int) -> Runs:
    return (Run(" ", fonts.main_file(face), level=level),)


def _isolated(text: str) -> str:
    """Of the same length. No name can turn the sentence round it, whatever it has been typed with."""
    if text.isascii():
        return text
    return NAME.sub(
        lambda name: ordering.ISOLATE + _STEERING.sub("\u2060", name[1]) + ordering.END_OF_ISOLATE, text
    )


def _pieces(text: str) -> Iterator[tuple[str, bool, bool]]:
    """All of the text: each piece with whether it is a name, and whether a line may end before it."""
    for index, part in enumerate(NAME.split(text)):
        if index % 2:
            yield part.join(NAME_MARKS), True, False
            continue
        for place, stretch in enumerate(part.split(" ")):
            if place:
                yield " ", False, False
            for n, piece in enumerate(breaking.pieces_of(stretch)):
                yield piece, False, n > 0


@lru_cache(maxsize=1024)
def _runs(text: str, levels: bytes, face: fonts.Face, own: fonts.Own, is_name: bool, japanese: bool) -> Runs:
    runs, at = [], 0
    for script, group in groupby(letters(text), key=script_of):
        alike = list(group)
        # Letters join only within a font, so one that has the whole word is better than the first for each.
        shared = fonts.portable_file_for("".join(alike), face, own) if script else None
        shaping = KANA if japanese and script == HAN else script
        for letter in alike:
            if visible(letter):
                file = emoji_file(letter) or shared or fonts.file_for(letter, face, own)
                runs.append(Run(letter, file or fonts.main_file("body"), is_name, shaping, levels[at]))
            at += len(letter)
    return merged(runs)


def merged(runs: Iterable[Run]) -> Runs:
    joined: list[Run] = []
    for _, group in groupby(runs, key=lambda run: run[1:]):
        alike = list(group)
        joined += alike if alike[0].is_emoji else [alike[0]._replace(text="".join(run.text for run in alike))]
    return tuple(joined)
