"""The couples and options of a game that has not started yet."""

from collections.abc import Mapping, Sequence
from typing import Self

from game.packs.pack import Board, Pack
from game.storage.settings import LastParty, SavedCouple
from game.table import options
from game.table.names import tidy
from game.table.seating import PIECES, TRIO, Entry, free_piece


class SignUpSheet:
    def __init__(self, pack: Pack, entries: Sequence[Entry] = (), chosen: Mapping[str, object] = {}) -> None:
        self.pack = pack
        self.entries = list(entries)
        self.options = options.complete(pack, chosen)
        while len(self.entries) < pack.couples[0]:
            self.add(bot=False)

    @classmethod
    def remembered(cls, pack: Pack, party: LastParty | None, chosen: Mapping[str, str]) -> Self:
        """The last party, as far as it still makes sense: the game, or the file, may have been edited."""
        if party is None:
            return cls(pack, (), chosen)
        offered = options.offered(pack)
        kept = {name: value for name, value in party.options.items() if value in offered.get(name, ())}
        entries: list[Entry] = []
        for couple in party.couples[: pack.couples[-1]]:
            taken = [entry.piece for entry in entries]
            piece = couple.piece if couple.piece in set(PIECES) - set(taken) else free_piece(taken)
            size = TRIO if len(couple.names) == TRIO and not _has_trio(entries) else 2
            entries.append(Entry(piece, tuple(map(tidy, [*couple.names, "", ""][:size])), couple.bot))
        return cls(pack, entries, {**kept, **chosen})

    def to_remember(self) -> LastParty:
        couples = [SavedCouple(piece=one.piece, names=list(one.names), bot=one.bot) for one in self.entries]
        # The next party may be different company, so the level of the cards is chosen afresh.
        return LastParty(couples=couples, options={n: v for n, v in self.options.items() if n != "level"})

    @property
    def has_room(self) -> bool:
        return len(self.entries) < self.pack.couples[-1]

    @property
    def has_trio(self) -> bool:
        return _has_trio(self.entries)

    @property
    def board(self) -> Board:
        return options.board_for(self.pack, self.options, len(self.entries))

    @property
    def likely_minutes(self) -> int:
        return options.likely_minutes(self.pack, self.board, [entry.bot for entry in self.entries])

    def add(self, bot: bool) -> None:
        self.entries.append(Entry(free_piece(entry.piece for entry in self.entries), bot=bot))


def _has_trio(entries: Sequence[Entry]) -> bool:
    return any(len(entry.names) == TRIO for entry in entries)
