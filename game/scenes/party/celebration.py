"""What the stars and the finale share."""

from collections.abc import Callable, Iterator, Sequence

from game.arcade.graphics.canvas import BOTTOM, Canvas
from game.arcade.input.buttons import Button, Input, Point, Press
from game.scenes.kit.characters import Pose, blinking, character, draw_alive, ground_shadow
from game.scenes.kit.console import Console
from game.scenes.party.stands import Spot, crown_for
from game.scenes.play.ending import GuardedScreen
from game.table.faces import Face

_A_CROWD = 16
"""With more people than this, each is too small for a sway or a shadow to show."""


def goes_on(event: Input) -> bool:
    """A press of Confirm, or a click anywhere."""
    if isinstance(event, Point):
        return event.clicked
    return isinstance(event, Press) and event.button is Button.CONFIRM


class Celebration(GuardedScreen):
    shade = None

    def __init__(self, console: Console, faces: Sequence[Face], onward: Callable[[], None]) -> None:
        super().__init__(console)
        self._faces, self.is_crowded = faces, len(faces) > _A_CROWD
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
        yield from canvas.between_frames(self.console.audio.load())

    def draw_person(self, canvas: Canvas, face: Face, spot: Spot, pose: Pose = "idle") -> None:
        """In a crowd they only blink, or cheer in a wave, so that few of them move in any one frame."""
        if not self.is_crowded:
            draw_alive(canvas, self.timeline, face.piece, spot.size, spot.x, spot.y, pose)
            return
        lift = 0.0
        if pose == "cheer":
            lift = spot.size * 0.5 * max(0, self.timeline.wave(1.3, -spot.x / 1300) - 0.6)
        elif blinking(self.timeline, face.id * 0.61):
            pose = "blink"
        canvas.draw(character(face.piece, spot.size, pose), spot.x, spot.y - lift, BOTTOM)

    def draw_crowned(self, canvas: Canvas, face: Face, spot: Spot, descent: float = 1) -> None:
        """They jump for joy, and so does their crown, which comes down as `descent` goes from 0 to 1."""
        lift = spot.size * 0.08 * abs(self.timeline.wave(0.9, spot.x / 700))
        crown = crown_for(spot)
        canvas.draw(ground_shadow(round(spot.size * 0.7)), spot.x, spot.y - spot.size * 0.04)
        canvas.draw(character(face.piece, spot.size, "cheer"), spot.x, spot.y - lift, BOTTOM)
        canvas.draw(crown.sprite, crown.x, crown.y - lift - (0 if self.calm else 300 * (1 - descent)), BOTTOM)
