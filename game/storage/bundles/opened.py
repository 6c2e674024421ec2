"""Files that are used without being installed. Each stays unpacked a while, since a party's list names it."""

import hashlib
import os
from contextlib import closing
from pathlib import Path

from game.packs.loader import game_file
from game.storage.bundles.scratch import DAY, Scratch, flush, remove_older
from game.storage.bundles.unpacking import check_size, disk_trouble, unpack
from game.storage.files import data_folder

_KEPT_SECONDS = 30 * DAY


def opened(file: Path) -> Path:
    """The folder of the game in it. Raises `PackError`."""
    with disk_trouble(file):
        check_size(file)
        with file.open("rb") as stream:
            digest = hashlib.file_digest(stream, "sha256")
        digest.update(os.fsencode(file.name))  # The game is named after it.
        kept = data_folder() / "opened" / digest.hexdigest()[:24]
        if not _game_in(kept):
            _unpack_to(kept, file)
        os.utime(kept)
        remove_older(kept.parent.iterdir(), _KEPT_SECONDS)
        return _game_in(kept) or kept


def _game_in(kept: Path) -> Path | None:
    return next(filter(game_file, kept.glob("*")), None)


def _unpack_to(kept: Path, file: Path) -> None:
    with closing(Scratch(kept.parent)) as scratch:
        folder = unpack(file, scratch.folder).file.parent
        flush(folder)
        kept.mkdir(exist_ok=True)
        try:
            folder.rename(kept / folder.name)
        except OSError:
            if not _game_in(kept):  # Or else another console has just done the same.
                raise
