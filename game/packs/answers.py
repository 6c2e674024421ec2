"""Which of a question's options its answer names.

An answer of “2” may be the option that reads 2, the second or the third. One row cannot tell, so all the
rows of a deck are read together.
"""

import re
from collections.abc import Collection, Iterable, Mapping, Sequence
from typing import Literal, NamedTuple, Self

from game.packs.errors import Origin, Report

Way = Literal["text", "letter", "from 1", "from 0", "number"]
"""A heading may say just `number`, which counts from 0 if a 0 occurs."""
Picked = tuple[int, ...]
"""The places of the right options."""

_NAMED = r"(?:(?:option|opt|choice|answer|opzione|risposta|svar|mulighed|svarmulighed)[ _]?)?"
_LABEL = re.compile(rf"{_NAMED}\(?([a-z]|\d\d?)(?:[.,]0)?[.):]?", re.IGNORECASE)
_LABELLED = re.compile(r"\(?([a-z]|\d)(?:[.):]| :| -| ?->) +(.+)", re.IGNORECASE)
_BETWEEN = re.compile(r" ?[,;|&+/] ?(?:(?:and|or) )?| (?:and|or|e|o|og|eller) ")
# An Italian or Danish spreadsheet takes “1,3” for a number, and stores it as 1.3.
_BETWEEN_NUMBERS = re.compile(r"[.,] ?")


class Asked(NamedTuple):
    answers: Sequence[str]
    options: Mapping[int, Collection[str]]
    """By their places, from 0, each in all its languages. An empty column leaves a gap."""
    origin: Origin

    @classmethod
    def of(
        cls, answers: Iterable[Mapping[str, str]], options: Mapping[int, Mapping[str, str]], origin: Origin
    ) -> Self:
        """From texts by language. An answer counts in its first."""
        said = [next(iter(answer.values())) for answer in answers]
        return cls(said, {place: tuple(option.values()) for place, option in options.items()}, origin)


def right_options(
    rows: Sequence[Asked], report: Report, stated: Collection[Way] = (), text_first: bool = False
) -> list[Picked]:
    """For each row, with none for one that has been reported.

    `stated` is what a heading says of its answers. With `text_first`, an option's own words settle a doubt.
    """
    ways: list[Way] = ["text", "letter", "from 1"]
    zero_occurs = any("0" in _labels(answer) for row in rows for answer in row.answers if "0" in answer)
    if "number" in stated:
        stated = ["from 0" if zero_occurs else "from 1"]
    if "from 0" in stated or (zero_occurs and "from 1" not in stated):
        ways.append("from 0")
    numbered = "from 1" in stated
    whole = {way: every for way in ways if (every := _of_every_row(rows, way, numbered))}
    if whole and (not stated or whole.keys() & stated):
        if len(whole) == 1:
            return whole.popitem()[1]
        readings = [{way: every[n] for way, every in whole.items()} for n in range(len(rows))]
        return _settled(rows, readings, stated, text_first, report, "check.two_readings")
    readings = [{way: picks for way in ways if (picks := _picked(row, way, numbered))} for row in rows]
    if not all(readings):
        for row in (row for row, found in zip(rows, readings, strict=True) if not found):
            report.add(row.origin.problem("check.not_an_option", value=", ".join(row.answers)))
        return [() for _ in rows]
    # Only a way that some row needs can be meant by another.
    needed = {*stated, *(way for found in readings if len(found) == 1 for way in found)}
    readings = [{way: found[way] for way in found if way in needed} or found for found in readings]
    return _settled(rows, readings, stated, text_first, report, "check.mixed_readings")


def without_label(option: str) -> tuple[str, str]:
    """“b) Oslo” is “b” and “Oslo”."""
    found = _LABELLED.fullmatch(option)
    return (found[1].lower(), found[2]) if found else ("", option)


def _settled(
    rows: Sequence[Asked],
    readings: list[dict[Way, Picked]],
    stated: Collection[Way],
    text_first: bool,
    report: Report,
    doubt: str,
) -> list[Picked]:
    settled = []
    for row, found in zip(rows, readings, strict=True):
        meant = [found[way] for way in found if way in stated] or list(found.values())
        picks, *others = dict.fromkeys(meant)
        if others and not text_first:
            first, second = (
                ", ".join(next(iter(row.options[place])) for place in one) for one in (picks, others[0])
            )
            if first != second:
                report.add(
                    row.origin.problem(doubt, value=", ".join(row.answers), first=first, second=second)
                )
                return [() for _ in rows]
        settled.append(picks)
    return settled


def _of_every_row(rows: Sequence[Asked], way: Way, numbered: bool) -> list[Picked]:
    """Nothing, unless that way fits them all."""
    every = []
    for row in rows:
        if not (picks := _picked(row, way, numbered)):
            return []
        every.append(picks)
    return every


def _picked(row: Asked, way: Way, numbered: bool) -> Picked:
    picks: list[int] = []
    for answer in row.answers:
        found = _by_text(answer, row) if way == "text" else _by_label(answer, row, way, numbered)
        if not found:
            return ()
        picks += found
    return tuple(sorted(set(picks)))


def _by_text(answer: str, row: Asked) -> list[int]:
    if (place := _option_that_reads(answer, row)) is not None:
        return [place]
    if labelled := _agrees_with_label(answer, row):
        return labelled
    # “1,5” is a number, and “1/2” a fraction, however many options read 1, 2 and 5.
    parts = [] if re.fullmatch(r"\d+[,/]\d+", answer) else _BETWEEN.split(answer)
    places = [_option_that_reads(part, row) for part in parts] if parts[1:] else [None]
    return [] if None in places else [place for place in places if place is not None]


def _option_that_reads(words: str, row: Asked) -> int | None:
    for place, versions in row.options.items():
        if words in versions:
            return place
    loosely = words.casefold()
    places = [
        place
        for place, versions in row.options.items()
        if any(loosely in (one.casefold(), without_label(one)[1].casefold()) for one in versions)
    ]
    return places[0] if len(places) == 1 else None


def _agrees_with_label(answer: str, row: Asked) -> list[int]:
    """“B. Oslo” counts only if the second option is Oslo."""
    label, words = without_label(answer)
    place = _option_that_reads(words, row) if label else None
    return [place] if place is not None and label in (chr(ord("a") + place), str(place + 1)) else []


def _labels(answer: str, numbered: bool = False) -> list[str]:
    if found := _LABEL.fullmatch(answer):
        return [found[1].lower()]
    for between in (_BETWEEN, _BETWEEN_NUMBERS)[: 1 + numbered]:
        for parts in (between.split(answer.strip("[] ,;")), answer.split()):
            labels = [found[1].lower() for part in parts if (found := _LABEL.fullmatch(part))]
            if len(labels) == len(parts):
                return labels
    return []


def _by_label(answer: str, row: Asked, way: Way, numbered: bool) -> list[int]:
    labels = _labels(answer, numbered)
    if labels[1:] and not numbered and _option_that_reads(answer, row) is not None:
        return []
    if not all(label.isdecimal() == (way != "letter") for label in labels):
        return []
    places = [ord(one[0]) - ord("a") if way == "letter" else int(one) - (way == "from 1") for one in labels]
    return places if all(place in row.options for place in places) else []
