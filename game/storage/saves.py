"""Unfinished games on disk. Each has a folder, with its last three generations and a lock."""

import shutil
from collections.abc import Sequence
from contextlib import suppress
from functools import partial
from pathlib import Path
from typing import NamedTuple

from filelock import FileLock, Timeout

from game.engine.protocol import Refused
from game.engine.text import Text, text
from game.packs.errors import PackError
from game.packs.pack import Pack
from game.storage import save_format
from game.storage.content import Content, copy_behind
from game.storage.files import (
    PARTIES,
    changed_at,
    every_generation,
    generations,
    new_name,
    saved_games,
    set_aside,
)
from game.storage.library import open_game
from game.storage.save_format import Damaged, Heading, Newer, SavedGame
from game.storage.slot import Slot, Snapshot, Written, is_shipped
from game.storage.writer import Writer
from game.tiled.model import MapError

__all__ = ["Saves", "Slot", "Unfinished", "in_use"]


class Unfinished(NamedTuple):
    folder: Path
    heading: Heading | None
    """None if none of its saves can be read."""
    is_newer: bool
    """It was saved by a newer version."""
    changed_at: float
    """For people to read. Nothing is decided by it, since a clock can be wrong."""

    @property
    def is_a_party(self) -> bool:
        return self.folder.parent.name == PARTIES


class Saves:
    def __init__(self, folder: Path, writer: Writer) -> None:
        self._folder, self.writer = folder / "saves", writer
        self.content = Content(folder / "content")

    def frozen(self, pack: Pack) -> Pack:
        """The pack as loaded from a copy of its files. Shipped files do not change under a running game."""
        if is_shipped(pack) or copy_behind(pack):
            return pack
        try:
            return self.content.freeze(pack)
        except Exception:  # The game goes on. Its first save tries again, and says what is wrong.
            return pack

    def new(self, pack: Pack) -> Slot:
        return Slot(self._folder / new_name(), pack, self.content, self.writer)

    def unfinished(self) -> list[Unfinished]:
        """The one played last comes first. Those that are being played are left out."""
        self.writer.flush()
        return [_summary(folder) for folder in saved_games(self._folder) if not in_use(folder)]

    def open(self, folder: Path) -> tuple[Slot, SavedGame, Text | None]:
        """With a word for the screen if a generation was damaged. Raises `Refused` if none can be used."""
        slot = self._take(folder)
        try:
            return (slot, *self._latest_good(slot))
        except Exception:
            slot.close()
            raise

    def discard(self, folder: Path) -> None:
        """Raises `Refused` if it is being played, or will not go."""
        self._take(folder).discard()
        self.writer.flush()
        if generations(folder):
            raise Refused(text("saving.not_discarded", folder=str(folder)))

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
        self.writer.submit("tidy", self._tidy)

    def _tidy(self) -> None:
        """If it cannot be told what some save needs, nothing goes."""
        with suppress(OSError, PackError):
            games = self._folder.iterdir() if self._folder.exists() else ()
            headings = [_summary(game).heading for game in games if game.is_dir() and every_generation(game)]
            if None not in headings:
                self.content.keep_only([heading.content for heading in headings if heading])

    def _take(self, folder: Path) -> Slot:
        slot = Slot(folder, None, self.content, self.writer)
        slot.take()
        return slot

    def _latest_good(self, slot: Slot) -> tuple[SavedGame, Text | None]:
        notice, refusal = None, text("refused.save_damaged", folder=str(slot.folder))
        for file in generations(slot.folder):
            try:
                content = file.read_bytes()
                heading, saved = (
                    save_format.heading_of(content),
                    save_format.decode(content, self._folder.parent),
                )
            except Newer:
                raise Refused(text("refused.save_newer")) from None
            except Damaged:
                with suppress(OSError):
                    set_aside(file)
            except OSError as error:  # It may be whole, and readable another day.
                refusal = text("saving.unreadable", folder=str(slot.folder), cause=error.strerror or "")
            else:
                slot.take_up(self._pack_of(heading), Written(Snapshot(saved, heading.players), file, content))
                return saved, notice
            notice = text("warning.save_damaged")
        raise Refused(refusal)

    def _pack_of(self, heading: Heading) -> Pack:
        with suppress(PackError):
            return self.content.load(heading.content)
        # Storing the game again mends the copy, if it is still on the shelf and has not changed.
        with suppress(PackError, MapError, OSError):
            self.content.store(open_game(heading.game))
        try:
            return self.content.load(heading.content)
        except PackError as error:
            raise Refused(text("refused.save_content", cause=str(error))) from None


def _summary(folder: Path) -> Unfinished:
    files = generations(folder)
    try:
        return Unfinished(folder, _heading(files), False, changed_at(folder))
    except Newer:
        return Unfinished(folder, None, True, changed_at(folder))


def _heading(files: Sequence[Path]) -> Heading | None:
    for file in files:
        with suppress(Damaged, OSError):
            return save_format.heading_of(file.read_bytes())
    return None


def _is_newer(file: Path) -> bool:
    try:
        save_format.heading_of(file.read_bytes())
    except (Newer, Damaged) as error:
        return isinstance(error, Newer)
    return False


def in_use(folder: Path) -> bool:
    try:
        with FileLock(folder / "lock", timeout=0):
            return False
    except Timeout:
        return True
    except OSError:
        return False
