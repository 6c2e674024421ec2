"""The games on the shelf: the shipped ones, and those in the user's packs folder."""

import os
from contextlib import suppress
from dataclasses import dataclass
from itertools import islice
from pathlib import Path

from game.packs.errors import PackError
from game.packs.loader import GAME_FILE, SHIPPED, find_pack, game_file, load_pack, shipped_games
from game.packs.pack import Pack
from game.problems import Problem
from game.storage.bundles import replacing
from game.storage.bundles.names import is_bundle
from game.storage.bundles.opened import opened
from game.storage.files import packs_folder

_MOST_WATCHED = 2000
Stamps = frozenset[tuple[str, int, int]]


@dataclass(frozen=True)
class Broken:
    """A pack that cannot be loaded. It takes its place on the shelf, and stops nothing else."""

    file: Path
    problems: tuple[Problem, ...]

    @property
    def id(self) -> str:
        return self.file.parent.name


def own_games() -> dict[str, Path]:
    """Each one's YAML file, by its id. A folder within a folder, as unzipping leaves it, counts too."""
    replacing.recover()
    found = {}
    for folder in _folders_in(packs_folder()):
        inner = (file for one in _folders_in(folder) if (file := game_file(one)))
        found[folder.name] = game_file(folder) or next(inner, folder / GAME_FILE)
    return found


def _folders_in(folder: Path) -> list[Path]:
    with suppress(OSError):
        visible = (one for one in folder.iterdir() if not one.name.startswith((".", "__")))
        return sorted((one for one in visible if one.is_dir()), key=lambda one: one.name.casefold())
    return []


def find_game(game: str | Path) -> Path:
    """Its YAML file. A game that is one file is unpacked for that."""
    file = find_pack(game, own_games())
    return find_pack(opened(file)) if is_bundle(file) else file


def open_game(game: str | Path) -> Pack:
    """By a shipped game's id, the path of a folder or a file, or the id of one of the user's packs."""
    return load_pack(find_game(game))


def stamps_of(folder: Path) -> Stamps:
    """They change when any file in it does. Editors' hidden and temporary files are left out."""
    stamps = set()
    for root, folders, names in islice(os.walk(folder), _MOST_WATCHED):
        folders[:] = [name for name in folders if not name.startswith(".")]
        for name in names:
            if not name.startswith((".", "~")) and not name.endswith(("~", ".tmp", ".tiled-session")):
                with suppress(OSError):
                    status = Path(root, name).stat()
                    stamps.add((f"{root}/{name}", status.st_mtime_ns, status.st_size))
        if len(stamps) > _MOST_WATCHED:
            break
    return frozenset(stamps)


_loaded: dict[Path, tuple[Stamps, Pack | Broken]] = {}


def on_the_shelf() -> list[Pack | Broken]:
    """Only what has changed since the last time is read again."""
    files = [*(SHIPPED / id / GAME_FILE for id in shipped_games()), *own_games().values()]
    for gone in set(_loaded) - set(files):
        _loaded.pop(gone, None)
    return list(map(_as_it_is_now, files))


def _as_it_is_now(file: Path) -> Pack | Broken:
    """It looks into `_loaded` only once, since another thread may be reading the shelf too."""
    stamps, known = stamps_of(file.parent), _loaded.get(file)
    if known is None or known[0] != stamps:
        known = _loaded[file] = (stamps, _pack_or_broken(file))
    return known[1]


def _pack_or_broken(file: Path) -> Pack | Broken:
    try:
        return load_pack(file if os.path.lexists(file) else file.parent)
    except PackError as error:
        return Broken(file.parent.resolve() / file.name, error.problems)
