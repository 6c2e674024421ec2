"""A user's picture the right way up. A camera stores a photo as its sensor lay, and notes how to turn it."""

from io import BytesIO
from pathlib import Path

import pygame

from game.arcade.graphics.map_images import decode, oriented
from game.tiled.model import Picture

_ORIENTATION_TAG = 0x0112
_UPRIGHT = (False, False, False)
# For each EXIF orientation: whether to flip across and down, and whether to transpose before that.
_TURNS = {
    2: (True, False, False),
    3: (True, True, False),
    4: (False, True, False),
    5: (False, False, True),
    6: (True, False, True),
    7: (True, True, True),
    8: (False, True, True),
}
# SDL flips a TIFF as it reads it, but as if none were transposed. This is what is left to do.
_TIFF_TURNS = {5: _TURNS[5], 6: _TURNS[7], 7: _TURNS[5], 8: _TURNS[7]}
_JPEG_QUALITY = 85


def upright(file: Path, svg_size: tuple[int, int]) -> pygame.Surface | None:
    """At its own size, or a drawing within `svg_size`. Nothing, if it cannot be read."""
    original = decode(file, svg_size)
    return original and turned(original, file)


def turned(original: pygame.Surface, file: Path) -> pygame.Surface:
    """As the file that it was loaded from asks."""
    return oriented(original, Picture(file, None, *_turn(file)))


def fitted(picture: pygame.Surface, room: tuple[int, int]) -> pygame.Surface:
    area = picture.get_rect().fit((0, 0), room)
    return pygame.transform.smoothscale(picture, (max(1, area.width), max(1, area.height)))


def shrunk(file: Path, side: int) -> tuple[bytes, str]:
    """The content and MIME type of an upright copy, of at most `side` pixels either way. Any thread may ask.

    Only the pixels are copied, so it does not tell where or when a photo was taken.
    """
    from PIL import Image

    picture = upright(file, (side, side))
    if picture is None:
        raise OSError(f"{file} cannot be read as a picture")
    if max(picture.size) > side:
        picture = fitted(picture, (side, side))
    copy, content = Image.frombytes("RGBA", picture.size, pygame.image.tobytes(picture, "RGBA")), BytesIO()
    if copy.getchannel("A").getextrema() == (255, 255):
        copy.convert("RGB").save(content, "JPEG", quality=_JPEG_QUALITY)
        return content.getvalue(), "image/jpeg"
    copy.save(content, "PNG")
    return content.getvalue(), "image/png"


def _turn(file: Path) -> tuple[bool, bool, bool]:
    try:
        content = file.read_bytes()
        # Shipped art is PNG or SVG with no such note, and Pillow would add 3 MiB and 35 ms to showing it.
        if not content.startswith((b"\xff\xd8", b"RIFF", b"II", b"MM")) and b"eXIf" not in content:
            return _UPRIGHT
        from PIL import Image

        with Image.open(BytesIO(content), formats=("JPEG", "WEBP", "TIFF", "PNG")) as image:
            turns = _TIFF_TURNS if image.format == "TIFF" else _TURNS
            return turns.get(image.getexif().get(_ORIENTATION_TAG, 1), _UPRIGHT)
    except Exception:  # Pillow's parsers raise all kinds, and a damaged note does not spoil the picture.
        return _UPRIGHT
