"""The players and options of a game that has not started yet."""

from collections.abc import Mapping, Sequence
from dataclasses import replace
from typing import Self

from game.packs.pack import Pack
from game.rules.people import Comfort
from game.storage.settings import LastParty, SavedEntry
from game.table import options
from game.table.families import TABLES
from game.table.names import tidy
from game.table.party import Party, Person
from game.table.seating import PIECES, TRIO, Entry, all_in_party, blank_entry, free_piece

# At a table of four, bots take the seats in this order, so that two people are left as partners.
_BOT_SEATS = (3, 1, 2, 0)


class SignUpSheet:
    def __init__(self, pack: Pack, entries: Sequence[Entry] = (), chosen: Mapping[str, object] = {}) -> None:
        self.pack = pack
        self.entries = list(entries)
        self.options = options.complete(pack, chosen)
        self.party = Party()
        """Where its people are from. The console gives it the evening's own, with `take_people_from`."""
        if not pack.can_start_with(len(self.entries)):
            self._fill_up(bot=False)

    def _fill_up(self, bot: bool) -> None:
        while len(self.entries) < self.pack.entrants[0]:
            self.entries.append(self._blank(bot))

    @classmethod
    def remembered(cls, pack: Pack, party: LastParty | None, chosen: Mapping[str, str]) -> Self:
        """The last party, as far as it still makes sense: the game, or the file, may have been edited."""
        if party is None:
            return cls(pack, (), chosen)
        kept = options.complete(pack, chosen)
        asked = [options.checked(pack, name, value) for name, value in chosen.items()]
        for name, value in (*party.options.items(), *asked):
            if value in pack.options.get(name, ()):
                kept = options.choosing(pack, kept, name, value)
        entries: list[Entry] = []
        for saved in party.entries[: pack.entrants[-1]]:
            taken = [entry.piece for entry in entries]
            piece = saved.piece if saved.piece in set(PIECES) - set(taken) else free_piece(taken)
            size = (
                1 if not pack.couples else TRIO if len(saved.names) == TRIO and not _has_trio(entries) else 2
            )
            entries.append(Entry.of(piece, map(tidy, [*saved.names, "", ""][:size]), saved.bot))
        sheet = cls(pack, entries, kept)
        sheet._fill_up(bot=False)  # Practice is chosen afresh.
        return sheet

    @classmethod
    def for_people(cls, pack: Pack, people: int, chosen: Mapping[str, str] = {}) -> Self:
        """With no names. Bots make up the fewest that the game takes, and nobody plays alone."""
        size = max(pack.entrants[0], people, min(2, pack.entrants[-1]))
        sheet = cls(pack, [blank_entry(pack, PIECES[n], n >= people) for n in range(size)], chosen)
        if pack.teams:
            sheet.set_bot_count(0)
            sheet.set_bot_count(size - people)
        return sheet

    def to_remember(self) -> LastParty:
        entries = [SavedEntry(piece=one.piece, names=list(one.names), bot=one.bot) for one in self.entries]
        # The next party may be different company, so how bold it may get is chosen afresh.
        kept = {name: one for name, one in self.options.items() if name not in ("level", "own-letters")}
        return LastParty(entries=entries, options=kept)

    def take_people_from(self, party: Party) -> None:
        """Takes its people from this party, so that those who are known bring their limits and phones."""
        self.party = party
        self.entries[:] = all_in_party(self.entries, party)

    def put(self, index: int, entry: Entry) -> None:
        self.entries[index] = entry
        self.take_people_from(self.party)

    def set_comfort(self, person: Person, comfort: Comfort) -> None:
        self.party.set_comfort(person, comfort)

    @property
    def has_room(self) -> bool:
        return len(self.entries) < self.pack.entrants[-1]

    @property
    def fixed_size(self) -> bool:
        return len(self.pack.entrants) == 1 and not self.pack.takes_teams

    @property
    def has_trio(self) -> bool:
        return _has_trio(self.entries)

    @property
    def likely_minutes(self) -> int:
        """The game's likely length, to the nearest five minutes."""
        minutes = TABLES[self.pack.family].likely_minutes(self.pack, self.options, self.entries)
        return max(1, round(minutes / 5)) * 5

    def add(self, bot: bool) -> None:
        self.entries.append(self._blank(bot))
        self._fill_up(bot)
        self.take_people_from(self.party)

    def _blank(self, bot: bool) -> Entry:
        return blank_entry(self.pack, free_piece(entry.piece for entry in self.entries), bot)

    def set_bot_count(self, count: int) -> None:
        """For a table of fixed size, where a bot takes a seat instead of adding one."""
        bots = [n for n in _BOT_SEATS if self.entries[n].bot]
        # Those who have given a name or claimed a seat are the last to be replaced.
        people = sorted(
            set(_BOT_SEATS) - set(bots),
            key=lambda n: (
                any(one.name or one.device is not None for one in self.entries[n].people),
                _BOT_SEATS.index(n),
            ),
        )
        for n in bots[count:] + people[: max(0, count - len(bots))]:
            self.put(n, blank_entry(self.pack, self.entries[n].piece, not self.entries[n].bot))

    def claim(self, device: int) -> int | None:
        """Gives a device the first free seat: a person's, or else a new one, or else a bot's."""
        free = [
            n for n, entry in enumerate(self.entries) if entry.device is None and not _all_on_phones(entry)
        ]
        index = next((n for n in free if not self.entries[n].bot), None)
        if index is None and self.has_room:
            index = len(self.entries)
            self.add(bot=False)
        elif index is None and free:
            index = free[0]
        if index is not None:
            self.put(index, replace(self.entries[index], bot=False))
            for person in self.entries[index].people:
                person.device = person.phone or device
        return index


def _all_on_phones(entry: Entry) -> bool:
    return all(person.phone for person in entry.people)


def _has_trio(entries: Sequence[Entry]) -> bool:
    return any(len(entry.names) == TRIO for entry in entries)
