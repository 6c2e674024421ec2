"""Reads the cells of a tile layer.

pytmx decodes CSV. It refuses chunks, <tile> elements and zstd, and would unpack Base64 of any size.
"""

import struct
import sys
import zlib
from array import array
from base64 import b64decode
from collections.abc import Sequence
from typing import NamedTuple
from xml.etree.ElementTree import Element

from pytmx.pytmx import unpack_gids

from game.tiled import limits
from game.tiled.attributes import check_attributes
from game.tiled.context import LoadContext

_ZLIB_OR_GZIP = zlib.MAX_WBITS | 32


class Chunk(NamedTuple):
    """A rectangle of cells. A layer of a finite map is a single chunk."""

    column: int
    row: int
    width: int
    height: int
    gids: Sequence[int]
    """Row by row. A gid is Tiled's number for a tile, with its flips in the top four bits. 0 is empty."""


def read_chunks(layer: Element, root: Element, context: LoadContext) -> list[Chunk]:
    """The cells of a <layer> in the <map> `root`. Damaged data is reported, and ends the list."""
    data = layer.find("data")
    if data is None or not check_attributes(data, context):
        return []
    if listed := data.findall("chunk"):
        context.spend(len(listed), limits.CHUNKS, "map.too_many_chunks", layer)
        parts = [(chunk, chunk.attrib) for chunk in listed if check_attributes(chunk, context)]
    elif root.get("infinite") == "1" and not (data.text or "").strip() and data.find("tile") is None:
        return []
    else:
        parts = [(data, root.attrib | layer.attrib)]
    chunks: list[Chunk] = []
    for part, area in parts:
        column, row, width, height = (int(area.get(name, 0)) for name in ("x", "y", "width", "height"))
        count = width * height
        context.spend(count, limits.CELLS, "map.too_many_cells", layer)
        try:
            gids = array("I", _decode(part, data, count))
            if len(gids) != count:
                raise ValueError
        except (ValueError, OverflowError, struct.error, zlib.error):
            context.report(part, "map.bad_tile_data", layer=layer.get("name", ""), count=count)
            break
        context.spend(count - gids.count(0), limits.TILES, "map.too_many_tiles", layer)
        chunks.append(Chunk(column, row, width, height, gids))
    return chunks


def _decode(part: Element, data: Element, count: int) -> Sequence[int]:
    """`part` holds the cells, and `data` says how they are encoded."""
    text = (part.text or "").strip()
    if data.get("encoding") == "csv":
        listed = text.rstrip(",")
        if listed.count(",") > count:  # Millions of numbers would take hundreds of megabytes.
            raise ValueError
        return unpack_gids(listed, "csv") if text else []
    if data.get("encoding") == "base64":
        raw = b64decode(text)
        if compression := data.get("compression"):
            # One byte too many shows that the layer is wrong, and a bomb gets no further.
            raw = _decompress(raw, compression, most=count * 4 + 1)
        return struct.unpack(f"<{count}I", raw)
    return [int(tile.get("gid", 0)) for tile in part.findall("tile")]


def _decompress(raw: bytes, compression: str, most: int) -> bytes:
    """No more than the first `most` bytes."""
    if compression != "zstd":
        return zlib.decompressobj(_ZLIB_OR_GZIP).decompress(raw, most)
    if sys.version_info >= (3, 14):
        from compression import zstd
    else:
        from backports import zstd
    try:
        return zstd.ZstdDecompressor().decompress(raw, most)
    except zstd.ZstdError as error:
        raise ValueError from error
