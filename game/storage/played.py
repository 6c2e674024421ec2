"""What an evening keeps of a finished game. Its stars and awards are worked out from these."""

from game.engine.records import Record


class Tally(Record):
    """One of a person's figures in one game, such as the sixes that they threw."""

    person: int
    what: str
    count: int


class Finisher(Record):
    """Somebody who was there when the game ended, seated or not."""

    person: int
    place: int | None = None
    in_winning_team: bool = False


class PlayedGame(Record):
    id: str
    game: str
    """The id of its pack."""
    people: tuple[Finisher, ...]
    tallies: tuple[Tally, ...] = ()
    """Also of those who left before the end, so that nobody is told that they did most when they did not."""
    level_field: bool = False
    """Everybody had a device of their own to guess on, so the best guessers get stars, and not an award."""
    is_a_contest: bool = False
    """A quick one between games. Then `game` is the contest's id, and `people` are those who played."""
