"""Mends a TMX document in memory, where pytmx would misread it."""

from collections.abc import Iterator
from xml.etree.ElementTree import Element

from game.tiled.model import MapError

LAYER_TAGS = ("layer", "objectgroup", "imagelayer")


def normalise(root: Element) -> list[Element]:
    """Changes the tree in place, and returns its layers from the back to the front."""
    _refuse_unsupported(root)
    for node in root.iter("object"):
        # Tiled 1.9 alone writes `class` for `type`.
        if "class" in node.attrib:
            node.set("type", node.attrib.pop("class"))
    # No game reads custom properties, and pytmx raises on many ordinary names for them.
    for parent in root.iter():
        for properties in parent.findall("properties"):
            parent.remove(properties)

    layers = list(_flatten(root, x=0, y=0, opacity=1, visible=True))
    root[:] = [*root.findall("tileset"), *layers]
    for index, layer in enumerate(layers):
        # pytmx regroups layers by type, so the id is made to carry their order.
        layer.set("id", str(index))
    return layers


def _refuse_unsupported(root: Element) -> None:
    if root.tag != "map":
        raise MapError("it is not a Tiled map")
    if root.get("orientation") != "orthogonal":
        raise MapError(f"it is {root.get('orientation')}, and only orthogonal maps can be read")
    if root.get("infinite") == "1":
        raise MapError("it is infinite: untick Infinite in Tiled's Map Properties")
    if root.find(".//imagelayer") is not None:
        raise MapError("it has an image layer: put the picture in a tileset and place it as a tile object")
    if (templated := root.find(".//object[@template]")) is not None:
        raise MapError(f"object {templated.get('id')} comes from a template: choose Detach in Tiled")


def _flatten(parent: Element, x: float, y: float, opacity: float, visible: bool) -> Iterator[Element]:
    """Layers without their groups, each carrying what it inherited from them."""
    for node in parent:
        if node.tag not in (*LAYER_TAGS, "group"):
            continue
        own_x = x + float(node.get("offsetx", 0))
        own_y = y + float(node.get("offsety", 0))
        own_opacity = opacity * float(node.get("opacity", 1))
        own_visible = visible and node.get("visible") != "0"
        if node.tag == "group":
            yield from _flatten(node, own_x, own_y, own_opacity, own_visible)
        else:
            node.set("offsetx", str(round(own_x)))
            node.set("offsety", str(round(own_y)))
            node.set("opacity", str(own_opacity))
            node.set("visible", str(int(own_visible)))
            yield node
