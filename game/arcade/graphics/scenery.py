"""A place, as a scene draws it. The canvas keeps the art of one at a time."""

from collections.abc import Generator, Iterator
from typing import cast

from game.arcade.graphics.canvas import Canvas
from game.arcade.graphics.map_art import MapArt


class Scenery:
    """Subclasses are frozen dataclasses, like sprites."""

    def compose(self, canvas: Canvas) -> Generator[None, None, MapArt]:
        raise NotImplementedError

    def load(self, canvas: Canvas) -> Iterator[None]:
        """Composes it in short steps. Drawing it before that does the same all at once."""
        if self not in canvas.scenery:
            canvas.scenery.clear()
            canvas.scenery[self] = yield from self.compose(canvas)

    def art(self, canvas: Canvas) -> MapArt:
        for _ in self.load(canvas):
            pass
        return cast(MapArt, canvas.scenery[self])

    def draw(self, canvas: Canvas, seconds: float) -> None:
        art = self.art(canvas)
        canvas.paint(art.picture, changed=art.animate(seconds))

    def draw_still(self, canvas: Canvas, shade: str, blur: float) -> None:
        canvas.paint(self.art(canvas).still(shade, canvas.pixels(blur)))
