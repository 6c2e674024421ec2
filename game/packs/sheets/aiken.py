"""Moodle's Aiken format: a question, its options from “A.” on, and a line such as “ANSWER: B”."""

import re
from collections.abc import Iterator
from pathlib import Path

from game.packs.errors import Origin, PackError
from game.packs.sheets.columns import LETTERS
from game.packs.sheets.delimited import lines
from game.packs.sheets.table import Row, Table

_OPTION = re.compile(r"\(?([a-z]) ?[.)]\s*(\S.*)", re.IGNORECASE)
_ANSWER = re.compile(
    r"(?:(?:correct |right )?answer|ans|correct|risposta(?: \w+)?|(?:\w+ )?svar) ?: *(\S.*)", re.IGNORECASE
)
_EXPLANATION = re.compile(r"(?:explanation|feedback|spiegazione|forklaring) ?:\s*(.*)", re.IGNORECASE)
_SECOND_OPTION = re.compile(r"^[ \t]*\(?b ?[.)]", re.IGNORECASE | re.MULTILINE)
_ANY_ANSWER = re.compile(rf"^[ \t]*{_ANSWER.pattern}", re.IGNORECASE | re.MULTILINE)


def aiken_table(text: str, file: Path) -> Table | None:
    if not (_SECOND_OPTION.search(text) and _ANY_ANSWER.search(text)):
        return None
    headings = ["question", "answer letter", "explanation", *(f"option {letter}" for letter in LETTERS)]
    return Table(Row(Origin(file, 1), headings), _questions(text, file))


def _questions(text: str, file: Path) -> Iterator[Row]:
    asked: list[tuple[Origin, str]] = []
    options: list[str] = []
    last: Row | None = None
    for origin, written in lines(text, file):
        line = written.strip()
        option, answer = _OPTION.fullmatch(line), _ANSWER.fullmatch(line)
        if line.startswith("```"):
            continue
        if last and not asked and (explained := _EXPLANATION.fullmatch(line)):
            last.cells[2] = explained[1]
        elif asked and option and ord(option[1].lower()[0]) == ord("a") + len(options):
            if len(options) == len(LETTERS):
                raise PackError(origin.problem("check.too_many", name="options", bound=len(LETTERS)))
            options.append(option[2])
        elif answer and options:
            if last:
                yield last
            elif _has_title(asked):
                del asked[0]
            last = Row(asked[0][0], [" ".join(words for _, words in asked), answer[1], "", *options])
            asked, options = [], []
        elif options or answer:
            raise PackError(origin.problem("check.aiken", value=line))
        else:
            asked.append((origin, line))
    if asked:
        raise PackError(asked[0][0].problem("check.aiken", value=asked[0][1]))
    if last:
        yield last


def _has_title(asked: list[tuple[Origin, str]]) -> bool:
    """A first line that is no sentence, and stands apart."""
    (origin, words), *rest = asked
    return bool(rest) and rest[0][0].line != (origin.line or 0) + 1 and words[-1] not in ".?:"
