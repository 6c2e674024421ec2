"""Decides which part of Tiled's plane is the map's picture, and whether its art is within the limits."""

import math
from collections import Counter
from collections.abc import Iterable, Sequence
from dataclasses import replace

from game.tiled import limits
from game.tiled.context import LoadContext
from game.tiled.grids import Box, Grid, Point, around
from game.tiled.layers import SourceLayer
from game.tiled.model import Layer, Stamp

_PIXELS_A_PICTURE = 2000
"""Starting to scale a picture takes as long as scaling this many pixels."""
_TILEDS_CHUNK = 16
"""Whatever size of chunk it saves, Tiled measures an infinite map in blocks of this many cells."""


def frame(sources: Sequence[SourceLayer], layers: Sequence[Layer], grid: Grid, context: LoadContext) -> Box:
    """The whole pixels that the picture covers. `layers` are the `sources`, placed. Raises `MapError`."""
    cells = grid.cells or _cells_in_use(sources)
    area = grid.bounds(cells) if cells else None
    if area and grid.cells:
        _check_size(area, context)
    if not any(source.chunks or any(source.repeats) for source in sources) and _is_photo(layers):
        area = None
    # What repeats has no edge to make room for.
    edged = [
        (source, layer) for source, layer in zip(sources, layers, strict=True) if not any(source.repeats)
    ]
    images = [stamp for source, layer in edged if source.image for stamp in layer.stamps]
    offsets = [source.offset for source in sources]
    box = _around_content([layer for _, layer in edged], area, not grid.cells, offsets, images)
    _check_size(box, context)
    return box


def _cells_in_use(sources: Sequence[SourceLayer]) -> Box | None:
    """The columns and rows of an infinite map, if it has any tiles."""
    corners: list[Point] = [
        corner
        for source in sources
        for column, row, width, height, _ in source.chunks
        for corner in ((column, row), (column + width, row + height))
    ]
    if not corners:
        return None
    left, top, right, bottom = (side / _TILEDS_CHUNK for side in around(corners))
    blocks = math.floor(left), math.floor(top), math.ceil(right), math.ceil(bottom)
    return Box(*(side * _TILEDS_CHUNK for side in blocks))


def _around_content(
    layers: Sequence[Layer],
    grid: Box | None,
    infinite: bool,
    offsets: Sequence[Point],
    images: Sequence[Stamp],
) -> Box:
    """`grid` is the area of the cells, if that counts. `images` are kept whole, and other art is cut off."""
    stamps = [stamp for layer in layers for stamp in layer.stamps]
    shapes = [shape for layer in layers for shape in layer.shapes]
    marks = [
        Box(s.x - s.width / 2, s.y - s.height / 2, s.x + s.width / 2, s.y + s.height / 2) for s in shapes
    ]
    art = _union(map(_extent, stamps)) if stamps else None
    if grid is None:
        return _whole(_union([*marks, *filter(None, [art])] or [Box(0, 0, 1, 1)]))
    # Tiled makes room for the offsets of layers. Only what they fill of it is kept.
    across, down = zip((0, 0), *offsets, strict=True)
    room = Box(
        grid.left + min(across), grid.top + min(down), grid.right + max(across), grid.bottom + max(down)
    )
    kept = [*(marks if infinite else [grid]), *map(_extent, images)]
    for box in filter(None, [art, _union(marks) if marks else None]):
        if (shown := _overlap(box, room)).width > 0 and shown.height > 0:
            kept.append(shown)
    return _whole(_union(kept or [grid]))


def _is_photo(layers: Sequence[Layer]) -> bool:
    """Whether all its art is one picture, with most of the objects on it. The grid then means nothing."""
    stamps = [stamp for layer in layers for stamp in layer.stamps[:2]]
    shapes = [shape for layer in layers for shape in layer.shapes]
    if len(stamps) != 1 or len(shapes) < 2:
        return False
    box = Box(*_extent(stamps[0]))
    on_it = sum(box.left <= shape.x <= box.right and box.top <= shape.y <= box.bottom for shape in shapes)
    return on_it > max(1, len(shapes) / 2)


def moved(layer: Layer, across: int, down: int) -> Layer:
    """The layer with everything on it shifted by so many pixels."""
    if not across and not down:
        return layer
    stamps, once = (
        tuple(Stamp(stamp.x + across, stamp.y + down, *stamp[2:]) for stamp in some)
        for some in (layer.stamps, layer.unrepeated)
    )
    shapes = tuple(replace(shape, x=shape.x + across, y=shape.y + down) for shape in layer.shapes)
    return replace(layer, stamps=stamps, shapes=shapes, unrepeated=once)


def _check_size(box: Box, context: LoadContext) -> None:
    if max(box.width, box.height) > limits.MAP_SIDE:
        context.refuse(context.path, "map.too_large", limit=limits.MAP_SIDE)


def check_drawing_cost(layers: Sequence[Layer], box: Box, context: LoadContext) -> None:
    """Refuses art that would take too long to draw, or too much memory. A coat covers the whole map once.

    A few bytes can ask for one picture to be stretched over the map thousands of times.
    """
    painted, different, scaled = 0.0, {}, {}
    sources = {id(stamp.frames): stamp for layer in layers for stamp in layer.stamps}
    source_pixels = {key: _source_pixels(stamp) for key, stamp in sources.items()}
    for layer in layers:
        looks = Counter((id(s.frames), s.width, s.height, s.rotation, s.opacity) for s in layer.stamps)
        for look, count in looks.items():
            width, height = _turned_size(*look[1:4])
            coat = min(1, width / box.width) * min(1, height / box.height)
            painted += coat * count
            # One that is larger than the map is cut anew for each place.
            alike = width <= box.width and height <= box.height
            key, copies = (look, layer.opacity, layer.tint, alike or id(layer)), 1 if alike else count
            different[key], scaled[key] = coat * copies, source_pixels[look[0]] * copies
    for coats, limit in ((painted, limits.COATS), (sum(different.values()), limits.DIFFERENT_COATS)):
        if coats > limit:
            context.refuse(context.path, "map.too_many_coats", limit=limit)
    context.spend(sum(scaled.values()), limits.SCALED_PIXELS, "map.too_much_scaling", context.path)


def _source_pixels(stamp: Stamp) -> int:
    sizes = (frame.picture.area or (stamp.width, stamp.height) for frame in stamp.frames)
    return sum(int(size[-2] * size[-1]) + _PIXELS_A_PICTURE for size in sizes)


def _turned_size(width: float, height: float, degrees: float) -> Point:
    cos, sin = abs(math.cos(math.radians(degrees))), abs(math.sin(math.radians(degrees)))
    return width * cos + height * sin, width * sin + height * cos


def _extent(stamp: Stamp) -> tuple[float, float, float, float]:
    x, y, width, height, _, rotation, _ = stamp
    if rotation:
        across, down = _turned_size(width, height, rotation)
        x, y, width, height = x + (width - across) / 2, y + (height - down) / 2, across, down
    return x, y, x + width, y + height


def _union(boxes: Iterable[tuple[float, float, float, float]]) -> Box:
    lefts, tops, rights, bottoms = zip(*boxes, strict=True)
    return Box(min(lefts), min(tops), max(rights), max(bottoms))


def _overlap(one: Box, other: Box) -> Box:
    return Box(*map(max, one[:2], other[:2]), *map(min, one[2:], other[2:]))


def _whole(box: Box) -> Box:
    left, top = (math.floor(round(side, 6)) for side in box[:2])
    right, bottom = (math.ceil(round(side, 6)) for side in box[2:])
    return Box(left, top, max(left + 1, right), max(top + 1, bottom))
