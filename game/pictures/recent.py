"""The photos that were read last. One is often wanted at several sizes, and for the TV and the phones."""

import math
from functools import lru_cache
from pathlib import Path
from threading import Lock

from PIL import Image

from game.pictures.photos import read_photo

_STEP = 1000
"""Sizes are rounded up to this. It is just under an eighth of 48 megapixels, which a JPEG decodes fastest."""
_KEPT = 6
_one_at_a_time = Lock()
"""A HEIC has to be decoded whole, which takes hundreds of megabytes."""


def photo_within(file: Path, room: tuple[int, int], *, enlarge: bool = True) -> Image.Image:
    """Upright, and as large as fits. It blocks, and raises `OSError`."""
    status = file.stat()
    with _one_at_a_time:
        photo = _read(file, math.ceil(max(room) / _STEP) * _STEP, (status.st_size, status.st_mtime_ns))
    zoom = min(room[0] / photo.width, room[1] / photo.height, math.inf if enlarge else 1)
    size = max(1, round(photo.width * zoom)), max(1, round(photo.height * zoom))
    return photo.resize(size, Image.Resampling.BICUBIC)


@lru_cache(maxsize=_KEPT)
def _read(file: Path, side: int, version: tuple[int, int]) -> Image.Image:
    return read_photo(file, side)
