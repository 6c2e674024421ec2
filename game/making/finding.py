"""Where people keep their files, and which of those can go into a game. Any of this may wait for a disk."""

import os
import sys
from collections.abc import Collection
from contextlib import suppress
from itertools import islice
from pathlib import Path
from typing import Literal, NamedTuple

import platformdirs
import psutil

from game.making.decks import DECK_FILES
from game.pictures.photos import NotAPicture, read_photo
from game.storage.bundles.names import SUFFIX

Sort = Literal["deck", "picture", "music", "game"]
_ENDINGS: dict[Sort, tuple[str, ...]] = {
    "deck": DECK_FILES,
    "picture": (".jpg", ".jpeg", ".png", ".heic", ".heif", ".webp", ".gif", ".bmp", ".tif", ".tiff"),
    "music": (".mp3", ".ogg", ".wav", ".flac"),
    "game": (SUFFIX,),
}
_USUAL = {
    "desktop": platformdirs.user_desktop_path,
    "downloads": platformdirs.user_downloads_path,
    "documents": platformdirs.user_documents_path,
    "pictures": platformdirs.user_pictures_path,
    "music": platformdirs.user_music_path,
}
_WHERE_STICKS_ARE = ("/media/", "/run/media/", "/Volumes/")
_LITTER = (".", "~$", "$RECYCLE", "System Volume Information", "__MACOSX")
_MOST_ENTRIES, _QUICK_BYTES = 20_000, 4_000_000


class Folder(NamedTuple):
    kind: str
    """Such as `downloads`, or `stick`."""
    path: Path


class Found(NamedTuple):
    path: Path
    sort: Sort | None
    """Nothing, for a folder."""
    changed: float
    size: int


class Thumbnail(NamedTuple):
    size: tuple[int, int]
    rgba: bytes


def sort_of(file: Path) -> Sort | None:
    return next((sort for sort, endings in _ENDINGS.items() if file.suffix.lower() in endings), None)


def folders() -> list[Folder]:
    """The sticks that are plugged in, and the usual folders. A computer with none of those has its home."""
    usual = {find(): kind for kind, find in _USUAL.items()}
    present = [Folder(kind, path) for path, kind in usual.items() if os.path.isdir(path)]  # noqa: PTH112
    sticks = [
        Folder("stick", Path(one.mountpoint))
        for one in psutil.disk_partitions(all=True)
        if _is_a_stick(one.mountpoint, one.opts)
    ]
    return [*sticks, *(present or [Folder("home", Path.home())])]


def _is_a_stick(mount_point: str, options: str) -> bool:
    if sys.platform == "win32":
        return "removable" in options
    return mount_point.startswith(_WHERE_STICKS_ARE) and "dontbrowse" not in options


def listing(folder: Path, sorts: Collection[Sort]) -> list[Found]:
    """Its folders and its files of these sorts, the newest first. One that cannot be read seems empty."""
    found = []
    with suppress(OSError), os.scandir(folder) as entries:
        for entry in islice(entries, _MOST_ENTRIES):
            with suppress(OSError):
                sort = sort_of(Path(entry.name)) if entry.is_file() else None
                if (sort in sorts or entry.is_dir()) and not entry.name.startswith(_LITTER):
                    status = entry.stat()
                    found.append(Found(Path(entry.path), sort, status.st_mtime, status.st_size))
    return newest_first(found)


def newest_first(found: Collection[Found]) -> list[Found]:
    return sorted(found, key=lambda one: (-one.changed, one.path.name))


def thumbnail_of(picture: Found, side: int) -> Thumbnail | None:
    """Only a JPEG can be read at a fraction of its size, so a large file of another kind gets none."""
    if picture.size > _QUICK_BYTES and picture.path.suffix.lower() not in (".jpg", ".jpeg"):
        return None
    try:
        small = read_photo(picture.path, side)
    except NotAPicture:
        return None
    return Thumbnail(small.size, small.convert("RGBA").tobytes())
