"""Keeps a mashed button from answering a question that nobody has read."""

QUIET_SECONDS = 0.4
QUIET_SECONDS_TO_READ = 0.8
"""Nobody reads a card faster, so here even a slow, steady tapping counts as mashing."""
QUIET_SECONDS_UNDER_WAY = 0.2


class MashGuard:
    """Lets a press through only after a short quiet. A press that comes too soon starts the quiet anew."""

    def __init__(self) -> None:
        self.reset()

    def reset(self, to_read: bool = False) -> None:
        self._needed = QUIET_SECONDS_TO_READ if to_read else QUIET_SECONDS
        self._quiet = 0.0
        self._refused = 0

    def shorten(self) -> None:
        """For the later steps of something that the player has already begun on purpose."""
        self._needed = QUIET_SECONDS_UNDER_WAY

    def open(self) -> None:
        self._quiet = self._needed

    @property
    def ready(self) -> bool:
        return self._quiet >= self._needed

    @property
    def mashed(self) -> bool:
        """Somebody keeps pressing too soon, and should be told why nothing happens."""
        return self._refused > 1 and not self.ready

    def step(self, seconds: float) -> None:
        self._quiet += seconds

    def admit(self) -> bool:
        if self.ready:
            self.reset()
            return True
        self._quiet = 0.0
        self._refused += 1
        return False
