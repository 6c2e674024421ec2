"""Sits a party down to a game."""

import secrets
from collections.abc import Mapping, Sequence

from game.packs.pack import Pack
from game.table import options
from game.table.families import TABLES
from game.table.party import Party
from game.table.seating import Entry, all_in_party, seat
from game.table.skins import naming
from game.table.table import AnyTable
from game.table.teams import with_own_faces


def open_table(
    pack: Pack,
    entries: Sequence[Entry],
    chosen: Mapping[str, object],
    seed: int | None = None,
    language: str = "en",
    party: Party | None = None,
) -> AnyTable:
    """`language` decides the nicknames of those who gave no name."""
    party, seed = party or Party(), secrets.randbits(48) if seed is None else seed
    entries = all_in_party(entries, party)
    # A change of piece counts only now: a lobby that is left opens again with the pieces of before.
    for entry in entries:
        for position, person in enumerate(entry.people):
            person.nickname = entry.nickname_at(position)
    entrants = seat(entries, naming(pack, language))
    if pack.takes_teams:
        entrants = with_own_faces(entrants)
    party.save()
    table = TABLES[pack.family](pack, entrants, options.complete(pack, chosen), seed, party)
    table.people_by_id = {person.id: person for entry in entries for person in entry.people}
    return table
