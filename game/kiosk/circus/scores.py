"""The day's scores, and their file."""

from contextlib import suppress
from datetime import datetime, timedelta
from functools import partial
from pathlib import Path

import msgspec

from game.storage.files import set_aside, write_atomically
from game.storage.writer import Writer
from game.table.pieces import PIECES

FORMAT = 1
LETTERS, INITIALS = "ABCDEFGHIJKLMNOPQRSTUVWXYZÆØÅ", 3
_DAY_BEGINS = timedelta(hours=5)
"""So that an evening is not cut in two."""
_MOST_KEPT = 2000


class Score(msgspec.Struct, eq=False):
    piece: str
    total: int
    initials: str = ""


class _Envelope(msgspec.Struct):
    format: int


class _Saved(_Envelope):
    day: str
    scores: list[msgspec.Raw]
    """Each is read by itself, so that a bad one costs no other."""


def today() -> str:
    return (datetime.now() - _DAY_BEGINS).date().isoformat()


def _read_score(raw: msgspec.Raw) -> Score | None:
    try:
        score = msgspec.json.decode(raw, type=Score)
    except ValueError:
        return None
    if len(score.initials) > INITIALS or not set(score.initials) <= set(LETTERS):
        score.initials = ""
    return score if score.piece in PIECES and 0 < score.total < 100_000 else None


class Scores:
    def __init__(self, folder: Path, writer: Writer) -> None:
        self._file, self._writer = folder / "scores.json", writer
        self._day, self._ours = today(), True
        self._scores: list[Score] = []
        with suppress(OSError):
            try:
                self._read(self._file.read_bytes())
            except (ValueError, RecursionError):
                set_aside(self._file)

    def _read(self, content: bytes) -> None:
        self._ours = msgspec.json.decode(content, type=_Envelope).format <= FORMAT
        if self._ours:
            saved = msgspec.json.decode(content, type=_Saved)
            self._day = saved.day
            self._rank([score for raw in saved.scores if (score := _read_score(raw))])

    def _rank(self, scores: list[Score]) -> None:
        self._scores = sorted(scores, key=lambda one: -one.total)[:_MOST_KEPT]

    @property
    def best(self) -> list[Score]:
        """Today's, the highest first. Of two that are equal, the earlier leads."""
        return self._scores if self._day == today() else []

    def add(self, scores: list[Score]) -> None:
        """Nothing at all is no score."""
        self._rank([*self.best, *(one for one in scores if one.total)])
        self._day = today()
        self.save()

    def clear(self) -> None:
        self._scores = []
        self.save()

    def save(self) -> None:
        if self._ours:
            content = msgspec.json.encode({"format": FORMAT, "day": self._day, "scores": self._scores})
            self._writer.submit(self, partial(self._write, content))

    def _write(self, content: bytes) -> None:
        with suppress(OSError):
            write_atomically(self._file, content)
