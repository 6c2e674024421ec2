"""People's names: tidied, kept short enough to show, and told apart."""

import unicodedata
from collections.abc import Iterable
from typing import NamedTuple

import regex

LONGEST_LABEL = 14
# Control characters, stray surrogates and direction overrides: they would garble the line around a name.
_UNPRINTABLE = regex.compile(r"[\p{Cc}\p{Cs}\u061c\u200b\u200e\u200f\u202a-\u202e\u2066-\u2069\ufeff]")


class Introduced(NamedTuple):
    name: str
    label: str


def letters(name: str) -> list[str]:
    """What a reader counts as letters: an accent or a joined emoji is never split."""
    return regex.findall(r"\X", name)


def printable(typed: str) -> str:
    return unicodedata.normalize("NFC", _UNPRINTABLE.sub("", typed))


def tidy(name: str) -> str:
    return printable(" ".join(name.split())).strip()


def introduce(name: str, taken_labels: Iterable[str]) -> Introduced:
    """With a label that differs from every one that is taken: the second Anna is Anna 2."""
    taken = {label.casefold() for label in taken_labels}
    suffix, number = "", 1
    while (label := _shorten(name, LONGEST_LABEL - len(suffix)) + suffix).casefold() in taken:
        number += 1
        suffix = f" {number}"
    return Introduced(name + suffix, label)


def _shorten(name: str, limit: int) -> str:
    parts = letters(name)
    return name if len(parts) <= limit else "".join(parts[: limit - 1]).rstrip() + "…"
