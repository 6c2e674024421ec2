"""Keeps the cards that guests have written, as a new pack among the user's own."""

import os
import re
import tempfile
import unicodedata
from collections.abc import Sequence
from itertools import chain, count
from pathlib import Path

from game.packs.files import shipped_games
from game.rules.guest_cards import GuestCard
from game.storage.guests_yaml import files_of

_LONGEST_NAME = 40
_USUAL_NAME = "guests"
_DEVICE_ON_WINDOWS = re.compile(r"con|prn|aux|nul|(?:com|lpt)\d")


def keep_as_a_pack(cards: Sequence[GuestCard], title: str, folder: Path) -> Path:
    """Gives the pack's own folder, within `folder`. Raises `OSError`, or `ValueError` if there is no card."""
    files = files_of(cards, title)
    folder.mkdir(parents=True, exist_ok=True)
    # The shelf passes over a hidden folder, so a kill leaves no half of a pack on it.
    with tempfile.TemporaryDirectory(dir=folder, prefix=".keeping-", ignore_cleanup_errors=True) as hidden:
        draft = Path(hidden, "pack")  # The temporary folder itself is for its owner's eyes only.
        draft.mkdir()
        for name, content in files.items():
            with (draft / name).open("wb") as file:
                file.write(content.encode())
                file.flush()
                os.fsync(file.fileno())
        # If another console takes that name first, this fails: no folder is renamed over a full one.
        return draft.rename(folder / free_name(title, folder))


def free_name(title: str, folder: Path) -> str:
    words = re.findall(r"[^\W_]+", re.sub("['’]", "", unicodedata.normalize("NFKC", title).lower()))
    name = "-".join(words)[:_LONGEST_NAME].rstrip("-") or _USUAL_NAME
    # A game is found by its name in any letter case, and a shipped one first.
    others = (*shipped_games(), *(one.name for one in folder.iterdir()))
    taken = {unicodedata.normalize("NFKC", other).casefold() for other in others}
    names = chain([name], (f"{name}-{number}" for number in count(2)))
    return next(one for one in names if one.casefold() not in taken and not _DEVICE_ON_WINDOWS.fullmatch(one))
