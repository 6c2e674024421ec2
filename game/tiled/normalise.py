"""Makes of any map one checked TMX tree, without the things that pytmx raises on or misreads.

Groups are flattened, and tilesets and templates are taken in. Pictures are all that it still refers to.
"""

from collections.abc import Iterator
from math import prod
from typing import NamedTuple
from xml.etree.ElementTree import Element

from game import paths
from game.tiled import limits
from game.tiled.attributes import LAST_GID, clean
from game.tiled.documents import open_document
from game.tiled.model import BLEND_MODES, NORMAL
from game.tiled.objects import Objects
from game.tiled.reading import Reading
from game.tiled.tile_data import mend_tiles
from game.tiled.tilesets import Tilesets, Users

LAYER_TAGS = ("layer", "objectgroup", "imagelayer")


class Normal(NamedTuple):
    root: Element
    gids: tuple[int, ...]
    """Of the tiles in use, without their flags."""


def normalise(reading: Reading) -> Normal:
    root = _open_map(reading)
    tilesets = Tilesets(root, reading)
    objects = Objects(tilesets, reading)
    layers = list(_flatten(root, (), reading))
    count = sum(len(layer.findall("object")) for layer in layers)
    reading.spend(count, limits.OBJECTS, "map.too_many_objects", reading.path)
    users: Users = {}
    for layer in layers:
        if layer.tag == "objectgroup":
            layer[:] = layer.findall("object")
            for item in layer:
                objects.mend(item)
                users.setdefault(int(item.get("gid", 0)), item)
        elif layer.tag == "imagelayer":
            _mend_image_layer(layer, reading)
        else:
            layer.attrib = {name: root.attrib[name] for name in ("width", "height")} | layer.attrib
            for gid in mend_tiles(layer, root.get("infinite") == "1", reading):
                if layer.get("visible") == "1":
                    users.setdefault(gid, layer)
            if layer.get("visible") == "0":
                layer[:] = []
    count = len(users) - (0 in users)
    reading.spend(count, limits.DIFFERENT_TILES, "map.too_many_different_tiles", reading.path)
    users = {gid & LAST_GID: user for gid, user in users.items() if gid & LAST_GID}
    root[:] = [*tilesets.used(users), *layers]
    reading.stop_if_wrong()
    return Normal(root, tuple(users))


def _open_map(reading: Reading) -> Element:
    if reading.within is not None and not paths.is_inside(reading.path, reading.within):
        reading.refuse(reading.path, "map.outside", name=reading.path.name)
    reading.files[reading.path] = None
    root = open_document(reading.path, reading)
    reading.stop_if_wrong()
    if root is not None and root.tag == "picture":
        reading.refuse(reading.path, "map.picture_for_map")
    if root is None or root.tag != "map":
        reading.refuse(reading.path, "map.not_a_map")
    clean(root, reading)
    if not (root.get("width") and root.get("height")):
        reading.stop_if_wrong()
    return root


def _flatten(parent: Element, groups: tuple[Element, ...], reading: Reading) -> Iterator[Element]:
    """Layers without their groups, each carrying what it inherited from them."""
    for layer in parent:
        if layer.tag not in (*LAYER_TAGS, "group"):
            continue
        reading.spend(1, limits.LAYERS, "map.too_many_layers", layer)
        clean(layer, reading)
        if layer.tag == "imagelayer":  # Before Tiled 0.15, this was how it was moved.
            for axis in "xy":
                layer.attrib.setdefault(f"offset{axis}", layer.attrib.pop(axis, "0"))
        _inherit(layer, (*groups, layer))
        _settle_mode(layer, reading)
        if layer.tag == "group":
            yield from _flatten(layer, (layer,), reading)
        else:
            yield layer


def _inherit(layer: Element, chain: tuple[Element, ...]) -> None:
    tints = [bytes.fromhex(each.get("tintcolor", "#ffffffff")[1:]) for each in chain]
    tint = bytes(round(255 * prod(part / 255 for part in parts)) for parts in zip(*tints, strict=True))
    layer.attrib.update(
        offsetx=repr(sum(float(each.get("offsetx", 0)) for each in chain)),
        offsety=repr(sum(float(each.get("offsety", 0)) for each in chain)),
        opacity=repr(prod(float(each.get("opacity", 1)) for each in chain)),
        visible=str(int(all(each.get("visible") != "0" for each in chain))),
        tintcolor="#" + tint.hex(),
    )


def _settle_mode(layer: Element, reading: Reading) -> None:
    mode, is_group = layer.get("mode") or NORMAL, layer.tag == "group"
    if mode not in ((NORMAL,) if is_group else BLEND_MODES):
        if layer.get("visible") == "1":
            key = "map.blended_group" if is_group else "map.unknown_mode"
            reading.leave_undrawn(layer, key, layer=layer.get("name", ""), mode=mode)
        mode = NORMAL
    layer.set("mode", mode)


def _mend_image_layer(layer: Element, reading: Reading) -> None:
    images = [image for image in layer.findall("image")[:1] if image.get("source") or len(image)]
    layer[:] = []
    for image in images:
        if layer.get("visible") == "0":
            reading.allowed(image.get("source", ""), image)
        elif clean(image, reading) and reading.picture(image):
            layer.append(image)
