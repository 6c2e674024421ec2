"""Puts what pytmx has read in its place, in Tiled's own coordinates."""

import math
from collections.abc import Iterator, Sequence
from typing import Any

from game.tiled.grids import Box, Grid, Point, around
from game.tiled.model import Frame, Picture, Shape, Stamp
from game.tiled.tiles import Tile, Tiles

# A small picture that repeats is laid in blocks, so that it makes no more stamps than a large one.
_BLOCKS_A_SIDE = 32


def cell_stamps(pieces: Sequence[Any], offset: Point, grid: Grid, tiles: Tiles) -> list[Stamp]:
    """`pieces` are the chunks of a layer, or the layer itself."""
    cells = [
        (left + column, top + row, gid)
        for piece, left, top in ((piece, int(piece.x), int(piece.y)) for piece in pieces)
        for row, gids in enumerate(piece.data)
        for column, gid in enumerate(gids)
        if gid
    ]
    cells.sort(key=lambda cell: grid.order(cell[0], cell[1]))
    at_origin = {}
    for gid in {cell[2] for cell in cells}:
        if tile := tiles[gid]:
            width, height = (grid.width, grid.height) if tile.fills_cell else tile.size
            stamp = tile.stamp(offset[0], offset[1] - height, width, height)
            at_origin[gid] = stamp.x, stamp.y, stamp[2:]
    stamps = []
    for column, row, gid in cells:
        if gid in at_origin:
            (x, y), (left, top, rest) = grid.foot(column, row), at_origin[gid]
            stamps.append(Stamp(x + left, y + top, *rest))
    return stamps


def object_stamp(item: Any, offset: Point, grid: Grid, tile: Tile) -> Stamp:
    width, height = abs(item.width) or tile.size[0], abs(item.height) or tile.size[1]
    stamp = tile.stamp(-width * tile.anchor[0], -height * tile.anchor[1], width, height)
    x, y = grid.point(item.x, item.y)
    across, down = _turned((stamp.x + stamp.width / 2, stamp.y + stamp.height / 2), item.rotation)
    return stamp._replace(
        x=offset[0] + x + across - stamp.width / 2,
        y=offset[1] + y + down - stamp.height / 2,
        rotation=(stamp.rotation + item.rotation) % 360,
        opacity=getattr(item, "opacity", 1),
    )


def tile_shape(item: Any, stamp: Stamp, tile: Tile) -> Shape:
    sides = (_turned(side, stamp.rotation) for side in ((stamp.width, 0), (0, stamp.height)))
    centre = stamp.x + stamp.width / 2, stamp.y + stamp.height / 2
    return Shape(item.id, item.name or "", item.type or tile.kind, *centre, *_span(*sides))


def outline_shape(item: Any, offset: Point, grid: Grid) -> Shape:
    x, y = grid.point(item.x, item.y)

    def seen(across: float, down: float) -> Point:
        """Tiled projects an object, and then turns it about its origin."""
        there = grid.point(item.x + across, item.y + down)
        return _turned((there[0] - x, there[1] - y), item.rotation)

    if points := getattr(item, "points", None):
        box = around([seen(point.x - item.x, point.y - item.y) for point in points])
        centre, size = (box.left + box.width / 2, box.top + box.height / 2), (box.width, box.height)
    else:
        centre, size = seen(item.width / 2, item.height / 2), _span(seen(item.width, 0), seen(0, item.height))
    place = offset[0] + x + centre[0], offset[1] + y + centre[1]
    return Shape(item.id, item.name or "", item.type or "", *place, *size)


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


def _turned(point: Point, degrees: float) -> Point:
    if not degrees:
        return point
    cos, sin = round(math.cos(math.radians(degrees)), 12), round(math.sin(math.radians(degrees)), 12)
    return point[0] * cos - point[1] * sin, point[0] * sin + point[1] * cos


def _span(one_side: Point, other_side: Point) -> Point:
    """The size of the ellipse inside a shape with these sides. A circle keeps its size as it turns."""
    return math.hypot(one_side[0], other_side[0]), math.hypot(one_side[1], other_side[1])
