"""A picture's size, without decoding it. As in Tiled, a photo's EXIF rotation is ignored."""

import re
import stat
import struct
from io import SEEK_CUR, BytesIO
from itertools import islice
from pathlib import Path
from typing import NamedTuple

from game.problems import Problem, words
from game.tiled import limits
from game.tiled.model import MapError

_PNG = b"\x89PNG\r\n\x1a\n\0\0\0\rIHDR"
_JPEG, _HEIF = b"\xff\xd8", b"ftyp"
# SDL takes anything but photos and these for SVG if it finds the tag in its first 4096 bytes.
_NEVER_SVG = (_PNG, b"GIF8", b"BM")
_SVG_WINDOW = 4095
# Pillow joins the parts of a header one by one, so it is shown no more than a real one can need.
_HEADER_BYTES = {_JPEG: 8 * 2**20, b"GI": 2**17}
_AFTER_JPEG_NOTES = 2**19
_PNG_NOTES = (b"zTXt", b"iTXt")
_LONGEST_SVG_TAG = 4096
_PIXELS_IN = {b"": 1, b"px": 1, b"pt": 96 / 72, b"pc": 16, b"mm": 96 / 25.4, b"cm": 96 / 2.54, b"in": 96}
_NUMBER = rb"[-+]?(?:\d{1,20}(?:\.\d{0,20})?|\.\d{1,20})(?:[eE][-+]?\d{1,3})?"


class Header(NamedTuple):
    size: tuple[int, int]
    svg: bool
    weight: int
    """In bytes."""
    photo: bool = False
    """A JPEG or a HEIC."""


class _Rationed(BytesIO):
    """A header can send Pillow through padding a byte at a time, or back to the same bytes many times."""

    def __init__(self, content: bytes) -> None:
        super().__init__(content)
        self._reads, self._bytes = limits.HEADER_READS, 2 * len(content) + _SVG_WINDOW

    def read(self, size: int | None = -1, /) -> bytes:
        if min(self._reads, self._bytes) <= 0:
            return b""
        part = super().read(size)
        self._reads, self._bytes = self._reads - 1, self._bytes - len(part)
        return part


def picture_size(file: Path) -> tuple[int, int]:
    """Raises `MapError` for a file that is no picture, or is past the limits."""
    return picture_header(file).size


def picture_header(file: Path) -> Header:
    try:
        status = file.stat()
        if not stat.S_ISREG(status.st_mode):
            raise _refusal(file, "map.not_a_picture")
        with file.open("rb") as stream:
            head = stream.read(_SVG_WINDOW)
    except (OSError, ValueError) as error:
        raise _refusal(file, "map.unreadable") from error
    photo = head.startswith(_JPEG) or head[4:8] == _HEIF
    svg = not photo and b"<svg" in head and not head.startswith(_NEVER_SVG)
    if status.st_size > (most := limits.SVG_BYTES if svg else limits.PICTURE_BYTES):
        raise _refusal(file, "map.picture_too_heavy", limit=most // 2**20)
    try:
        content = _enough_of(file, head)
        width, height = _svg_size(content) if svg else _raster_size(content)
    except Exception as error:  # Pillow's parsers raise all kinds.
        raise _refusal(file, "map.not_a_picture") from error
    if max(width, height) > limits.PICTURE_SIDE:
        raise _refusal(file, "map.picture_too_large", limit=limits.PICTURE_SIDE)
    if min(width, height) < 1:
        raise _refusal(file, "map.not_a_picture")
    if content.startswith(_PNG) and sum(map(content.count, _PNG_NOTES)) > limits.PNG_NOTES:
        raise _refusal(file, "map.too_many_notes", limit=limits.PNG_NOTES)
    return Header((round(width), round(height)), svg, status.st_size, photo)


def _enough_of(file: Path, head: bytes) -> bytes:
    """A deck of photos is too much to read whole. A JPEG's notes each say how long they are."""
    with file.open("rb") as stream:
        if not head.startswith(_JPEG):
            return stream.read()
        stream.seek(len(_JPEG))
        for _ in range(limits.HEADER_READS):
            marker = stream.read(4)
            if not b"\xff\xe0" <= marker[:2] <= b"\xff\xef":
                break
            stream.seek(max(0, int.from_bytes(marker[2:]) - 2), SEEK_CUR)
        length = min(stream.tell() + _AFTER_JPEG_NOTES, _HEADER_BYTES[_JPEG])
        stream.seek(0)
        return stream.read(length)


def _refusal(file: Path, key: str, **args: int) -> MapError:
    return MapError(Problem(file, words(key, **args)))


def _raster_size(content: bytes) -> tuple[float, float]:
    # All shipped art is PNG, and Pillow would add 3 MiB and 35 ms to every launch.
    if content.startswith(_PNG):
        return struct.unpack_from(">II", content, len(_PNG))
    from PIL import Image

    from game.pictures.opening import hush_pillow, opened

    hush_pillow()
    try:
        with opened(_Rationed(content[: _HEADER_BYTES.get(content[:2])])) as image:
            return image.size
    except Image.DecompressionBombError:
        return float("inf"), float("inf")


def _svg_size(source: bytes) -> tuple[float, float]:
    """No XML parser is used: drawing programs declare entities, and SDL does not expand them either."""
    tags = re.finditer(rb"<svg\s[^<>]{0,%d}" % _LONGEST_SVG_TAG, source)
    sizes = [_svg_tag_size(tag[0]) for tag in islice(tags, 100)]
    # SDL lets an inner <svg> set the size, so none may be too large.
    return next((size for size in sizes if max(size) > limits.PICTURE_SIDE), sizes[0])


def _svg_tag_size(tag: bytes) -> tuple[float, float]:
    values = dict(re.findall(rb"""\s(width|height|viewBox)\s{0,9}=\s{0,9}["']([^"']{0,200})""", tag))
    box = [float(number) for number in re.findall(_NUMBER, values.get(b"viewBox", b""))][2:] or [0, 0]

    def side(name: bytes, otherwise: float) -> float:
        length = re.fullmatch(rb"(%s)\s*(\w*)" % _NUMBER, values.get(name, b"").strip())
        return float(length[1]) * _PIXELS_IN.get(length[2], 1) if length else otherwise

    return side(b"width", box[0]), side(b"height", box[1])
