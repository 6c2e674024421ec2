"""Reads a TMX file with pytmx. No picture is decoded here: the model only says where they are."""

import logging
import math
from pathlib import Path
from typing import Any
from xml.etree import ElementTree

import pytmx

from game.tiled.model import Frame, Layer, MapError, Picture, Shape, Stamp, TileMap
from game.tiled.normalise import normalise

# pytmx logs whatever it is about to raise, and the caller reports that once.
logging.getLogger("pytmx").addHandler(logging.NullHandler())


def read_map(path: Path) -> TileMap:
    try:
        root = ElementTree.parse(path).getroot()
        layer_ids = {int(layer.attrib["id"]) for layer in normalise(root)}
        tmx = pytmx.TiledMap()
        tmx.filename = str(path)
        tmx.parse_xml(root)
        return _Converter(tmx).convert(layer_ids)
    except MapError:
        raise
    except OSError as error:
        raise MapError(f"cannot read {error.filename}: {error.strerror}") from error
    except Exception as error:  # pytmx raises plain Exception for a missing tileset, among others.
        raise MapError(f"it cannot be read: {error}") from error


class _Converter:
    def __init__(self, tmx: Any) -> None:
        self.tmx = tmx
        self.flags = {gid: flags for variants in tmx.gidmap.values() for gid, flags in variants}
        self.tiles: dict[int, tuple[Frame, ...]] = {}

    def convert(self, layer_ids: set[int]) -> TileMap:
        tmx = self.tmx
        # Collision shapes of inline tilesets turn up among the layers; they have no name.
        real = [layer for layer in tmx.layers if layer.name is not None and layer.id in layer_ids]
        layers = tuple(self.layer(layer) for layer in sorted(real, key=lambda layer: layer.id))
        background = tmx.background_color and "#" + tmx.background_color[-6:]
        return TileMap(tmx.width * tmx.tilewidth, tmx.height * tmx.tileheight, background, layers)

    def layer(self, layer: Any) -> Layer:
        name = layer.name.strip().casefold()
        if isinstance(layer, pytmx.TiledTileLayer):
            cells = layer.iter_data() if layer.visible else ()
            return Layer(name, layer.opacity, tuple(self.cell(layer, *cell) for cell in cells if cell[2]))
        props = [item for item in layer if item.gid and item.visible and layer.visible]
        if layer.draworder != "index":
            props.sort(key=lambda item: item.y + item.height)
        stamps = tuple(self.prop(layer, item) for item in props)
        return Layer(name, layer.opacity, stamps, tuple(self.shape(layer, item) for item in layer))

    def cell(self, layer: Any, column: int, row: int, gid: int) -> Stamp:
        frames = self.frames(gid)
        width: float
        height: float
        if area := frames[0].picture.area:
            width, height = area[2:]
        else:
            size = self.tmx.tile_properties[gid]
            width, height = float(size["width"]), float(size["height"])
        x = layer.offsetx + column * self.tmx.tilewidth
        bottom = layer.offsety + (row + 1) * self.tmx.tileheight
        return Stamp(x, bottom - height, width, height, frames)

    def prop(self, layer: Any, item: Any) -> Stamp:
        shape = self.shape(layer, item)
        left, top = shape.x - shape.width / 2, shape.y - shape.height / 2
        return Stamp(left, top, shape.width, shape.height, self.frames(item.gid), item.rotation)

    def shape(self, layer: Any, item: Any) -> Shape:
        # Tiled turns a tile object about its bottom left corner, and any other about its top left.
        pivot_y = item.y + item.height if item.gid else item.y
        across, down = item.width / 2, item.y + item.height / 2 - pivot_y
        angle = math.radians(item.rotation)
        x = layer.offsetx + item.x + across * math.cos(angle) - down * math.sin(angle)
        y = layer.offsety + pivot_y + across * math.sin(angle) + down * math.cos(angle)
        return Shape(
            item.id, (item.name or "").strip(), (item.type or "").strip(), x, y, item.width, item.height
        )

    def frames(self, gid: int) -> tuple[Frame, ...]:
        if gid not in self.tiles:
            animation = self.tmx.tile_properties.get(gid, {}).get("frames") or [(gid, 0)]
            self.tiles[gid] = tuple(Frame(self.picture(frame, gid), length) for frame, length in animation)
        return self.tiles[gid]

    def picture(self, gid: int, flipped_like: int) -> Picture:
        if self.tmx.images[gid] is None:
            raise MapError(f"it uses tile {self.tmx.tiledgidmap[gid]}, which is in no tileset")
        name, area, _ = self.tmx.images[gid]
        file = Path(name).resolve()
        if not file.is_file():
            raise MapError(f"its picture {file} is missing")
        return Picture(file, area, *(self.flags[flipped_like] or ()))
