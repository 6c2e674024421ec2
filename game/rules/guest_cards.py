"""Cards that guests have written for tonight. A game is handed those that the host has approved."""

from typing import Literal

from game.engine.records import Record

CardKind = Literal["task", "question", "quiz"]


class GuestCard(Record):
    id: int
    kind: CardKind
    author: int
    """The id of the person."""
    signed: str
    """Their label."""
    words: str
    answers: tuple[str, ...] = ()
    """For a quiz: the right one, and then the wrong ones."""
    seconds: int = 0
