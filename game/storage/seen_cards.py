"""`seen.json`: the cards that the room has been shown, so that later games can deal the others first."""

from collections.abc import Collection
from functools import partial
from pathlib import Path
from typing import Annotated

import msgspec

from game.engine.text import Text, text
from game.storage.files import set_aside, write_atomically
from game.storage.writer import Writer

FILE = "seen.json"
FORMAT = 1
MOST_CARDS = 20_000
"""Twice the largest deck that a pack may have."""

LastSeen = dict[Annotated[str, msgspec.Meta(max_length=16)], Annotated[int, msgspec.Meta(ge=1, lt=2**31)]]
"""By each card's hash, the number of the latest game that showed it.

The order within a game is not kept. It would tell whose card each was, and which had been exchanged.
"""


class Damaged(Exception):
    pass


class Newer(Exception):
    pass


class _Version(msgspec.Struct):
    format: Annotated[int, msgspec.Meta(ge=1)]


class _File(_Version):
    cards: LastSeen


def read(file: Path) -> LastSeen:
    """Raises `Damaged`, `Newer` or `OSError`, and leaves the file as it is."""
    try:
        content = file.read_bytes()
        if msgspec.json.decode(content, type=_Version).format > FORMAT:
            raise Newer
        return msgspec.json.decode(content, type=_File).cards
    except (FileNotFoundError, NotADirectoryError):
        return {}
    except (msgspec.DecodeError, UnicodeError, RecursionError) as error:
        raise Damaged from error


class SeenCards:
    """The file is read afresh for each game and each write, since another window may be adding to it."""

    def __init__(self, folder: Path, writer: Writer) -> None:
        self._file, self._writer = folder / FILE, writer
        self._of_this_run: LastSeen = {}
        self._game = 1
        # While these differ, the file still holds what the host has asked to forget.
        self._times_forgotten = self._times_erased = 0
        self._warning: Text | None = None
        self._told: set[Text] = set()

    def begin_game(self) -> LastSeen:
        """What has been seen so far. The cards that are added from now on count as later than those."""
        cards = self._read_or_set_aside() if self._times_erased == self._times_forgotten else None
        cards = _together(cards or {}, self._of_this_run)
        self._game = max(cards.values(), default=0) + 1
        return cards

    def add(self, hashes: Collection[str]) -> None:
        if any(self._of_this_run.get(one) != self._game for one in hashes):
            self._of_this_run |= dict.fromkeys(hashes, self._game)
            self._save()

    def forget(self) -> None:
        self._of_this_run = {}
        self._times_forgotten += 1
        self._save()

    def count(self) -> int:
        try:
            stored = read(self._file) if self._times_erased == self._times_forgotten else {}
        except (Damaged, Newer, OSError):
            stored = {}
        return len(stored | self._of_this_run)

    def take_warning(self) -> Text | None:
        """What has gone wrong with the file, if the room has yet to be told."""
        if (warning := self._warning) is None or warning in self._told:
            return None
        self._told.add(warning)
        return warning

    def _save(self) -> None:
        self._writer.submit(self, partial(self._write, dict(self._of_this_run), self._times_forgotten))

    def _write(self, of_this_run: LastSeen, times_forgotten: int) -> None:
        if (stored := self._read_or_set_aside()) is None:
            return
        cards = _together(stored if times_forgotten == self._times_erased else {}, of_this_run)
        if len(cards) > MOST_CARDS:
            cards = {one: cards[one] for one in sorted(cards, key=cards.__getitem__)[-MOST_CARDS:]}
        try:
            if cards:
                write_atomically(self._file, msgspec.json.encode(_File(FORMAT, cards), order="sorted"))
            else:
                self._file.unlink(missing_ok=True)
            self._times_erased = times_forgotten
        except OSError:  # The next card's write has this one too.
            self._warning = text("warning.seen_unsaved")

    def _read_or_set_aside(self) -> LastSeen | None:
        """None for a file that must be left alone."""
        try:
            try:
                return read(self._file)
            except Damaged:
                self._warning = text("warning.seen_damaged", file=set_aside(self._file).name)
                return {}
        except Newer:
            self._warning = text("warning.seen_newer")
        except OSError:
            self._warning = text("warning.seen_unsaved")
        return None


def _together(stored: LastSeen, added: LastSeen) -> LastSeen:
    return stored | {one: max(game, stored.get(one, 0)) for one, game in added.items()}
