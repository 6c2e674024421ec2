"""Small copies of the large photos that were read last. One is often wanted again, at another size."""

from io import BytesIO
from pathlib import Path
from threading import Lock
from typing import NamedTuple

from PIL import Image

from game.pictures.photos import read_photo

_BYTES_KEPT = 24_000_000
"""They are kept compressed, so this holds about a hundred."""


class _Copy(NamedTuple):
    side: int
    content: bytes


_copies: dict[object, _Copy] = {}
"""The one that was used last comes last."""
_looking, _decoding = Lock(), Lock()


def recent_photo(file: Path, longest_side: int, *, as_stored: bool = False) -> Image.Image:
    """As `read_photo`, though it may be larger than was asked. It blocks, and raises `OSError`."""
    status = file.stat()
    key = file, status.st_size, status.st_mtime_ns, as_stored
    if not (copy := _kept(key, longest_side)):
        # One at a time, since a HEIC has to be decoded whole, which takes hundreds of megabytes.
        with _decoding:
            if not (copy := _kept(key, longest_side)):
                photo = read_photo(file, longest_side, as_stored=as_stored)
                _keep(key, _Copy(longest_side, _compressed(photo)))
                return photo
    return Image.open(BytesIO(copy.content))


def _kept(key: object, side: int) -> _Copy | None:
    with _looking:
        if copy := _copies.pop(key, None):
            _copies[key] = copy
    return copy if copy and copy.side >= side else None


def _keep(key: object, copy: _Copy) -> None:
    with _looking:
        _copies[key] = copy
        while sum(len(one.content) for one in _copies.values()) > _BYTES_KEPT:
            del _copies[next(iter(_copies))]


def _compressed(photo: Image.Image) -> bytes:
    content = BytesIO()
    if photo.mode == "RGBA":
        photo.save(content, "PNG", compress_level=1)
    else:
        photo.save(content, "JPEG", quality=92, subsampling=0)
    return content.getvalue()
