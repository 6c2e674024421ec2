"""A map as the rest of the game sees it: layers of pictures and shapes, in map pixels."""

from dataclasses import dataclass
from pathlib import Path


class MapError(Exception):
    """A map that cannot be used. The message names the cause."""


@dataclass(frozen=True)
class Picture:
    file: Path
    area: tuple[int, int, int, int] | None = None
    flip_x: bool = False
    flip_y: bool = False
    transpose: bool = False


@dataclass(frozen=True)
class Frame:
    picture: Picture
    milliseconds: int


@dataclass(frozen=True)
class Stamp:
    """A tile or a tile object, in place. With more than one frame it is animated."""

    x: float
    y: float
    width: float
    height: float
    frames: tuple[Frame, ...]
    rotation: float = 0
    """Clockwise degrees about its centre."""


@dataclass(frozen=True)
class Shape:
    """An object that means something to a game. `x` and `y` are its centre."""

    id: int
    name: str
    kind: str
    x: float
    y: float
    width: float
    height: float


@dataclass(frozen=True)
class Layer:
    name: str
    opacity: float
    stamps: tuple[Stamp, ...]
    shapes: tuple[Shape, ...] = ()


@dataclass(frozen=True, eq=False)
class TileMap:
    width: int
    height: int
    background: str | None
    layers: tuple[Layer, ...]
    """From the back to the front."""

    def shapes(self, layer_name: str) -> tuple[Shape, ...]:
        return tuple(shape for layer in self.layers if layer.name == layer_name for shape in layer.shapes)
