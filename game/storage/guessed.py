"""What a save keeps of the room's guesses. They lie outside the match, and so outside Undo."""

from game.engine.records import Record


class Round(Record):
    """The guesses at one asking of a `Puzzle`."""

    topic: int
    occasion: int
    guesses: tuple[tuple[int, str], ...] = ()
    """Each is the id of a person, and an option's id or what they have typed."""


class Guessed(Record):
    rounds: tuple[Round, ...] = ()
    """The latest, which an undo may bring up for marking again."""
    revealed: tuple[int, ...] = ()
    """The topics that are guessed no more."""
    needed_typing: bool = False
    """Some guess had to be typed, which a pad cannot do."""
