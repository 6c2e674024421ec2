"""The people at a table, in any game."""

from collections.abc import Sequence
from typing import Literal, get_args

from game.engine.records import Record

Level = Literal["friendly", "romantic", "daring"]
LEVELS: tuple[Level, ...] = get_args(Level)


class Comfort(Record):
    """Limits that were set for one person. They follow the person through swaps, and the room is never told.

    A person can have several, each under the key that set it, and the strictest applies. So whoever sits
    down at somebody else's seat can neither read nor lift what is there.
    """

    stay_together: bool = False
    skip_kisses: bool = False
    level: Level = "daring"
    key: str = ""
    """The phone that set them, or the secret sign that was pressed with them at the TV."""


Comforts = tuple[Comfort, ...]
"""All of one person's."""


def merged(*comforts: Comforts) -> Comforts:
    """Of two with the same key, the later counts."""
    return tuple({comfort.key: comfort for some in comforts for comfort in some}.values())


def strictest(limits: Sequence[Comfort]) -> Comfort:
    return Comfort(
        stay_together=any(limit.stay_together for limit in limits),
        skip_kisses=any(limit.skip_kisses for limit in limits),
        level=min((limit.level for limit in limits), key=LEVELS.index, default=LEVELS[-1]),
    )


class Guest(Record):
    name: str
    label: str
    """The name as it is shown: short, and unlike any other in the match."""
    comforts: Comforts = ()


class Party(Record):
    """People who enter together. In a couple, the first holds the token."""

    guests: tuple[Guest, ...]
    piece: str
    bot: bool = False


class Person(Record):
    seat: int
    name: str
    label: str
    bot: bool
    came_with: tuple[int, ...]
    piece: str
    """The piece they arrived with. It stays their picture, whichever couple they are in."""


def enrol(party: Party, first_seat: int) -> tuple[Person, ...]:
    seats = range(first_seat, first_seat + len(party.guests))
    return tuple(
        Person(seat, guest.name, guest.label, party.bot, tuple(n for n in seats if n != seat), party.piece)
        for seat, guest in zip(seats, party.guests, strict=True)
    )
