"""A game as a room plays it: a table, with a log, an undo that people would expect, and a save."""

from collections import deque
from collections.abc import Callable, Sequence

from game.engine.match import UNDO_DEPTH
from game.engine.protocol import Action, Answer, Event, Standing, TimeUp, Undo
from game.engine.text import Text, text
from game.storage.notes import Notes, SavedPerson, UndoEntry
from game.storage.save_format import SavedGame
from game.storage.saves import Slot
from game.table.families import TABLES
from game.table.options import complete
from game.table.party import Party, Person, after_a_restart
from game.table.table import AnyTable

_LINES_KEPT = 40


class Session:
    def __init__(self, table: AnyTable, slot: Slot | None) -> None:
        """`slot` is where the game is saved. The kiosk's demonstration has none."""
        self.table, self.slot = table, slot
        self._lines: deque[tuple[int, Text]] = deque(maxlen=_LINES_KEPT)
        """Each with the number of events that must have been shown before it may be."""
        self._undo: deque[UndoEntry] = deque(maxlen=UNDO_DEPTH)
        self._standing: Standing = table.opening_standing
        self.on_save: Callable[[], None] | None = None
        self._write_up(table.events)
        table.on_action, table.on_change = self._noted, self.save

    @classmethod
    def resumed(cls, slot: Slot, saved: SavedGame, party: Party) -> "Session":
        notes, pack = saved.notes, slot.pack
        assert pack
        table = TABLES[pack.family](
            pack, notes.entrants, complete(pack, saved.options), saved.state.seed, party
        )
        # Those whom the party knows by id go first, or a namesake could be taken for one of them.
        for one in sorted(notes.people, key=lambda one: party.with_id(one.id) is None):
            arrival = Person(one.name, after_a_restart(one.device), nickname=one.nickname, id=one.id)
            table.people_by_id[one.id] = party.take_back(arrival, table.people_by_id.values())
        kept = [n for n, state in enumerate(saved.earlier) if table.fits(state)]
        undo = [notes.undo[n] for n in kept]
        table.restore(saved.state, saved.actions, [saved.earlier[n] for n in kept])
        table.tallies.restore(
            notes.tallies, notes.tallies_before, [n in kept for n in range(len(notes.undo))]
        )
        if not table.fits(saved.state):
            table.act(Undo())
            undo.pop()
        table.resume()
        table.room, table.guesses.record = notes.room, notes.guessed
        session = cls(table, slot)
        session._lines.extend((0, line) for line in notes.log)
        session._undo.extend(undo)
        return session

    def log(self, events_shown: int) -> list[Text]:
        return [line for needed, line in self._lines if needed <= events_shown]

    @property
    def undoable(self) -> Sequence[UndoEntry]:
        """What one undo takes back, oldest first: a person's latest action, and the bots' since."""
        entries = list(self._undo)
        latest = next((n for n in reversed(range(len(entries))) if not entries[n].by_bot), None)
        if latest is None:
            return entries[-1:] if all(person.bot for person in self.table.people) else ()
        return entries[latest:]

    def undo(self) -> None:
        table, entries, before = self.table, self.undoable, self.table.people
        slot, self.slot = self.slot, None  # Saved once, and never half undone.
        try:
            for _ in entries:
                table.act(Undo())
            # Whoever had taken over from a bot must not go on seeing its hand.
            bots = (one.seat for one in table.people if one.bot and not one.stand_in)
            table.claim([seat for seat in bots if not before[seat].bot], None)
        finally:
            self.slot = slot
        self._lines.append((0, text("log.undone", what=entries[0].words)))
        self.save()

    def save(self) -> None:
        if self.slot is None:
            return
        table, match = self.table, self.table.match
        persons = table.people_by_id | {one.person: table.person(one.seat) for one in table.people}
        notes = Notes(
            table.entrants,
            tuple(SavedPerson(id, one.name, one.nickname, one.device) for id, one in persons.items()),
            tuple(line for _, line in self._lines),
            tuple(self._undo),
            table.room,
            table.tallies.now,
            table.tallies.before,
            table.guesses.record,
        )
        self.slot.save(
            SavedGame(dict(table.options), match.state, tuple(match.log), match.earlier, notes), table.people
        )
        if self.on_save:
            self.on_save()

    def _noted(self, action: Action, events: Sequence[Event]) -> None:
        table, before = self.table, self._standing.people
        if isinstance(action, Undo):
            self._undo.pop()
            self._standing = table.opening_standing
        lines = self._write_up(events)
        if table.match.made_an_undo_step(action):
            # A choice that the room was told nothing of may be a pass, so it never has a name on it.
            unspoken = text("log.choice" if isinstance(action, Answer | TimeUp) else "log.change")
            by_bot = table.reseating or (isinstance(action, Answer) and before[action.seat].bot)
            self._undo.append(
                UndoEntry(
                    lines[0] if lines else unspoken, by_bot, any(event.tells_a_secret for event in events)
                )
            )
        if not table.match.state.prompts:
            table.party.save()  # The evening is counted from its latest game.
        self.save()

    def _write_up(self, events: Sequence[Event]) -> list[Text]:
        """Adds the table's latest events to the log, and returns their lines."""
        written: list[Text] = []
        for count, event in enumerate(events, len(self.table.events) - len(events) + 1):
            lines = event.log_lines(self._standing)
            self._lines.extend((count, line) for line in lines)
            written += lines
            self._standing = event.after(self._standing)
        return written
