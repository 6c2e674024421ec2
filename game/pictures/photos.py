"""Any photo, the right way up and no larger than it is needed. All of this blocks."""

from io import BytesIO
from pathlib import Path
from typing import Literal

from PIL import Image

from game.pictures.developing import developed, on_white
from game.pictures.opening import UPRIGHT, hush_pillow, opened, orientation_of

MOST_PIXELS = 110_000_000
"""The largest photos that phones take, short of those that they only take when asked."""
_JPEG_QUALITY = 88


class NotAPicture(OSError):
    """The file is missing, is damaged, is far too large, or never was a picture."""


def read_photo(source: Path, longest_side: int, *, as_stored: bool = False) -> Image.Image:
    """RGB, or RGBA if any of it is clear. It is never enlarged. `as_stored` leaves it on its side."""
    hush_pillow()
    try:
        if not source.is_file():  # A pipe would never answer.
            raise FileNotFoundError(source)
        with source.open("rb") as stream, opened(stream) as photo:
            if photo.width * photo.height > MOST_PIXELS:
                raise Image.DecompressionBombError
            zoom = min(1, longest_side / max(photo.size))
            size = max(1, round(photo.width * zoom)), max(1, round(photo.height * zoom))
            return developed(photo, size, UPRIGHT if as_stored else orientation_of(photo))
    except Exception as error:  # Pillow's parsers raise all kinds.
        raise NotAPicture(f"{source} cannot be read as a picture") from error


def encoded(picture: Image.Image, format: Literal["JPEG", "PNG"]) -> bytes:
    content = BytesIO()
    if format == "JPEG":
        on_white(picture).save(content, format, quality=_JPEG_QUALITY)
    else:
        picture.save(content, format)
    return content.getvalue()


def upright_copy(source: Path, target: Path, longest_side: int) -> None:
    """A PNG if `target` is called so, and otherwise a JPEG. It does not tell where or when it was taken.

    Raises `NotAPicture` before it writes anything, or another `OSError` if it cannot write.
    """
    picture = read_photo(source, longest_side)
    target.write_bytes(encoded(picture, "PNG" if target.suffix.lower() == ".png" else "JPEG"))
