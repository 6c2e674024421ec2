"""One game's folder: its last few saves, and the copy of the files that it is played from."""

import os
import time
from collections.abc import Sequence
from contextlib import suppress
from pathlib import Path
from typing import NamedTuple

from game import data
from game.engine.people import SeatedPerson
from game.packs.pack import Pack
from game.storage.content import Content, copy_behind
from game.storage.files import every_generation, generations, mark_as_played_last, write_atomically
from game.storage.kept_folder import KeptFolder
from game.storage.pack_copy import PackCopy, copy_of
from game.storage.save_format import Encoder, Heading, SavedGame
from game.storage.writer import Writer

GENERATIONS = 3


class Snapshot(NamedTuple):
    saved: SavedGame
    players: list[tuple[str, str]]


class Written(NamedTuple):
    snapshot: Snapshot
    file: Path
    content: bytes


class Slot(KeptFolder[Snapshot]):
    def __init__(self, folder: Path, pack: Pack | None, content: Content, writer: Writer) -> None:
        super().__init__(folder, writer)
        self.pack, self._content = pack, content
        # The rest is the writer's.
        self._written: Written | None = None
        self._copy: PackCopy | None = None
        self._encoder = Encoder()

    @property
    def latest(self) -> SavedGame | None:
        """The game after its last whole action, whether or not that has reached the disk."""
        return self._wanted.saved if self._wanted else None

    def take_up(self, pack: Pack, found: Written) -> None:
        """Goes on from a save that has been read."""
        self.pack, self._written = pack, found
        self._wanted = self._on_disk = found.snapshot

    def save(self, saved: SavedGame, people: Sequence[SeatedPerson]) -> None:
        self.keep(Snapshot(saved, [(person.piece, person.label) for person in people]))

    def _write(self, wanted: Snapshot) -> None:
        if self._failure:
            self._encoder = Encoder()  # It may have stopped halfway.
        pack = self.pack
        assert pack is not None
        manifest = self._keep_content(pack)
        if self._written and self._written.snapshot is wanted and _is_newest(self._written):
            return
        self._hold_lock()
        kept = every_generation(self.folder)
        mark_as_played_last(self.folder)
        # A pack's id is its folder's name, which need not be text that JSON can hold.
        game = os.fsencode(pack.id).decode(errors="replace")
        heading = Heading(game, pack.strings[pack.title.key], manifest, time.time(), wanted.players)
        file = self.folder / f"{int(kept[0].stem) + 1 if kept else 1:06}.json"
        content = self._encoder.encode(heading, wanted.saved)
        write_atomically(file, content)
        self._written = Written(wanted, file, content)
        # Temporary files too, which a power cut may have left.
        for old in (*kept[GENERATIONS - 1 :], *self.folder.glob(".*")):
            with suppress(OSError):
                old.unlink()

    def _keep_content(self, pack: Pack) -> str:
        """Returns the name of its manifest."""
        copy = self._copy or copy_behind(pack)
        if copy is None and not is_shipped(pack):
            # Its files may have been spoilt since it was loaded, and only loading the copy can tell.
            copy = copy_behind(self._content.freeze(pack))
        self._copy = copy = copy or copy_of(pack)
        self._content.keep(copy)
        return copy.manifest

    def _unlink_files(self) -> None:
        # Oldest first, so that a crash in the middle cannot bring back an earlier move.
        for file in reversed(generations(self.folder)):
            file.unlink()


def is_shipped(pack: Pack) -> bool:
    return pack.file.is_relative_to(data.CONFIG)


def _is_newest(written: Written) -> bool:
    try:
        newest = generations(written.file.parent)[:1]
        return written.file in newest and written.file.read_bytes() == written.content
    except OSError:
        return False
