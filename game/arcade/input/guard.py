"""Keeps a mashed button from answering a question that nobody has read."""

QUIET_SECONDS = 0.4


class MashGuard:
    """Lets a press through only after a short quiet. A press that comes too soon starts the quiet anew."""

    def __init__(self) -> None:
        self._quiet = 0.0

    @property
    def ready(self) -> bool:
        return self._quiet >= QUIET_SECONDS

    def reset(self) -> None:
        self._quiet = 0.0

    def step(self, seconds: float) -> None:
        self._quiet += seconds

    def admit(self) -> bool:
        ready = self.ready
        self.reset()
        return ready
