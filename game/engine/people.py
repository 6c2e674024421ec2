"""The people in a match, and how it ends for them."""

from game.engine.records import Record


class SeatedPerson(Record):
    """What the rules know of a person. Their device is no business of the rules."""

    seat: int
    person: int
    """The id that they have in the party, from one game to the next."""
    name: str
    label: str
    """The name as it is shown: short, and unlike any other in the match."""
    bot: bool
    came_with: tuple[int, ...]
    piece: str
    """The piece they arrived with. It stays their picture, whichever couple they are in."""
    stand_in: bool = False
    """The bot only minds the seat, for this person who has gone."""


class Placing(Record):
    """People who finish together: one player, a couple or a team."""

    side: int
    """The number of their token, or of their team."""
    people: tuple[SeatedPerson, ...]
    place: int | None
    """1 for the winners. None for those who have missed the podium, or lost."""


class Outcome(Record):
    placings: tuple[Placing, ...]
    """Best first. Everybody who is still there is in one."""
    drawn: bool = False

    @property
    def winners(self) -> Placing | None:
        return self.placings[0] if self.placings[0].place == 1 else None
