"""One axis of an analogue stick, which may be worn."""

# A push must pass the first and come back under the second, so that it cannot chatter.
PUSHED, RELEASED = 0.55, 0.35
_FULLY = 0.85
_SPRUNG_BACK = 0.4
_QUICK_SECONDS = 0.5
_STUCK_SECONDS = 6


class Axis:
    """It tells a hand from a drift: a hand is quick, or goes all the way, and lets go again."""

    def __init__(self) -> None:
        self.value = 0.0
        self.push = 0
        """-1, 0 or 1."""
        self._peak = self._seconds = 0.0
        self._trusted = True

    def distrust(self) -> None:
        """Where it stands now means nothing, until it has moved back from there."""
        self.push, self._trusted, self._peak = 0, abs(self.value) < PUSHED, abs(self.value)
        self._seconds = 0 if abs(self.value) < RELEASED else _QUICK_SECONDS

    def move(self, value: float) -> None:
        reach, crossed = abs(value), value * self.value < 0
        self.value, self._peak = value, max(self._peak, reach)
        if reach < RELEASED or crossed:
            self.push, self._trusted, self._peak, self._seconds = 0, True, reach, 0
        elif reach < self._peak - _SPRUNG_BACK:
            # Let go, to a rest that is well off centre. From there only a full push counts.
            self.push, self._trusted, self._peak, self._seconds = 0, True, reach, _QUICK_SECONDS
        if (
            self._trusted
            and not self.push
            and reach >= (PUSHED if self._seconds < _QUICK_SECONDS else _FULLY)
        ):
            self.push, self._seconds = 1 if value > 0 else -1, 0

    def step(self, seconds: float) -> None:
        self._seconds += seconds * (abs(self.value) >= RELEASED)
        if self.push and self._seconds > _STUCK_SECONDS:
            self.distrust()
