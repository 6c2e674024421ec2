"""A map as the rest of the game sees it: layers of pictures and shapes, in the pixels of its picture."""

from dataclasses import dataclass
from pathlib import Path
from typing import NamedTuple

from game.problems import Problem, Problems

Tint = tuple[int, int, int]
UNTINTED: Tint = (255, 255, 255)
NORMAL = "normal"
BLEND_MODES = (
    NORMAL, "add", "multiply", "screen", "overlay", "darken", "lighten", "color-dodge", "color-burn",
    "hard-light", "soft-light", "difference", "exclusion",
)  # fmt: skip


class MapError(Problems):
    """A map that cannot be used, with all that was found wrong with it."""


class Picture(NamedTuple):
    """An area of a picture file, or all of it. It is transposed before it is flipped."""

    file: Path
    area: tuple[int, int, int, int] | None = None
    flip_x: bool = False
    flip_y: bool = False
    transpose: bool = False
    transparent: str | None = None
    """A colour that is left out."""
    svg_size: tuple[int, int] | None = None
    """For a drawing, the size in which `area` is measured."""
    repeats: tuple[int, int] = (1, 1)
    """How many copies lie side by side, across and down."""


class Frame(NamedTuple):
    """One picture of an animation, and how long it shows."""

    picture: Picture
    milliseconds: int


class Stamp(NamedTuple):
    """A tile, a tile object or an image, in place. With more than one frame it is animated."""

    x: float
    y: float
    width: float
    height: float
    frames: tuple[Frame, ...]
    rotation: float = 0
    """Clockwise degrees about its centre."""
    opacity: float = 1


@dataclass(frozen=True)
class Shape:
    """An object that means something to a game. `x` and `y` are its centre, and its size is as seen."""

    id: int
    name: str
    kind: str
    x: float
    y: float
    width: float
    height: float
    onward: tuple[int | str, ...] = ()
    """What its properties called `next…` hold: the id of an object, or else what was typed."""


@dataclass(frozen=True)
class Layer:
    """A tile, object or image layer, with the effect of its groups applied."""

    name: str
    """In lower case, with single spaces."""
    opacity: float
    stamps: tuple[Stamp, ...]
    shapes: tuple[Shape, ...] = ()
    tint: Tint = UNTINTED
    interlocking: bool = False
    """Whether its tiles meet along slanting edges."""
    unrepeated: tuple[Stamp, ...] = ()
    """For an image layer that repeats, one copy of its picture."""
    mode: str = NORMAL
    """How each of its stamps is blended with what lies beneath."""


@dataclass(frozen=True, eq=False)
class TileMap:
    """A whole map. Sizes and positions are in pixels, from the top left corner of its picture."""

    width: int
    height: int
    background: str | None
    layers: tuple[Layer, ...]
    """From the back to the front."""
    files: tuple[Path, ...] = ()
    """The map itself, and then every file that it reads or draws."""
    origin: tuple[int, int] = (0, 0)
    """Where Tiled's own (0, 0) falls in the picture."""
    undrawn: tuple[Problem, ...] = ()
    """Warnings about what is not drawn as in Tiled. The map can still be played."""

    def shapes(self, layer_name: str) -> tuple[Shape, ...]:
        name = plain_name(layer_name)
        return tuple(shape for layer in self.layers if layer.name == name for shape in layer.shapes)

    @property
    def has_art(self) -> bool:
        return any(layer.stamps for layer in self.layers)

    @property
    def pictures(self) -> tuple[Path, ...]:
        """The files that it draws."""
        looks = {id(stamp.frames): stamp.frames for layer in self.layers for stamp in layer.stamps}
        return tuple(dict.fromkeys(frame.picture.file for frames in looks.values() for frame in frames))


def plain_name(name: str) -> str:
    """A layer's name as it is compared: case and extra spaces do not matter."""
    return " ".join(name.split()).casefold()
