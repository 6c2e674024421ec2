"""Opens and checks a map's tilesets, and cuts each down to the tiles that the map uses.

As in Tiled, the picture of a tile that is not used may be missing.
"""

from bisect import bisect_right
from collections import defaultdict
from collections.abc import Mapping
from pathlib import Path
from xml.etree.ElementTree import Element

from game.tiled import limits
from game.tiled.attributes import LAST_GID, check_attributes
from game.tiled.context import Image, LoadContext
from game.tiled.documents import open_document
from game.tiled.model import Picture
from game.tiled.node import location

Users = dict[int, Element]
"""For each tile, an element that uses it, which is blamed if there is no such tile."""


class Tilesets:
    def __init__(self, root: Element, context: LoadContext) -> None:
        self._context = context
        self._by_first: dict[int, Element | None] = {}
        """By first gid. None stands for a faulty tileset, whose tiles need no reports of their own."""
        self._first_of: dict[Path | Element, int] = {}
        for reference in root.findall("tileset"):
            if check_attributes(reference, context, "firstgid"):
                self._add(reference, int(reference.attrib["firstgid"]))
            else:
                self._by_first.setdefault(int(reference.get("firstgid", 1)), None)

    def first_gid(self, reference: Element) -> int:
        """The first gid of a template's tileset. One that the map does not list is added to it."""
        source = reference.get("source")
        file = self._context.allowed(source, reference) if source else None
        if known := self._first_of.get(file or reference):
            return known
        first = max(self._by_first, default=0) + limits.TILESET_TILES
        self._add(reference, first)
        return first

    def keep_used(self, users: Mapping[int, Element]) -> tuple[list[Element], dict[int, Picture]]:
        """The tilesets that hold these gids, and the pictures of those tiles and of their frames."""
        firsts = sorted(self._by_first)
        wanted: defaultdict[int, Users] = defaultdict(dict)
        for gid, user in users.items():
            if index := bisect_right(firsts, gid):
                wanted[firsts[index - 1]][gid - firsts[index - 1]] = user
            else:
                self._context.report(user, "map.unknown_tile", tile=gid)
        used, pictures = [], dict[int, Picture]()
        for first, following in zip(firsts, [*firsts[1:], LAST_GID + 1], strict=False):
            if (tileset := self._by_first[first]) is not None and first in wanted:
                pictures |= self._trim(tileset, wanted[first], room=following - first)
                used.append(tileset)
        return used, pictures

    def _add(self, reference: Element, first: int) -> None:
        self._context.spend(1, limits.TILESETS, "map.too_many_tilesets", reference)
        tileset = self._by_first[first] = self._opened(reference) if reference.get("source") else reference
        if tileset is None:
            return
        tileset.set("firstgid", str(first))
        tileset.attrib.pop("source", None)
        self._first_of[reference if tileset is reference else location(tileset)[0]] = first
        if self._context.within is not None:
            for image in tileset.iterfind(".//image[@source]"):
                self._context.allowed(image.attrib["source"], image)

    def _opened(self, reference: Element) -> Element | None:
        file = self._context.locate(name := reference.attrib["source"], reference)
        if file is None or (tileset := open_document(file, self._context)) is None:
            return None
        if tileset.tag != "tileset":
            self._context.report(reference, "map.not_a_tileset", name=name)
            return None
        return tileset if check_attributes(tileset, self._context) else None

    def _trim(self, tileset: Element, users: Users, room: int) -> dict[int, Picture]:
        """Removes the unused tiles, reports those that do not exist, and returns the pictures of the rest.

        `users` are listed by number within the tileset, which has `room` numbers before the next one.
        """
        context, first = self._context, int(tileset.attrib["firstgid"])
        tiles = {
            int(tile.attrib["id"]): tile
            for tile in tileset.findall("tile")
            if check_attributes(tile, context)
        }
        animations = {number: self._animation(tiles[number]) for number in users if number in tiles}
        # A tile that is only a frame of an animation is in use too.
        frames = (frame for found in animations.values() for animation in found for frame in animation)
        users = {int(frame.attrib["tileid"]): frame for frame in frames} | users
        sheet = tileset.find("image")
        whole, count = (None, 0) if sheet is None else self._sheet(tileset, sheet)
        offsets = [
            offset for offset in tileset.findall("tileoffset")[:1] if check_attributes(offset, context)
        ]
        tileset[:] = offsets if sheet is None else [*offsets, sheet]
        pictures = {}
        for number, user in users.items():
            tile = tiles.get(number)
            image = None if tile is None or sheet is not None else tile.find("image")
            if whole:
                pictures[first + number] = whole
            elif tile is not None and image is not None and (own := self._image(image)):
                pictures[first + number] = own.picture._replace(area=_area(tile, own.size))
            if number >= room or (image is None and number >= count):
                context.report(user, "map.unknown_tile", tile=first + number)
            elif tile is not None:
                tile[:] = [*([] if image is None else [image]), *animations.get(number, ())]
                tileset.append(tile)
        # pytmx takes a <tile> at any depth for one of the tileset's, and those have not been checked.
        for leaf in [part for part in tileset.iter() if part.tag in ("image", "frame", "tileoffset")]:
            leaf[:] = []
        return pictures

    def _animation(self, tile: Element) -> list[Element]:
        """A list of the tile's first <animation>, or an empty one."""
        animations = tile.findall("animation")[:1]
        for animation in animations:
            frames = animation.findall("frame")
            self._context.spend(len(frames), limits.FRAMES, "map.too_many_frames", tile)
            animation[:] = [frame for frame in frames if check_attributes(frame, self._context)]
        return animations

    def _image(self, element: Element) -> Image | None:
        return self._context.image(element) if check_attributes(element, self._context) else None

    def _sheet(self, tileset: Element, sheet: Element) -> tuple[Picture | None, int]:
        """Its picture, and how many tiles pytmx will cut from it. A faulty one is taken to hold any tile."""
        sides = [int(tileset.get(name, 0)) for name in ("tilewidth", "tileheight")]
        if 0 in sides:
            name = "tileheight" if sides[0] else "tilewidth"
            self._context.report(tileset, "map.no_value", name=name, part=tileset.tag)
        if (image := self._image(sheet)) is None or 0 in sides:
            return None, LAST_GID
        margin, spacing = int(tileset.get("margin", 0)), int(tileset.get("spacing", 0))
        across, down = (
            max(0, (whole - margin + spacing) // (side + spacing))
            for whole, side in zip(image.size, sides, strict=True)
        )
        self._context.spend(across * down, limits.TILESET_TILES, "map.too_many_tileset_tiles", tileset)
        return image.picture, across * down


def _area(tile: Element, size: tuple[int, int]) -> tuple[int, int, int, int]:
    """The part of its own picture that a tile shows. pytmx overwrites this size with the picture's."""
    x, y, width, height = (int(tile.get(name, 0)) for name in ("x", "y", "width", "height"))
    x, y = min(x, size[0] - 1), min(y, size[1] - 1)
    return x, y, min(width or size[0], size[0] - x), min(height or size[1], size[1] - y)
