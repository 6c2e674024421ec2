"""What fills the screen round a map that does not."""

from collections.abc import Iterator, Sequence

import pygame

from game.arcade.graphics.canvas import Canvas
from game.arcade.graphics.picture import Part
from game.scenes.kit import theme

_ROUGH = (96, 54)
"""The blur is made at this size, and enlarged."""
_SHADE, _GLOW, _SHADOW = "#6f66a0", "#100828", (120, 120, 130)
_FRAME = ((22, theme.INK), (18, theme.GOLD), (12, theme.CREAM), (4, theme.INK))
"""How far each band reaches from the map's edge."""


def surround(
    canvas: Canvas, surface: pygame.Surface, window: pygame.Rect, track: Sequence[Part]
) -> Iterator[None]:
    """A frame round `window`, on a blurred and dimmed enlargement of it. The `track` may overhang."""
    picture = surface.subsurface(window).copy()
    yield
    pygame.transform.smoothscale(_backdrop(picture, window, surface.width), surface.size, surface)
    yield
    for reach, color in _FRAME:
        band = window.inflate([2 * canvas.pixels(reach)] * 2)
        pygame.draw.rect(surface, color, band, border_radius=canvas.pixels(reach))
    surface.fblits([(part, (x, y)) for part, x, y in track])
    surface.blit(picture, window)


def _backdrop(picture: pygame.Surface, window: pygame.Rect, width: int) -> pygame.Surface:
    middle = pygame.Rect((0, 0), _ROUGH).fit(picture.get_rect()).clip(picture.get_rect())
    rough = pygame.transform.smoothscale(picture.subsurface(middle) if middle else picture, _ROUGH)
    rough.fill(_SHADE, special_flags=pygame.BLEND_RGB_MULT)
    rough.fill(_GLOW, special_flags=pygame.BLEND_RGB_ADD)
    shadow = pygame.Rect([side * rough.width / width for side in window]).inflate(3, 3)
    rough.fill(_SHADOW, shadow.clip(rough.get_rect()), pygame.BLEND_RGB_MULT)
    # Twice, or the steps of so small a picture would show.
    rough = pygame.transform.smoothscale_by(pygame.transform.gaussian_blur(rough, 3), 4)
    return pygame.transform.box_blur(rough, 3)
