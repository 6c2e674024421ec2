"""A game that has been unpacked and found sound, and waits to be put on the shelf."""

import filecmp
from contextlib import suppress
from itertools import takewhile
from pathlib import Path
from typing import Literal

from game.packs.errors import Origin, PackError
from game.packs.files import shipped_games
from game.storage.bundles import names, replacing
from game.storage.bundles.scratch import Scratch, files_in, flush
from game.storage.bundles.unpacking import check_size, disk_trouble, load_from, unpack
from game.storage.files import packs_folder

Choice = Literal["replace", "keep_both"]


class Arrival:
    def __init__(self, file: Path) -> None:
        """Raises `PackError`, and then leaves nothing behind."""
        self.file = file
        with disk_trouble(file):
            check_size(file)
            replacing.recover()
            # Beside the shelf's games, so that a rename is enough to make it one of them.
            self._scratch = Scratch(packs_folder())
            try:
                self.pack = unpack(file, self._scratch.folder)
                self._folder = self.pack.file.parent
                self.id = next(
                    id for id in names.numbered(self.pack.id) if names.folded(id) not in _shipped()
                )
                """The name that it would have. It is never a shipped game's."""
                self.namesake = _shelved().get(names.folded(self.id))
                """What has that name on the shelf now."""
                self.twin = self._twin()
                """The very same game, if it has been installed before."""
            except BaseException:
                self.close()
                raise

    def install(self, choice: Choice | None = None) -> Path:
        """Gives its folder on the shelf. Only `replace` touches a namesake. Raises `PackError`."""
        with disk_trouble(self.file):
            flush(self._folder)
            with replacing.shelf_lock():
                shelved = _shelved()
                old = shelved.get(names.folded(self.id))
                if old and choice == "replace":
                    replacing.replace(old, self._named(old.name))
                    return old
                if old and choice is None:
                    raise PackError(Origin(self.file).problem("bundle.taken", name=old.name))
                taken = {*shelved, *_shipped()}
                id = next(id for id in names.numbered(self.pack.id) if names.folded(id) not in taken)
                return self._named(id).rename(packs_folder() / id)

    def close(self) -> None:
        self._scratch.close()

    def _named(self, id: str) -> Path:
        """A game may name its files through its own folder, and then works under no other name."""
        if id != self._folder.name:
            self._folder = self._folder.rename(self._folder.with_name(id))
            load_from(self._folder, self.file)
        return self._folder

    def _twin(self) -> Path | None:
        shelved = _shelved()
        ids = map(names.folded, names.numbered(self.pack.id))
        taken = takewhile({*shelved, *_shipped()}.__contains__, ids)
        return next((shelved[id] for id in taken if id in shelved and self._is_all_in(shelved[id])), None)

    def _is_all_in(self, folder: Path) -> bool:
        """Its author's own folder may hold more, such as drafts."""
        folder = folder.parent.resolve() / folder.name
        with suppress(OSError, RuntimeError):  # The latter is for a loop of links.
            pairs = ((file, folder / file.relative_to(self._folder)) for file in files_in(self._folder))
            return all(
                theirs.resolve() == theirs and filecmp.cmp(ours, theirs, shallow=False)
                for ours, theirs in pairs
            )
        return False


def _shelved() -> dict[str, Path]:
    return {names.folded(one.name): one for one in sorted(packs_folder().iterdir())}


def _shipped() -> set[str]:
    return set(map(names.folded, shipped_games()))
