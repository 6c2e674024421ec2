"""What the stars and the finale share."""

from collections.abc import Callable, Iterator

from game.arcade.graphics.canvas import BOTTOM, Canvas
from game.arcade.input.buttons import Button, Input, Point, Press
from game.scenes.kit.characters import character, ground_shadow
from game.scenes.kit.console import Console
from game.scenes.kit.places import PIAZZA
from game.scenes.party.stands import Spot, crown_for
from game.scenes.play.ending import GuardedScreen
from game.table.evening.faces import Face


def goes_on(event: Input) -> bool:
    """A press of Confirm, or a click anywhere."""
    if isinstance(event, Point):
        return event.clicked
    return isinstance(event, Press) and event.button is Button.CONFIRM


class Celebration(GuardedScreen):
    def __init__(self, console: Console, onward: Callable[[], None]) -> None:
        super().__init__(console)
        self._onward: Callable[[], None] | None = onward

    def leave(self) -> None:
        """Only the first call counts."""
        onward, self._onward = self._onward, None
        if onward:
            onward()

    def on_top(self) -> None:
        self.console.audio.play_music("title")
        super().on_top()

    def prepare(self, canvas: Canvas) -> Iterator[None]:
        yield from super().prepare(canvas)
        yield from self.console.audio.load_all()

    def draw_behind(self, canvas: Canvas) -> None:
        PIAZZA.draw(canvas, self.timeline.ambient)

    def draw_crowned(self, canvas: Canvas, face: Face, spot: Spot, descent: float = 1) -> None:
        """They jump for joy, and so does their crown, which comes down as `descent` goes from 0 to 1."""
        lift = spot.size * 0.08 * abs(self.timeline.wave(0.9, spot.x / 700))
        crown = crown_for(spot)
        canvas.draw(ground_shadow(round(spot.size * 0.7)), spot.x, spot.y - spot.size * 0.04)
        canvas.draw(character(face.piece, spot.size, "cheer"), spot.x, spot.y - lift, BOTTOM)
        canvas.draw(crown.sprite, crown.x, crown.y - lift - (0 if self.calm else 300 * (1 - descent)), BOTTOM)
