"""Opens a map, a tileset or a template, in XML or JSON, as a tree of TMX elements.

pytmx would open XML itself, but with no limit on size or entities, and without line numbers.
"""

import json
import re
import stat
from pathlib import Path
from xml.etree.ElementTree import Element, TreeBuilder
from xml.parsers import expat

from game.decoding import decoded
from game.problems import Problem, words
from game.tiled import limits
from game.tiled.context import LoadContext
from game.tiled.node import node

# How pictures begin, including those of phones and drawing programs that the game cannot draw.
_PICTURE = re.compile(
    rb"\x89PNG|\xff\xd8\xff|GIF8|BM....\0\0|RIFF....WEBP|II\*\0|MM\0\*"
    rb"|....ftyp(?:hei|mif|avi)|%PDF|8BPS|gimp xcf"
    rb"|(?:(?!<map|<tileset|<template|\{).){0,4096}<svg[\s>]",
    re.DOTALL,
)
BEFORE_THE_TEXT = b"\xef\xbb\xbf\xff\xfe\0 \t\r\n"
"""The bytes of blank space, and of the marks that name an encoding."""


def open_document(file: Path, context: LoadContext) -> Element | None:
    """The root element, or None once the reason has been reported. The file's name does not matter.

    For a picture the root's tag is "picture", and for any other file that is not Tiled's it is empty.
    """
    try:
        if not stat.S_ISREG(file.stat().st_mode):
            raise OSError
        with file.open("rb") as stream:
            raw = stream.read(min(file.stat().st_size, limits.DOCUMENT_BYTES) + 1)
    except (OSError, ValueError):
        context.report(file, "map.unreadable")
        return None
    # Before the limits, which a photo would seem to break.
    if _PICTURE.match(raw):
        return node("picture", {}, file)
    if raw[:4096].lstrip(BEFORE_THE_TEXT)[:1] not in (b"<", b"{", b"[", b""):
        return node("", {}, file)
    context.spend(len(raw), limits.DOCUMENT_BYTES, "map.too_heavy", file, unit=2**20)
    # Counted before parsing, since a few bytes of text can become hundreds in memory.
    parts = sum(raw.count(mark) for mark in b"<[{") + max(raw.count(b"="), raw.count(b'"') // 2)
    context.spend(parts, limits.DOCUMENT_PARTS, "map.too_many_parts", file)
    if raw.count(b",") > limits.CELLS + limits.DOCUMENT_PARTS:
        context.refuse(file, "map.too_many_cells", limit=limits.CELLS)
    line = None
    try:
        whole = decoded(raw)
        text = whole.lstrip()
        skipped = whole.count("\n", 0, len(whole) - len(text))
        del raw, whole
        return _json(text, file, context) if text[:1] in ("{", "[") else _xml(text, file, skipped, context)
    except (expat.ExpatError, json.JSONDecodeError) as error:
        line = error.lineno + skipped
    except ValueError:  # It is not text, or has a number of thousands of digits.
        pass
    context.add(Problem(file, words("map.broken"), line))
    return None


def _json(text: str, file: Path, context: LoadContext) -> Element:
    from game.tiled.from_json import JsonDocument

    try:
        return JsonDocument(file, context).root(json.loads(text))
    except RecursionError:
        context.refuse(file, "map.too_deep", limit=limits.NESTING)


def _xml(text: str, file: Path, skipped_lines: int, context: LoadContext) -> Element:
    parser, depth = expat.ParserCreate(), 0
    tree = TreeBuilder(lambda tag, values: node(tag, values, file, parser.CurrentLineNumber + skipped_lines))

    def start(tag: str, attributes: dict[str, str]) -> None:
        nonlocal depth
        element = tree.start(tag, attributes)
        if (depth := depth + 1) > limits.NESTING:
            context.refuse(element, "map.too_deep", limit=limits.NESTING)

    def end(tag: str) -> None:
        nonlocal depth
        depth -= 1
        tree.end(tag)

    def doctype(_name: str, _system: str | None, _public: str | None, has_declarations: int) -> None:
        # Early versions of Tiled name a DTD, which is harmless: it is never fetched.
        if has_declarations:
            context.refuse(node("", {}, file, parser.CurrentLineNumber + skipped_lines), "map.entities")

    parser.buffer_text = True
    parser.StartElementHandler, parser.EndElementHandler = start, end
    parser.CharacterDataHandler, parser.StartDoctypeDeclHandler = tree.data, doctype
    try:
        parser.Parse(text, True)
        return tree.close()
    finally:
        # The handlers and the parser refer to each other, and would keep the tree until a collection.
        parser.StartElementHandler = parser.EndElementHandler = parser.CharacterDataHandler = None
