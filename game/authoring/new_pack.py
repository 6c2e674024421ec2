"""Writes a pack to start from: the starter, or a copy of any game."""

import csv
import io
import json
from pathlib import Path

from game import data
from game.engine.protocol import Refused
from game.engine.text import text
from game.language.catalog import PLACEHOLDER, Catalog
from game.language.files import LANGUAGES
from game.packs.families import BUILDERS, USUAL_FAMILY
from game.packs.files import GAME_FILE, SHIPPED
from game.packs.pack import Pack
from game.packs.reading import read_text
from game.packs.schema.for_editors import json_schema
from game.tiled.reader import read_map

SCHEMA_FILE = "game.schema.json"
_SCHEMA_LINE = f"# yaml-language-server: $schema={SCHEMA_FILE}\n"
_STARTER, _STARTER_MAP = data.CONFIG / "starter", data.ROOT / "maps" / "starter.tmx"
_TILESETS = (data.ROOT / "assets" / "tilesets").resolve()
_LONGEST_TITLE = 28


def write_pack(folder: Path, catalog: Catalog, model: Pack | None) -> None:
    """Raises `Refused` rather than touch anything that is there already."""
    files = _copy_of(model) if model else _starter(folder, catalog)
    schema = json_schema(BUILDERS[model.family if model else USUAL_FAMILY].model)
    files[Path(SCHEMA_FILE)] = json.dumps(schema, indent=1, ensure_ascii=False).encode()
    try:
        if folder.exists() and (not folder.is_dir() or any(folder.iterdir())):
            raise Refused(text("refused.not_empty", folder=str(folder)))
        for name, content in files.items():
            (folder / name).parent.mkdir(parents=True, exist_ok=True)
            (folder / name).write_bytes(content)
    except OSError as error:
        raise Refused(text("refused.unwritable", file=str(folder), cause=str(error.strerror))) from None


def _starter(folder: Path, catalog: Catalog) -> dict[Path, bytes]:
    name = " ".join("".join(c if c.isalnum() or c in "&'’" else " " for c in folder.resolve().name).split())
    title = name[:1].upper() + name[1:_LONGEST_TITLE]
    translated = (code for code in LANGUAGES if (_STARTER / code).is_dir())
    codes = sorted(translated, key=lambda code: code != catalog.code)

    def words(key: str) -> str:
        if key == "title" and title:
            return json.dumps(title, ensure_ascii=False)
        said = (json.dumps(Catalog(code).say(f"starter.{key}"), ensure_ascii=False) for code in codes)
        return "{" + ", ".join(f"{code}: {one}" for code, one in zip(codes, said, strict=True)) + "}"

    game = PLACEHOLDER.sub(lambda found: words(found[1]), read_text(_STARTER / GAME_FILE))
    board = _STARTER_MAP.read_bytes().replace(b"../assets/tilesets/", b"art/")
    decks = {Path(one.name): _side_by_side(one.name, codes) for one in (_STARTER / "en").iterdir()}
    art = {
        "art" / file.resolve().relative_to(_TILESETS): file.read_bytes()
        for file in read_map(_STARTER_MAP).files[1:]
    }
    return {Path(GAME_FILE): (_SCHEMA_LINE + game).encode(), Path("board.tmx"): board, **decks, **art}


def _side_by_side(deck: str, codes: list[str]) -> bytes:
    """One spreadsheet with the columns of each language in turn, the author's own first."""
    tables = []
    for code in codes:
        headings, *rows = csv.reader(read_text(_STARTER / code / deck).splitlines(), delimiter=";")
        tables.append([[f"{heading} ({code})" for heading in headings], *rows])
    joined = io.StringIO()
    # Excel splits at semicolons where the comma is the decimal mark, and needs the mark to see UTF-8.
    writer = csv.writer(joined, delimiter="," if codes[0] == "en" else ";", lineterminator="\n")
    writer.writerows([cell for row in rows for cell in row] for rows in zip(*tables, strict=True))
    return joined.getvalue().encode("utf-8-sig")


def _copy_of(pack: Pack) -> dict[Path, bytes]:
    """Files keep their places relative to each other, so that no reference between them has to change."""
    home = pack.file.parent
    roots = (home, data.ROOT) if home.is_relative_to(SHIPPED) else (home,)
    copies = {}
    for file in pack.every_file:
        if root := next((root for root in roots if file.resolve().is_relative_to(root.resolve())), None):
            copies[file.resolve().relative_to(root.resolve())] = file.read_bytes()
    game = _SCHEMA_LINE + read_text(pack.file).removeprefix(_SCHEMA_LINE)
    return copies | {Path(GAME_FILE): game.encode()}
