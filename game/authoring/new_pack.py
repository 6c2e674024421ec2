"""Writes a pack to start from: the starter, a copy of any game, or a race round a deck or on a picture."""

import csv
import io
import json
from pathlib import Path

from game import data
from game.engine.protocol import Refused
from game.engine.text import text
from game.language.catalog import PLACEHOLDER, Catalog
from game.language.files import LANGUAGES
from game.making.boards import garden
from game.making.game_file import SCHEMA_LINE, schema_file
from game.making.recipe import Recipe, title_from
from game.making.writing import checked_files
from game.packs.families import USUAL_FAMILY
from game.packs.files import GAME_FILE, SHIPPED
from game.packs.pack import Pack
from game.packs.reading import read_text

_STARTER = data.CONFIG / "starter"


def write_pack(folder: Path, catalog: Catalog, model: Pack | Recipe | None) -> None:
    """Raises `Refused` rather than touch anything that is there already, or `PackError` for a recipe."""
    if isinstance(model, Recipe):
        files = checked_files(model)
    else:
        files = _copy_of(model) if model else _starter(folder, catalog)
        files |= schema_file(model.family if model else USUAL_FAMILY)
    try:
        if folder.exists() and (not folder.is_dir() or any(folder.iterdir())):
            raise Refused(text("refused.not_empty", folder=str(folder)))
        for name, content in files.items():
            (folder / name).parent.mkdir(parents=True, exist_ok=True)
            (folder / name).write_bytes(content)
    except OSError as error:
        raise Refused(text("refused.unwritable", file=str(folder), cause=str(error.strerror))) from None


def _starter(folder: Path, catalog: Catalog) -> dict[Path, bytes]:
    title = title_from(folder.resolve().name)
    translated = (code for code in LANGUAGES if (_STARTER / code).is_dir())
    codes = sorted(translated, key=lambda code: code != catalog.code)

    def words(key: str) -> str:
        if key == "title" and title:
            return json.dumps(title, ensure_ascii=False)
        said = (json.dumps(Catalog(code).say(f"starter.{key}"), ensure_ascii=False) for code in codes)
        return "{" + ", ".join(f"{code}: {one}" for code, one in zip(codes, said, strict=True)) + "}"

    game = PLACEHOLDER.sub(lambda found: words(found[1]), read_text(_STARTER / GAME_FILE))
    decks = {Path(one.name): _side_by_side(one.name, codes) for one in (_STARTER / "en").iterdir()}
    return {Path(GAME_FILE): (SCHEMA_LINE + game).encode(), **decks, **garden()}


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
    game = SCHEMA_LINE + read_text(pack.file).removeprefix(SCHEMA_LINE)
    return copies | {Path(GAME_FILE): game.encode()}
