"""What the rest of the room may do while a prompt is open. None of it can change a game."""

from game.engine.prompts import Option, ShownCard
from game.engine.records import Record
from game.engine.text import Text


class Puzzle(Record):
    """Something to guess. An event that tells a secret closes it, and one with `right_guesses` marks it."""

    topic: int
    """The same whenever this very question is asked, since it is not guessed again once it is revealed."""
    occasion: int
    """Tells one asking of it from another. An asking that is undone and played again keeps its own."""
    text: Text
    options: tuple[Option, ...]
    """With none, the guess is typed. An icon stands for the text, where the TV shows that anyway."""
    card: ShownCard | None = None
    insiders: tuple[int, ...] = ()
    """The ids of people who have no part in it, but know too much."""


class Sideshow(Record):
    performers: tuple[int, ...]
    """The seats that are part of it. Everybody else may guess, or else cheer."""
    puzzle: Puzzle | None = None
    has_typed_words: bool = False
    """What the room is shown was written by a guest, and the host may take it down."""
    guest_card: int = 0
    """Its id, if that is a card."""
