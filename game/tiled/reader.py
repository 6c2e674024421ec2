"""Reads any map that Tiled saves. No picture is decoded here: the model only says where they are."""

import gc
from collections.abc import Sequence
from dataclasses import replace
from math import ceil, floor
from pathlib import Path
from typing import Any
from xml.etree.ElementTree import Element

from game.tiled import framing, limits, placing
from game.tiled.grids import Box, Point, around, grid_of
from game.tiled.model import Frame, Layer, Shape, Stamp, TileMap, plain_name
from game.tiled.normalise import normalise
from game.tiled.reading import Reading
from game.tiled.tiles import Tiles
from game.tiled.with_pytmx import parse

# Whatever size of chunk it saves, Tiled measures an infinite map in these.
_TILEDS_CHUNK = 16


def read_map(path: Path, within: Sequence[Path] | None = None) -> TileMap:
    """With `within`, no file is opened that lies outside those folders. Raises `MapError`."""
    # Looking for garbage among a large map's million objects would take a third of the time.
    collecting = gc.isenabled()
    gc.disable()
    try:
        return _Converter(Reading(path, within)).convert()
    finally:
        if collecting:
            gc.enable()


class _Converter:
    def __init__(self, reading: Reading) -> None:
        self._reading = reading
        self._tmx, self._sources = parse(normalise(reading))
        self._grid = grid_of(self._tmx)
        self._tiles = Tiles(self._tmx, self._grid, reading)
        self._infinite = getattr(self._tmx, "infinite", "0") == "1"

    def convert(self) -> TileMap:
        grid = self._bounds()
        if grid and not self._infinite:
            framing.check_size(grid, self._reading)
        layers = [self._layer(source, pieces) for source, pieces in self._sources]
        box = self._frame(layers, grid)
        framing.check_size(box, self._reading)
        for index, (source, _) in enumerate(self._sources):
            if any(axes := _repeats(source)) and (stamps := layers[index].stamps):
                blocks = tuple(placing.repeated(stamps[0], *axes, box))
                self._reading.spend(len(blocks), limits.TILES, "map.too_many_tiles", source)
                layers[index] = replace(layers[index], stamps=blocks, unrepeated=stamps)
        framing.check_coats(layers, box, self._reading)
        origin = -int(box.left), -int(box.top)
        colour = self._tmx.background_color
        return TileMap(
            int(box.width),
            int(box.height),
            "#" + colour[3:] if colour and not colour.startswith("#00") else None,
            tuple(framing.moved(layer, *origin) for layer in layers),
            tuple(self._reading.files),
            origin,
            tuple(self._reading.undrawn),
        )

    def _frame(self, layers: list[Layer], grid: Box | None) -> Box:
        sources = [source for source, _ in self._sources]
        # What repeats has no edge to make room for.
        edged = [pair for pair in zip(sources, layers, strict=True) if not any(_repeats(pair[0]))]
        images = [stamp for source, layer in edged if source.tag == "imagelayer" for stamp in layer.stamps]
        if len(edged) == len(layers) and not any(map(_has_cells, self._sources)) and framing.is_photo(layers):
            grid = None
        offsets = [_offset(source) for source in sources]
        return framing.frame([layer for _, layer in edged], grid, self._infinite, offsets, images)

    def _bounds(self) -> Box | None:
        if not self._infinite:
            return self._grid.bounds(Box(0, 0, self._tmx.width, self._tmx.height))
        corners = [
            corner
            for _, pieces in filter(_has_cells, self._sources)
            for piece in pieces
            for corner in ((piece.x, piece.y), (piece.x + piece.width, piece.y + piece.height))
        ]
        if not corners:
            return None
        left, top, right, bottom = (side / _TILEDS_CHUNK for side in around(corners))
        chunks = floor(left), floor(top), ceil(right), ceil(bottom)
        return self._grid.bounds(Box(*(side * _TILEDS_CHUNK for side in chunks)))

    def _layer(self, source: Element, pieces: list[Any]) -> Layer:
        offset, shapes = _offset(source), list[Shape]()
        if source.tag == "layer":
            stamps = placing.cell_stamps(pieces, offset, self._grid, self._tiles)
        elif source.tag == "imagelayer":
            stamps = [self._image(image, offset) for image in source]
        else:
            stamps, shapes = self._objects(source, pieces[0], offset)
        alpha, red, green, blue = bytes.fromhex(source.attrib["tintcolor"][1:])
        return Layer(
            plain_name(source.get("name", "")),
            float(source.attrib["opacity"]) * alpha / 255,
            tuple(stamps),
            tuple(shapes),
            (red, green, blue),
            source.tag == "layer" and self._tmx.orientation != "orthogonal",
            mode=source.attrib["mode"],
        )

    def _image(self, image: Element, offset: Point) -> Stamp:
        size = int(image.attrib["width"]), int(image.attrib["height"])
        picture = self._tiles.picture(image.attrib["source"], size, image.get("trans"))
        return Stamp(*offset, *size, (Frame(picture, 0),))

    def _objects(self, source: Element, items: Any, offset: Point) -> tuple[list[Stamp], list[Shape]]:
        drawn, shapes = [], []
        for item in items:
            if tile := self._tiles[item.gid]:
                stamp = placing.object_stamp(item, offset, self._grid, tile)
                shapes.append(placing.tile_shape(item, stamp, tile))
                if item.visible and source.get("visible") == "1":
                    drawn.append((item.y, stamp))
            else:
                shapes.append(placing.outline_shape(item, offset, self._grid))
        if source.get("draworder") != "index":
            drawn.sort(key=lambda pair: pair[0])
        return [stamp for _, stamp in drawn], shapes


def _offset(source: Element) -> Point:
    return float(source.attrib["offsetx"]), float(source.attrib["offsety"])


def _repeats(source: Element) -> tuple[bool, bool]:
    return source.get("repeatx") == "1", source.get("repeaty") == "1"


def _has_cells(layer: tuple[Element, list[Any]]) -> bool:
    return layer[0].tag == "layer" and bool(layer[1])
