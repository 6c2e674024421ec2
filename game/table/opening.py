"""Opens the right kind of table for a game."""

import secrets
from collections.abc import Mapping, Sequence

from game.language.catalog import Catalog
from game.packs.pack import Pack, PartnersPack, RacePack
from game.rules.people import Party
from game.table import options
from game.table.partners import PartnersTable
from game.table.race import RaceTable
from game.table.seating import Entry, seat


def open_table(
    pack: Pack,
    entries: Sequence[Entry],
    chosen: Mapping[str, object],
    seed: int | None = None,
    language: str = "en",
) -> RaceTable | PartnersTable:
    """`language` decides the nicknames of those who gave no name."""
    parties, seed = seat(entries, Catalog(language)), secrets.randbits(48) if seed is None else seed
    table = table_for(pack, parties, options.complete(pack, chosen), seed)
    devices = (entry.phone_at(n) or entry.device for entry in entries for n in range(len(entry.names)))
    table.claims = {
        seat: device
        for seat, device in enumerate(devices)
        if device is not None and not table.people[seat].bot
    }
    return table


def table_for(
    pack: Pack, parties: Sequence[Party], complete: Mapping[str, str], seed: int
) -> RaceTable | PartnersTable:
    if isinstance(pack, RacePack):
        return RaceTable(pack, parties, complete, seed)
    assert isinstance(pack, PartnersPack)
    return PartnersTable(pack, parties, complete, seed)
