"""A game as a room plays it: a table, with a log, an undo that people would expect, and a save."""

from collections import deque
from collections.abc import Sequence
from typing import Any

from game.engine.match import UNDO_DEPTH
from game.engine.protocol import Action, Answer, Event, Undo
from game.engine.records import Record
from game.engine.text import Text, text
from game.rules.people import Comfort
from game.storage.save_format import SavedGame
from game.storage.saves import Slot
from game.table.journal import lines_for
from game.table.opening import open_table
from game.table.partners import PartnersTable
from game.table.race import RaceTable
from game.table.seating import Entry, is_phone

_LINES_KEPT = 40
_KEYBOARD = -1


class Deed(Record):
    """What undo needs to know of an action."""

    words: Text
    by_bot: bool
    told_a_secret: bool


class SignedUp(Record):
    piece: str
    names: tuple[str, ...]
    bot: bool
    comforts: tuple[Comfort, ...]


class Notes(Record):
    """All of a session that is not its match."""

    signed_up: tuple[SignedUp, ...]
    claims: tuple[tuple[int, int], ...]
    log: tuple[Text, ...]
    deeds: tuple[Deed, ...]


class Session:
    def __init__(self, table: RaceTable | PartnersTable, entries: Sequence[Entry], slot: Slot | None) -> None:
        """With no `slot`, it is never saved."""
        self.table, self.entries, self.slot = table, tuple(entries), slot
        self._lines: deque[tuple[int, Text]] = deque(maxlen=_LINES_KEPT)
        """Each with the number of events that must have been shown before it may be."""
        self._deeds: deque[Deed] = deque(maxlen=UNDO_DEPTH)
        self._standing: Any = table.opening_standing
        self._write_up(table.events)
        table.on_action, table.on_claim = self._noted, self.save

    @classmethod
    def resumed(cls, slot: Slot, saved: SavedGame) -> "Session":
        notes = saved.notes
        assert isinstance(notes, Notes) and slot.pack
        entries = [Entry(one.piece, one.names, one.bot, comforts=one.comforts) for one in notes.signed_up]
        table = open_table(slot.pack, entries, saved.options, saved.state.seed)
        table.restore(saved.state, saved.actions, saved.earlier)
        # A pad's id means nothing after a restart. One that no pad has makes its owner claim the seat again.
        table.claims = {
            seat: device if device == _KEYBOARD or is_phone(device) else _KEYBOARD - 1 - abs(device)
            for seat, device in notes.claims
        }
        session = cls(table, entries, slot)
        session._lines.extend((0, line) for line in notes.log)
        session._deeds.extend(notes.deeds)
        return session

    def log(self, events_shown: int) -> list[Text]:
        return [line for needed, line in self._lines if needed <= events_shown]

    @property
    def undoable(self) -> Sequence[Deed]:
        """What one undo takes back, oldest first: a person's latest action, and the bots' since."""
        deeds = list(self._deeds)
        latest = next((n for n in reversed(range(len(deeds))) if not deeds[n].by_bot), None)
        if latest is None:
            return deeds[-1:] if all(person.bot for person in self.table.people) else ()
        return deeds[latest:]

    def undo(self) -> None:
        deeds, slot, self.slot = self.undoable, self.slot, None  # Saved once, and never half undone.
        for _ in deeds:
            self.table.act(Undo())
        self._lines.append((0, text("log.undone", what=deeds[0].words)))
        self.slot = slot
        self.save()

    def save(self) -> None:
        if self.slot is None:
            return
        table, match = self.table, self.table.match
        notes = Notes(
            tuple(SignedUp(one.piece, one.names, one.bot, one.comforts) for one in self.entries),
            tuple(table.claims.items()),
            tuple(line for _, line in self._lines),
            tuple(self._deeds),
        )
        self.slot.save(
            SavedGame(dict(table.options), match.state, tuple(match.log), match.earlier, notes), table.people
        )

    def _noted(self, action: Action, events: Sequence[Event]) -> None:
        if isinstance(action, Undo):
            self._deeds.pop()
            self._standing = self.table.opening_standing
        else:
            person = self._standing.people[action.seat] if isinstance(action, Answer) else None
            lines = self._write_up(events)
            choice = text("log.choice", name=person.label) if person else text("log.change")
            told = any(event.tells_a_secret for event in events)
            self._deeds.append(Deed(lines[0] if lines else choice, bool(person and person.bot), told))
        self.save()

    def _write_up(self, events: Sequence[Event]) -> list[Text]:
        """The events are the last of the table's."""
        written = []
        for count, event in enumerate(events, len(self.table.events) - len(events) + 1):
            lines = lines_for(self._standing, event)
            self._lines.extend((count, line) for line in lines)
            written += lines
            self._standing = self.table.after(self._standing, event)
        return written
