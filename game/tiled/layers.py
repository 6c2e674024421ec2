"""Lists a map's layers from back to front. pytmx sorts them by type, and applies nothing of a group's."""

from collections.abc import Iterator
from dataclasses import dataclass, field
from xml.etree.ElementTree import Element

from game.tiled import limits
from game.tiled.attributes import check_attributes
from game.tiled.cells import Chunk
from game.tiled.context import Image, LoadContext
from game.tiled.grids import Point
from game.tiled.model import BLEND_MODES, NORMAL


@dataclass
class SourceLayer:
    """A layer of the file. Its offset, opacity, tint and visibility include those of the groups around it."""

    element: Element
    offset: Point = (0, 0)
    opacity: float = 1
    tint: bytes = b"\xff\xff\xff\xff"
    """Alpha, red, green and blue."""
    visible: bool = True
    mode: str = NORMAL
    chunks: list[Chunk] = field(default_factory=list)
    """The cells of a tile layer, if it shows any tile."""
    image: Image | None = None
    """The picture of an image layer, if it shows one."""

    @property
    def repeats(self) -> tuple[bool, bool]:
        """Whether its image repeats across, and down."""
        return self.element.get("repeatx") == "1", self.element.get("repeaty") == "1"


def layers_in(group: SourceLayer, context: LoadContext) -> Iterator[SourceLayer]:
    """The layers of a group, or of the whole map, with those of inner groups in their place."""
    for element in group.element:
        if element.tag not in ("layer", "objectgroup", "imagelayer", "group"):
            continue
        context.spend(1, limits.LAYERS, "map.too_many_layers", element)
        check_attributes(element, context)
        x, y = (_own_offset(element, axis) for axis in "xy")
        tint = bytes.fromhex(element.get("tintcolor", "#ffffffff")[1:])
        visible = group.visible and element.get("visible") != "0"
        layer = SourceLayer(
            element,
            (group.offset[0] + x, group.offset[1] + y),
            group.opacity * float(element.get("opacity", 1)),
            bytes(round(outer * own / 255) for outer, own in zip(group.tint, tint, strict=True)),
            visible,
            _blend_mode(element, visible, context),
        )
        yield from layers_in(layer, context) if element.tag == "group" else [layer]


def _own_offset(element: Element, axis: str) -> float:
    # Before Tiled 0.15, an image layer was moved with `x` and `y`.
    older = element.get(axis, "0") if element.tag == "imagelayer" else "0"
    return float(element.get(f"offset{axis}", older))


def _blend_mode(element: Element, visible: bool, context: LoadContext) -> str:
    """A mode that the game cannot draw becomes Normal, with a warning."""
    mode, is_group = element.get("mode") or NORMAL, element.tag == "group"
    if mode in ((NORMAL,) if is_group else BLEND_MODES):
        return mode
    if visible:
        key = "map.blended_group" if is_group else "map.unknown_mode"
        context.warn(element, key, layer=element.get("name", ""), mode=mode)
    return NORMAL
