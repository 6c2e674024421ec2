"""The conversation between a game and its players: prompts out, actions in, events out."""

from typing import Any, ClassVar, Protocol, Self, TypeVar

from game.engine.people import Outcome, SeatedPerson
from game.engine.prompts import Prompt
from game.engine.records import Record, replace
from game.engine.sideshows import Sideshow
from game.engine.text import Text


class Standing(Record):
    """The public part of a game: all that its board shows."""

    people: tuple[SeatedPerson, ...]
    """Indexed by seat. Those who have left stay listed, so that seats never change."""

    def label(self, seat: int) -> str:
        return self.people[seat].label

    def labels(self, seats: tuple[int, ...]) -> tuple[str, ...]:
        return tuple([self.people[seat].label for seat in seats])

    def piece_of(self, seat: int) -> str:
        """The character that pictures this person."""
        return self.people[seat].piece

    def with_person(self, seat: int, **changes: Any) -> Self:
        people = (replace(one, **changes) if one.seat == seat else one for one in self.people)
        return replace(self, people=tuple(people))

    def with_piece(self, seat: int, piece: str) -> Self:
        return self.with_person(seat, piece=piece)


class Action(Record):
    """Anything that changes a match. Each game adds the host's commands."""

    undoable: ClassVar[bool] = True
    outlasts_the_game: ClassVar[bool] = False
    """It is taken even once the game is over."""


class Answer(Action, tag="answer"):
    prompt: int
    seat: int
    option: str = ""
    """Empty if there is a text or a score instead."""
    only_for: tuple[int, ...] = ()
    """At a prompt to each, the seats that it speaks for. By default that is its own, or all for a consent."""
    text: str | None = None
    score: int | None = None


class TimeUp(Action, tag="time_up"):
    """The prompt's seconds have run out."""

    prompt: int


class Undo(Action, tag="undo"):
    """Takes back the latest action that still stands."""

    undoable = False


class Event(Record):
    """Something that happened, with all that is needed to show it.

    Its methods are given the game's standing as it was just before.
    """

    tells_a_secret: ClassVar[bool] = False
    """Somebody learns from it what undoing it cannot make them forget."""
    logged: ClassVar[bool] = True
    """Whether its line goes into the log, as well as into the status bar and to the phones."""
    icon: ClassVar[str] = "✨"
    """Beside its line on the board, if it has no animation of its own."""

    def after(self, standing: Any) -> Any:
        """The rules change the standing only through this, and so does a screen as it plays the events.

        That is why the two cannot drift apart.
        """
        return standing

    def line(self, standing: Any) -> Text | None:
        """What the room is told."""
        return None

    def log_lines(self, standing: Any) -> tuple[Text, ...]:
        return (line,) if self.logged and (line := self.line(standing)) else ()

    def right_guesses(self) -> tuple[str | Text, ...]:
        """If it settles a puzzle: the ids or the texts of the right options, or the right words to type."""
        return ()


class State(Record):
    """All of a match, secrets included. Players get a `View` instead."""

    seed: int
    prompts: tuple[Prompt, ...]
    prompts_issued: int
    standing: Standing


class View(Record):
    """What one seat, or the room, may know."""

    prompts: tuple[Prompt, ...]
    standing: Standing

    def private(self) -> dict[str, Any]:
        """What the API adds to the standing for this seat, as plain data."""
        return {}


class Refused(Exception):
    """What was asked is not allowed, and nothing has changed."""

    def __init__(self, reason: Text) -> None:
        super().__init__(reason)
        self.reason = reason


StateT = TypeVar("StateT", bound=State)
ViewT_co = TypeVar("ViewT_co", bound=View, covariant=True)


class Rules(Protocol[StateT, ViewT_co]):
    """A game, as pure functions of its state. It is over when no prompt is open."""

    def apply(self, state: StateT, action: Action) -> tuple[StateT, tuple[Event, ...]]:
        """Raises `Refused` for a bad command. The match has already checked an `Answer` or a `TimeUp`."""

    def go_back(self, state: StateT, earlier: StateT) -> tuple[StateT, tuple[Event, ...]]:
        """The earlier state, with whatever an undo must leave as it is now, and what follows from that."""

    def view(self, state: StateT, seat: int | None) -> ViewT_co: ...

    def sideshow(self, state: StateT) -> Sideshow | None:
        """What those who are not asked may do meanwhile."""

    def outcome(self, state: StateT) -> Outcome | None: ...
