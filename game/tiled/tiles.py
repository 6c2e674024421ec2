"""How each tile looks. pytmx cuts the sheets, and reads flips, animations, offsets and classes."""

from typing import Any, NamedTuple

import pytmx
from pytmx.pytmx import decode_gid

from game.tiled.attributes import ALIGNMENTS, LAST_GID
from game.tiled.checking import CheckedMap
from game.tiled.grids import Grid
from game.tiled.model import Frame, Picture, Stamp

# The fourth flag of a gid, for hexagons. pytmx takes it for a part of the tile's number.
_TURNED_120 = LAST_GID + 1


class Tile(NamedTuple):
    """A tile of a tileset, flipped or turned in one particular way."""

    frames: tuple[Frame, ...]
    size: tuple[int, int]
    offset: tuple[int, int]
    rotation: int
    kind: str
    """Its class in Tiled."""
    anchor: tuple[float, float]
    """The point of a tile object that its coordinates give, in fractions of its size."""
    fills_cell: bool
    """Whether a tile layer draws it at the grid's size instead of its own."""
    keeps_shape: bool

    def stamp(self, left: float, top: float, width: float, height: float) -> Stamp:
        """The tile as Tiled draws it in this box."""
        across, down = width / self.size[0], height / self.size[1]
        if self.keeps_shape:
            across = down = min(across, down)
        x, y = left + width / 2 + self.offset[0] * across, top + height / 2 + self.offset[1] * down
        drawn = self.size[0] * across, self.size[1] * down
        if self.frames[0].picture.transpose:  # It keeps its bottom left corner.
            x, y, drawn = x + (height - width) / 2, y + (height - width) / 2, (drawn[1], drawn[0])
        return Stamp(x - drawn[0] / 2, y - drawn[1] / 2, *drawn, self.frames, self.rotation)


def read_tiles(checked: CheckedMap, tmx: Any, grid: Grid) -> dict[int, Tile]:
    """Every tile that the map uses, by its gid. `tmx` is a `pytmx.TiledMap` with no tilesets yet."""
    # pytmx gives tiles numbers of its own, and cuts out only those that have one.
    numbers = {gid: tmx.register_gid(gid) for gid in checked.pictures}
    for element in checked.tilesets:
        tileset = pytmx.TiledTileset(tmx, element)
        # Otherwise it lets tiles run past the sheet's far edges by as much as the margin.
        tileset.width -= tileset.margin
        tileset.height -= tileset.margin
        tmx.add_tileset(tileset)
    tmx.reload_images()
    pictures = {}
    for gid, picture in checked.pictures.items():
        _, area_in_sheet, _ = tmx.get_tile_image_by_gid(numbers[gid])
        pictures[numbers[gid]] = picture._replace(area=picture.area or area_in_sheet)
    return {gid: _tile(gid, numbers[gid & LAST_GID], tmx, pictures, grid) for gid in checked.gids}


def _tile(gid: int, number: int, tmx: Any, pictures: dict[int, Picture], grid: Grid) -> Tile:
    """`number` is pytmx's for the unflipped tile, and `pictures` are listed by such numbers."""
    tileset, own = tmx.get_tileset_from_gid(number), tmx.get_tile_properties_by_gid(number) or {}
    _, (flip_x, flip_y, diagonal) = decode_gid(gid)
    rotation = 0
    if grid.hexagonal:
        rotation, diagonal = 60 * diagonal + 120 * bool(gid & _TURNED_120), False
    frames = tuple(
        Frame(pictures[frame]._replace(flip_x=flip_x, flip_y=flip_y, transpose=diagonal), milliseconds)
        for frame, milliseconds in own.get("frames") or [(number, 0)]
    )
    area = pictures[number].area
    assert area
    return Tile(
        frames,
        area[2:],
        (int(tileset.offset[0]), int(tileset.offset[1])),
        rotation,
        own.get("type", ""),
        ALIGNMENTS.get(getattr(tileset, "objectalignment", "")) or ALIGNMENTS[grid.alignment],
        getattr(tileset, "tilerendersize", "") == "grid",
        getattr(tileset, "fillmode", "") == "preserve-aspect-fit",
    )
