"""Hands a normalised map to pytmx, which reads its cells, flags, objects, tilesets and animations."""

from collections import defaultdict
from collections.abc import Iterator
from typing import Any
from xml.etree.ElementTree import Element

import pytmx

from game.tiled.normalise import LAYER_TAGS, Normal


def parse(normal: Normal) -> tuple[Any, list[tuple[Element, list[Any]]]]:
    """The map, and each layer from the back to the front, with what pytmx made of it."""
    layers = [layer for layer in normal.root if layer.tag in LAYER_TAGS]
    root = Element("map", normal.root.attrib)
    root.extend([_tileset(tileset) for tileset in normal.root.findall("tileset")])
    root.extend([piece for index, layer in enumerate(layers) for piece in _pieces(layer, index)])
    # Left to itself, it would move tile objects as though all were orthogonal and aligned alike.
    tmx = pytmx.TiledMap(invert_y=False, load_all=False)
    tmx.filename = ""
    for gid in normal.gids:
        tmx.register_gid(gid)
    tmx.parse_xml(root)
    read = defaultdict(list)
    for piece in tmx.layers:
        read[piece.id].append(piece)
    return tmx, [(layer, read[index]) for index, layer in enumerate(layers)]


def _tileset(tileset: Element) -> Element:
    copy = Element("tileset", tileset.attrib)
    margin = int(tileset.get("margin", 0))
    for part in tileset:
        mended = Element(part.tag, part.attrib)
        if part.tag == "image":
            # pytmx lets tiles run past the far edges by as much as the margin.
            mended.attrib.update({side: str(int(part.attrib[side]) - margin) for side in ("width", "height")})
        elif part.tag == "tile":
            # It overwrites the size of a tile that is a part of its picture.
            mended.set("part", " ".join(part.get(name, "0") for name in ("x", "y", "width", "height")))
            mended.extend(part)
        copy.append(mended)
    return copy


def _pieces(layer: Element, index: int) -> Iterator[Element]:
    """pytmx regroups layers by type, so an id carries their order. Each chunk is given as a layer.

    An image layer is kept from it, since it would mix that picture up with a tile's.
    """
    if layer.tag == "objectgroup":
        piece = Element(layer.tag, id=str(index))
        piece.extend(layer)
        yield piece
    for data in layer.findall("data"):
        for holder in data.findall("chunk") or [data]:
            sized = layer if holder is data else holder
            place = {name: sized.get(name, "0") for name in ("x", "y", "width", "height")}
            piece = Element("layer", place, id=str(index))
            piece.append(cells := Element("data", data.attrib))
            cells.text = holder.text
            yield piece
