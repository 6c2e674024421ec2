"""Unfinished games on disk. Each has a folder, with its last three generations and a lock."""

import errno
import secrets
import shutil
import time
from collections.abc import Sequence
from contextlib import suppress
from functools import partial
from pathlib import Path
from typing import NamedTuple

from filelock import FileLock, Timeout

from game import data
from game.engine.protocol import Refused
from game.engine.text import Text, text
from game.packs.errors import PackError
from game.packs.loader import load_pack, shipped_games
from game.packs.pack import Pack
from game.rules.people import Person
from game.storage import save_format
from game.storage.content import Content
from game.storage.files import generations, set_aside, write_atomically
from game.storage.save_format import Damaged, Heading, Newer, SavedGame
from game.storage.writer import Writer

GENERATIONS = 3


class Unfinished(NamedTuple):
    folder: Path
    heading: Heading | None
    """None if it is damaged throughout, or from a newer version."""
    changed_at: float


class Slot:
    """One game's folder, which no other copy of the console can use while this one has it."""

    def __init__(self, saves: "Saves", folder: Path, pack: Pack | None) -> None:
        self._saves, self.folder, self.pack = saves, folder, pack
        self._content = ""
        self._lock = FileLock(folder / "lock", timeout=0, thread_local=False)
        self._encoder = save_format.Encoder()
        self.trouble: Text | None = None
        """Why the latest save failed, if it did."""

    def lock(self) -> None:
        self.folder.mkdir(parents=True, exist_ok=True)
        if not self._lock.is_locked:
            self._lock.acquire()

    def save(self, saved: SavedGame, people: Sequence[Person]) -> None:
        players = [(person.piece, person.label) for person in people]
        self._saves.writer.submit(self, partial(self._write, saved, players))

    def close(self) -> None:
        """Leaves the game to be continued, by this copy of the console or another."""
        self._saves.writer.submit((self, "close"), self._lock.release)

    def discard(self) -> None:
        self._saves.writer.submit(self, self._remove)

    def _write(self, saved: SavedGame, players: list[tuple[str, str]]) -> None:
        pack = self.pack
        assert pack is not None
        try:
            self.lock()
            self._content = self._content or self._saves.content.store(pack)
            heading = Heading(pack.id, pack.strings[pack.title.key], self._content, time.time(), players)
            kept = generations(self.folder)
            number = int(kept[0].stem) + 1 if kept else 1
            write_atomically(self.folder / f"{number:06}.json", self._encoder.encode(heading, saved))
            # Temporary files too, which a power cut may have left.
            for old in (*kept[GENERATIONS - 1 :], *self.folder.glob(".*")):
                old.unlink(missing_ok=True)
            self.trouble = None
        except OSError as error:
            full = error.errno in (errno.ENOSPC, errno.EDQUOT, errno.EFBIG)
            self.trouble = text("warning.disk_full" if full else "warning.unsaved")

    def _remove(self) -> None:
        with suppress(OSError):
            # Oldest first, so that a crash in the middle cannot bring back an earlier move.
            for file in reversed(generations(self.folder)):
                file.unlink()
        self._lock.release()
        shutil.rmtree(self.folder, ignore_errors=True)


class Saves:
    def __init__(self, folder: Path, writer: Writer) -> None:
        self._folder, self.writer = folder / "saves", writer
        self.content = Content(folder / "content")

    def frozen(self, pack: Pack) -> Pack:
        """The pack as loaded from a copy of its files. Shipped files do not change under a running game."""
        if pack.file.is_relative_to(data.CONFIG) or self.content.holds(pack):
            return pack
        try:
            return self.content.load(self.content.store(pack))
        except (OSError, PackError):  # The game goes on, and its first save will say what is wrong.
            return pack

    def new(self, pack: Pack) -> Slot:
        name = f"{time.strftime('%Y%m%d-%H%M%S')}-{secrets.token_hex(3)}"
        return Slot(self, self._folder / name, pack)

    def unfinished(self) -> list[Unfinished]:
        """Latest first, without those that are being played."""
        self.writer.flush()
        return sorted(
            (game for game in self._all() if not _in_use(game.folder)), key=lambda game: -game.changed_at
        )

    def open(self, folder: Path) -> tuple[Slot, SavedGame, Text | None]:
        """With a word for the screen if a generation was damaged. Raises `Refused` if none can be used."""
        slot = Slot(self, folder, None)
        try:
            slot.lock()
        except Timeout:
            raise Refused(text("refused.save_in_use")) from None
        except OSError:  # A folder that cannot be written can still be read.
            pass
        try:
            return (slot, *self._latest_good(slot))
        except Refused:
            slot.close()
            raise

    def discard_all(self) -> None:
        """Damaged ones too, but not a newer version's. Only for a folder that no other console uses."""
        self.writer.submit("discard all", partial(self._discard_all, set(self._folder.glob("*"))))

    def _discard_all(self, folders: set[Path]) -> None:
        for folder in folders:
            with suppress(OSError):
                if not any(map(_is_newer, generations(folder))):
                    shutil.rmtree(folder)

    def tidy(self) -> None:
        """Drops the copies of content that no save needs any more."""

        def work() -> None:
            with suppress(OSError, PackError):
                headings = [game.heading for game in self._all()]
                if None not in headings:
                    self.content.keep_only([heading.content for heading in headings if heading])

        self.writer.submit("tidy", work)

    def _all(self) -> list[Unfinished]:
        found = []
        for folder in self._folder.glob("*"):
            with suppress(OSError):
                if files := generations(folder):
                    found.append(Unfinished(folder, _heading(files), files[0].stat().st_mtime))
        return found

    def _latest_good(self, slot: Slot) -> tuple[SavedGame, Text | None]:
        notice = None
        for file in generations(slot.folder):
            try:
                content = file.read_bytes()
                heading, saved = save_format.heading_of(content), save_format.decode(content)
            except Newer:
                raise Refused(text("refused.save_newer")) from None
            except (Damaged, OSError):
                notice = text("warning.save_damaged")
                with suppress(OSError):
                    set_aside(file)
                continue
            slot.pack = self._pack_of(heading)
            return saved, notice
        raise Refused(text("refused.save_damaged", folder=str(slot.folder)))

    def _pack_of(self, heading: Heading) -> Pack:
        with suppress(PackError):
            return self.content.load(heading.content)
        try:
            if heading.game in shipped_games():  # Storing it again mends the copy, if it is the same game.
                self.content.store(load_pack(heading.game))
            return self.content.load(heading.content)
        except (PackError, OSError) as error:
            raise Refused(text("refused.save_content", cause=str(error))) from None


def _heading(files: Sequence[Path]) -> Heading | None:
    for file in files:
        try:
            return save_format.heading_of(file.read_bytes())
        except Newer:
            break
        except Damaged:
            continue
    return None


def _is_newer(file: Path) -> bool:
    try:
        save_format.heading_of(file.read_bytes())
    except (Newer, Damaged) as error:
        return isinstance(error, Newer)
    return False


def _in_use(folder: Path) -> bool:
    try:
        with FileLock(folder / "lock", timeout=0):
            return False
    except Timeout:
        return True
    except OSError:
        return False
