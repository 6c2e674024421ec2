"""Names of files that mean the same on every system."""

import re
import unicodedata
from collections.abc import Iterator
from itertools import count
from pathlib import Path

SUFFIX = ".tabellone"
SUFFIXES = (SUFFIX, ".zip")

_LONGEST_ID = 48
_USUAL_ID = "game"
_DEVICE = re.compile(r"(con|conin\$|conout\$|prn|aux|nul|(com|lpt)[\d¹²³]) *(\.|$)", re.IGNORECASE)
_MEANS_MORE = re.compile(r"[\x00-\x1f\x7f-\x9f:]|[. ]$")
_NOT_ON_WINDOWS = re.compile(r'[\x00-\x1f\x7f-\x9f\ud800-\udfff<>:"/\\|?*]|[. ]$')
_LITTER = {"__macosx", ".ds_store", "icon\r", "thumbs.db", "desktop.ini", ".git"}
# Mail programs add a second ending, and browsers number a second download.
_AFTER_THE_ID = re.compile(r"( ?\(\d{1,2}\))?(\.tabellone( ?\(\d{1,2}\))?)?(\.zip)?$", re.IGNORECASE)


def is_bundle(path: Path) -> bool:
    """Going by its name alone."""
    return path.suffix.lower() in SUFFIXES


def folded(name: str) -> str:
    """Two names that fold alike are one file on some disk."""
    return unicodedata.normalize("NFD", unicodedata.normalize("NFD", name).upper().casefold())


def is_litter(name: str) -> bool:
    return name.startswith("._") or name.lower() in _LITTER


def is_treacherous(name: str) -> bool:
    """Windows would take it for a device, a drive, or another file's name."""
    return bool(_DEVICE.match(name) or _MEANS_MORE.search(name))


def portable(name: str) -> str:
    """The nearest name that every system takes as it is."""
    name = _NOT_ON_WINDOWS.sub("_", unicodedata.normalize("NFC", name))
    return f"_{name}" if _DEVICE.match(name) or is_litter(name) else name


def id_from(name: str) -> str:
    """What a game is called on the shelf, from the name of its file or its folder."""
    shown = "".join(letter if letter.isprintable() else " " for letter in _AFTER_THE_ID.sub("", name))
    words = _NOT_ON_WINDOWS.sub(" ", unicodedata.normalize("NFC", shown)).split()
    # The shelf passes over a folder that starts with a dot or two underscores.
    return portable(" ".join(words)[:_LONGEST_ID].strip("._ ") or _USUAL_ID).replace("__", "_")


def numbered(id: str) -> Iterator[str]:
    yield id
    yield from (f"{id}-{number}" for number in count(2))
