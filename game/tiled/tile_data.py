"""Brings a layer's tiles, however they were saved, into one encoding that pytmx reads."""

import sys
import zlib
from array import array
from base64 import b64decode, b64encode
from collections.abc import Iterable
from xml.etree.ElementTree import Element

from game.tiled import limits
from game.tiled.attributes import clean
from game.tiled.reading import Reading

_EITHER_HEADER = zlib.MAX_WBITS | 32


def mend_tiles(layer: Element, infinite: bool, reading: Reading) -> set[int]:
    """Returns the gids that it uses. The layer is left with <data> that has cells or chunks, or with none."""
    data = layer.find("data")
    layer[:] = []
    if data is None or not clean(data, reading):
        return set()
    chunks = data.findall("chunk")
    reading.spend(len(chunks), limits.CHUNKS, "map.too_many_chunks", layer)
    if not chunks and not (data.text or "").strip() and data.find("tile") is None and infinite:
        return set()
    used: set[int] = set()
    for holder in [chunk for chunk in chunks if clean(chunk, reading)] if chunks else [data]:
        sized = holder if chunks else layer
        count = int(sized.attrib["width"]) * int(sized.attrib["height"])
        reading.spend(count, limits.CELLS, "map.too_many_cells", layer)
        try:
            cells = _cells(holder, data, count)
        except (ValueError, OverflowError, zlib.error):
            reading.report(holder, "map.bad_tile_data", layer=layer.get("name", ""), count=count)
            return used
        reading.spend(count - cells.count(0), limits.TILES, "map.too_many_tiles", layer)
        used.update(cells)
        holder[:], holder.text = [], b64encode(zlib.compress(packed(cells), 1)).decode()
    data[:], data.attrib = chunks, {"encoding": "base64", "compression": "zlib"}
    if used := used - {0}:
        layer.append(data)
    return used


def packed(gids: Iterable[int]) -> bytes:
    cells = array("I", gids)
    if sys.byteorder == "big":
        cells.byteswap()
    return cells.tobytes()


def _cells(holder: Element, data: Element, count: int) -> "array[int]":
    text = (holder.text or "").strip()
    if data.get("encoding") == "base64":
        cells = array("I", _unpacked(b64decode(text), data.get("compression"), most=count * 4 + 4))
        if sys.byteorder == "big":
            cells.byteswap()
    elif data.get("encoding") == "csv":
        cells = array("I", map(int, text.rstrip(",").split(",", count) if text else ()))
    else:
        cells = array("I", (int(tile.get("gid", 0)) for tile in holder.findall("tile")))
    if len(cells) != count:
        raise ValueError
    return cells


def _unpacked(raw: bytes, compression: str | None, most: int) -> bytes:
    """It stops at `most` bytes, so a bomb is only a layer with too many tiles."""
    if compression != "zstd":
        return zlib.decompressobj(_EITHER_HEADER).decompress(raw, most) if compression else raw
    if sys.version_info >= (3, 14):
        from compression import zstd
    else:
        from backports import zstd
    try:
        return zstd.ZstdDecompressor().decompress(raw, most)
    except zstd.ZstdError as error:
        raise ValueError from error
