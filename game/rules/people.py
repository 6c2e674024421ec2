"""The people at a table, in any game."""

from collections.abc import Sequence
from typing import Literal, get_args

from game.engine.records import Record

Level = Literal["friendly", "romantic", "daring"]
LEVELS: tuple[Level, ...] = get_args(Level)


class Comfort(Record):
    """A person's limits. They follow the person through swaps, and the room is never told."""

    stay_together: bool = False
    skip_kisses: bool = False
    level: Level = "daring"


def strictest(limits: Sequence[Comfort]) -> Comfort:
    return Comfort(
        stay_together=any(limit.stay_together for limit in limits),
        skip_kisses=any(limit.skip_kisses for limit in limits),
        level=min((limit.level for limit in limits), key=LEVELS.index),
    )


class Guest(Record):
    name: str
    label: str
    """The name as it is shown: short, and unlike any other in the match."""
    comfort: Comfort = Comfort()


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
