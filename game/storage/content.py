"""The folder that holds the copies of games in progress. Saves share what their copies have in common."""

import json
import os
import time
from collections.abc import Collection
from contextlib import suppress
from pathlib import Path
from weakref import WeakKeyDictionary

from game.packs.errors import Origin, PackError
from game.packs.loader import load_copy
from game.packs.pack import Pack
from game.storage.files import write_atomically
from game.storage.pack_copy import PackCopy, copy_of, hash_of, is_whole

# Another copy of the console may have stored something that it has yet to write a save for.
_SPARED_SECONDS = 24 * 3600

_loaded_from: WeakKeyDictionary[Pack, PackCopy] = WeakKeyDictionary()


def copy_behind(pack: Pack) -> PackCopy | None:
    """The copy that it was loaded from, unless it was loaded from its own files."""
    return _loaded_from.get(pack)


class Content:
    def __init__(self, folder: Path) -> None:
        self._folder = folder
        self._found_whole: dict[str, tuple[int, ...]] = {}
        """With each one's stamp at the time, so that it is not read again until that changes."""

    def store(self, pack: Pack) -> str:
        """Returns the name of its manifest."""
        copy = copy_behind(pack) or copy_of(pack)
        self.keep(copy)
        return copy.manifest

    def freeze(self, pack: Pack) -> Pack:
        """Stores it, and loads it again from there."""
        copy = copy_of(pack)
        self.keep(copy)
        frozen = self.load(copy.manifest)
        _loaded_from[frozen] = copy  # This one knows the originals of the parts that are not in memory.
        return frozen

    def keep(self, copy: PackCopy) -> None:
        """Writes whichever of its parts are missing or spoilt. When none is, it is quick."""
        for name in copy.names:
            # This runs for every part at every save, and a string is several times quicker than a Path.
            if (stamp := _stamp(f"{self._folder}/{name}")) and self._found_whole.get(name) == stamp:
                continue
            file = self._folder / name
            if not is_whole(file, name):
                write_atomically(file, copy.read(name))
            elif name not in self._found_whole:
                with suppress(OSError):
                    os.utime(file)  # So that it is spared.
            self._found_whole[name] = _stamp(file)

    def load(self, manifest: str) -> Pack:
        """Raises `PackError` if any of it is missing or damaged."""
        copy, listed = PackCopy(), self._read(manifest)
        listing = json.loads(listed)
        for name in listing["all"]:
            copy.add(self._read(name), Path(name).suffix, self._folder / name)
        copy.manifest = copy.add(listed, ".json")
        files = {name: self._folder / part for name, part in listing["files"].items()}
        pack = load_copy(listing["id"], self._folder / listing["game"], files)
        _loaded_from[pack] = copy
        return pack

    def keep_only(self, manifests: Collection[str]) -> None:
        """These, and those that this console is using, stay whatever the clock says."""
        long_ago = time.time() - _SPARED_SECONDS
        files = {file.name: file.stat().st_mtime for file in self._folder.glob("*")}
        in_use = (
            copy.manifest for pack, copy in list(_loaded_from.items()) if pack.file.parent == self._folder
        )
        recent = (name for name in files if name.endswith(".json") and files[name] > long_ago)
        needed = {*manifests, *in_use, *recent}
        for manifest in needed & set(files):
            needed.update(json.loads(self._read(manifest))["all"])
        for name in set(files) - needed:
            if files[name] < long_ago:
                (self._folder / name).unlink(missing_ok=True)

    def _read(self, name: str) -> bytes:
        file = self._folder / Path(name).name
        try:
            content = file.read_bytes()
        except OSError as error:
            raise PackError(Origin(file).problem("check.unreadable", cause=error.strerror or "")) from error
        if hash_of(content) != file.stem:
            raise PackError(Origin(file).problem("check.changed"))
        return content


def _stamp(file: Path | str) -> tuple[int, ...]:
    """Empty for a file that is not there."""
    try:
        status = os.stat(file)  # noqa: PTH116
    except FileNotFoundError:
        return ()
    return status.st_ino, status.st_size, status.st_mtime_ns, status.st_ctime_ns
