"""A place, as a scene draws it. The canvas keeps the art of one at a time."""

from collections import deque
from collections.abc import Generator, Iterator, Sequence
from typing import cast

import pygame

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
        art = canvas.scenery.get(self)
        if art is None:
            deque(self.load(canvas), maxlen=0)
        return cast(MapArt, art or canvas.scenery[self])

    def draw(self, canvas: Canvas, seconds: float | None, areas: Sequence[pygame.Rect] = ()) -> None:
        """All of it, or only some areas. With no time, it stays as it was."""
        art = self.art(canvas)
        changed = () if seconds is None else art.animate(seconds)
        for area in areas or [art.surface.get_rect()]:
            canvas.paint(art.part(area), changed=changed)
            changed = ()

    def draw_still(self, canvas: Canvas, shade: str, blur: float, area: pygame.Rect) -> None:
        """An area of it, darkened and out of focus."""
        canvas.paint(self.art(canvas).part(area, (shade, canvas.pixels(blur))))
