"""Maps and pictures, written for one test."""

import struct
import zlib
from base64 import b64encode
from pathlib import Path

import pygame
import pytest

from game.arcade.graphics.map_art import compose
from game.language.catalog import Catalog
from game.language.problems import cause_and_remedy
from game.tiled.model import MapError
from game.tiled.reader import read_map

MAPS = Path(__file__).parent / "maps"
RED, GREEN, BLUE, BLACK = (255, 0, 0, 255), (0, 255, 0, 255), (0, 0, 255, 255), (0, 0, 0, 255)
GRID = {"orientation": "orthogonal", "width": 2, "height": 1, "tilewidth": 10, "tileheight": 10}


def tag(kind, content="", /, **attributes):
    values = "".join(f' {name}="{value}"' for name, value in attributes.items() if value is not None)
    return f"<{kind}{values}>{content}</{kind}>"


def tmx(content="", /, **attributes):
    return tag("map", content, **GRID | attributes)


def tileset(content="", /, source="tiles.png", **attributes):
    sizes = {"firstgid": 1, "tilewidth": 10, "tileheight": 10}
    return tag("tileset", tag("image", source=source) + content, **sizes | attributes)


def animation(number, *frames):
    listed = "".join(tag("frame", tileid=tile, duration=time) for tile, time in frames)
    return tag("tile", tag("animation", listed), id=number)


def tiles(cells, /, **attributes):
    return tag("layer", tag("data", cells, encoding="csv"), **attributes)


def packed_tiles(raw, compression="zlib", /, **attributes):
    data = tag("data", b64encode(raw).decode(), encoding="base64", compression=compression)
    return tag("layer", data, **attributes)


def deflated(gids, times=1):
    return zlib.compress(struct.pack(f"<{len(gids)}I", *gids) * times, 1)


def objects(*items, **attributes):
    return tag("objectgroup", "".join(items), **{"name": "path"} | attributes)


def item(content="", /, **attributes):
    return tag("object", content, **attributes)


def image_layer(source, /, **attributes):
    return tag("imagelayer", tag("image", source=source), **attributes)


def png_chunk(kind, content):
    return struct.pack(">I", len(content)) + kind + content + struct.pack(">I", zlib.crc32(kind + content))


def png_header(width, height):
    """A PNG that is cut short after its size."""
    return b"\x89PNG\r\n\x1a\n" + png_chunk(b"IHDR", struct.pack(">II5B", width, height, 8, 6, 0, 0, 0))


def png(width, height, colour=RED, extra=b""):
    rows = zlib.compress((b"\0" + bytes(colour) * width) * height)
    return png_header(width, height) + extra + png_chunk(b"IDAT", rows) + png_chunk(b"IEND", b"")


def write(folder, files):
    """`files` is a map's text, or contents by name. Beside them, tiles.png has a red tile and a green one."""
    folder.mkdir(parents=True, exist_ok=True)
    sheet = pygame.Surface((20, 10))
    sheet.fill(RED)
    sheet.fill(GREEN, (10, 0, 10, 10))
    pygame.image.save(sheet, folder / "tiles.png")
    for name, content in (files if isinstance(files, dict) else {"map": files}).items():
        (folder / name).parent.mkdir(parents=True, exist_ok=True)
        (folder / name).write_bytes(content.encode() if isinstance(content, str) else content)
    return folder / "map"


def refusal(path, within=None):
    """Its problems, each of which every language can put into words."""
    with pytest.raises(MapError) as raised:
        read_map(path, within)
    for problem in raised.value.problems:
        said = {cause_and_remedy(problem, Catalog(code)) for code in ("en", "it", "da")}
        assert len(said) == 3
        for cause, _ in said:
            assert all(str(value) in cause for _, value in problem.words.args)
    return raised.value.problems


def keys(problems):
    return [problem.words.key.removeprefix("map.") for problem in problems]


def art_of(tile_map, scale=1, size=None, corner=(0, 0), inserts=None):
    area = pygame.FRect(*corner, tile_map.width * scale, tile_map.height * scale)
    steps = compose(tile_map, size or (round(area.width), round(area.height)), area, "black", inserts or {})
    try:
        while True:
            next(steps)
    except StopIteration as end:
        return end.value
