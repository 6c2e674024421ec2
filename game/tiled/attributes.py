"""The attributes of each Tiled element that the game uses, and the values that they may have.

pytmx sets any attribute that it meets on its own objects, and trusts its value. So it sees only these.
"""

import re
from collections.abc import Callable
from xml.etree.ElementTree import Element

from game.tiled import limits
from game.tiled.context import LoadContext

Check = Callable[[str], str]
"""Returns the value as pytmx can read it, or raises `ValueError`."""

ALIGNMENTS = {
    "topleft": (0, 0), "top": (0.5, 0), "topright": (1, 0),
    "left": (0, 0.5), "center": (0.5, 0.5), "right": (1, 0.5),
    "bottomleft": (0, 1), "bottom": (0.5, 1), "bottomright": (1, 1),
}  # fmt: skip
LAST_GID = 2**28 - 1
"""The highest number of a tile, and the mask that takes the four flags off a gid."""
_LONGEST_NAME = 200
_NOT_IN_XML = re.compile("[\0-\x1f\ud800-\udfff\ufffe\uffff]")


def coordinate(value: str) -> str:
    if not abs(number := float(value)) <= limits.COORDINATE:
        raise ValueError
    return repr(number)


def _whole(least: int, most: int) -> Check:
    def check(value: str) -> str:
        if not (least <= (number := float(value)) <= most and number.is_integer()):
            raise ValueError
        return str(int(number))

    return check


def _one_of(*choices: str) -> Check:
    return lambda value: choices[choices.index(value.strip().lower())]


def _flag(value: str) -> str:
    return "1" if _one_of("0", "false", "1", "true")(value) in ("1", "true") else "0"


def _fraction(value: str) -> str:
    return repr(min(1.0, max(0.0, float(coordinate(value)))))


def _colour(value: str) -> str:
    """Returns #aarrggbb."""
    if not (found := re.fullmatch(r"#?([0-9a-f]{2})?([0-9a-f]{6})", value.strip().lower())):
        raise ValueError
    return f"#{found[1] or 'ff'}{found[2]}"


def _tint(value: str) -> str:
    """Tiled ignores a tint that has no `#`."""
    return _colour(value if value.strip().startswith("#") else "ffffff")


def _name(value: str) -> str:
    return _NOT_IN_XML.sub(" ", value[:_LONGEST_NAME]).strip()


_COUNT, _SIZE = _whole(0, 2**31 - 1), _whole(1, 2**31 - 1)
_STEP = _whole(-limits.COORDINATE, limits.COORDINATE)
_LAYER: dict[str, Check] = {
    "name": _name, "visible": _flag, "opacity": _fraction, "tintcolor": _tint,
    "offsetx": coordinate, "offsety": coordinate, "mode": lambda value: _name(value).lower(),
}  # fmt: skip
_CHECKS: dict[str, dict[str, Check]] = {
    "map": {
        "orientation": _one_of("orthogonal", "isometric", "staggered", "hexagonal", "oblique"),
        "renderorder": _one_of("right-down", "right-up", "left-down", "left-up"),
        "width": _COUNT, "height": _COUNT, "tilewidth": _SIZE, "tileheight": _SIZE,
        "staggeraxis": _one_of("x", "y"), "staggerindex": _one_of("odd", "even"), "hexsidelength": _STEP,
        "skewx": _STEP, "skewy": _STEP, "infinite": _flag, "backgroundcolor": _colour,
    },
    "tileset": {
        "firstgid": _whole(1, LAST_GID), "source": str, "name": _name,
        "tilewidth": _COUNT, "tileheight": _COUNT, "spacing": _COUNT, "margin": _COUNT,
        "objectalignment": _one_of("unspecified", *ALIGNMENTS),
        "tilerendersize": _one_of("tile", "grid"), "fillmode": _one_of("stretch", "preserve-aspect-fit"),
    },
    "tileoffset": {"x": _STEP, "y": _STEP},
    "image": {"source": str, "trans": _colour, "width": _STEP, "height": _STEP},
    "tile": {"id": _COUNT, "type": _name, "x": _COUNT, "y": _COUNT, "width": _COUNT, "height": _COUNT},
    "frame": {"tileid": _COUNT, "duration": _COUNT},
    "group": _LAYER,
    "layer": _LAYER | {"x": _STEP, "y": _STEP, "width": _COUNT, "height": _COUNT},
    "data": {"encoding": _one_of("csv", "base64"), "compression": _one_of("zlib", "gzip", "zstd")},
    "chunk": {"x": _STEP, "y": _STEP, "width": _SIZE, "height": _SIZE},
    "imagelayer": _LAYER | {"x": coordinate, "y": coordinate, "repeatx": _flag, "repeaty": _flag},
    "objectgroup": _LAYER | {"draworder": _one_of("topdown", "index")},
    "object": {
        "id": _COUNT, "name": _name, "type": _name, "template": str, "gid": _whole(0, 2**32 - 1),
        "x": coordinate, "y": coordinate, "width": coordinate, "height": coordinate, "rotation": coordinate,
        "visible": _flag, "opacity": _fraction,
    },
}  # fmt: skip
_REQUIRED = {
    "map": ("width", "height", "tilewidth", "tileheight"),
    "tile": ("id",),
    "frame": ("tileid", "duration"),
    "chunk": ("x", "y", "width", "height"),
}


def check_attributes(element: Element, context: LoadContext, *also_required: str) -> bool:
    """Removes unused attributes, and reports and removes wrong ones. Returns whether none was wrong."""
    checks, kept, valid = _CHECKS[element.tag], {}, True
    # Tiled 1.9 alone writes `class` for `type`.
    if element.get("class") and not element.get("type"):
        element.set("type", element.attrib["class"])
    for name, value in element.items():
        if value and name in checks:
            try:
                kept[name] = checks[name](value)
            except ValueError:
                context.report(element, "map.bad_value", name=name, value=value)
                valid = False
    for name in (*_REQUIRED.get(element.tag, ()), *also_required):
        if not element.get(name):
            context.report(element, "map.no_value", name=name, part=element.tag)
            valid = False
    element.attrib = kept
    return valid
