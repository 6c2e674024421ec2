"""Gathers a map's tilesets into it, and keeps of each only what the map uses."""

from bisect import bisect_right
from collections import defaultdict
from collections.abc import Iterator, Mapping
from pathlib import Path
from xml.etree.ElementTree import Element

from game.tiled import limits
from game.tiled.attributes import LAST_GID, clean
from game.tiled.documents import open_document
from game.tiled.node import place
from game.tiled.reading import Reading

Users = dict[int, Element]
"""For each tile, an element that uses it."""


class Tilesets:
    def __init__(self, root: Element, reading: Reading) -> None:
        self._reading = reading
        self._by_first: dict[int, Element | None] = {}
        """With none, what is wrong with it has been reported, and its tiles are not reported again."""
        self._first_of: dict[Path | Element, int] = {}
        for reference in root.findall("tileset"):
            if clean(reference, reading, "firstgid"):
                self._add(reference, int(reference.attrib["firstgid"]))
            else:
                self._by_first.setdefault(int(reference.get("firstgid", 1)), None)

    def first_gid(self, reference: Element) -> int:
        """Where a template's tileset begins in the map, which need not have listed it."""
        source = reference.get("source")
        file = self._reading.allowed(source, reference) if source else None
        if known := self._first_of.get(file or reference):
            return known
        first = max(self._by_first, default=0) + limits.TILESET_TILES
        self._add(reference, first)
        return first

    def used(self, users: Mapping[int, Element]) -> Iterator[Element]:
        firsts = sorted(self._by_first)
        wanted: defaultdict[int, Users] = defaultdict(dict)
        for gid, user in users.items():
            if index := bisect_right(firsts, gid):
                wanted[firsts[index - 1]][gid - firsts[index - 1]] = user
            else:
                self._reading.report(user, "map.unknown_tile", tile=gid)
        for first, following in zip(firsts, [*firsts[1:], LAST_GID + 1], strict=False):
            if (tileset := self._by_first[first]) is not None and first in wanted:
                self._trim(tileset, wanted[first], room=following - first)
                yield tileset

    def _add(self, reference: Element, first: int) -> None:
        self._reading.spend(1, limits.TILESETS, "map.too_many_tilesets", reference)
        tileset = self._by_first[first] = self._opened(reference) if reference.get("source") else reference
        if tileset is None:
            return
        tileset.set("firstgid", str(first))
        tileset.attrib.pop("source", None)
        self._first_of[reference if tileset is reference else place(tileset)[0]] = first
        if self._reading.within is not None:
            for image in tileset.iterfind(".//image[@source]"):
                self._reading.allowed(image.attrib["source"], image)

    def _opened(self, reference: Element) -> Element | None:
        file = self._reading.locate(name := reference.attrib["source"], reference)
        if file is None or (tileset := open_document(file, self._reading)) is None:
            return None
        if tileset.tag != "tileset":
            self._reading.report(reference, "map.not_a_tileset", name=name)
            return None
        return tileset if clean(tileset, self._reading) else None

    def _trim(self, tileset: Element, users: Users, room: int) -> None:
        """A picture that the map does not use may be missing, as it may in Tiled."""
        reading, first = self._reading, int(tileset.attrib["firstgid"])
        tiles = {int(tile.attrib["id"]): tile for tile in tileset.findall("tile") if clean(tile, reading)}
        animations = {number: self._animation(tiles[number]) for number in users if number in tiles}
        frames = (frame for found in animations.values() for animation in found for frame in animation)
        users = {int(frame.attrib["tileid"]): frame for frame in frames} | users
        sheet = tileset.find("image")
        count = 0 if sheet is None else self._cut(tileset, sheet)
        offsets = [offset for offset in tileset.findall("tileoffset")[:1] if clean(offset, reading)]
        tileset[:] = offsets if sheet is None else [*offsets, sheet]
        for number, user in users.items():
            tile = tiles.get(number)
            image = None if tile is None or sheet is not None else tile.find("image")
            if image is not None and clean(image, reading):
                reading.picture(image)
            if number >= room or (image is None and number >= count):
                reading.report(user, "map.unknown_tile", tile=first + number)
            elif tile is not None:
                tile[:] = [*([] if image is None else [image]), *animations.get(number, ())]
                tileset.append(tile)

    def _animation(self, tile: Element) -> list[Element]:
        """Its one <animation>, if it has any."""
        animations = tile.findall("animation")[:1]
        for animation in animations:
            frames = animation.findall("frame")
            self._reading.spend(len(frames), limits.FRAMES, "map.too_many_frames", tile)
            animation[:] = [frame for frame in frames if clean(frame, self._reading)]
        return animations

    def _cut(self, tileset: Element, sheet: Element) -> int:
        """How many tiles the sheet holds. One that is at fault is taken to hold them all."""
        sides = [int(tileset.get(name, 0)) for name in ("tilewidth", "tileheight")]
        if 0 in sides:
            name = "tileheight" if sides[0] else "tilewidth"
            self._reading.report(tileset, "map.no_value", name=name, part=tileset.tag)
        usable = clean(sheet, self._reading)
        if not usable or (header := self._reading.picture(sheet)) is None or 0 in sides:
            return LAST_GID
        margin, spacing = int(tileset.get("margin", 0)), int(tileset.get("spacing", 0))
        across, down = (
            max(0, (whole - margin + spacing) // (side + spacing))
            for whole, side in zip(header.size, sides, strict=True)
        )
        self._reading.spend(across * down, limits.TILESET_TILES, "map.too_many_tileset_tiles", tileset)
        return across * down
