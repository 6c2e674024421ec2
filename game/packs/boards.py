"""Finds the track and the podium among a map's objects."""

import math
from dataclasses import replace
from itertools import pairwise
from pathlib import Path
from statistics import median

from game.packs import limits
from game.packs.errors import Origin, Report, suggest
from game.packs.pack import PATH_LAYER, PLACES_LAYER
from game.tiled.model import Shape, TileMap

SHORTEST_TRACK = 3
MOST_PLACES = 3


class MapObjects:
    def __init__(self, file: Path, tile_map: TileMap, report: Report) -> None:
        self.file, self.map, self.report = file, tile_map, report

    def origin(self, shape: Shape) -> Origin:
        return Origin(self.file, object=shape.id)

    def track(self) -> dict[int, Shape]:
        """By number. If none has a name, they count in the order in which they were placed."""
        shapes = self.map.shapes(PATH_LAYER)
        if len(shapes) > limits.SQUARES + 1:
            self.report.add(Origin(self.file).problem("check.many_squares", most=limits.SQUARES))
            return {}
        if len(shapes) < SHORTEST_TRACK:
            layers = [layer.name for layer in self.map.layers if layer.shapes]
            key = "check.no_path" if not shapes else "check.short_path"
            hint = suggest(PATH_LAYER, layers)
            self.report.add(Origin(self.file).problem(key, name=PATH_LAYER, least=SHORTEST_TRACK, hint=hint))
            return {}
        unnamed = not any(shape.name.strip() for shape in shapes)
        squares = (
            dict(enumerate(sorted(shapes, key=lambda one: one.id)))
            if unnamed
            else self.numbered(PATH_LAYER, 0)
        )
        return _with_sizes(squares)

    def podium(self) -> tuple[Shape, ...]:
        if len(shapes := self.map.shapes(PLACES_LAYER)) > MOST_PLACES:
            self.report.add(self.origin(shapes[MOST_PLACES]).problem("check.many_places", most=MOST_PLACES))
            return ()
        return tuple(self.numbered(PLACES_LAYER, 1).values())

    def numbered(self, layer: str, first: int) -> dict[int, Shape]:
        found: dict[int, Shape] = {}
        for shape in self.map.shapes(layer):
            name = shape.name.strip()
            if not (name.isascii() and name.isdecimal() and len(name) < 7 and int(name) >= first):
                self.report.add(
                    self.origin(shape).problem("check.unnumbered", name=name, layer=layer, first=first)
                )
            elif (twin := found.setdefault(int(name), shape)) is not shape:
                self.report.add(self.origin(shape).problem("check.repeat", number=int(name), other=twin.id))
        for before, number in pairwise((first - 1, *sorted(found))):
            if number > before + 1:
                missing = f"{before + 1}–{number - 1}" if number > before + 2 else str(before + 1)
                key = "check.no_start" if before < 0 else "check.gap"
                self.report.add(self.origin(found[number]).problem(key, layer=layer, numbers=missing))
        return dict(sorted(found.items()))


def _with_sizes(squares: dict[int, Shape]) -> dict[int, Shape]:
    """A point becomes as large as the other squares, or else as large as the steps between them allow."""
    sized = [shape.width for shape in squares.values() if min(shape.width, shape.height) > 0]
    steps = [math.dist((one.x, one.y), (other.x, other.y)) for one, other in pairwise(squares.values())]
    size = median(sized) if sized else max(1, median(steps or [1]) * 0.74)
    return {
        number: shape if min(shape.width, shape.height) > 0 else replace(shape, width=size, height=size * 0.9)
        for number, shape in squares.items()
    }
