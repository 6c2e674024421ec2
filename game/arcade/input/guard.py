"""Keeps a mashed button from answering a question that nobody has read."""

QUIET_SECONDS = 0.4


class MashGuard:
    """Lets a press through only after a short quiet. A press that comes too soon starts the quiet anew."""

    def __init__(self) -> None:
        self._quiet = 0.0
        self._refused = 0

    @property
    def mashed(self) -> bool:
        """Somebody keeps pressing too soon, and should be told why nothing happens."""
        return self._refused > 1 and not self.ready

    @property
    def ready(self) -> bool:
        return self._quiet >= QUIET_SECONDS

    def reset(self) -> None:
        self._quiet, self._refused = 0.0, 0

    def step(self, seconds: float) -> None:
        self._quiet += seconds

    def admit(self) -> bool:
        ready = self.ready
        self._quiet, self._refused = 0.0, 0 if ready else self._refused + 1
        return ready
