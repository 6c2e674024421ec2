"""A user's picture, made into something that can stand on a board. Any thread may ask."""

from collections.abc import Sequence
from pathlib import Path

import pygame

from game.arcade.graphics.photos import fitted, upright

_RINGS = (1, 0.965, 0.93)
_CUT_FROM_THE_TOP = 0.35
"""Of what a portrait loses, since a face is usually above the middle."""
_CLEAR_SHARE = 0.03
"""A picture with less that is clear only has rounded corners."""
_HEIGHT, _FEET = 0.9, 0.97


def round_frame(photo: pygame.Surface, side: int, rings: Sequence[str]) -> pygame.Surface:
    """`rings` are three colours, from the outside in."""
    surface = pygame.Surface((side, side), pygame.SRCALPHA)
    centre, radius = surface.get_rect().center, side / 2 - 1
    for color, share in zip(rings, _RINGS, strict=True):
        pygame.draw.aacircle(surface, color, centre, radius * share)
    inner, least = round(radius * 1.68), min(photo.size)
    disc = pygame.Surface((inner, inner), pygame.SRCALPHA)
    pygame.draw.aacircle(disc, "white", (inner / 2, inner / 2), inner / 2 - 1)
    corner = (photo.width - least) / 2, (photo.height - least) * _CUT_FROM_THE_TOP
    square = pygame.transform.smoothscale(photo.subsurface(corner, (least, least)), disc.size)
    disc.blit(square, special_flags=pygame.BLEND_RGB_MULT)
    surface.blit(disc, disc.get_rect(center=centre))
    return surface


def figure(file: Path, side: int, rings: Sequence[str]) -> pygame.Surface | None:
    """A cut-out as it is, or a photo in a round frame, standing in a square. Nothing, if it is damaged."""
    picture = upright(file, (2 * side, 2 * side))
    if picture is None or not (solid := picture.get_bounding_rect(32)):
        return None
    height = round(side * _HEIGHT)
    if pygame.mask.from_surface(picture).count() < picture.width * picture.height * (1 - _CLEAR_SHARE):
        body = fitted(picture.subsurface(solid), (height, height))
    else:
        body = round_frame(picture, height, rings)
    surface = pygame.Surface((side, side), pygame.SRCALPHA)
    surface.blit(body, body.get_rect(midbottom=(side / 2, side * _FEET)))
    return surface
