"""A map or a tileset that refers to its files by other names."""

from collections.abc import Callable
from pathlib import Path
from xml.etree import ElementTree

LINKING_SUFFIXES = (".tmx", ".tsx", ".xml")


def relinked(file: Path, new_name: Callable[[Path], str]) -> bytes:
    root = ElementTree.parse(file).getroot()
    for node in (*root.iter("tileset"), *root.iter("image")):
        # A tileset may list a picture that is missing, as long as no map uses it.
        if (source := node.get("source")) and (target := (file.parent / source).resolve()).is_file():
            node.set("source", new_name(target))
    content: bytes = ElementTree.tostring(root, encoding="utf-8")
    return content
