"""A piece in one pose, as SVG, for the TV and the phones alike."""

from copy import deepcopy
from xml.etree import ElementTree
from xml.etree.ElementTree import Element

from game import data
from game.table.piece_looks import RIM_COLOR, Pose
from game.table.pieces import CHARACTERS, PIECE_COLORS, PIECES, character_of, hat_of

_HAT_IN_POSE: dict[Pose, str] = {
    "idle": "",
    "blink": "",
    "cheer": "rotate(5)",
    "sulk": "translate(-2 2) rotate(-6)",
}
_FACING_THE_OTHER_WAY = PIECES[-len(CHARACTERS) :]
"""So that a character's two hatted twins differ in more than their hats."""
_RIM_WIDTH = 7


def piece_svg(piece: str, pose: Pose = "idle") -> str:
    """One file holds every pose of a character, as groups marked with `data-pose`."""
    ElementTree.register_namespace("", "http://www.w3.org/2000/svg")
    root = ElementTree.parse(data.ASSETS / "characters" / f"{character_of(piece)}.svg").getroot()
    root[:] = [part for part in root if pose in part.get("data-pose", pose).split()]
    for part in root:
        part.attrib.pop("display", None)
    if hat_of(piece):
        _put_on(_hat(piece), root, pose)
    if piece in _FACING_THE_OTHER_WAY:
        root[:] = [_group("matrix(-1 0 0 1 200 0)", *root)]
    return ElementTree.tostring(root, encoding="unicode")


def _hat(piece: str) -> Element:
    # pygame's SVG reader does not know `currentColor`.
    drawing = (data.ASSETS / "hats" / f"{hat_of(piece)}.svg").read_text(encoding="utf-8")
    return ElementTree.fromstring(drawing.replace("currentColor", PIECE_COLORS[piece]))


def _put_on(hat: Element, character: Element, pose: Pose) -> None:
    """The character's file says where the hat goes, what comes off for it, and what moves to make room."""
    for group in list(character.iter()):
        group[:] = [part for part in group if "data-hatless" not in part.attrib]
    for part in character.iterfind(".//*[@data-hatted]"):
        part.set("transform", part.attrib["data-hatted"])
    (worn,) = character.findall("*[@id='hat']")
    worn.attrib = {"transform": f"{worn.attrib['transform']} {_HAT_IN_POSE[pose]}"}
    worn.extend(hat)
    character[:] = [_group(character.attrib["data-hatted"], _rim(worn), *character)]


def _group(transform: str, *parts: Element) -> Element:
    group = Element("g", transform=transform)
    group.extend(parts)
    return group


def _rim(hat: Element) -> Element:
    """It goes behind the character, so that one rim runs round them both."""
    rim = deepcopy(hat)
    for shape in rim.iterfind(".//*[@stroke]"):
        shape.set("stroke", RIM_COLOR)
        shape.set("stroke-width", str(float(shape.attrib["stroke-width"]) + _RIM_WIDTH))
    return rim
