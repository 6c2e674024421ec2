"""Finds the track and the podium among a map's objects."""

from collections.abc import Collection

from game.packs.pack import PATH_LAYER, PLACES_LAYER
from game.packs.source import suggest
from game.tiled.model import MapError, Shape, TileMap

SHORTEST_TRACK = 7
MAX_PLACES = 3


def track_of(tile_map: TileMap, kinds: Collection[str]) -> tuple[Shape, ...]:
    squares = numbered(tile_map, PATH_LAYER, first=0)
    if len(squares) < SHORTEST_TRACK:
        raise MapError(f"it needs an object layer “{PATH_LAYER}” with at least {SHORTEST_TRACK} squares")
    for square in squares:
        if square.kind.casefold() not in kinds:
            raise MapError(
                f"square {square.name} (object {square.id}) is of the kind “{square.kind}”, "
                f"which the game's “squares” do not list. {suggest(square.kind, kinds)}"
            )
        if min(square.width, square.height) <= 0:
            raise MapError(f"square {square.name} (object {square.id}) has no size: draw it as an ellipse")
    return squares


def podium_of(tile_map: TileMap) -> tuple[Shape, ...]:
    places = numbered(tile_map, PLACES_LAYER, first=1)
    if not 1 <= len(places) <= MAX_PLACES:
        raise MapError(f"it needs an object layer “{PLACES_LAYER}” with 1 to {MAX_PLACES} points")
    return places


def numbered(tile_map: TileMap, layer: str, first: int) -> tuple[Shape, ...]:
    by_number: dict[int, Shape] = {}
    for shape in tile_map.shapes(layer):
        if not shape.name.isdecimal() or int(shape.name) < first:
            raise MapError(f"object {shape.id} in “{layer}” needs a number from {first} up as its name")
        if (twin := by_number.setdefault(int(shape.name), shape)) is not shape:
            raise MapError(f"objects {twin.id} and {shape.id} in “{layer}” are both named {shape.name}")
    numbers = range(first, first + len(by_number))
    for number in numbers:
        if number not in by_number:
            raise MapError(f"“{layer}” has a gap: no object is named {number}")
    return tuple(by_number[number] for number in numbers)
