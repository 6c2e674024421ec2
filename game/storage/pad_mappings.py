"""The user's own SDL mappings, for pads that SDL does not know."""

import re
import sys
from pathlib import Path
from typing import NamedTuple

from game.decoding import decoded
from game.storage.files import settings_folder

_MAPPING = re.compile(r"([0-9a-fA-F]{32}|xinput),[^,\0]+(,\s*[-+\w]+:[^,\0]*)+,?")
_PLATFORM = {"win32": "Windows", "darwin": "Mac OS X"}.get(sys.platform, "Linux")


class Mappings(NamedTuple):
    lines: list[str]
    """Those for this platform."""
    faulty: list[int]
    """The numbers of the lines that are not mappings."""


def mappings_file() -> Path:
    return settings_folder() / "gamecontrollerdb.txt"


def read_mappings(file: Path) -> Mappings:
    found = Mappings([], [])
    try:
        content = decoded(file.read_bytes())
    except (FileNotFoundError, NotADirectoryError):
        return found
    except (OSError, UnicodeError):
        return Mappings([], [1])
    for number, line in enumerate(map(str.strip, content.splitlines()), 1):
        if not line or line.startswith("#"):
            continue
        if not _MAPPING.fullmatch(line):
            found.faulty.append(number)
        elif "platform:" not in line or f"platform:{_PLATFORM}" in line:
            found.lines.append(line)
    return found
