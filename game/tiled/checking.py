"""Opens a map and every file that it names, and collects all that is wrong with them.

pytmx trusts its input and stops at the first mistake, so it builds its objects only from a checked map.
"""

from typing import NamedTuple
from xml.etree.ElementTree import Element

from game import paths
from game.tiled import limits
from game.tiled.attributes import LAST_GID, check_attributes
from game.tiled.cells import read_chunks
from game.tiled.context import Image, LoadContext
from game.tiled.documents import open_document
from game.tiled.layers import SourceLayer, layers_in
from game.tiled.model import Picture
from game.tiled.objects import ObjectChecker
from game.tiled.tilesets import Tilesets, Users


class CheckedMap(NamedTuple):
    """A map with its tilesets and templates merged in. Pictures are the only files that it still names."""

    attributes: dict[str, str]
    layers: list[SourceLayer]
    gids: list[int]
    """The tiles that it uses, once for each way in which they are flipped."""
    tilesets: list[Element]
    """Those in use, cut down to the tiles in use."""
    pictures: dict[int, Picture]
    """By gid, the picture of each of those tiles. For a tile of a sheet it is the whole sheet."""


def check_map(context: LoadContext) -> CheckedMap:
    """Raises `MapError`."""
    root = _open_map(context)
    tilesets = Tilesets(root, context)
    objects = ObjectChecker(tilesets, context)
    layers = list(layers_in(SourceLayer(root), context))
    count = sum(len(layer.element.findall("object")) for layer in layers)
    context.spend(count, limits.OBJECTS, "map.too_many_objects", context.path)
    users: Users = {}
    for layer in layers:
        element = layer.element
        if element.tag == "objectgroup":
            element[:] = element.findall("object")
            for item in element:
                objects.check(item)
                users.setdefault(int(item.get("gid", 0)), item)
        elif element.tag == "imagelayer":
            layer.image = _image_of(layer, context)
        else:
            chunks = read_chunks(element, root, context)
            if layer.visible and (gids := set().union(*(chunk.gids for chunk in chunks)) - {0}):
                layer.chunks = chunks
                for gid in gids:
                    users.setdefault(gid, element)
    users.pop(0, None)
    context.spend(len(users), limits.DIFFERENT_TILES, "map.too_many_different_tiles", context.path)
    # An empty cell can have flips too.
    users = {gid: user for gid, user in users.items() if gid & LAST_GID}
    used, pictures = tilesets.keep_used({gid & LAST_GID: user for gid, user in users.items()})
    context.stop_if_wrong()
    return CheckedMap(root.attrib, layers, list(users), used, pictures)


def _open_map(context: LoadContext) -> Element:
    if context.within is not None and not paths.is_inside(context.path, context.within):
        context.refuse(context.path, "map.outside", name=context.path.name)
    context.files[context.path] = None
    root = open_document(context.path, context)
    context.stop_if_wrong()
    if root is not None and root.tag == "picture":
        context.refuse(context.path, "map.picture_for_map")
    if root is None or root.tag != "map":
        context.refuse(context.path, "map.not_a_map")
    check_attributes(root, context)
    if not (root.get("width") and root.get("height")):
        context.stop_if_wrong()
    return root


def _image_of(layer: SourceLayer, context: LoadContext) -> Image | None:
    """An image layer may be empty, and the picture of a hidden one may be missing."""
    image = layer.element.find("image")
    if image is None or not (image.get("source") or len(image)):
        return None
    if not layer.visible:
        context.allowed(image.get("source", ""), image)
        return None
    return context.image(image) if check_attributes(image, context) else None
