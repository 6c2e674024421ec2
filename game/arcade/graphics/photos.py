"""A user's picture as a surface, the right way up. It needs no window, and any thread may ask."""

import math
from functools import partial
from pathlib import Path
from typing import TYPE_CHECKING

import pygame

from game.arcade.background import ahead_of_need

if TYPE_CHECKING:  # Pillow is imported when it is needed, since the title comes up without it.
    from PIL.Image import Image

_QUICK_BYTES, _QUICK_PIXELS = 1_000_000, 1_500_000
_STEP = 1000
"""Sizes are rounded up to this. It is just under an eighth of 48 megapixels, which a JPEG decodes fastest."""


def is_slow(file: Path) -> bool:
    """Whether decoding it could make a frame late."""
    from game.tiled.model import MapError
    from game.tiled.pictures import picture_header

    try:
        return file.stat().st_size > _QUICK_BYTES or math.prod(picture_header(file).size) > _QUICK_PIXELS
    except (MapError, OSError):
        return False


def upright(file: Path, room: tuple[int, int], *, enlarge: bool = True) -> pygame.Surface | None:
    """As large as fits the room. Nothing, if it is damaged or is no longer what it was when checked."""
    from game.pictures.developing import within
    from game.tiled.model import MapError
    from game.tiled.pictures import picture_header

    try:
        if picture_header(file).svg:
            return pygame.image.load_sized_svg(file, room)
        return surface_of(within(reduced(file, max(room)), room, enlarge=enlarge))
    except (MapError, pygame.error, OSError):
        return None


def reduced(file: Path, side: int, *, as_stored: bool = False) -> "Image":
    """With at least so many pixels along its longer side, if it has them. Raises `OSError`."""
    from game.pictures.photos import read_photo
    from game.pictures.recent import recent_photo

    read = recent_photo if is_slow(file) else read_photo
    return read(file, math.ceil(side / _STEP) * _STEP, as_stored=as_stored)


def read_ahead(file: Path, side: int) -> None:
    """So that a slow one is quick by the time that it is shown."""
    if is_slow(file):
        ahead_of_need(partial(upright, file, (side, side)))


def surface_of(picture: "Image") -> pygame.Surface:
    """In the format that blits fastest."""
    return pygame.image.frombytes(picture.convert("RGBA").tobytes("raw", "BGRA"), picture.size, "BGRA")


def fitted(picture: pygame.Surface, room: tuple[int, int]) -> pygame.Surface:
    area = picture.get_rect().fit((0, 0), room)
    return pygame.transform.smoothscale(picture, (max(1, area.width), max(1, area.height)))


def shrunk(file: Path, side: int) -> tuple[bytes, str]:
    """An upright copy to send, of at most `side` pixels either way."""
    return to_send(upright(file, (side, side), enlarge=False))


def to_send(picture: pygame.Surface | None) -> tuple[bytes, str]:
    """Its content and MIME type. Only the pixels go, so it does not tell where or when a photo was taken."""
    from PIL import Image

    from game.pictures.photos import NotAPicture, encoded

    if picture is None:
        raise NotAPicture
    copy = Image.frombytes("RGBA", picture.size, pygame.image.tobytes(picture, "RGBA"))
    if copy.getchannel("A").getextrema() == (255, 255):
        return encoded(copy, "JPEG"), "image/jpeg"
    return encoded(copy, "PNG"), "image/png"
