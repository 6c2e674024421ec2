"""The phones that have no seat in a single game. Each gets a character to play along as."""

from collections.abc import Iterable

from game.language.catalog import Catalog
from game.phones.room import ConnectedPhone
from game.table.names import introduce
from game.table.party import Person
from game.table.pieces import PIECES
from game.table.table import AnyTable


def seat_the_audience(table: AnyTable, phones: Iterable[ConnectedPhone]) -> None:
    """Somebody whose phone sleeps stays in it. Their id is their phone's, which a restart keeps too."""
    seated = {table.person(one.seat).device for one in table.present}
    audience = [one for one in table.party.onlookers if one.device not in seated]
    for phone in phones:
        if phone.device not in seated and all(one.device != phone.device for one in audience):
            taken = {one.piece for one in table.people} | {one.piece for one in audience}
            piece = next((one for one in PIECES if one not in taken), PIECES[-1])
            name = phone.name or Catalog(phone.language).say(f"piece.{piece}")
            _, label = introduce(
                name, [*(one.label for one in table.people), *(one.label for one in audience)]
            )
            audience.append(Person(name, phone.device, id=phone.device, label=label, piece=piece))
    table.party.onlookers = audience
