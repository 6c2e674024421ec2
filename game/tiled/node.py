"""An XML element that remembers its file and line, so that a message can point to them."""

from pathlib import Path
from xml.etree.ElementTree import Element


class Node(Element):
    __slots__ = ("file", "line")
    file: Path
    line: int | None


def node(tag: str, attributes: dict[str, str], file: Path, line: int | None = None) -> Node:
    made = Node(tag, attributes)
    made.file, made.line = file, line
    return made


def location(element: Element) -> tuple[Path, int | None]:
    """Its file and line. An element made from JSON has no line."""
    assert isinstance(element, Node)
    return element.file, element.line
