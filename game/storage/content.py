"""Copies of the files that a game began with, so that editing or deleting them cannot change it.

Each file is named by its hash, and refers to the others by theirs. A manifest ties them together, and
its name is all that a save has to hold.
"""

import errno
import hashlib
import json
import os
import time
from collections.abc import Collection
from pathlib import Path

from game import data
from game.packs.errors import Origin, PackError
from game.packs.loader import load_copy
from game.packs.pack import Pack
from game.storage.files import write_atomically
from game.tiled.copying import is_map, self_contained
from game.tiled.model import MapError

FORMAT = 1
# Another copy of the console may have stored something that it has yet to write a save for.
_SPARED_SECONDS = 24 * 3600


class Content:
    def __init__(self, folder: Path) -> None:
        self._folder = folder

    def holds(self, pack: Pack) -> bool:
        """Whether it was loaded from these copies."""
        return pack.file.parent == self._folder

    def store(self, pack: Pack) -> str:
        """Returns the name of its manifest."""
        names: dict[Path, str] = {}

        def keep_as_it_is(file: Path) -> str:
            if file not in names:
                # Only manifests end in .json.
                names[file] = self._put(file.read_bytes(), file.suffix.lower().replace(".json", ".data"))
            return names[file]

        def keep(file: Path) -> str:
            if file not in names and is_map(file.read_bytes()):
                try:
                    copy = self_contained(file, keep_as_it_is, within=(pack.file.parent, data.ROOT))
                except MapError as error:  # It has been changed since the game was loaded.
                    raise OSError(errno.EINVAL, os.strerror(errno.EINVAL), str(file)) from error
                names[file] = self._put(copy, ".tmx")
            return keep_as_it_is(file)

        if self.holds(pack):
            return self._manifest_of(pack)
        files = {name: keep(file) for name, file in pack.files.items()}
        manifest = {"format": FORMAT, "id": pack.id, "game": keep_as_it_is(pack.file), "files": files}
        return self._put(json.dumps({**manifest, "all": sorted(set(names.values()))}).encode(), ".json")

    def load(self, manifest: str) -> Pack:
        """Raises `PackError` if any of it is missing or damaged."""
        listing = json.loads(self._read(manifest))
        for name in listing["all"]:
            self._read(name)
        files = {name: self._folder / copy for name, copy in listing["files"].items()}
        return load_copy(listing["id"], self._folder / listing["game"], files)

    def _manifest_of(self, copy: Pack) -> str:
        files = {name: file.name for name, file in copy.files.items()}
        for manifest in self._folder.glob("*.json"):
            listing = json.loads(manifest.read_bytes())
            if (listing["id"], listing["game"], listing["files"]) == (copy.id, copy.file.name, files):
                return manifest.name
        raise FileNotFoundError(copy.file)

    def keep_only(self, manifests: Collection[str]) -> None:
        long_ago = time.time() - _SPARED_SECONDS
        files = {file.name: file.stat().st_mtime for file in self._folder.glob("*")}
        needed = {*manifests, *(name for name in files if name.endswith(".json") and files[name] > long_ago)}
        for manifest in needed & set(files):
            needed.update(json.loads(self._read(manifest))["all"])
        for name in set(files) - needed:
            if files[name] < long_ago:
                (self._folder / name).unlink(missing_ok=True)

    def _put(self, content: bytes, suffix: str) -> str:
        file = self._folder / (_hash(content) + suffix.lower())
        if file.is_file() and file.read_bytes() == content:
            file.touch()
        else:
            write_atomically(file, content)
        return file.name

    def _read(self, name: str) -> bytes:
        file = self._folder / Path(name).name
        try:
            content = file.read_bytes()
        except OSError as error:
            raise PackError(Origin(file).problem("check.unreadable", cause=error.strerror or "")) from error
        if _hash(content) != file.stem:
            raise PackError(Origin(file).problem("check.changed"))
        return content


def _hash(content: bytes) -> str:
    return hashlib.sha256(content).hexdigest()[:24]
