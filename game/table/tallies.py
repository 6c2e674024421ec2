"""Counting what happens to each person in a game, for the evening's awards."""

from collections import deque
from collections.abc import Iterable, Sequence
from enum import StrEnum, auto

from game.engine.match import UNDO_DEPTH
from game.storage.played import Tally


class Counted(StrEnum):
    """Saves know these by their names in lower case."""

    DICE = auto()
    PIPS = auto()
    SIXES = auto()
    ONES = auto()
    SQUARES_BACK = auto()
    TURNS_MISSED = auto()
    OVERSHOTS = auto()
    FURTHEST_BEHIND = auto()
    """The most squares by which they trailed the leader."""
    STEPS = auto()
    """Of their pieces, in a game without dice."""
    OTHERS_SENT_HOME = auto()
    OWN_SENT_HOME = auto()
    KNEW_A_FRIEND = auto()
    KNOWN_BY_A_FRIEND = auto()
    QUIZ_RIGHT = auto()
    GUESSED_RIGHT = auto()
    """While playing along."""
    CONTESTS_WON = auto()


class Tallies:
    """The figures so far, and for each step that Undo can take back, what they were before it."""

    def __init__(self) -> None:
        self._now: dict[tuple[int, str], Tally] = {}
        self._before: deque[tuple[Tally, ...]] = deque(maxlen=UNDO_DEPTH)

    @property
    def now(self) -> tuple[Tally, ...]:
        return tuple([tally for tally in self._now.values() if tally.count])

    @property
    def before(self) -> tuple[tuple[Tally, ...], ...]:
        """Oldest first. A step lists only what it changed."""
        return tuple(self._before)

    def of(self, person: int, what: Counted) -> int:
        tally = self._now.get((person, what))
        return tally.count if tally else 0

    def everybodys(self, what: Counted) -> tuple[tuple[int, int], ...]:
        """The people who have any, each with how many."""
        return tuple((tally.person, tally.count) for tally in self.now if tally.what == what)

    def add(self, people: Iterable[int], what: Counted, count: int = 1) -> None:
        for person in people if count else ():
            self.put(person, what, self.of(person, what) + count)

    def put(self, person: int, what: Counted, count: int) -> None:
        if self._before:
            self._before[-1] += (Tally(person, what.value, self.of(person, what)),)
        self._now[person, what] = Tally(person, what.value, count)

    def begin_step(self) -> None:
        self._before.append(())

    def undo(self) -> None:
        # A save from before there were tallies has more steps than are known here.
        for tally in reversed(self._before.pop()) if self._before else ():
            self._now[tally.person, tally.what] = tally

    def restore(
        self, now: Iterable[Tally], before: Sequence[tuple[Tally, ...]], kept: Sequence[bool]
    ) -> None:
        """`kept` says of each saved step whether Undo still stops there, or passes on to the one before."""
        self._now = {(tally.person, tally.what): tally for tally in now}
        self._before.clear()
        for changed, stops in zip(before, kept[len(kept) - len(before) :], strict=False):
            if stops:
                self.begin_step()
            if self._before:
                self._before[-1] += changed
