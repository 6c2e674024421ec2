"""An element that remembers where it was written."""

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


def place(element: Element) -> tuple[Path, int | None]:
    assert isinstance(element, Node)
    return element.file, element.line
