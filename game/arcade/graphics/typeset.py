"""Breaks text into lines that fit a box. Everything here is in pixels."""

from dataclasses import dataclass
from functools import lru_cache
from itertools import groupby, pairwise
from pathlib import Path
from typing import NamedTuple

import regex

from game.arcade.graphics import fonts
from game.arcade.graphics.emoji import emoji_file

NAME_MARKS = ("\x02", "\x03")
"""Text between these is somebody's name: it gets the accent colour, and is shortened before anything else."""
LINE_HEIGHT = 1.24
EMOJI_SIZE, EMOJI_ADVANCE = 1.1, 1.2
_NAME = regex.compile("\x02([^\x03]*)\x03")
_LETTER = regex.compile(r"\X")
_NAME_LENGTHS = range(13, 3, -1)
# A size is first tried on paper, from the widths at this one, and only measured if it may fit.
_REFERENCE, _ESTIMATE_SLACK = 64, 1.03


class Run(NamedTuple):
    """Letters drawn in one go, from a font or, for a single emoji, from an SVG."""

    text: str
    file: Path
    is_name: bool

    @property
    def is_emoji(self) -> bool:
        return self.file.name.endswith(".svg")


Word = tuple[Run, ...]


@dataclass(frozen=True)
class Setting:
    lines: tuple[Word, ...]
    size: int
    cut: bool = False
    """Words were lost: it did not fit even at the smallest size."""

    @property
    def width(self) -> int:
        return max(width_of(line, self.size) for line in self.lines)


@lru_cache(maxsize=64)
def typeset(text: str, face: fonts.Face, sizes: tuple[int, ...], width: float, height: float) -> Setting:
    """Tries each size, then shorter names, and at last cuts the end off. Height 0 means one line."""

    def most_lines(size: int) -> int:
        return max(1, int(height / (size * LINE_HEIGHT) + 0.01))

    def fits(words: list[Word], size: int, room: float, most: int) -> bool:
        widths = [width_of(word, size) for word in words]
        return max(widths, default=0) <= room and len(_breaks(widths, _space(face, size), room)) <= most

    def attempt(words: list[Word], size: int) -> Setting | None:
        on_paper = (_REFERENCE, width * _REFERENCE / size * _ESTIMATE_SLACK)
        if all(fits(words, *trial, most_lines(size)) for trial in (on_paper, (size, width))):
            return Setting(tuple(_wrap(words, face, size, width, balanced=True)), size)
        return None

    words, smallest = _words(text, face), sizes[-1]
    for size in sizes:
        if setting := attempt(words, size):
            return setting
    for length in _NAME_LENGTHS if NAME_MARKS[0] in text else ():
        if setting := attempt(_words(_shorten_names(text, length), face), smallest):
            return setting
    pieces = [piece for word in words for piece in _split(word, smallest, width)]
    lines = _wrap(pieces, face, smallest, width)
    kept = lines[: most_lines(smallest)]
    if len(kept) < len(lines):
        dots = Run("…", fonts.main_file("body"), is_name=False)
        kept[-1] = (*_split(kept[-1], smallest, width - width_of((dots,), smallest))[0], dots)
    return Setting(tuple(kept), smallest, cut=len(kept) < len(lines))


def width_of(word: Word, size: int) -> int:
    return sum(_run_width(run, size) for run in word)


@lru_cache(maxsize=2048)
def _run_width(run: Run, size: int) -> int:
    return round(size * EMOJI_ADVANCE) if run.is_emoji else fonts.font(run.file, size).size(run.text)[0]


def _shorten_names(text: str, length: int) -> str:
    def shorten(found: regex.Match[str]) -> str:
        letters = _LETTER.findall(found[1])
        if len(letters) <= length:
            return found[0]
        # A number at the end stays, because that is how two people with one name are told apart.
        tail = letters[-1] if letters[-1].isdigit() else ""
        return ("".join(letters[: length - 1 - len(tail)]).rstrip() + "…" + tail).join(NAME_MARKS)

    return _NAME.sub(shorten, text)


def _words(text: str, face: fonts.Face) -> list[Word]:
    words: list[Word] = [()]
    for index, part in enumerate(_NAME.split(text)):
        is_name = index % 2 == 1
        first, *rest = (_runs(piece, face, is_name) for piece in ([part] if is_name else part.split(" ")))
        words[-1] += first
        words += rest
    return [word for word in words if word]


@lru_cache(maxsize=1024)
def _runs(text: str, face: fonts.Face, is_name: bool) -> Word:
    return _merge(
        [
            Run(
                letter, emoji_file(letter) or fonts.file_for(letter, face) or fonts.main_file("body"), is_name
            )
            for letter in _LETTER.findall(text)
            if letter[0] >= " "
        ]
    )


def _merge(runs: list[Run]) -> Word:
    merged: list[Run] = []
    for (file, is_name), group in groupby(runs, key=lambda run: (run.file, run.is_name)):
        alike = list(group)
        merged += alike if alike[0].is_emoji else [Run("".join(run.text for run in alike), file, is_name)]
    return tuple(merged)


def _space(face: fonts.Face, size: int) -> int:
    return _run_width(Run(" ", fonts.main_file(face), is_name=False), size)


def _breaks(widths: list[int], space: int, room: float) -> list[int]:
    """The index of the first word of each line."""
    starts, used = [0], -space
    for index, width in enumerate(widths):
        used += space + width
        if index and used > room:
            starts.append(index)
            used = width
    return starts


def _wrap(words: list[Word], face: fonts.Face, size: int, width: float, balanced: bool = False) -> list[Word]:
    """Balanced lines are as many, but evenly filled, so that no word is left alone at the end."""
    widths, space = [width_of(word, size) for word in words], _space(face, size)
    starts = _breaks(widths, space, width)
    for share in (0.95, 0.9, 0.85, 0.78, 0.7, 0.6) if balanced and len(starts) > 1 else ():
        narrower = _breaks(widths, space, width * share)
        if len(narrower) > len(starts):
            break
        starts = narrower
    gap = Run(" ", fonts.main_file(face), is_name=False)
    return [
        tuple(run for word in words[start:end] for run in (gap, *word))[1:]
        for start, end in pairwise((*starts, len(words)))
    ]


def _split(word: Word, size: int, width: float) -> list[Word]:
    """A word that is wider than the box, in pieces that are not."""
    pieces: list[list[Run]] = [[]]
    for letter in (run._replace(text=letter) for run in word for letter in _LETTER.findall(run.text)):
        if pieces[-1] and width_of(_merge([*pieces[-1], letter]), size) > width:
            pieces.append([])
        pieces[-1].append(letter)
    return [_merge(piece) for piece in pieces]
