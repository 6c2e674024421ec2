"""Puts one game's folder in the place of another's. That takes two steps, and a kill may come between."""

import os
import shutil
from contextlib import suppress
from pathlib import Path

from filelock import FileLock

from game.storage.files import data_folder, new_name, packs_folder

_ASIDE = ".replacing-"
_LONGEST_WAIT = 10


def shelf_lock(seconds: float = _LONGEST_WAIT) -> FileLock:
    """Held while a game is put in place. Waiting for longer raises an `OSError`."""
    return FileLock(data_folder() / "installing.lock", timeout=seconds)


def replaced_folder() -> Path:
    """The old game may have been somebody's only copy, so it is kept."""
    return data_folder() / "replaced"


def replace(old: Path, new: Path) -> None:
    """With the lock held. If `old` is a link, it is the link that moves."""
    aside = old.rename(old.with_name(_ASIDE + old.name))
    try:
        new.rename(old)
    finally:
        with suppress(OSError):  # The next look at the shelf tries again.
            _settle(aside)


def recover() -> None:
    """Finishes what a kill has interrupted. It is quick when there is nothing to do."""
    with suppress(OSError):
        if any(packs_folder().glob(f"{_ASIDE}*")):
            with shelf_lock(0):
                for aside in list(packs_folder().glob(f"{_ASIDE}*")):
                    _settle(aside)


def _settle(aside: Path) -> None:
    place = aside.with_name(aside.name.removeprefix(_ASIDE))
    if os.path.lexists(place):
        replaced_folder().mkdir(exist_ok=True)
        shutil.move(aside, replaced_folder() / f"{place.name}-{new_name()}")
    else:
        aside.rename(place)
