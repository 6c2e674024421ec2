"""Paths as people save them, on whichever system."""

import os
import posixpath
import re
import unicodedata
from collections.abc import Iterable, Sequence
from contextlib import suppress
from functools import lru_cache
from pathlib import Path

_WINDOWS_ROOT = re.compile(r"(file:/*)?[A-Za-z]:|//")
# Nobody saves longer ones, and searching for them would take a while.
_LONGEST_NAME = 1024
_MOST_PARTS = 32
_LONGEST_TAIL = 8


def find(name: str, folder: Path) -> Path:
    """The file that `name` means, seen from `folder`, with links followed. It need not exist."""
    name = name[:_LONGEST_NAME].replace("\\", "/")
    # Tiled too cancels `..` against the name before it, whether or not that is a link.
    parts = posixpath.normpath(name).split("/")
    base = os.fspath(folder)
    if _WINDOWS_ROOT.match(name):
        if os.name == "nt" and not name.startswith("//") and os.path.lexists(name):
            return _resolved(name)
        parts = [part for part in parts[-_LONGEST_TAIL:] if part.strip(".") and ":" not in part]
        tails = (_on_disk(base, parts[start:]) for start in range(len(parts)))
        return _resolved(next(filter(None, tails), None) or "/".join([base, *parts]))
    if len(parts) > _MOST_PARTS:
        return _unopenable(base + os.sep + parts[-1])
    if name.startswith("/"):
        base, parts = os.sep, parts[1:]
    plain = "/".join([base.rstrip(os.sep), *parts])
    return _resolved(plain if os.path.lexists(plain) else _on_disk(base, parts) or plain)


def is_inside(path: Path, folders: Iterable[Path]) -> bool:
    real = _resolved(os.fspath(path))
    return any(real.is_relative_to(_resolved(os.fspath(folder))) for folder in folders)


def _resolved(path: str) -> Path:
    try:
        with suppress(OSError):
            return Path(os.path.realpath(path, strict=True))
        # This gives up at a loop of links, and what it returns then may be a link that leads elsewhere.
        guess = os.path.realpath(path)
        return Path(os.path.realpath(guess, strict=os.path.exists(guess)))  # noqa: PTH110
    except (OSError, ValueError, RecursionError):
        return _unopenable(path)


def _unopenable(path: str) -> Path:
    """No file can be opened by such a name. Its `..` must not count as steps that stay inside."""
    return Path(os.path.abspath(path) + "\0")  # noqa: PTH100


def _on_disk(folder: str, parts: Sequence[str]) -> str | None:
    for part in parts:
        if not os.path.lexists(folder + os.sep + part):
            try:
                part = _names(folder, os.stat(folder).st_mtime_ns)[_folded(part)]  # noqa: PTH116
            except (OSError, ValueError, KeyError):
                return None
        folder = folder.rstrip(os.sep) + os.sep + part
    return folder


@lru_cache(maxsize=16)
def _names(folder: str, _changed: int) -> dict[str, str]:
    return {_folded(name): name for name in sorted(os.listdir(folder), reverse=True)}  # noqa: PTH208


def _folded(name: str) -> str:
    return unicodedata.normalize("NFD", name).casefold()
