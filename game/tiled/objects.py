"""Checks objects before pytmx reads them, and fills them in from their templates, which pytmx ignores."""

import json
import re
from pathlib import Path
from xml.etree.ElementTree import Element, SubElement

from game.tiled import limits
from game.tiled.attributes import LAST_GID, check_attributes, coordinate
from game.tiled.context import LoadContext
from game.tiled.documents import open_document
from game.tiled.tilesets import Tilesets

_OUTLINES = ("polygon", "polyline", "point", "ellipse", "capsule")
_NOT_INHERITED = ("id", "x", "y")
ONWARD = "onward"
"""The attribute in which an object carries its `next` properties past pytmx, and on from a template."""
_NEXT = re.compile(r"\s*next[\s_-]*\d*\s*", re.IGNORECASE)
_LONGEST_VALUE = 60


def _onward(item: Element) -> list[int | str]:
    found: list[int | str] = []
    for one in item.iterfind("properties/property"):
        if _NEXT.fullmatch(one.get("name", "")):
            value = one.get("value", one.text or "")[:_LONGEST_VALUE]
            found.append(int(value) if one.get("type") == "object" and value.isdecimal() else value)
    return found


def restore_properties(item: Element) -> None:
    """Gives a checked <object> its `next` properties again, for a file that will be checked anew."""
    if onward := item.attrib.pop(ONWARD, ""):
        properties = SubElement(item, "properties")
        for number, value in enumerate(json.loads(onward), 1):
            kind = "object" if isinstance(value, int) else "string"
            SubElement(properties, "property", name=f"next {number}", type=kind, value=str(value))


class ObjectChecker:
    """It opens each template once, however many objects use it."""

    def __init__(self, tilesets: Tilesets, context: LoadContext) -> None:
        self._tilesets, self._context = tilesets, context
        self._templates: dict[Path, Element | None] = {}

    def check(self, item: Element) -> None:
        """Leaves an <object> with valid attributes, at most one outline, and no need of its template."""
        self._check_own_values(item)
        if (name := item.attrib.pop("template", "")) and (template := self._template(name, item)) is not None:
            inherited = {key: value for key, value in template.items() if key not in _NOT_INHERITED}
            item.attrib = inherited | item.attrib
            if len(item) == 0 and len(template):
                item.append(template[0])
                self._count_points(template[0], item)

    def _check_own_values(self, item: Element) -> None:
        check_attributes(item, self._context)
        if onward := _onward(item):
            item.set(ONWARD, json.dumps(onward))
        # Tiled's JSON writes a size of nothing where its XML writes none, and neither overrides a template.
        if item.get("width") == item.get("height") == "0.0":
            del item.attrib["width"], item.attrib["height"]
        item[:] = [child for child in item if child.tag in _OUTLINES][:1]
        for outline in item:
            outline[:], outline.attrib = [], {"points": outline.get("points", "")}
            self._count_points(outline, item)
            try:
                pairs = (pair.split(",") for pair in outline.attrib["points"].split(None, limits.POINTS))
                outline.set("points", " ".join(f"{coordinate(x)},{coordinate(y)}" for x, y in pairs))
            except ValueError:
                self._context.report(item, "map.bad_value", name="points", value=outline.attrib["points"])

    def _count_points(self, outline: Element, item: Element) -> None:
        self._context.spend(outline.attrib["points"].count(","), limits.POINTS, "map.too_many_points", item)

    def _template(self, name: str, user: Element) -> Element | None:
        if (file := self._context.locate(name, user)) is None:
            return None
        if file not in self._templates:
            root = open_document(file, self._context)
            self._templates[file] = None if root is None else self._object_of(root, name, user)
        return self._templates[file]

    def _object_of(self, root: Element, name: str, user: Element) -> Element | None:
        """A template's checked <object>, with its gid renumbered for this map."""
        if root.tag != "template" or (item := root.find("object")) is None:
            self._context.report(user, "map.not_a_template", name=name)
            return None
        if item.get("template"):
            self._context.report(item, "map.template_in_template")
            return None
        self._check_own_values(item)
        if gid := int(item.get("gid", 0)):
            tileset = root.find("tileset")
            if tileset is not None and not check_attributes(tileset, self._context):
                return None
            number = -1 if tileset is None else (gid & LAST_GID) - int(tileset.get("firstgid", 1))
            first = 0 if tileset is None else self._tilesets.first_gid(tileset)
            if number < 0 or first + number > LAST_GID:
                self._context.report(item, "map.unknown_tile", tile=gid & LAST_GID)
                return None
            item.set("gid", str(gid & ~LAST_GID | first + number))
        return item
