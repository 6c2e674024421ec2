"""Lengths of time as people write them, in English, Italian or Danish."""

import math
import re
from fractions import Fraction

_NUMBER = r"\d{1,3} ?½|½|(?:\d )?\d/[1-9]|\d{0,3}[.,]\d{1,2}|\d{1,3}"
_SECONDS = r"(?:seconds?|second[io]|sekund(?:ers?)?|sec[s]?|sek)\b"
_MINUTES = r"(?:minutes?|minut[io]|minut(?:ters?|s)?|mins?)\b"
_IN_WORDS = re.compile(
    rf"""(?<!\w)(?<!\d[.,:/])(?:
        (?P<clock>\d{{1,2}}:[0-5]\d) \s* {_MINUTES}
        | (?P<minutes>{_NUMBER.replace(" ", "[ ]")}) [\s-]* {_MINUTES}
          (?: \.?,? \s* (?:(?:and|e|og)\s+)? (?P<more>\d{{1,2}}) \s* (?:{_SECONDS}|s\b) )?
        | (?P<seconds>{_NUMBER.replace(" ", "[ ]")}) (?: [\s-]* {_SECONDS} | \s s\b(?!['’]) )
        # “For 30s.” is a timer, but “the 80s” and “in 80s style” are not.
        | (?:(?:for|in|within|have|per|hai|i|på|har)\s|\() (?P<short>\d{{1,3}}) s (?=\s*(?:[.,;:!)]|$))
    )(?!\s+(?:ago|fa|siden)\b)""",
    re.IGNORECASE | re.VERBOSE,
)
_DIGIT = re.compile(r"[\d½]")
_ON_A_CLOCK = re.compile(r"(?:0?0:)?(\d{1,2}):([0-5]\d)")
_MOST_MINUTES = 15
"""A card that names more is about the rest of the party, and nobody waits for it."""


def seconds_in(text: str) -> int | None:
    """The timer that a card's text asks for. Where it names several times, one in seconds comes first."""
    found = list(_IN_WORDS.finditer(text)) if _DIGIT.search(text) else []
    for one in found:
        if amount := one["seconds"] or one["short"]:
            return math.ceil(_number(amount))
    for one in found:
        minutes, _, more = (one["clock"] or f"{one['minutes']}:{one['more'] or 0}").partition(":")
        if _number(minutes) <= _MOST_MINUTES:
            return math.ceil(_number(minutes) * 60) + int(more)
    return None


def seconds_of(cell: str, unit: int = 1) -> int | None:
    """A cell that holds only a time, such as “20”, “1 min” or “0:30”. A bare number counts `unit` seconds."""
    if cell.isdecimal() and len(cell) < 9:
        return int(cell) * unit
    if found := _ON_A_CLOCK.fullmatch(cell):
        return int(found[1]) * 60 + int(found[2])
    if found := re.fullmatch(rf"({_NUMBER}) ?(s?)", cell, re.IGNORECASE):
        return math.ceil(_number(found[1]) * (1 if found[2] else unit))
    return seconds_in(cell) if _IN_WORDS.fullmatch(cell.rstrip(".")) else None


def _number(written: str) -> Fraction:
    return sum(map(Fraction, written.replace(",", ".").replace("½", " 1/2").split()), Fraction())
