"""Finds a game and loads it."""

from collections.abc import Mapping
from pathlib import Path

from game import data
from game.packs.builder import Copy
from game.packs.errors import PackError
from game.packs.pack import Pack
from game.packs.partners import build_partners
from game.packs.race import RaceBuilder
from game.packs.source import Source

GAME_FILE = "game.yaml"
SHIPPED = data.CONFIG / "games"


def shipped_games() -> list[str]:
    return sorted(file.parent.name for file in SHIPPED.glob(f"*/{GAME_FILE}"))


def load_pack(game: str | Path) -> Pack:
    """`game` is the id of a shipped game, or the path of a game's folder or YAML file."""
    path = SHIPPED / game if game in shipped_games() else Path(game)
    try:
        file = path / GAME_FILE if path.is_dir() else path
        found = file.is_file()
    except OSError:
        found = False
    if not found:
        raise PackError(
            f"there is no game “{game}”. Choose from: {', '.join(shipped_games())}; "
            f"or give the path of a folder with a {GAME_FILE}."
        )
    return _build(Source(file.resolve()), None)


def load_copy(id: str, file: Path, files: Mapping[str, Path]) -> Pack:
    """`files` has the copy of each file that the game names."""
    return _build(Source(file), Copy(id, files))


def _build(source: Source, copy: Copy | None) -> Pack:
    if source.peek("rules") == "partners":
        return build_partners(source, copy)
    return RaceBuilder(source, copy).build()
