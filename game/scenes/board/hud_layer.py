"""The parts of a HUD that change only now and then."""

from collections.abc import Sequence

from game.arcade.graphics.canvas import Canvas, Placed


class HudLayer:
    """While the room only watches, new words may take a few frames to set. The old ones stay until then."""

    def __init__(self) -> None:
        self._shown: Sequence[Placed] = ()
        self._may_linger = False

    def draw(self, canvas: Canvas, wanted: Sequence[Placed], watching: bool) -> None:
        """What answers a press, or tells of a hand, is not for `watching`: it comes and goes at once."""

        def rasterise() -> None:
            for placed in wanted:
                canvas.picture(placed.sprite)

        if wanted is not self._shown and (not (watching and self._may_linger) or canvas.attempt(rasterise)):
            self._shown, self._may_linger = wanted, watching
        for placed in self._shown:
            canvas.draw(*placed)
