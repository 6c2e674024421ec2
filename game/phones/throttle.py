"""Slowing down what comes too often. The phone brings the clock."""

from collections.abc import Callable
from typing import Generic, TypeVar

from game.phones import limits
from game.phones.limits import Rate

T = TypeVar("T")
_ADDRESSES_REMEMBERED = 1024


class Bucket:
    def __init__(self, rate: Rate) -> None:
        self._rate, self._left, self._filled_at = rate, rate.burst, 0.0

    def holds(self, now: float, amount: float = 1) -> bool:
        self._left = min(self._rate.burst, self._left + (now - self._filled_at) * self._rate.each_second)
        self._filled_at = now
        return self._left >= amount

    def take(self, now: float, amount: float = 1) -> bool:
        allowed = self.holds(now, amount)
        self._left -= amount * allowed
        return allowed


class ByAddress(Generic[T]):
    """It forgets the address that it has not heard from for longest."""

    def __init__(self, fresh: Callable[[], T]) -> None:
        self._fresh, self._known = fresh, dict[str, T]()

    def __getitem__(self, address: str) -> T:
        self._known[address] = self._known.pop(address) if address in self._known else self._fresh()
        if len(self._known) > _ADDRESSES_REMEMBERED:
            del self._known[next(iter(self._known))]
        return self._known[address]


class _Record:
    wrong, free_at = 0, 0.0


class Guesses:
    """While an address must wait, even the right code is refused, or waiting would slow nobody."""

    def __init__(self) -> None:
        self._records, self._all = ByAddress(_Record), Bucket(limits.GUESSES)

    def must_wait(self, address: str, now: float) -> bool:
        return now < self._records[address].free_at or not self._all.holds(now)

    def note_wrong(self, address: str, now: float) -> None:
        record = self._records[address]
        record.wrong += 1
        self._all.take(now)
        if (excess := record.wrong - limits.FREE_GUESSES) >= 0:
            record.free_at = now + min(limits.LONGEST_WAIT, 2 ** min(excess, 10))
