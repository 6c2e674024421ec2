"""A copy of a map that needs no file but its pictures."""

from collections.abc import Callable, Sequence
from pathlib import Path
from xml.etree.ElementTree import tostring

from game.tiled.normalise import normalise
from game.tiled.reading import Reading

_MARKS = {b"<": (b"<map", b"tilewidth"), b"{": (b'"layers"', b'"tilewidth"')}
_BEFORE_TEXT = b"\xef\xbb\xbf\xfe\xff\0 \t\r\n"


def is_map(content: bytes) -> bool:
    """By its content, as a map may have any name."""
    marks = _MARKS.get(content.lstrip(_BEFORE_TEXT)[:1])
    # Without its zeros, UTF-16 spells these words as UTF-8 does.
    return marks is not None and all(mark in content.replace(b"\0", b"") for mark in marks)


def self_contained(
    path: Path, new_name: Callable[[Path], str], within: Sequence[Path] | None = None
) -> bytes:
    """As TMX that reads the same, with each picture called what `new_name` says. Raises `MapError`."""
    root = normalise(Reading(path, within)).root
    for image in root.iter("image"):
        image.set("source", new_name(Path(image.attrib["source"])))
    content: bytes = tostring(root, encoding="utf-8")
    return content
