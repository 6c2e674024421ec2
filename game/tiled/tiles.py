"""How each tile looks, from what pytmx has read of its tileset."""

from bisect import bisect_right
from pathlib import Path
from typing import Any, NamedTuple

from game.tiled.attributes import ALIGNMENTS, LAST_GID
from game.tiled.grids import Grid
from game.tiled.model import Frame, Picture, Stamp
from game.tiled.reading import Reading

# pytmx knows three of the four flags, and takes this one for a part of the tile's number.
_TURNED_A_THIRD = LAST_GID + 1


class Tile(NamedTuple):
    frames: tuple[Frame, ...]
    size: tuple[int, int]
    offset: tuple[int, int]
    rotation: int
    kind: str
    anchor: tuple[float, float]
    """The point of a tile object that its coordinates give, in shares of its size."""
    fills_cell: bool
    keeps_shape: bool

    def stamp(self, left: float, top: float, width: float, height: float) -> Stamp:
        """As Tiled draws it when it is given this box."""
        across, down = width / self.size[0], height / self.size[1]
        if self.keeps_shape:
            across = down = min(across, down)
        x, y = left + width / 2 + self.offset[0] * across, top + height / 2 + self.offset[1] * down
        drawn = self.size[0] * across, self.size[1] * down
        if self.frames[0].picture.transpose:  # It keeps its bottom left corner.
            x, y, drawn = x + (height - width) / 2, y + (height - width) / 2, (drawn[1], drawn[0])
        return Stamp(x - drawn[0] / 2, y - drawn[1] / 2, *drawn, self.frames, self.rotation)


class Tiles(dict[int, Tile | None]):
    """By pytmx's own numbers, which tell a tile from the same tile flipped."""

    def __init__(self, tmx: Any, grid: Grid, reading: Reading) -> None:
        self._tmx, self._grid, self._reading = tmx, grid, reading
        self._firsts = [tileset.firstgid for tileset in tmx.tilesets]
        self._flags = {gid: flags for variants in tmx.gidmap.values() for gid, flags in variants}
        self._files: dict[str, Path] = {}

    def __missing__(self, gid: int) -> Tile | None:
        tmx = self._tmx
        # Flags may be set on an empty cell.
        if not (number := tmx.tiledgidmap.get(gid, 0) & LAST_GID):
            return None
        tileset, plain = tmx.tilesets[bisect_right(self._firsts, number) - 1], tmx.register_gid(number)
        flip_x, flip_y, diagonal = map(bool, self._flags[gid])
        rotation = 0
        if self._grid.turns_by_sixths:
            rotation, diagonal = 60 * diagonal + 120 * bool(tmx.tiledgidmap[gid] & _TURNED_A_THIRD), False
        own = tmx.tile_properties.get(plain, {})
        flips = (flip_x, flip_y, diagonal)
        frames = tuple(
            Frame(self._picture(frame, tileset, flips), milliseconds)
            for frame, milliseconds in own.get("frames") or [(plain, 0)]
        )
        area = self._picture(plain, tileset, flips).area if own.get("frames") else frames[0].picture.area
        assert area
        alignment = getattr(tileset, "objectalignment", "")
        tile = self[gid] = Tile(
            frames,
            area[2:],
            (int(tileset.offset[0]), int(tileset.offset[1])),
            rotation,
            own.get("type", ""),
            ALIGNMENTS.get(alignment) or ALIGNMENTS[self._grid.alignment],
            getattr(tileset, "tilerendersize", "") == "grid",
            getattr(tileset, "fillmode", "") == "preserve-aspect-fit",
        )
        return tile

    def _picture(self, gid: int, tileset: Any, flips: tuple[bool, bool, bool]) -> Picture:
        name, area, _ = self._tmx.images[gid]
        if area:
            transparent, size = (
                tileset.trans,
                (tileset.width + tileset.margin, tileset.height + tileset.margin),
            )
        else:
            own = self._tmx.tile_properties[gid]
            transparent, size = own["trans"], (int(own["width"]), int(own["height"]))
            area = _area(own.get("part"), size)
        return self.picture(name, size, transparent, area, flips)

    def picture(
        self,
        name: str,
        size: tuple[int, int],
        transparent: str | None,
        area: tuple[int, int, int, int] | None = None,
        flips: tuple[bool, bool, bool] = (False, False, False),
    ) -> Picture:
        file = self._files.get(name) or self._files.setdefault(name, Path(name))
        header = self._reading.headers[file]
        svg_size = size if header and header.svg else None
        return Picture(file, area, *flips, transparent and "#" + transparent[-6:], svg_size)


def _area(part: str | None, size: tuple[int, int]) -> tuple[int, int, int, int]:
    """A tile may be a part of its picture."""
    x, y, width, height = map(int, part.split()) if part else (0, 0, 0, 0)
    x, y = min(x, size[0] - 1), min(y, size[1] - 1)
    return x, y, min(width or size[0], size[0] - x), min(height or size[1], size[1] - y)
