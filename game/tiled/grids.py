"""Where cells and objects fall in each of Tiled's orientations."""

from typing import Any, NamedTuple

Point = tuple[float, float]


class Box(NamedTuple):
    left: float
    top: float
    right: float
    bottom: float

    @property
    def width(self) -> float:
        return self.right - self.left

    @property
    def height(self) -> float:
        return self.bottom - self.top


def around(points: list[Point]) -> Box:
    """The smallest box that holds these points."""
    across, down = zip(*points, strict=True)
    return Box(min(across), min(down), max(across), max(down))


class Grid:
    """The orthogonal grid, and the oblique one, which is that sheared. `tmx` is a `pytmx.TiledMap`."""

    alignment = "bottomleft"
    """Where a tile object is anchored, unless its tileset says otherwise."""
    hexagonal = False

    def __init__(self, tmx: Any) -> None:
        self.width: int = tmx.tilewidth
        self.height: int = tmx.tileheight
        self.cells = None if getattr(tmx, "infinite", "0") == "1" else Box(0, 0, tmx.width, tmx.height)
        """The columns and rows of the map, unless it is infinite."""
        self._rows: int = tmx.height
        skew = (
            int(getattr(tmx, name, 0)) if tmx.orientation == "oblique" else 0 for name in ("skewx", "skewy")
        )
        self._skew_x, self._skew_y = skew
        self._across = -1 if tmx.renderorder.startswith("left") else 1
        self._down = -1 if tmx.renderorder.endswith("up") else 1

    def point(self, x: float, y: float) -> Point:
        """Where an object's coordinates are in the picture."""
        return x + y * self._skew_x / self.height, y + x * self._skew_y / self.width

    def foot(self, column: int, row: int) -> Point:
        """The bottom left corner of a cell's tile."""
        return self.point(column * self.width, (row + 1) * self.height)

    def order(self, column: int, row: int) -> tuple[int, ...]:
        """A key that sorts cells into the order in which they are drawn."""
        return row * self._down, column * self._across

    def bounds(self, cells: Box) -> Box:
        """The pixels that these columns and rows cover."""
        corners = [(x, y) for x in (cells.left, cells.right) for y in (cells.top, cells.bottom)]
        return around([self.point(x * self.width, y * self.height) for x, y in corners])


class Isometric(Grid):
    alignment = "bottom"

    def point(self, x: float, y: float) -> Point:
        # Both axes are measured in tile heights.
        top_corner = self._rows * self.width // 2
        return top_corner + (x - y) / self.height * self.width / 2, (x + y) / 2

    def foot(self, column: int, row: int) -> Point:
        x, y = self.point(column * self.height, row * self.height)
        return x - self.width // 2, y + self.height

    def order(self, column: int, row: int) -> tuple[int, ...]:
        return column + row, column

    def bounds(self, cells: Box) -> Box:
        corners = [(x, y) for x in (cells.left, cells.right) for y in (cells.top, cells.bottom)]
        return around([self.point(x * self.height, y * self.height) for x, y in corners])


class Staggered(Grid):
    """Hexagons, or diamonds, which are hexagons with two sides of no length."""

    def __init__(self, tmx: Any) -> None:
        super().__init__(tmx)
        self.hexagonal = tmx.orientation == "hexagonal"
        side = int(tmx.hexsidelength) if self.hexagonal else 0
        self._columns_shift = tmx.staggeraxis == "x"
        self._shifted_parity = 0 if tmx.staggerindex == "even" else 1
        # Tiled rounds a cell down to even sides.
        self._cell = width, height = self.width & ~1, self.height & ~1
        self._tip = int(((width if self._columns_shift else height) - side) / 2)
        side_x, side_y = (side, 0) if self._columns_shift else (0, side)
        self._half = int((width - side_x) / 2) + side_x, int((height - side_y) / 2) + side_y

    def foot(self, column: int, row: int) -> Point:
        (width, height), (across, down) = self._cell, self._half
        if self._columns_shift:
            return column * across, (row + 1) * height + down * self._shifted(column)
        return column * width + across * self._shifted(row), row * down + height

    def order(self, column: int, row: int) -> tuple[int, ...]:
        return row, self._columns_shift and self._shifted(column), column

    def bounds(self, cells: Box) -> Box:
        (width, height), (across, down) = self._cell, self._half
        if self._columns_shift:
            bottom = cells.bottom * height + down * (cells.width > 1)
            return Box(cells.left * across, cells.top * height, cells.right * across + self._tip, bottom)
        right = cells.right * width + across * (cells.height > 1)
        return Box(cells.left * width, cells.top * down, right, cells.bottom * down + self._tip)

    def _shifted(self, index: int) -> bool:
        return index % 2 == self._shifted_parity


def grid_of(tmx: Any) -> Grid:
    kinds = {"isometric": Isometric, "staggered": Staggered, "hexagonal": Staggered}
    return kinds.get(tmx.orientation, Grid)(tmx)
