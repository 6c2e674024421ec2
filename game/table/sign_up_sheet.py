"""The players and options of a game that has not started yet."""

from collections.abc import Collection, Mapping, Sequence
from dataclasses import replace
from functools import lru_cache
from typing import Self

from game.language.catalog import Catalog
from game.language.files import LANGUAGES
from game.packs.pack import Board, Pack, PartnersPack, RacePack
from game.rules.people import Comfort, Comforts, merged
from game.storage.comforts import KnownComforts
from game.storage.settings import LastParty, SavedEntry
from game.table import lengths, options, race
from game.table.names import tidy
from game.table.seating import PIECES, TRIO, Entry, blank_entry, free_piece, seat

# At a table of four, bots take the seats in this order, so that two people are left as partners.
_BOT_SEATS = (3, 1, 2, 0)


class SignUpSheet:
    def __init__(self, pack: Pack, entries: Sequence[Entry] = (), chosen: Mapping[str, object] = {}) -> None:
        self.pack = pack
        self.entries = list(entries)
        self.options = options.complete(pack, chosen)
        self.known = KnownComforts()
        """The limits that people have set this evening, in any game."""
        while len(self.entries) < pack.entrants[0]:
            self.add(bot=False)

    @classmethod
    def remembered(cls, pack: Pack, party: LastParty | None, chosen: Mapping[str, str]) -> Self:
        """The last party, as far as it still makes sense: the game, or the file, may have been edited."""
        if party is None:
            return cls(pack, (), chosen)
        kept = {name: value for name, value in party.options.items() if value in pack.options.get(name, ())}
        entries: list[Entry] = []
        for saved in party.entries[: pack.entrants[-1]]:
            taken = [entry.piece for entry in entries]
            piece = saved.piece if saved.piece in set(PIECES) - set(taken) else free_piece(taken)
            size = (
                1 if not pack.couples else TRIO if len(saved.names) == TRIO and not _has_trio(entries) else 2
            )
            entries.append(Entry(piece, tuple(map(tidy, [*saved.names, "", ""][:size])), saved.bot))
        return cls(pack, entries, {**kept, **chosen})

    @classmethod
    def for_people(cls, pack: Pack, people: int, chosen: Mapping[str, str] = {}) -> Self:
        """With no names. Bots make up the fewest that the game takes, and nobody plays alone."""
        size = max(pack.entrants[0], people, min(2, pack.entrants[-1]))
        sheet = cls(pack, [blank_entry(pack, PIECES[n], n >= people) for n in range(size)], chosen)
        if isinstance(pack, PartnersPack):
            sheet.set_bot_count(0)
            sheet.set_bot_count(size - people)
        return sheet

    def to_remember(self) -> LastParty:
        entries = [SavedEntry(piece=one.piece, names=list(one.names), bot=one.bot) for one in self.entries]
        # The next party may be different company, so the level of the cards is chosen afresh.
        return LastParty(entries=entries, options={n: v for n, v in self.options.items() if n != "level"})

    def comforts_of(self, index: int, position: int) -> Comforts:
        by_name = map(self.known.of, _names(tuple(self.entries))[index][position])
        return merged(*by_name, self.entries[index].comforts_at(position))

    def set_comforts(self, index: int, position: int, *comforts: Comfort) -> None:
        """They stay with this place through a change of name, and with the name if that moves."""
        own = merged(self.comforts_of(index, position), comforts)
        self.entries[index] = self.entries[index].with_comforts(position, own)
        self.known.note(dict.fromkeys(_names(tuple(self.entries))[index][position], own))

    def recall_comforts(self, nameless_only: bool = False) -> None:
        """Gives each person the limits that are known under their name."""
        for index, entry in enumerate(self.entries if self.pack.couples else ()):
            for position, name in enumerate(entry.names):
                if not entry.bot and not (name and nameless_only):
                    self.set_comforts(index, position)

    @property
    def has_room(self) -> bool:
        return len(self.entries) < self.pack.entrants[-1]

    @property
    def fixed_size(self) -> bool:
        return len(self.pack.entrants) == 1

    @property
    def has_trio(self) -> bool:
        return _has_trio(self.entries)

    @property
    def board(self) -> Board | None:
        return (
            race.board_for(self.pack, self.options, len(self.entries))
            if isinstance(self.pack, RacePack)
            else None
        )

    @property
    def likely_minutes(self) -> int:
        pack = self.pack
        if isinstance(pack, RacePack):
            return lengths.race_minutes(pack, self.options, [entry.bot for entry in self.entries])
        assert isinstance(pack, PartnersPack)
        return lengths.partners_minutes(pack, self.options, self.entries)

    def add(self, bot: bool) -> None:
        self.entries.append(blank_entry(self.pack, free_piece(entry.piece for entry in self.entries), bot))

    def set_bot_count(self, count: int) -> None:
        """For a table of fixed size, where a bot takes a seat instead of adding one."""
        bots = [n for n in _BOT_SEATS if self.entries[n].bot]
        # Those who have given a name or claimed a seat are the last to be replaced.
        people = sorted(
            set(_BOT_SEATS) - set(bots),
            key=lambda n: (self.entries[n] != self._blank(n, False), _BOT_SEATS.index(n)),
        )
        for n in bots[count:] + people[: max(0, count - len(bots))]:
            self.entries[n] = self._blank(n, not self.entries[n].bot)

    def _blank(self, n: int, bot: bool) -> Entry:
        return blank_entry(self.pack, self.entries[n].piece, bot)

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
            self.entries[index] = replace(self.entries[index], device=device, bot=False)
        return index

    def release_all_but(self, devices: Collection[int]) -> None:
        self.entries[:] = [
            one if one.device in devices else replace(one, device=None) for one in self.entries
        ]


@lru_cache(maxsize=1)
def _names(entries: tuple[Entry, ...]) -> list[list[set[str]]]:
    """What each person will be called in the game. A nickname depends on the language."""
    seatings = (seat(entries, Catalog(code)) for code in LANGUAGES)
    return [
        [{guest.name for guest in same} for same in zip(*(party.guests for party in parties), strict=True)]
        for parties in zip(*seatings, strict=True)
    ]


def _all_on_phones(entry: Entry) -> bool:
    return all(map(entry.phone_at, range(len(entry.names))))


def _has_trio(entries: Sequence[Entry]) -> bool:
    return any(len(entry.names) == TRIO for entry in entries)
