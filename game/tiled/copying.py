"""Writes a map as one TMX file that needs no other but its pictures. Saves keep such a copy."""

from collections.abc import Callable, Sequence
from pathlib import Path
from xml.etree.ElementTree import Element, tostring

from game.tiled.checking import check_map
from game.tiled.context import LoadContext
from game.tiled.documents import BEFORE_THE_TEXT
from game.tiled.layers import SourceLayer
from game.tiled.objects import restore_properties

_MARKS = {b"<": (b"<map", b"tilewidth"), b"{": (b'"layers"', b'"tilewidth"')}


def is_map(content: bytes) -> bool:
    """Whether a file's content looks like a Tiled map. Its name cannot tell, as a map may have any."""
    marks = _MARKS.get(content.lstrip(BEFORE_THE_TEXT)[:1])
    # Without its zeros, UTF-16 spells these words as UTF-8 does.
    return marks is not None and all(mark in content.replace(b"\0", b"") for mark in marks)


def self_contained(
    path: Path, new_name: Callable[[Path], str], within: Sequence[Path] | None = None
) -> bytes:
    """TMX that reads as the map does, with each picture called what `new_name` says. Raises `MapError`."""
    context = LoadContext(path, within)
    checked = check_map(context)
    root = Element("map", checked.attributes)
    root.extend([*checked.tilesets, *map(_without_groups, checked.layers)])
    for item in list(root.iter("object")):
        restore_properties(item)
    for element, image in context.images.items():
        element.set("source", new_name(image.picture.file))
    content: bytes = tostring(root, encoding="utf-8")
    return content


def _without_groups(layer: SourceLayer) -> Element:
    """The layer, carrying what its groups gave it. Cells and pictures that are not drawn are left out."""
    inherited = {
        "offsetx": repr(layer.offset[0]),
        "offsety": repr(layer.offset[1]),
        "opacity": repr(layer.opacity),
        "visible": str(int(layer.visible)),
        "tintcolor": "#" + layer.tint.hex(),
        "mode": layer.mode,
    }
    copy = Element(layer.element.tag, layer.element.attrib | inherited)
    if layer.chunks or layer.image or copy.tag == "objectgroup":
        copy.extend(layer.element)
    return copy
