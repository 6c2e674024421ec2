"""The page's files. They are read once, and a path is only ever a key to look them up by."""

from collections.abc import Mapping
from functools import cached_property
from pathlib import Path
from typing import NamedTuple

import msgspec

from game import data
from game.arcade.graphics.fonts import main_file
from game.language.catalog import Catalog
from game.language.files import LANGUAGES, console_strings
from game.phones import limits
from game.table.piece_art import piece_svg
from game.table.pieces import PIECES

_PAGE = Path(__file__).parent / "page"
_ART = ("logo", "icon", "heart", "mark-back", "mark-leap", "mark-split", "mark-swap")
_TYPES = {
    ".html": "text/html; charset=utf-8",
    ".css": "text/css; charset=utf-8",
    ".js": "text/javascript; charset=utf-8",
    ".svg": "image/svg+xml",
    ".ttf": "font/ttf",
}


class File(NamedTuple):
    content: bytes
    type: str


class Portrait:
    """A piece's picture. It is put together when a phone first asks, so that the console starts no later."""

    type = _TYPES[".svg"]

    def __init__(self, piece: str) -> None:
        self._piece = piece

    @cached_property
    def content(self) -> bytes:
        return piece_svg(self._piece).encode()


Site = Mapping[str, File | Portrait]


def site(palette: Mapping[str, str], language: str, takes_names: bool) -> Site:
    """`language` is for a phone that speaks none of ours."""
    files = {f"/{file.name}": file for file in _PAGE.iterdir() if file.suffix in _TYPES}
    portraits = {f"/art/{piece}.svg": Portrait(piece) for piece in PIECES}
    files |= {f"/art/{name}.svg": data.ASSETS / "ui" / f"{name}.svg" for name in _ART}
    files |= {
        "/": files.pop("/index.html"),
        "/heading.ttf": main_file("heading"),
        "/body.ttf": main_file("body"),
    }
    colours = "".join(f"--{name}:{colour};" for name, colour in palette.items())
    setup = {
        "words": {code: _words(code) for code in LANGUAGES},
        "pictures": [*portraits, *(path for path in files if path.startswith("/art/"))],
        "usualLanguage": language,
        "takesNames": takes_names,
        "longestName": limits.NAME,
        "mostPhotoBytes": limits.PHOTO_BYTES,
        "mostPhotoSeconds": limits.seconds_for_a_photo(),
    }
    return {
        **{path: File(file.read_bytes(), _TYPES[file.suffix]) for path, file in files.items()},
        **portraits,
        "/palette.css": File(f":root{{{colours}}}".encode(), _TYPES[".css"]),
        "/setup.js": File(b"export default " + msgspec.json.encode(setup), _TYPES[".js"]),
    }


def _words(code: str) -> dict[str, str]:
    strings = console_strings("en", "page") | console_strings(code, "page")
    words = {key.removeprefix("page."): one for key, one in strings.items()}
    say = Catalog(code).say
    return (
        words
        | {f"piece.{piece}": say(f"piece.{piece}") for piece in PIECES}
        | {"language": say("language.name")}
    )
