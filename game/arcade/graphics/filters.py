"""Whole-picture effects. They are slow, so callers keep the result."""

import pygame

from game.arcade.backstage import aside, pause


def softened(picture: pygame.Surface, shade: str, blur: int) -> pygame.Surface:
    """Darkened, and blurred by about `blur` pixels. That is done in place, to spare a screenful."""
    with aside():
        # Most of the shrinking skips pixels, which is far quicker, and the blur hides it.
        rough = pygame.transform.scale_by(picture, min(1, 2 / max(1, blur)))
        small = pygame.transform.box_blur(pygame.transform.smoothscale_by(rough, 0.5), 2)
        small.fill(shade, special_flags=pygame.BLEND_RGB_MULT)
        return pygame.transform.smoothscale(small, picture.get_size(), picture)


def outlined(picture: pygame.Surface, color: str, thickness: int) -> pygame.Surface:
    """The picture with a line round it, larger by `thickness` on every side."""
    silhouette = picture.copy()
    silhouette.fill((0, 0, 0, 255), special_flags=pygame.BLEND_RGBA_MULT)
    silhouette.fill(color, special_flags=pygame.BLEND_RGB_ADD)
    result = pygame.Surface(picture.get_rect().inflate(2 * thickness, 2 * thickness).size, pygame.SRCALPHA)
    for degrees in range(0, 360, 30):
        pause()
        offset = pygame.Vector2(thickness, 0).rotate(degrees)
        result.blit(silhouette, (thickness + round(offset.x), thickness + round(offset.y)))
    result.blit(picture, (thickness, thickness))
    return result
