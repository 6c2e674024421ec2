"""A copy of the files that a game began with, so that editing or deleting them cannot change it.

Each part is named by its hash, and refers to the others by theirs. A manifest ties them together, and
its name is all that a save has to hold.
"""

import hashlib
import json
from pathlib import Path

from game import data
from game.packs.pack import Pack
from game.tiled.copying import is_map, self_contained

FORMAT = 1
_BYTES_IN_MEMORY = 32_000_000


class PartLost(Exception):
    """A part was too large to hold in memory, and the file that it came from has changed or gone."""


class PackCopy:
    """It stays in memory, so that it can be stored again whatever becomes of the disk."""

    def __init__(self) -> None:
        self.manifest = ""
        self._parts: dict[str, bytes | Path] = {}
        self._room = _BYTES_IN_MEMORY

    @property
    def names(self) -> list[str]:
        return list(self._parts)

    def add(self, content: bytes, suffix: str, source: Path | None = None) -> str:
        """Returns its name. Once memory is short, a part is read from its `source` when it is needed."""
        name = hash_of(content) + suffix
        if source and len(content) > self._room:
            self._parts.setdefault(name, source)
        else:
            self._parts[name], self._room = content, self._room - len(content)
        return name

    def read(self, name: str) -> bytes:
        part = self._parts[name]
        if isinstance(part, bytes):
            return part
        if not is_whole(part, name):
            raise PartLost(part)
        return part.read_bytes()


def copy_of(pack: Pack) -> PackCopy:
    """Raises `OSError` or `MapError` if its files have been spoilt since it was loaded."""
    copy = PackCopy()
    names: dict[Path, str] = {}

    def keep_as_it_is(file: Path) -> str:
        if file not in names:
            # Only manifests end in .json.
            names[file] = copy.add(file.read_bytes(), file.suffix.lower().replace(".json", ".data"), file)
        return names[file]

    def keep(file: Path) -> str:
        if file not in names and is_map(file.read_bytes()):
            tmx = self_contained(file, keep_as_it_is, within=(pack.file.parent, data.ROOT))
            names[file] = copy.add(tmx, ".tmx")
        return keep_as_it_is(file)

    files = {name: keep(file) for name, file in pack.files.items()}
    listing = {"format": FORMAT, "id": pack.id, "game": keep_as_it_is(pack.file), "files": files}
    copy.manifest = copy.add(json.dumps({**listing, "all": sorted(copy.names)}).encode(), ".json")
    return copy


def is_whole(file: Path, name: str) -> bool:
    """Whether the file holds the part of that name."""
    return file.is_file() and hash_of(file.read_bytes()) == Path(name).stem


def hash_of(content: bytes) -> str:
    return hashlib.sha256(content).hexdigest()[:24]
