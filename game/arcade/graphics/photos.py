"""A user's picture as a surface, the right way up. It needs no window, and any thread may ask."""

from pathlib import Path
from typing import TYPE_CHECKING

import pygame

if TYPE_CHECKING:  # Pillow is imported when it is needed, since the title comes up without it.
    from PIL.Image import Image


def upright(file: Path, room: tuple[int, int], *, enlarge: bool = True) -> pygame.Surface | None:
    """As large as fits the room. Nothing, if it is damaged or is no longer what it was when checked."""
    from game.pictures.recent import photo_within
    from game.tiled.model import MapError
    from game.tiled.pictures import picture_header

    try:
        if picture_header(file).svg:
            return pygame.image.load_sized_svg(file, room)
        return surface_of(photo_within(file, room, enlarge=enlarge))
    except (MapError, pygame.error, OSError):
        return None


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
