"""Finds a game and loads it."""

import gc
import os
from collections.abc import Mapping
from pathlib import Path

from game import paths
from game.packs.ancestors import Ancestor
from game.packs.builder import Builder
from game.packs.errors import Origin, PackError, Report, suggest
from game.packs.extending import plays_alike, with_bases
from game.packs.families import BUILDERS, USUAL_FAMILY
from game.packs.files import GAME_FILE, SHIPPED, SHIPPED_FOLDERS, Files, shipped_games
from game.packs.pack import Pack, Salvaged
from game.packs.source import Source

__all__ = ["GAME_FILE", "SHIPPED", "find_pack", "game_file", "load_copy", "load_pack", "shipped_games"]

# Windows hides the ending that Notepad adds.
SPELLINGS = (GAME_FILE, "game.yml", "game.yaml.txt")


def game_file(folder: Path) -> Path | None:
    """As it is named in that folder, even if it is a link."""
    try:
        names = {entry.name.lower(): entry for entry in sorted(folder.iterdir(), reverse=True)}
    except (OSError, ValueError):
        return None
    return next((names[name] for name in SPELLINGS if name in names), None)


def find_pack(game: str | Path, own: Mapping[str, Path] = {}) -> Path:
    """The YAML file of a shipped game, of a path, or else of one of the user's `own` games."""
    name = str(game)
    if isinstance(game, str) and name.lower() in shipped_games():
        return SHIPPED / name.lower() / GAME_FILE
    path = Path(os.path.expanduser(name))  # noqa: PTH111  It never raises, as the method can.
    file = path if os.path.isfile(path) else game_file(path)  # noqa: PTH113
    file = file or own.get(name) or next((own[id] for id in own if id.casefold() == name.casefold()), None)
    if file is None:
        hint = suggest(name, [*shipped_games(), *own])
        raise PackError(Origin(path).problem("check.no_game", name=name, hint=hint))
    return file.parent.resolve() / file.name


def load_pack(game: str | Path) -> Pack:
    """`game` is the id of a shipped game, or the path of a game's folder or YAML file."""
    file = find_pack(game)
    if not paths.is_inside(file, (file.parent, *SHIPPED_FOLDERS)):
        raise PackError(Origin(file).problem("check.outside", name=file.name))
    return _build(file.parent.name if file.name.lower() in SPELLINGS else file.stem, file, None)


def load_copy(id: str, file: Path, files: Mapping[str, Path]) -> Pack:
    """`files` has the copy of each file that the game names."""
    return _build(id, file, files)


def _build(id: str, file: Path, copy: Mapping[str, Path] | None) -> Pack:
    # A large deck is a million small objects, none of them garbage. Looking for some doubles the time.
    collecting = gc.isenabled()
    gc.disable()
    try:
        report = Report()
        files = Files(file, copy, report)
        source, *bases = with_bases(Source.of_yaml(file, report), files)
        changed = not all(plays_alike(source, base) for base in bases)
        ancestors = {base.file: one for base in bases if changed and (one := _ancestor(base, files))}
        return _builder(source)(id, source, files, ancestors).build()
    finally:
        if collecting:
            gc.enable()


def _builder(source: Source) -> type[Builder]:
    """The usual family's builder reports a name that is no family's."""
    return BUILDERS.get(str(source.written("rules")).strip().lower(), BUILDERS[USUAL_FAMILY])


def _ancestor(base: Source, files: Files) -> Ancestor | None:
    """Its mistakes are not reported: the pack may have put them right, and otherwise has them too."""
    report = Report()
    try:
        builder = _builder(base)("", Source(base.file, base.tree, report), files.for_base(report), {})
        try:
            return Ancestor(builder.build(), builder.meanings)
        except Salvaged as error:
            return Ancestor(error.remains, builder.meanings) if error.remains.maps else None
    except PackError:
        return None
