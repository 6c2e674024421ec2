"""The map of a new race, as Tiled would save it."""

from collections.abc import Sequence
from pathlib import Path
from xml.etree.ElementTree import Element, SubElement, fromstring, indent, tostring

from game import data
from game.making.photos import Photo
from game.making.track import Place, deal, square_size
from game.packs.pack import PATH_LAYER
from game.tiled.reader import read_map

MAP_FILE = Path("board.tmx")
_GARDEN = data.ROOT / "maps" / "starter.tmx"
_TILESETS = (data.ROOT / "assets" / "tilesets").resolve()
_TILE, _FLATNESS = 32, 0.9


def garden() -> dict[Path, bytes]:
    """The starter's map, with its art."""
    art = {
        "art" / file.resolve().relative_to(_TILESETS): file.read_bytes()
        for file in read_map(_GARDEN).files[1:]
    }
    return {MAP_FILE: _GARDEN.read_bytes().replace(b"../assets/tilesets/", b"art/"), **art}


def garden_for(card: str | None) -> dict[Path, bytes]:
    """With its squares dealt afresh, for a game that has one kind of card."""
    files = garden()
    map = fromstring(files[MAP_FILE])
    squares = map.findall(f"objectgroup[@name='{PATH_LAYER}']/object")
    kinds = deal(len(squares), card)
    for square in squares:
        square.set("type", kinds[int(square.attrib["name"])])
    return files | {MAP_FILE: _saved(map)}


def on_a_picture(picture: Photo, squares: Sequence[Place], card: str | None) -> dict[Path, bytes]:
    (width, height), name = picture.size, f"board{picture.file.suffix}"
    grid = {
        "width": -(-width // _TILE),
        "height": -(-height // _TILE),
        "tilewidth": _TILE,
        "tileheight": _TILE,
    }
    ids = {"nextlayerid": 3, "nextobjectid": len(squares) + 1}
    map = Element("map", _text(version="1.8", orientation="orthogonal", infinite=0, **grid, **ids))
    layer = SubElement(map, "imagelayer", id="1", name="picture", locked="1")
    SubElement(layer, "image", _text(source=name, width=width, height=height))
    path = SubElement(map, "objectgroup", id="2", name=PATH_LAYER)
    across = square_size(squares, picture.size)
    down = across * _FLATNESS
    for number, ((x, y), kind) in enumerate(zip(squares, deal(len(squares), card), strict=True)):
        box = _text(x=x - across / 2, y=y - down / 2, width=across, height=down)
        SubElement(SubElement(path, "object", _text(id=number + 1, name=number, type=kind) | box), "ellipse")
    return {MAP_FILE: _saved(map), Path(name): picture.file.read_bytes()}


def _text(**values: str | float) -> dict[str, str]:
    return {name: one if isinstance(one, str) else f"{round(one, 1):g}" for name, one in values.items()}


def _saved(map: Element) -> bytes:
    indent(map, " ")
    saved: bytes = tostring(map, "UTF-8", xml_declaration=True)
    return saved + b"\n"
