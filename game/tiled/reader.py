"""Reads any map that Tiled saves. No picture is decoded here: the model only says where they are."""

import gc
from collections.abc import Sequence
from dataclasses import replace
from pathlib import Path
from typing import Any
from xml.etree.ElementTree import Element

import pytmx

from game.tiled import framing, limits, placing
from game.tiled.checking import check_map
from game.tiled.context import LoadContext
from game.tiled.grids import Grid, grid_of
from game.tiled.layers import SourceLayer
from game.tiled.model import Frame, Layer, Shape, Stamp, TileMap, plain_name
from game.tiled.tiles import Tile, read_tiles


def read_map(path: Path, within: Sequence[Path] | None = None) -> TileMap:
    """With `within`, no file is opened that lies outside those folders. Raises `MapError`."""
    # Looking for garbage among a large map's million objects would take a third of the time.
    collecting = gc.isenabled()
    gc.disable()
    try:
        return _read(LoadContext(path, within))
    finally:
        if collecting:
            gc.enable()


def _read(context: LoadContext) -> TileMap:
    checked = check_map(context)
    tmx = pytmx.TiledMap(load_all=False)
    tmx.filename = ""  # It joins this to the paths of pictures, which are absolute by now.
    tmx.parse_xml(Element("map", checked.attributes))
    grid = grid_of(tmx)
    tiles = read_tiles(checked, tmx, grid)
    layers = [_layer(source, tmx, grid, tiles) for source in checked.layers]
    box = framing.frame(checked.layers, layers, grid, context)
    for index, source in enumerate(checked.layers):
        if any(source.repeats) and (once := layers[index].stamps):
            blocks = tuple(placing.repeated(once[0], *source.repeats, box))
            context.spend(len(blocks), limits.TILES, "map.too_many_tiles", source.element)
            layers[index] = replace(layers[index], stamps=blocks, unrepeated=once)
    framing.check_drawing_cost(layers, box, context)
    origin = -int(box.left), -int(box.top)
    colour = tmx.background_color
    return TileMap(
        int(box.width),
        int(box.height),
        "#" + colour[3:] if colour and not colour.startswith("#00") else None,
        tuple(framing.moved(layer, *origin) for layer in layers),
        tuple(context.files),
        origin,
        tuple(context.warnings),
    )


def _layer(source: SourceLayer, tmx: Any, grid: Grid, tiles: dict[int, Tile]) -> Layer:
    element, shapes = source.element, list[Shape]()
    if element.tag == "objectgroup":
        objects = [
            (pytmx.TiledObject(tmx, item, None), tiles.get(int(item.get("gid", 0)))) for item in element
        ]
        stamps, shapes = placing.place_objects(objects, source, grid)
    elif source.image:
        stamps = [Stamp(*source.offset, *source.image.size, (Frame(source.image.picture, 0),))]
    else:
        stamps = placing.place_cells(source, grid, tiles)
    alpha, red, green, blue = source.tint
    return Layer(
        plain_name(element.get("name", "")),
        source.opacity * alpha / 255,
        tuple(stamps),
        tuple(shapes),
        (red, green, blue),
        interlocking=element.tag == "layer" and tmx.orientation != "orthogonal",
        mode=source.mode,
    )
