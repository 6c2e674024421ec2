"""A window with no graphics card behind it: the game draws in its pixels, and what changes is copied out."""

import os
from collections.abc import Sequence

import pygame

Size = tuple[int, int]


def copy_plainly() -> None:
    """Left to itself, SDL sends an X11 window's pixels through OpenGL, even one that runs in software."""
    if pygame.display.get_driver() == "x11":
        os.environ.setdefault("SDL_FRAMEBUFFER_ACCELERATION", "0")


class PlainWindow:
    vsync = False

    def __init__(self, title: str, icon: pygame.Surface, size: Size, screen: int, flags: int) -> None:
        copy_plainly()
        self._surface = pygame.display.set_mode(size, flags, display=screen)
        pygame.display.set_caption(title)
        pygame.display.set_icon(icon)

    @property
    def pixels(self) -> Size:
        return self._surface.size

    @property
    def points(self) -> Size:
        return self.pixels

    @property
    def stamp(self) -> object:
        """When this changes, a surface that lay in the window points at freed memory."""
        return self.pixels, self._surface._pixels_address

    def grab(self, grabbing: bool) -> None:
        pygame.event.set_grab(grabbing)

    def close(self) -> None:
        """It goes with pygame's display."""

    def drawing_size(self, full: Size, asked: Size | None) -> Size:
        """Stretching costs more than drawing larger, unless each pixel just becomes a square of them."""
        width, height = full
        zooms = range(2, width // (asked or full)[0] + 1)
        zoom = max((zoom for zoom in zooms if width % zoom == height % zoom == 0), default=1)
        return width // zoom, height // zoom

    def surface_for(self, size: Size, viewport: pygame.Rect) -> pygame.Surface:
        self._surface.fill("black")
        if size != viewport.size:
            return pygame.Surface(size)
        return self._surface if size == self.pixels else self._surface.subsurface(viewport)

    def holds(self, picture: pygame.Surface) -> bool:
        return picture is self._surface or picture.get_parent() is self._surface

    def show(
        self, picture: pygame.Surface, viewport: pygame.Rect, patches: Sequence[pygame.Rect] | None
    ) -> None:
        """With no `patches`, all of it."""
        zoom, apart = viewport.width // picture.width, not self.holds(picture)
        if patches is None or viewport.size != (picture.width * zoom, picture.height * zoom):
            if apart:
                self._surface.fill("black")
                self._stretch(picture, viewport)
            pygame.display.flip()
            return
        places = [pygame.Rect([side * zoom for side in patch]).move(viewport.topleft) for patch in patches]
        for patch, place in zip(patches, places, strict=True) if apart else ():
            self._stretch(picture.subsurface(patch), place)
        pygame.display.update(places)

    def _stretch(self, picture: pygame.Surface, place: pygame.Rect) -> None:
        pygame.transform.scale(picture, place.size, self._surface.subsurface(place))
