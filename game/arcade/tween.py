"""Time, easing, and scripts that wait."""

import math
from collections.abc import Callable, Iterator

Ease = Callable[[float], float]


def linear(t: float) -> float:
    return t


def ease_out(t: float) -> float:
    return 1 - (1 - t) ** 3


def ease_in_out(t: float) -> float:
    return t * t * (3 - 2 * t)


def overshoot(t: float) -> float:
    return 1 + 2.7 * (t - 1) ** 3 + 1.7 * (t - 1) ** 2


def arc(t: float) -> float:
    """Up to 1 and down again, as a thrown thing goes."""
    return 4 * t * (1 - t)


def lerp(start: float, end: float, t: float) -> float:
    return start + (end - start) * t


class Timeline:
    """A scene's time. Logic reads `time`; drawing reads `now`, which lies between the last two steps."""

    def __init__(self) -> None:
        self.time = 0.0
        self.now = 0.0
        self.calm = False
        """Motion that only decorates stands still."""
        self._previous = 0.0

    def step(self, seconds: float) -> None:
        self._previous = self.time
        self.time += seconds

    def leap(self, seconds: float) -> None:
        """Jumps ahead with nothing drawn in between, which completes every tween."""
        self._previous = self.now = self.time = self.time + seconds

    def interpolate(self, alpha: float) -> None:
        self.now = lerp(self._previous, self.time, alpha)

    @property
    def ambient(self) -> float:
        """The time for motion that only decorates."""
        return 0 if self.calm else self.now

    def wave(self, period: float, phase: float = 0) -> float:
        return 0 if self.calm else math.sin((self.now / period + phase) * math.tau)


class Tween:
    """Progress from 0 to 1. It is a function of time alone, so it is smooth at any frame rate."""

    def __init__(self, timeline: Timeline, seconds: float, ease: Ease = linear, delay: float = 0) -> None:
        self._timeline = timeline
        self._start = timeline.time + delay
        self._seconds = seconds
        self._ease = ease

    @property
    def elapsed(self) -> float:
        return self._timeline.now - self._start

    @property
    def finished(self) -> bool:
        return self.elapsed >= self._seconds

    @property
    def value(self) -> float:
        return 1.0 if self.finished else self._ease(self.elapsed / self._seconds if self.elapsed > 0 else 0)


Wait = float | Callable[[], bool]
Script = Iterator[Wait]
"""A generator that yields seconds to wait, or a condition to wait for."""


class Runner:
    """Plays a script along a timeline."""

    def __init__(self, timeline: Timeline, script: Script) -> None:
        self._timeline = timeline
        self._script = script
        self._resume_at = timeline.time
        self._condition: Callable[[], bool] | None = None

    def step(self, skip_waits: bool = False) -> bool:
        """Runs what is due. False once the script has ended."""
        while True:
            if self._condition and not self._condition():
                return True
            if self._timeline.time < self._resume_at and not skip_waits:
                return True
            wait = next(self._script, None)
            if wait is None:
                return False
            if callable(wait):
                self._condition = wait
            else:
                # Counted from when the last wait was due, so that a run of them keeps time with a tween.
                start = self._timeline.time if self._condition or skip_waits else self._resume_at
                self._condition, self._resume_at = None, start + wait
