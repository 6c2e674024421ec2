"""When each frame begins, and how much game time it is given."""

from collections.abc import Callable
from dataclasses import dataclass

USUAL_HERTZ = 60
_SLOWEST_HERTZ = 20
# Above this a refresh is too short to see, and a frame for each would only heat the laptop.
_FASTEST_HERTZ = 150
# Under vsync the clock runs a little fast, so that it is always the screen that a frame waits for.
_HURRY = 0.98
# By then the hurry has filled any driver's queue of frames. If the screen still holds none back, its vsync is
# only a claim. It is tried again now and then, because a window that is covered has none either.
_FRAMES_OF_TRUST, _FRAMES_BETWEEN_TRIALS = 300, 10_000
_FRAMES_TO_REST = 30
# Merely waking up to look for input is most of what a still menu costs.
_DOZING_HERTZ = 30
_MOST_JITTER = 0.003


@dataclass(frozen=True)
class Refresh:
    """What a screen says of itself."""

    hertz: int = USUAL_HERTZ
    vsync: bool = False

    @property
    def leads(self) -> bool:
        """Frames are meant to follow this screen, one to a refresh."""
        return self.vsync and self.hertz <= _FASTEST_HERTZ

    @property
    def frame_seconds(self) -> float:
        """A whole number of refreshes."""
        hertz = self.hertz if self.hertz >= _SLOWEST_HERTZ else USUAL_HERTZ
        if hertz % 6 == 5:  # Windows calls 59.94 Hz 59, and so on for 23.98, 29.97 and 119.88.
            hertz += 1
        return (1 if self.leads else max(1, hertz // USUAL_HERTZ)) / hertz


class Pacer:
    def __init__(self, clock: Callable[[], float], sleep: Callable[[float], None]) -> None:
        self._clock, self._sleep = clock, sleep
        self._began = self._due = clock()
        self._unheld_frames = self._still_frames = 0
        self.owed = 0.0
        """How far the game time that has been handed out is behind the clock: a few ms, either way."""

    def next_frame(self, refresh: Refresh, presented: bool, dozing: bool = False) -> float:
        """Waits for it, and returns the seconds by which it moves the game on."""
        self._still_frames = 0 if presented else self._still_frames + 1
        resting = self._still_frames > _FRAMES_TO_REST
        period = 1 / _DOZING_HERTZ if dozing else 1 / USUAL_HERTZ if resting else refresh.frame_seconds
        synced = presented and refresh.leads
        trusted = synced and self._unheld_frames % _FRAMES_BETWEEN_TRIALS < _FRAMES_OF_TRUST
        self._due += period * _HURRY if trusted else period
        wait = self._due - self._clock()
        if wait > 0:
            self._sleep(wait)
        else:
            self._due -= wait
        if synced:
            self._unheld_frames = 0 if trusted and wait <= 0 else self._unheld_frames + 1
        before, self._began = self._began, self._clock()
        return self._evened(self._began - before, period)

    def _evened(self, measured: float, period: float) -> float:
        """Frames are seen at even intervals, although they begin a little early or late.

        Passed on, that jitter would give one frame two steps of logic and the next none. So it is kept as a
        debt, and only what overflows the debt, such as the slowness of 59.94 Hz, reaches the game.
        """
        owed = self.owed + measured
        self.owed = min(max(owed - period, -_MOST_JITTER), _MOST_JITTER)
        return owed - self.owed
