"""A place, as a scene draws it. The canvas keeps the art of one at a time."""

from __future__ import annotations

from collections.abc import Generator, Iterator, Sequence
from dataclasses import dataclass
from typing import TYPE_CHECKING, cast

import pygame

from game.arcade.backstage import at_once
from game.arcade.graphics.canvas import Canvas

if TYPE_CHECKING:  # The title comes up before any map is drawn.
    from game.arcade.graphics.map_art import MapArt


class _Composition:
    """It can be taken up again by whoever needs it next."""

    def __init__(self, steps: Generator[None, None, MapArt]) -> None:
        self.art: MapArt | None = None
        self.steps = self._take(steps)

    def _take(self, steps: Generator[None, None, MapArt]) -> Generator[None, None, None]:
        self.art = yield from steps


class Scenery:
    """Subclasses are frozen dataclasses, like sprites."""

    def compose(self, canvas: Canvas) -> Generator[None, None, MapArt]:
        """Its steps are taken backstage."""
        raise NotImplementedError

    def _composition(self, canvas: Canvas) -> _Composition:
        composition = canvas.scenery.get(self)
        if composition is None:
            composition = _Composition(canvas.between_frames(self.compose(canvas)))
            for abandoned in canvas.scenery.values():
                cast(_Composition, abandoned).steps.close()
            canvas.scenery = {self: composition}
        return cast(_Composition, composition)

    def load(self, canvas: Canvas) -> Iterator[None]:
        """Composes it in short steps. Drawing it before that does the rest all at once."""
        for _ in self._composition(canvas).steps:
            yield

    def art(self, canvas: Canvas) -> MapArt:
        composition = self._composition(canvas)
        for _ in composition.steps:
            pass
        assert composition.art
        return composition.art

    def draw(self, canvas: Canvas, seconds: float | None, areas: Sequence[pygame.Rect] = ()) -> None:
        """All of it, or only some areas. With no time, it stays as it was."""
        art = self.art(canvas)
        if seconds is not None:
            canvas.repaint(*art.animate(seconds))
        for area in areas or [art.surface.get_rect()]:
            canvas.paint(art.part(area))

    def load_still(self, canvas: Canvas, shade: str, blur: float) -> Iterator[None]:
        yield from self.load(canvas)
        yield from canvas.between_frames(at_once(self.art(canvas).still, shade, canvas.pixels(blur)))

    def draw_still(self, canvas: Canvas, shade: str, blur: float, area: pygame.Rect) -> None:
        """An area of it, darkened and out of focus."""
        canvas.paint(self.art(canvas).part(area, (shade, canvas.pixels(blur))))


@dataclass(frozen=True)
class Shaded(Scenery):
    place: Scenery
    shade: str

    def compose(self, canvas: Canvas) -> Generator[None, None, MapArt]:
        """If the canvas has just been showing the place unshaded, that picture is taken over."""
        unshaded = cast(_Composition | None, canvas.scenery.get(self.place))
        return self._darkened(canvas, unshaded.art if unshaded else None)

    def _darkened(self, canvas: Canvas, art: MapArt | None) -> Generator[None, None, MapArt]:
        art = art or (yield from self.place.compose(canvas))
        yield
        art.darken(self.shade)
        return art
