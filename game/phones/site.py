"""The page's files. They are read once, and a path is only ever a key to look them up by."""

from collections.abc import Mapping
from pathlib import Path
from typing import NamedTuple

import msgspec

from game import data
from game.arcade.graphics.fonts import main_file
from game.language.catalog import Catalog
from game.language.files import LANGUAGES, console_strings
from game.phones import limits
from game.table.seating import PIECES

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


def site(palette: Mapping[str, str], language: str) -> dict[str, File]:
    """`language` is for a phone that speaks none of ours."""
    files = {f"/{file.name}": file for file in _PAGE.iterdir() if file.suffix in _TYPES}
    files |= {f"/art/{piece}.svg": data.ASSETS / "characters" / f"{piece}.svg" for piece in PIECES}
    files |= {f"/art/{name}.svg": data.ASSETS / "ui" / f"{name}.svg" for name in _ART}
    files |= {
        "/": files.pop("/index.html"),
        "/heading.ttf": main_file("heading"),
        "/body.ttf": main_file("body"),
    }
    colours = "".join(f"--{name}:{colour};" for name, colour in palette.items())
    setup = {
        "words": {code: _words(code) for code in LANGUAGES},
        "pictures": [path for path in files if path.startswith("/art/")],
        "usualLanguage": language,
        "longestName": limits.NAME,
    }
    return {path: File(file.read_bytes(), _TYPES[file.suffix]) for path, file in files.items()} | {
        "/palette.css": File(f":root{{{colours}}}".encode(), _TYPES[".css"]),
        "/setup.js": File(b"export default " + msgspec.json.encode(setup), _TYPES[".js"]),
    }


def _words(code: str) -> dict[str, str]:
    strings = console_strings("en", "page") | console_strings(code, "page")
    words = {key.removeprefix("page."): one for key, one in strings.items()}
    return words | {"language": Catalog(code).say("language.name")}
