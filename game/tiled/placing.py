"""Turns cells and objects into stamps and shapes, in Tiled's pixels. pytmx knows no grid's geometry."""

import json
import math
from collections.abc import Iterator, Sequence
from typing import Any

from pytmx import pytmx

from game.tiled.grids import Box, Grid, Point, around
from game.tiled.layers import SourceLayer
from game.tiled.model import Frame, Picture, Shape, Stamp
from game.tiled.objects import ONWARD
from game.tiled.tiles import Tile

# A small picture that repeats is laid in blocks, so that it makes no more stamps than a large one.
_BLOCKS_A_SIDE = 32


def place_cells(layer: SourceLayer, grid: Grid, tiles: dict[int, Tile]) -> list[Stamp]:
    """A stamp for each tile of a tile layer, in drawing order."""
    cells = [
        (left + index % width, top + index // width, gid)
        for left, top, width, _, gids in layer.chunks
        for index, gid in enumerate(gids)
        if gid in tiles
    ]
    cells.sort(key=lambda cell: grid.order(cell[0], cell[1]))
    at_origin = {}
    for gid in {cell[2] for cell in cells}:
        tile = tiles[gid]
        width, height = (grid.width, grid.height) if tile.fills_cell else tile.size
        stamp = tile.stamp(layer.offset[0], layer.offset[1] - height, width, height)
        at_origin[gid] = stamp.x, stamp.y, stamp[2:]
    stamps = []
    for column, row, gid in cells:
        (x, y), (left, top, rest) = grid.foot(column, row), at_origin[gid]
        stamps.append(Stamp(x + left, y + top, *rest))
    return stamps


def place_objects(
    objects: Sequence[tuple[Any, Tile | None]], layer: SourceLayer, grid: Grid
) -> tuple[list[Stamp], list[Shape]]:
    """Each `pytmx.TiledObject` gives a shape. One with a tile also gives a stamp, unless it is hidden."""
    drawn, shapes = [], []
    for item, tile in objects:
        if tile:
            stamp = _object_stamp(item, layer.offset, grid, tile)
            shapes.append(_tile_shape(item, stamp, tile))
            if item.visible and layer.visible:
                drawn.append((item.y, stamp))
        else:
            shapes.append(_outline_shape(item, layer.offset, grid))
    if layer.element.get("draworder") != "index":
        drawn.sort(key=lambda pair: pair[0])
    return [stamp for _, stamp in drawn], shapes


def _object_stamp(item: Any, offset: Point, grid: Grid, tile: Tile) -> Stamp:
    width, height = abs(item.width) or tile.size[0], abs(item.height) or tile.size[1]
    stamp = tile.stamp(-width * tile.anchor[0], -height * tile.anchor[1], width, height)
    x, y = grid.point(item.x, item.y)
    [(across, down)] = _turned([(stamp.x + stamp.width / 2, stamp.y + stamp.height / 2)], item.rotation)
    return stamp._replace(
        x=offset[0] + x + across - stamp.width / 2,
        y=offset[1] + y + down - stamp.height / 2,
        rotation=(stamp.rotation + item.rotation) % 360,
        opacity=getattr(item, "opacity", 1),
    )


def _tile_shape(item: Any, stamp: Stamp, tile: Tile) -> Shape:
    sides = _turned([(stamp.width, 0), (0, stamp.height)], stamp.rotation)
    centre = stamp.x + stamp.width / 2, stamp.y + stamp.height / 2
    return Shape(item.id, item.name or "", item.type or tile.kind, *centre, *_span(*sides), _onward(item))


def _outline_shape(item: Any, offset: Point, grid: Grid) -> Shape:
    x, y = grid.point(item.x, item.y)

    def seen(*steps: Point) -> list[Point]:
        """Steps from the object's origin. Tiled projects them onto the grid, and then turns them."""
        projected = (grid.point(item.x + across, item.y + down) for across, down in steps)
        return _turned([(there[0] - x, there[1] - y) for there in projected], item.rotation)

    if points := getattr(item, "points", None):
        box = around(seen(*((point.x - item.x, point.y - item.y) for point in points)))
        centre, size = (box.left + box.width / 2, box.top + box.height / 2), (box.width, box.height)
    else:
        centre, *sides = seen((item.width / 2, item.height / 2), (item.width, 0), (0, item.height))
        size = _span(*sides)
    place = offset[0] + x + centre[0], offset[1] + y + centre[1]
    return Shape(item.id, item.name or "", item.type or "", *place, *size, _onward(item))


def _onward(item: Any) -> tuple[int | str, ...]:
    return tuple(json.loads(listed)) if (listed := vars(item).get(ONWARD)) else ()


def repeated(stamp: Stamp, across: bool, down: bool, box: Box) -> Iterator[Stamp]:
    """An image layer's picture, over and over until it covers the box."""
    columns, lefts = _run(stamp.x, stamp.width, box.left, box.right) if across else (1, [stamp.x])
    rows, tops = _run(stamp.y, stamp.height, box.top, box.bottom) if down else (1, [stamp.y])
    picture: Picture = stamp.frames[0].picture._replace(repeats=(columns, rows))
    frames = (Frame(picture, 0),)
    return (Stamp(x, y, stamp.width * columns, stamp.height * rows, frames) for y in tops for x in lefts)


def _run(origin: float, length: float, start: float, end: float) -> tuple[int, list[float]]:
    """How many copies make a block, and where each block begins."""
    copies = max(1, math.ceil((end - start) / _BLOCKS_A_SIDE / length))
    first, step = start - (start - origin) % length, copies * length
    return copies, [first + index * step for index in range(math.ceil((end - first) / step))]


def _turned(points: list[Point], degrees: float) -> list[Point]:
    """Clockwise about (0, 0)."""
    if not degrees:
        return points
    turned = pytmx.rotate([pytmx.Point(*point) for point in points], pytmx.Point(0, 0), degrees)
    # A right angle leaves an error in the last digits, which would tip half a pixel the wrong way.
    return [(round(x, 9), round(y, 9)) for x, y in turned]


def _span(one_side: Point, other_side: Point) -> Point:
    """The size of the ellipse inside a shape with these sides. A circle keeps its size as it turns."""
    return math.hypot(one_side[0], other_side[0]), math.hypot(one_side[1], other_side[1])
