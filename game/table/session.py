"""A game as a room plays it: a table, with a log, an undo that people would expect, and a save."""

from collections import deque
from collections.abc import Sequence
from typing import Any

from game.engine.match import UNDO_DEPTH
from game.engine.protocol import Action, Answer, Event, TimeUp, Undo
from game.engine.records import Record
from game.engine.text import Text, text
from game.rules.people import Comforts, Person
from game.rules.race.host import SetComfort
from game.storage.comforts import KnownComforts
from game.storage.guest_book import RoomRecord
from game.storage.save_format import SavedGame
from game.storage.saves import Slot
from game.table.journal import lines_for
from game.table.opening import open_table
from game.table.partners import PartnersTable
from game.table.race import RaceTable
from game.table.refitting import fits
from game.table.seating import Entry, is_phone

_LINES_KEPT = 40
_KEYBOARD = -1


class Deed(Record):
    """What undo needs to know of an action."""

    words: Text
    by_bot: bool
    told_a_secret: bool
    seats_changed: tuple[tuple[int, int | None], ...] = ()
    """The seats to which it gave another person or name, each with the device that held it until then."""


class SignedUp(Record):
    piece: str
    names: tuple[str, ...]
    bot: bool
    comforts: tuple[Comforts, ...]


class Notes(Record):
    """All of a session that is not its match."""

    signed_up: tuple[SignedUp, ...]
    claims: tuple[tuple[int, int], ...]
    log: tuple[Text, ...]
    deeds: tuple[Deed, ...]
    room: RoomRecord | None = None


class Session:
    def __init__(self, table: RaceTable | PartnersTable, entries: Sequence[Entry], slot: Slot | None) -> None:
        """With no `slot`, it is never saved."""
        self.table, self.entries, self.slot = table, tuple(entries), slot
        self._lines: deque[tuple[int, Text]] = deque(maxlen=_LINES_KEPT)
        """Each with the number of events that must have been shown before it may be."""
        self._deeds: deque[Deed] = deque(maxlen=UNDO_DEPTH)
        self._known = KnownComforts()
        self._standing: Any = table.opening_standing
        self._write_up(table.events)
        table.on_action, table.on_claim = self._noted, self.save

    @classmethod
    def resumed(cls, slot: Slot, saved: SavedGame) -> "Session":
        notes = saved.notes
        assert isinstance(notes, Notes) and slot.pack
        entries = [Entry(one.piece, one.names, one.bot, comforts=one.comforts) for one in notes.signed_up]
        table = open_table(slot.pack, entries, saved.options, saved.state.seed)
        kept = [n for n, state in enumerate(saved.earlier) if fits(state, slot.pack)]
        deeds = [notes.deeds[n] for n in kept]
        table.restore(saved.state, saved.actions, [saved.earlier[n] for n in kept])
        if not fits(saved.state, slot.pack):
            table.act(Undo())
            deeds.pop()
        # A pad's id means nothing after a restart. One that no pad has makes its owner claim the seat again.
        table.claims = {
            seat: device if device == _KEYBOARD or is_phone(device) else _KEYBOARD - 1 - abs(device)
            for seat, device in notes.claims
            if seat < len(table.people)
        }
        table.room = notes.room
        session = cls(table, entries, slot)
        session._lines.extend((0, line) for line in notes.log)
        session._deeds.extend(deeds)
        return session

    def share_comforts(self, known: KnownComforts) -> None:
        """From now on, limits go there for the next game, and those who arrive bring theirs from there."""
        self._known = known
        self._note_comforts()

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
        try:
            for deed in reversed(deeds):
                self.table.act(Undo())
                # A device that came with the change goes with it, or it would hold somebody else's seat.
                claims = self.table.claims
                self.table.claim([seat for seat, was in deed.seats_changed if claims.get(seat) != was], None)
        finally:
            self.slot = slot
        self._lines.append((0, text("log.undone", what=deeds[0].words)))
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
            table.room,
        )
        self.slot.save(
            SavedGame(dict(table.options), match.state, tuple(match.log), match.earlier, notes), table.people
        )

    def _noted(self, action: Action, events: Sequence[Event]) -> None:
        table, before = self.table, self._standing.people
        if isinstance(action, Undo):
            self._deeds.pop()
            self._standing = table.opening_standing
        lines = self._write_up(events)
        changed = [person for person in table.people if person not in before]
        if table.match.made_an_undo_step(action):
            # A choice that the room was told nothing of may be a pass, so it never has a name on it.
            unspoken = text("log.choice" if isinstance(action, Answer | TimeUp) else "log.change")
            deed = Deed(
                lines[0] if lines else unspoken,
                isinstance(action, Answer) and before[action.seat].bot,
                any(event.tells_a_secret for event in events),
                tuple((person.seat, table.claims.get(person.seat)) for person in changed),
            )
            self._deeds.append(deed)
        self._recall_comforts(changed)
        if changed or isinstance(action, SetComfort) or not table.view().prompts:
            self._note_comforts()
        self.save()

    def _recall_comforts(self, people: Sequence[Person]) -> None:
        table = self.table
        for person in people if table.pack.couples else ():
            for comfort in self._known.of(person.name):
                if (
                    comfort.key not in [one.key for one in table.comforts(person.seat)]
                    and table.view().prompts
                ):
                    table.act(SetComfort(person.seat, comfort))

    def _note_comforts(self) -> None:
        self._known.note({person.name: self.table.comforts(person.seat) for person in self.table.people})

    def _write_up(self, events: Sequence[Event]) -> list[Text]:
        """The events are the last of the table's."""
        written = []
        for count, event in enumerate(events, len(self.table.events) - len(events) + 1):
            lines = lines_for(self._standing, event)
            self._lines.extend((count, line) for line in lines)
            written += lines
            self._standing = self.table.after(self._standing, event)
        return written
