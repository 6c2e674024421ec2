"""Loading, on a thread of its own, in the time between frames.

That thread and the frames' take turns, so they can share pictures, fonts and caches with no further care. The
loader has the time that would otherwise be slept away, and stops at its next `pause` when a frame falls due.
Only what it does `aside` goes on during a frame. It is never given a scene, since a frame may change that.
"""

import math
import sys
import threading
import time
from collections import deque
from collections.abc import Callable, Generator, Iterator
from contextlib import contextmanager
from typing import Any, Generic, TypeVar

T = TypeVar("T")
_NOTICE = 0.002
"""The loader begins nothing new when a frame is as near as this, in seconds."""
_SHARE_OWED, _LEAST_OWED, _MOST_OWED = 0.5, 0.006, 0.1
"""On a computer with no time to spare, the loader gets this share of a frame's length at its start."""
_WHILE_WAITED_FOR = 0.002


class _Cancelled(BaseException):
    """Unwinds the work of an order that is no longer wanted."""


class Order(Generic[T]):
    def __init__(self, steps: Generator[None, None, T]) -> None:
        self._steps = steps
        self._result: T
        self._fault: BaseException | None = None
        self.done = self.cancelled = False

    def result(self) -> T:
        """Once it is done. A fault in the work is raised here, on the thread that asks."""
        if self._fault:
            raise self._fault
        return self._result

    def take_a_step(self) -> None:
        try:
            pause()
            next(self._steps)
        except StopIteration as end:
            self._result, self.done = end.value, True
        except BaseException as fault:
            self._steps.close()
            self._fault, self.done = fault, True


class Backstage:
    def __init__(self) -> None:
        self._turn = threading.Condition(threading.Lock())
        """The loader holds it while it works, and a frame can only begin once it has let go."""
        self._orders = deque[Order[Any]]()
        self._until = self._frame_began = 0.0
        self._has_had_a_turn = True
        self._waited_for: set[Order[Any]] = set()
        self.held_up = 0.0
        """The seconds, in all, that frames have had to wait for the loader."""

    @property
    def is_waited_for(self) -> bool:
        """An order has been found unfinished, and there is no use in asking again in this frame."""
        return bool(self._waited_for)

    def order(self, steps: Generator[None, None, T]) -> Order[T]:
        """Orders take turns, a step each."""
        self._orders.append(order := Order(steps))
        if len(self._orders) == 1:
            threading.Thread(target=self._work, name="backstage", daemon=True).start()
        return order

    def wait_for(self, order: Order[T]) -> Generator[None, None, T]:
        """Steps that only wait. Whoever takes them with no frame in between gives up their own time to it."""
        while not order.done:
            if order in self._waited_for:
                self._hold_up_the_frame(_WHILE_WAITED_FOR)
            self._waited_for.add(order)
            yield
        return order.result()

    def run(self, steps: Generator[None, None, T]) -> Generator[None, None, T]:
        """Orders it and waits for it. If the waiting is dropped, so is the order."""
        order = self.order(steps)
        try:
            return (yield from self.wait_for(order))
        finally:
            order.cancelled = True

    def close(self) -> None:
        for order in self._orders:
            order.cancelled = True
        if not sys.is_finalizing():  # By then Python has stopped the thread.
            self.work_for(math.inf)

    # The frames' side.

    def rest(self, seconds: float) -> None:
        """Sleeps, while the loader works."""
        due = time.perf_counter() + seconds
        with self._turn:
            self._let_work(due - _NOTICE)
        time.sleep(seconds)
        woke = time.perf_counter()
        with self._turn:
            self._until = 0
        self.held_up += time.perf_counter() - woke
        self._has_had_a_turn |= seconds > 2 * _NOTICE

    def work_for(self, seconds: float) -> None:
        """At most: it returns as soon as there is nothing left to do."""
        with self._turn:
            self._let_work(time.perf_counter() + seconds)
            self._turn.wait_for(lambda: not self._orders, None if seconds == math.inf else seconds)
            self._until = 0
        self._has_had_a_turn = True

    def begin_frame(self) -> None:
        if self._orders and not self._has_had_a_turn:
            owed = (time.perf_counter() - self._frame_began) * _SHARE_OWED
            self._hold_up_the_frame(min(max(owed, _LEAST_OWED), _MOST_OWED))
        self._has_had_a_turn, self._frame_began = False, time.perf_counter()
        self._waited_for.clear()

    def _hold_up_the_frame(self, seconds: float) -> None:
        began = time.perf_counter()
        self.work_for(seconds)
        self.held_up += time.perf_counter() - began

    def _let_work(self, until: float) -> None:
        self._until = until
        self._turn.notify_all()

    # The loader's side.

    def _work(self) -> None:
        _here.backstage = self
        with self._turn:
            while self._orders:
                self._orders[0].take_a_step()
                if not (order := self._orders.popleft()).done:
                    self._orders.append(order)
            self._turn.notify_all()

    def pause(self) -> None:
        self._turn.wait_for(lambda: time.perf_counter() < self._until)
        if self._orders[0].cancelled:
            raise _Cancelled

    @contextmanager
    def aside(self) -> Iterator[None]:
        _here.backstage = None
        self._turn.release()
        try:
            yield
        finally:
            self._turn.acquire()
            _here.backstage = self
            self.pause()


def at_once(work: Callable[..., T], *arguments: object) -> Generator[None, None, T]:
    """A call as an order of one step."""
    yield from ()
    return work(*arguments)


class _Here(threading.local):
    backstage: Backstage | None = None
    """On the loader's thread, while it is its turn."""


_here = _Here()


def is_backstage() -> bool:
    return _here.backstage is not None


def pause() -> None:
    """Lets a frame go first, if one is due. On any thread but the loader's it does nothing."""
    if _here.backstage:
        _here.backstage.pause()


@contextmanager
def aside() -> Iterator[None]:
    """For a long call into a library, such as decoding a file. It must touch nothing that a frame may."""
    if _here.backstage:
        with _here.backstage.aside():
            yield
    else:
        yield
