"""The user's folders, and writing to them safely."""

import os
import tempfile
import time
from contextlib import suppress
from pathlib import Path

import platformdirs

_APP = "tabellone"
_MARK = "played-"
_PAUSES_ON_WINDOWS = (0.01, 0.02, 0.05, 0.1, 0.2, 0.4)
PARTIES, PARTY_FILE = "parties", "party.json"


def _home() -> Path | None:
    home = os.environ.get("TABELLONE_HOME")
    return Path(home).expanduser().resolve() if home else None


def settings_folder() -> Path:
    return _home() or platformdirs.user_config_path(_APP, appauthor=False)


def data_folder() -> Path:
    return _home() or platformdirs.user_data_path(_APP, appauthor=False).resolve()


def packs_folder() -> Path:
    return data_folder() / "packs"


def kiosk_folder() -> Path:
    """Apart from the rest, so that clearing the visitors' games can never touch the owner's."""
    return data_folder() / "kiosk"


def log_folder() -> Path:
    return home / "logs" if (home := _home()) else platformdirs.user_log_path(_APP, appauthor=False)


def folder_in_sight() -> tuple[str, Path]:
    """Where somebody will find a file without looking for it: `desktop`, `documents` or `elsewhere`."""
    if home := _home():
        return "elsewhere", home
    usual = {"desktop": platformdirs.user_desktop_path(), "documents": platformdirs.user_documents_path()}
    return next(((name, one) for name, one in usual.items() if one.is_dir()), ("elsewhere", Path.home()))


def new_name() -> str:
    """For the folder of a game or a party."""
    return f"{time.strftime('%Y%m%d-%H%M%S')}-{os.urandom(3).hex()}"


def generations(folder: Path) -> list[Path]:
    """The saves in one game's folder, newest first. One that cannot be listed seems to have none."""
    with suppress(OSError):
        return every_generation(folder)
    return []


def every_generation(folder: Path) -> list[Path]:
    """The same, for when overlooking one would do harm. It raises `OSError` instead."""
    files = (file for file in folder.iterdir() if file.suffix == ".json" and file.stem.isdecimal())
    return sorted(files, key=lambda file: -int(file.stem))


def saved_games(saves: Path) -> list[Path]:
    """The folders that hold a save, the one played last first. It is quick, since it opens nothing."""
    with suppress(OSError):
        games = (game for game in saves.glob("*") if generations(game))
        # The clock only tells apart games that have no mark.
        return sorted(games, key=lambda game: (rank(game), changed_at(game)), reverse=True)
    return []


def saved_parties(folder: Path) -> list[Path]:
    """The parties' folders under a data folder."""
    with suppress(OSError):
        return [file.parent for file in folder.glob(f"{PARTIES}/*/{PARTY_FILE}")]
    return []


def latest_save(folder: Path) -> Path | None:
    """Of any game under a data folder."""
    return next((file for game in saved_games(folder / "saves") for file in generations(game)), None)


def changed_at(game: Path) -> float:
    for file in generations(game):
        with suppress(OSError):
            return file.stat().st_mtime
    return 0


def mark_as_played_last(game: Path) -> None:
    """With an empty file, numbered above those of the other games and parties. A clock could be set back."""
    others = (other for kind in ("saves", PARTIES) for other in game.parent.parent.glob(f"{kind}/*"))
    highest = max((rank(other) for other in others if other != game), default=0)
    if rank(game) <= highest:
        outdated = list(game.glob(f"{_MARK}*"))
        (game / f"{_MARK}{highest + 1}").touch()
        for mark in outdated:
            mark.unlink()


def rank(game: Path) -> int:
    numbers = (mark.name.removeprefix(_MARK) for mark in game.glob(f"{_MARK}*"))
    return max((int(number) for number in numbers if number.isdecimal()), default=0)


def write_atomically(path: Path, content: bytes) -> None:
    """A crash or a power cut leaves the old file or the new one, never half of either."""
    path.parent.mkdir(parents=True, exist_ok=True)
    handle, name = tempfile.mkstemp(dir=path.parent, prefix=f".{path.name}.")
    try:
        with os.fdopen(handle, "wb") as file:
            file.write(content)
            file.flush()
            os.fsync(file.fileno())
        _replace(Path(name), path)
    finally:
        Path(name).unlink(missing_ok=True)
    with suppress(OSError):  # Windows cannot open a folder, and has no need to.
        folder = os.open(path.parent, os.O_RDONLY)
        try:
            os.fsync(folder)
        finally:
            os.close(folder)


def _replace(new: Path, old: Path) -> None:
    """Windows refuses while another program reads the old file, as a virus scanner does for a moment."""
    for pause in _PAUSES_ON_WINDOWS if os.name == "nt" else ():
        with suppress(PermissionError):
            new.replace(old)
            return
        time.sleep(pause)
    new.replace(old)


def remove_unfinished_writes(path: Path) -> None:
    """A kill in the middle of `write_atomically` leaves a copy, with what may since have been forgotten."""
    for copy in path.parent.glob(f".{path.name}.*"):
        copy.unlink(missing_ok=True)


def set_aside(path: Path) -> Path:
    """Renames a damaged file, without overwriting one that was set aside earlier."""
    number = 1
    while (target := path.with_name(f"{path.name}.damaged-{number}")).exists():
        number += 1
    return path.rename(target)
