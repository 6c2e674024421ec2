"""One game's folder, kept up to date with the game whatever happens to the disk."""

import errno
import os
import shutil
import time
from collections.abc import Sequence
from contextlib import suppress
from pathlib import Path
from typing import NamedTuple

from filelock import FileLock

from game import data
from game.engine.people import SeatedPerson
from game.engine.text import Text, text
from game.packs.errors import PackError
from game.packs.pack import Pack
from game.storage.content import Content, copy_behind
from game.storage.error_log import log_error
from game.storage.files import every_generation, generations, mark_as_played_last, write_atomically
from game.storage.pack_copy import PackCopy, PartLost, copy_of
from game.storage.save_format import Encoder, Heading, SavedGame
from game.storage.writer import RETRY_SECONDS, Writer
from game.tiled.model import MapError

GENERATIONS = 3
_PATIENCE_SECONDS = 8


class Snapshot(NamedTuple):
    saved: SavedGame
    players: list[tuple[str, str]]


class Written(NamedTuple):
    snapshot: Snapshot
    file: Path
    content: bytes


class Slot:
    """No other copy of the console can use the folder while this one has it."""

    def __init__(self, folder: Path, pack: Pack | None, content: Content, writer: Writer) -> None:
        self.folder, self.pack = folder, pack
        self._content, self._writer = content, writer
        self._lock = FileLock(folder / "lock", timeout=0, thread_local=False)
        self._wanted: Snapshot | None = None
        self._unchecked = 0.0
        self._waiting_since: float | None = None
        # The rest is the writer's.
        self._written: Written | None = None
        self._failure: Text | None = None
        self._copy: PackCopy | None = None
        self._encoder = Encoder()

    @property
    def latest(self) -> SavedGame | None:
        """The game after its last whole action, whether or not that has reached the disk."""
        return self._wanted.saved if self._wanted else None

    @property
    def trouble(self) -> Text | None:
        """Why the game is not being saved. A write that is only under way is no trouble."""
        since = self._waiting_since
        overdue = since is not None and time.monotonic() - since > _PATIENCE_SECONDS
        return self.unsaved if self._failure or overdue else None

    @property
    def unsaved(self) -> Text | None:
        """Why the latest action is not on disk, for whoever has already waited for the writer."""
        if self._wanted is None:
            return None
        behind = self._written is None or self._written.snapshot is not self._wanted
        return self._failure or (text("saving.trouble.slow") if behind else None)

    def lock(self) -> None:
        self.folder.mkdir(parents=True, exist_ok=True)
        if not (self.folder / "lock").exists():  # A lock on a file that has been deleted keeps nobody out.
            self._lock.release()
        if not self._lock.is_locked:
            self._lock.acquire()

    def take_up(self, pack: Pack, found: Written) -> None:
        """Goes on from a save that has been read."""
        self.pack, self._wanted, self._written = pack, found.snapshot, found

    def save(self, saved: SavedGame, people: Sequence[SeatedPerson]) -> None:
        self._wanted = Snapshot(saved, [(person.piece, person.label) for person in people])
        self._check()

    def tend(self, seconds: float) -> None:
        """Every so often it tries a failed save again, and puts back what has been deleted or spoilt."""
        self._unchecked += seconds
        if self._unchecked >= RETRY_SECONDS:
            self._check()

    def make_sure(self) -> Text | None:
        """Waits until the game is on disk, or else says why it is not."""
        self._check()
        self._writer.flush()
        return self.unsaved

    def close(self) -> None:
        """Leaves the game to be continued, by this copy of the console or another."""
        self._check()
        self._writer.submit((self, "close"), self._lock.release)

    def discard(self) -> None:
        self._wanted = None
        self._writer.submit(self, self._remove)

    def _check(self) -> None:
        self._unchecked, self._waiting_since = 0, self._waiting_since or time.monotonic()
        self._writer.submit(self, self._catch_up)

    def _catch_up(self) -> None:
        try:
            if wanted := self._wanted:
                self._put_on_disk(wanted)
            self._failure = None
        except Exception as error:
            before, self._failure = self._failure, in_words(error)
            self._encoder = Encoder()  # It may have stopped halfway.
            if self._failure != before:
                log_error("a save failed", error)
        self._waiting_since = None

    def _put_on_disk(self, wanted: Snapshot) -> None:
        pack = self.pack
        assert pack is not None
        manifest = self._keep_content(pack)
        if self._written and self._written.snapshot is wanted and _is_newest(self._written):
            return
        self.lock()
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

    def _remove(self) -> None:
        with suppress(OSError):
            # Oldest first, so that a crash in the middle cannot bring back an earlier move.
            for file in reversed(generations(self.folder)):
                file.unlink()
        self._lock.release()
        shutil.rmtree(self.folder, ignore_errors=True)


def is_shipped(pack: Pack) -> bool:
    return pack.file.is_relative_to(data.CONFIG)


def _is_newest(written: Written) -> bool:
    try:
        newest = generations(written.file.parent)[:1]
        return written.file in newest and written.file.read_bytes() == written.content
    except OSError:
        return False


def in_words(error: Exception) -> Text:
    if isinstance(error, PackError | MapError | PartLost):
        return text("saving.trouble.files")
    if not isinstance(error, OSError):
        return text("saving.trouble.other")
    full = error.errno in (errno.ENOSPC, errno.EDQUOT, errno.EFBIG)
    return text("warning.disk_full" if full else "warning.unsaved")
