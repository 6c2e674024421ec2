"""People on their way into a match, and the limits that they have set."""

from collections.abc import Sequence
from typing import Literal, get_args

from game.engine.people import SeatedPerson
from game.engine.records import Record, replace
from game.engine.text import Text, text

MOST_PEOPLE = 32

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


def tightened(*comforts: Comforts) -> Comforts:
    """Of two with the same key, the stricter counts. It is for when neither is known to be the later."""
    every = [comfort for some in comforts for comfort in some]
    keys = dict.fromkeys(comfort.key for comfort in every)
    return tuple(replace(strictest([one for one in every if one.key == key]), key=key) for key in keys)


def has_limits(comforts: Comforts) -> bool:
    """Limits that have all been lifted again are none."""
    return bool(comforts) and strictest(comforts) != Comfort()


def strictest(limits: Sequence[Comfort]) -> Comfort:
    return Comfort(
        stay_together=any(limit.stay_together for limit in limits),
        skip_kisses=any(limit.skip_kisses for limit in limits),
        level=min((limit.level for limit in limits), key=LEVELS.index, default=LEVELS[-1]),
    )


def team_name(piece: str) -> Text:
    return text("teams.name", piece=text(f"piece.{piece}"))


class UnseatedPerson(Record):
    person: int
    name: str
    label: str
    comforts: Comforts = ()
    piece: str = ""
    """A character of their own. With none, their picture is the entrant's piece."""


class Entrant(Record):
    """One player, or people who enter together. In a couple, the first holds the token."""

    people: tuple[UnseatedPerson, ...]
    piece: str
    bot: bool = False

    def seated(self, first_seat: int) -> tuple[SeatedPerson, ...]:
        seats = range(first_seat, first_seat + len(self.people))
        return tuple(
            SeatedPerson(
                seat,
                one.person,
                one.name,
                one.label,
                self.bot,
                tuple(n for n in seats if n != seat),
                one.piece or self.piece,
            )
            for seat, one in zip(seats, self.people, strict=True)
        )
