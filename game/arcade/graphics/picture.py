"""What a frame is made of, in pixels."""

from collections.abc import Iterable, Sequence
from typing import Protocol, Self

import pygame

from game.arcade.backstage import pause

Part = tuple[pygame.Surface, int, int]
OPAQUE = 255
_ROWS_AT_ONCE = 64


class Paint(Protocol):
    """Anything that can be put on the screen. Equal ones look the same."""

    @property
    def bounds(self) -> pygame.Rect:
        """All that it touches, counted from where it is put."""

    @property
    def opaque(self) -> bool:
        """Nothing beneath its bounds shows through."""

    def paint(self, surface: pygame.Surface, x: int, y: int, alpha: int) -> None: ...


class Picture:
    """Surfaces placed round a box. They are shared, not merged, so a new arrangement costs no pixels."""

    __slots__ = ("__weakref__", "_rects", "_solid", "bounds", "height", "opaque", "parts", "weight", "width")

    def __init__(self, parts: Iterable[Part], width: float, height: float, weight: int = 0) -> None:
        """Anchors refer to the box. `weight` is the number of pixels that this picture keeps alive."""
        self.parts = tuple(parts)
        self.width, self.height, self.weight = width, height, weight
        self._rects = rects = [surface.get_rect(topleft=(x, y)) for surface, x, y in self.parts]
        self.bounds = rects[0].unionall(rects) if rects else pygame.Rect(0, 0, 0, 0)
        self.opaque = len(rects) == 1 and not self.parts[0][0].get_masks()[3]
        self._solid: pygame.Rect | None = None

    @property
    def solid(self) -> pygame.Rect:
        """An area where nothing beneath shows through, such as the inside of a panel. It may be empty."""
        if self._solid is None:
            solid = pygame.Rect(0, 0, 0, 0)
            for (surface, _, _), rect in zip(self.parts, self._rects, strict=True):
                if surface.get_masks()[3]:
                    continue
                if (rect.topleft, rect.height) == (solid.topright, solid.height):
                    solid = solid.union(rect)
                elif not solid:
                    solid = rect
            self._solid = solid
        return self._solid

    @classmethod
    def of(cls, surface: pygame.Surface) -> Self:
        return cls([(surface, 0, 0)], *surface.get_size(), surface.width * surface.height)

    @classmethod
    def trimmed(cls, surface: pygame.Surface) -> Self:
        """Without its empty margins, which would only take up room."""
        found = []
        for top in range(0, surface.height, _ROWS_AT_ONCE):
            pause()  # Looking through a whole screen takes longer than a frame.
            band = surface.subsurface(surface.get_rect().clip(0, top, surface.width, _ROWS_AT_ONCE))
            if rect := band.get_bounding_rect():
                found.append(rect.move(0, top))
        used = found[0].unionall(found) if found else pygame.Rect(0, 0, 0, 0)
        return cls([(surface.subsurface(used).copy(), *used.topleft)], *surface.get_size(), used.w * used.h)

    def moved(self, across: int, down: int) -> list[Part]:
        return [(surface, x + across, y + down) for surface, x, y in self.parts]

    def flattened(self) -> pygame.Surface:
        """One surface, as large as the bounds."""
        if len(self.parts) == 1:
            return self.parts[0][0]
        whole = pygame.Surface(self.bounds.size, pygame.SRCALPHA)
        self.paint(whole, -self.bounds.x, -self.bounds.y, OPAQUE)
        return whole

    def scaled(self, across: float, down: float, smooth: bool) -> "Picture":
        scale = pygame.transform.smoothscale_by if smooth else pygame.transform.scale_by
        surface = scale(self.flattened(), (across, down))
        part = (surface, round(self.bounds.x * across), round(self.bounds.y * down))
        return Picture([part], self.width * across, self.height * down, surface.width * surface.height)

    def paint(self, surface: pygame.Surface, x: int, y: int, alpha: int) -> None:
        parts: Sequence[Part] = self.parts
        if len(parts) > 1:  # A wide panel has dozens, and most patches touch one or two.
            parts = [parts[n] for n in surface.get_clip().move(-x, -y).collidelistall(self._rects)]
        if alpha == OPAQUE:
            surface.fblits([(part, (x + across, y + down)) for part, across, down in parts])
            return
        for part, across, down in parts:
            part.set_alpha(alpha)
            surface.blit(part, (x + across, y + down))
            part.set_alpha(OPAQUE if part.get_masks()[3] else None)


class Doubled:
    """An area of an opaque picture that is kept at half its width and height."""

    opaque = True

    def __init__(self, half: pygame.Surface, area: pygame.Rect) -> None:
        self._half, self.bounds = half, area

    def paint(self, surface: pygame.Surface, x: int, y: int, alpha: int) -> None:
        area = self.bounds.clip(surface.get_clip().move(-x, -y))
        # A strip at a time, so that the enlargement takes little memory.
        for top in range(area.top, area.bottom, _ROWS_AT_ONCE):
            strip = pygame.Rect(area.left, top, area.width, _ROWS_AT_ONCE).clip(area)
            source = pygame.Rect(strip.left // 2, top // 2, strip.width // 2 + 1, strip.height // 2 + 1)
            large = pygame.transform.scale_by(self._half.subsurface(source.clip(self._half.get_rect())), 2)
            surface.blit(large, strip.move(x, y), ((strip.left % 2, top % 2), strip.size))
