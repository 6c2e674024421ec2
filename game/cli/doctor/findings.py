"""One line of the report. The remedy for a key is under that key with `_mend` added."""

from collections.abc import Sequence
from typing import Literal, NamedTuple

from game.engine.text import Text, text

Verdict = Literal["ok", "note", "problem"]
MARKS: dict[Verdict, str] = {"ok": "doctor.ok", "note": "doctor.note", "problem": "doctor.problem"}
_MOST_LISTED = 8


class Finding(NamedTuple):
    verdict: Verdict
    words: Text
    remedy: Text | None = None


def ok(key: str, /, **args: str | int | Text) -> Finding:
    return Finding("ok", text(key, **args))


def note(key: str, /, **args: str | int | Text) -> Finding:
    return Finding("note", text(key, **args), text(f"{key}_mend", **args))


def problem(key: str, /, **args: str | int | Text) -> Finding:
    return note(key, **args)._replace(verdict="problem")


def listed(things: Sequence[object]) -> str:
    more = len(things) - _MOST_LISTED
    return ", ".join(map(str, things[:_MOST_LISTED])) + (f" (+{more})" if more > 0 else "")
