"""One screen, or one overlay on a screen."""

from collections.abc import Iterator

from game.arcade.graphics.canvas import Canvas
from game.arcade.input.buttons import Input
from game.arcade.tween import Timeline


class Scene:
    overlay = False
    """An overlay is drawn over a still, blurred picture of the screen beneath it."""
    takes_text = False
    takes_raw_presses = False
    takes_any_key = False
    uses_mouse = False
    """The pointer stays in sight, and the wheel and the release of its button arrive too."""
    long_running = False
    """It is worth a moment of the loading to spare it the garbage collector's pauses."""

    def __init__(self) -> None:
        self.timeline = Timeline()

    @property
    def subject(self) -> object:
        """A scene that follows one with the same subject needs no preparing."""
        return self

    def prepare(self, canvas: Canvas) -> Iterator[None]:
        """Loads, in short steps and behind the curtain, what would otherwise make a frame late."""
        yield from ()

    def on_top(self) -> None:
        """The scene has been pushed, or uncovered."""

    def handle(self, event: Input) -> None:
        """Only the top scene gets input and steps."""

    def step(self, seconds: float) -> None:
        self.timeline.step(seconds)

    def interpolate(self, alpha: float) -> None:
        self.timeline.interpolate(alpha)

    def draw(self, canvas: Canvas) -> None:
        raise NotImplementedError
