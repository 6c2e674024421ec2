"""Breaks text into lines that fit a box. Everything here is in pixels."""

import re
from dataclasses import dataclass
from functools import lru_cache
from itertools import pairwise

from game.arcade.graphics import fonts
from game.arcade.graphics.runs import NAME, Run, Runs, Word, merged, reads_from_the_right, words_of
from game.arcade.graphics.runs import NAME_MARKS as NAME_MARKS
from game.arcade.graphics.scripts import HAN, KANA, letters

LINE_HEIGHT = 1.24
EMOJI_SIZE, EMOJI_ADVANCE = 1.1, 1.2
_DRAWN_TOGETHER = 8
_NAME_LENGTHS = range(13, 3, -1)
# A size is first tried on paper, from the widths at this one, and only measured if it may fit.
_REFERENCE, _ESTIMATE_SLACK = 64, 1.03

_Widths = list[tuple[int, int]]
"""Of each word's gap, and of the word."""


@dataclass(frozen=True)
class Setting:
    lines: tuple[Runs, ...]
    size: int
    rtl: bool
    cut: bool = False
    """Words were lost: it did not fit even at the smallest size."""
    span: int = 0
    """The least width that it takes up."""

    @property
    def width(self) -> int:
        return max(self.span, *(width_of(line, self.size) for line in self.lines))


@lru_cache(maxsize=64)
def typeset(
    text: str, face: fonts.Face, sizes: tuple[int, ...], width: float, height: float, own: fonts.Own = ()
) -> Setting:
    """Tries each size, then shorter names, and at last cuts the end off. Height 0 means one line."""

    def most_lines(size: int) -> int:
        return max(1, int(height / (size * LINE_HEIGHT) + 0.01))

    def fits(words: list[Word], size: int, room: float, most: int) -> bool:
        widths = _widths(words, size)
        return all(word <= room for _, word in widths) and len(_breaks(widths, room)) <= most

    def attempt(words: list[Word], size: int) -> Setting | None:
        on_paper = (_REFERENCE, width * _REFERENCE / size * _ESTIMATE_SLACK)
        if all(fits(words, *trial, most_lines(size)) for trial in (on_paper, (size, width))):
            return Setting(tuple(_wrap(words, size, width, balanced=True)), size, rtl)
        return None

    words, smallest, rtl = words_of(text, face, own), sizes[-1], reads_from_the_right(text)
    for size in sizes:
        if setting := attempt(words, size):
            return setting
    for length in _NAME_LENGTHS if NAME_MARKS[0] in text else ():
        if setting := attempt(words_of(_shorten_names(text, length), face, own), smallest):
            return setting
    pieces = [Word(word.gap, piece) for word in words for piece in _split(word.runs, smallest, width)]
    lines = _wrap(pieces, smallest, width)
    kept = lines[: most_lines(smallest)]
    if len(kept) < len(lines):
        dots = Run("…", fonts.main_file("body"), level=rtl)
        kept[-1] = (*_split(kept[-1], smallest, width - width_of((dots,), smallest))[0], dots)
    return Setting(tuple(kept), smallest, rtl, cut=len(kept) < len(lines))


def width_of(runs: Runs, size: int) -> int:
    return sum(_run_width(run, size) for run in runs)


@lru_cache(maxsize=2048)
def _run_width(run: Run, size: int) -> int:
    return round(size * EMOJI_ADVANCE) if run.is_emoji else run.font(size).size(run.text)[0]


def _widths(words: list[Word], size: int) -> _Widths:
    space = next((width_of(word.gap, size) for word in words if word.gap), 0)
    return [(space if gap else 0, width_of(runs, size)) for gap, runs in words]


def _shorten_names(text: str, length: int) -> str:
    def shorten(found: re.Match[str]) -> str:
        name = letters(found[1])
        if len(name) <= length:
            return found[0]
        # A number at the end stays, because that is how two people with one name are told apart.
        tail: str = name[-1] if name[-1].isdigit() else ""
        return ("".join(name[: length - 1 - len(tail)]).rstrip() + "…" + tail).join(NAME_MARKS)

    return NAME.sub(shorten, text)


def _breaks(widths: _Widths, room: float) -> list[int]:
    """The index of the first word of each line."""
    starts, used = [0], 0
    for index, (gap, width) in enumerate(widths):
        used += width + (gap if index else 0)
        if index and used > room:
            starts.append(index)
            used = width
    return starts


def _wrap(words: list[Word], size: int, width: float, balanced: bool = False) -> list[Runs]:
    """Balanced lines are as many, but evenly filled, so that no word is left alone at the end."""
    widths = _widths(words, size)
    starts = _breaks(widths, width)
    for share in (0.95, 0.9, 0.85, 0.78, 0.7, 0.6) if balanced and len(starts) > 1 else ():
        narrower = _breaks(widths, width * share)
        if len(narrower) > len(starts):
            break
        starts = narrower
    return [_line(words[start:end]) for start, end in pairwise((*starts, len(words)))]


def _line(words: list[Word]) -> Runs:
    """In Chinese each letter is a word, and a card that was drawn a word a frame would take a second."""
    line: list[Run] = []
    for gap, runs in words:
        if line and not gap and runs[0].script in (HAN, KANA) and len(line[-1].text) < _DRAWN_TOGETHER:
            line[-1:] = merged((line[-1], *runs))
        else:
            line += gap + runs if line else runs
    return tuple(line)


def _split(runs: Runs, size: int, width: float) -> list[Runs]:
    """A word that is wider than the box, in pieces that are not."""
    pieces: list[list[Run]] = [[]]
    for letter in (run._replace(text=letter) for run in runs for letter in letters(run.text)):
        if pieces[-1] and width_of(merged([*pieces[-1], letter]), size) > width:
            pieces.append([])
        pieces[-1].append(letter)
    return [merged(piece) for piece in pieces]
