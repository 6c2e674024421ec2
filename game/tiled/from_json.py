"""Turns Tiled's JSON into the elements that the same map would have in TMX."""

import json
from collections.abc import Iterator
from pathlib import Path
from typing import Any
from xml.etree.ElementTree import Element

from game.tiled import limits
from game.tiled.context import LoadContext
from game.tiled.node import node

Entry = dict[str, Any]
_LAYER_TAGS = {
    "tilelayer": "layer",
    "objectgroup": "objectgroup",
    "imagelayer": "imagelayer",
    "group": "group",
}


class JsonDocument:
    """One parsed JSON file. A wrong structure is reported here, and a wrong value later, as for XML."""

    def __init__(self, file: Path, context: LoadContext) -> None:
        self._file, self._context = file, context

    def root(self, top: object) -> Element:
        """A <map>, <template> or <tileset>, or an element with an empty tag if it is none of those."""
        # Before Tiled 1.0, files did not say what they were.
        if isinstance(top, dict) and ("layers" in top or "orientation" in top):
            tilesets = map(self._tileset, self._entries(top, "tilesets"))
            return self._element("map", top, *tilesets, *self._layers(top, depth=2))
        if isinstance(top, dict) and isinstance(top.get("object"), dict):
            tilesets = map(self._tileset, [top["tileset"]] if isinstance(top.get("tileset"), dict) else [])
            return self._element("template", {}, *tilesets, self._object(top["object"]))
        if isinstance(top, dict) and "tilewidth" in top:
            return self._tileset(top)
        return self._element("", {})

    def _element(self, tag: str, entry: Entry, *children: Element) -> Element:
        values = {name: _text(value) for name, value in entry.items() if value is not None}
        element = node(tag, values, self._file)
        element.extend(children)
        return element

    def _entries(self, parent: Entry, name: str) -> list[Entry]:
        entries = parent.get(name) or []
        if isinstance(entries, list) and all(isinstance(entry, dict) for entry in entries):
            return entries
        self._context.report(self._file, "map.bad_value", name=name, value=_text(entries))
        return []

    def _image(self, owner: Entry) -> list[Element]:
        names = {"source": "image", "width": "imagewidth", "height": "imageheight"}
        values = {ours: owner.get(theirs) for ours, theirs in names.items()}
        image = self._element("image", values | {"trans": owner.get("transparentcolor")})
        return [image] if owner.get("image") else []

    def _tileset(self, entry: Entry) -> Element:
        if isinstance(tiles := entry.get("tiles"), dict):  # Before Tiled 1.2, they were listed by id.
            listed = [tile | {"id": key} if isinstance(tile, dict) else tile for key, tile in tiles.items()]
            entry = entry | {"tiles": listed}
        tileset = self._element("tileset", entry, *self._image(entry))
        if isinstance(offset := entry.get("tileoffset"), dict):
            tileset.append(self._element("tileoffset", offset))
        for tile in self._entries(entry, "tiles"):
            frames = [self._element("frame", frame) for frame in self._entries(tile, "animation")]
            animation = [self._element("animation", {}, *frames)] if frames else []
            tileset.append(self._element("tile", tile, *self._image(tile), *animation))
        return tileset

    def _layers(self, parent: Entry, depth: int) -> Iterator[Element]:
        for entry in self._entries(parent, "layers"):
            if depth > limits.NESTING:
                self._context.refuse(self._file, "map.too_deep", limit=limits.NESTING)
            if (kind := _text(entry.get("type", ""))) not in _LAYER_TAGS:
                self._context.report(self._file, "map.bad_value", name="type", value=kind)
                continue
            objects = map(self._object, self._entries(entry, "objects"))
            layer = self._element(_LAYER_TAGS[kind], entry, *objects, *self._image(entry))
            layer.extend([self._data(entry)] if kind == "tilelayer" else list(self._layers(entry, depth + 1)))
            yield layer

    def _data(self, layer: Entry) -> Element:
        cells, chunks = layer.get("data", []), self._entries(layer, "chunks")
        is_text = isinstance(chunks[0].get("data") if chunks else cells, str)
        compression = layer.get("compression") if layer.get("encoding") == "base64" else None
        data = self._element("data", {"encoding": "base64" if is_text else "csv", "compression": compression})
        data.text = _cells(cells)
        for entry in chunks:
            data.append(chunk := self._element("chunk", entry | {"data": None}))
            chunk.text = _cells(entry.get("data"))
        return data

    def _object(self, entry: Entry) -> Element:
        item = self._element("object", entry)
        for kind in ("polygon", "polyline"):
            if points := self._entries(entry, kind):
                pairs = (f"{_text(point.get('x', 0))},{_text(point.get('y', 0))}" for point in points)
                item.append(self._element(kind, {"points": " ".join(pairs)}))
        if isinstance(listed := entry.get("properties"), list):
            own = (self._element("property", one) for one in listed if isinstance(one, dict))
            item.append(self._element("properties", {}, *own))
        item.extend([self._element(kind, {}) for kind in ("point", "ellipse") if entry.get(kind)])
        return item


def _text(value: object) -> str:
    if isinstance(value, list | dict):
        return "[…]" if isinstance(value, list) else "{…}"
    return str(int(value) if isinstance(value, bool) else value)


def _cells(data: object) -> str:
    """Base64 stays as it is, and a list becomes CSV. Anything else will be refused as damaged cells."""
    if isinstance(data, str):
        return data
    return json.dumps(data, separators=(",", ":")).removeprefix("[").removesuffix("]")
