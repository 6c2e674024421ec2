"""Opens a picture's file, and reads what its header says. No pixel is decoded here."""

import warnings
from functools import cache
from typing import IO

from PIL import ExifTags, Image

CAMERA_FORMATS = ("JPEG", "PNG", "WEBP", "HEIF")
"""An MPO, which is a JPEG with more pictures behind it, opens as one."""
FORMATS = (*CAMERA_FORMATS, "GIF", "BMP", "TIFF", "QOI", "PPM")
UPRIGHT = 1


@cache
def _teach_pillow_heif() -> None:
    from pi_heif import register_heif_opener

    register_heif_opener(thumbnails=False, depth_images=False, aux_images=False)


def opened(stream: IO[bytes], formats: tuple[str, ...] = FORMATS) -> Image.Image:
    """By its content, whatever it is called. Pillow's parsers raise all kinds."""
    stream.seek(4)
    if stream.read(4) == b"ftyp":
        _teach_pillow_heif()
    else:  # Its decoder takes 4 MiB, which most evenings can do without.
        formats = tuple(one for one in formats if one != "HEIF")
    return Image.open(stream, formats=formats)


def orientation_of(photo: Image.Image) -> int:
    """A camera stores a photo as its sensor lay, and notes how to turn it."""
    # These two are turned as they are decoded.
    if photo.format in ("HEIF", "TIFF"):
        return UPRIGHT
    try:
        orientation = photo.getexif().get(ExifTags.Base.Orientation, UPRIGHT)
    except Exception:  # A damaged note does not spoil the picture.
        return UPRIGHT
    return int(orientation) if orientation in range(1, 9) else UPRIGHT


def hush_pillow() -> None:
    """For good, since filters cannot be put back safely while other threads run."""
    warnings.filterwarnings("ignore", module=r"PIL\.")
