"""Whole-picture effects. They are slow, so callers keep the result."""

import pygame


def softened(picture: pygame.Surface, shade: str, blur: int) -> pygame.Surface:
    """A darkened copy, out of focus by about `blur` pixels."""
    if blur:
        width, height = picture.get_size()
        small = pygame.transform.box_blur(pygame.transform.smoothscale_by(picture, 1 / blur), 2)
        small.fill(shade, special_flags=pygame.BLEND_RGB_MULT)
        return pygame.transform.smoothscale(small, (width, height))
    copy = picture.copy()
    copy.fill(shade, special_flags=pygame.BLEND_RGB_MULT)
    return copy


def outlined(picture: pygame.Surface, color: str, thickness: int) -> pygame.Surface:
    """The picture with a line round it, larger by `thickness` on every side."""
    silhouette = picture.copy()
    silhouette.fill((0, 0, 0, 255), special_flags=pygame.BLEND_RGBA_MULT)
    silhouette.fill(color, special_flags=pygame.BLEND_RGB_ADD)
    result = pygame.Surface(picture.get_rect().inflate(2 * thickness, 2 * thickness).size, pygame.SRCALPHA)
    for degrees in range(0, 360, 30):
        offset = pygame.Vector2(thickness, 0).rotate(degrees)
        result.blit(silhouette, (thickness + round(offset.x), thickness + round(offset.y)))
    result.blit(picture, (thickness, thickness))
    return result
