"""The conversation between a game and its players: prompts out, actions in, events out."""

from typing import ClassVar, Protocol, TypeVar

from game.engine.records import Record
from game.engine.text import Text


class Option(Record):
    id: str
    text: Text
    subject: Record | None = None
    """What the option is about, for a screen that can show more than words."""


class Prompt(Record):
    """A decision that the game waits for. Any one of `seats` may take it, unless it is put to `each`."""

    id: int
    kind: str
    seats: tuple[int, ...]
    text: Text
    options: tuple[Option, ...]
    subject: Record | None = None
    secret: bool = False
    each: bool = False
    """Every seat answers for itself, and the prompt stays open meanwhile."""
    seconds: int = 0
    """The time allowed, if that is limited. The rules have no clock: whoever has one sends `TimeUp`."""
    answers: tuple[tuple[int, str], ...] = ()
    """The seats that have answered so far, with their options. No view shows them."""


class Action(Record):
    """Anything that changes a match. Each game adds the host's commands."""

    undoable: ClassVar[bool] = True


class Answer(Action):
    prompt: int
    seat: int
    option: str
    only_for: tuple[int, ...] = ()
    """At a prompt to each, the seats that it speaks for. With none, it speaks for all, and settles it."""


class TimeUp(Action):
    """The prompt's seconds have run out."""

    prompt: int


class Undo(Action):
    """Takes back the latest action that still stands."""

    undoable = False


class Event(Record):
    """Something that happened, with all that is needed to show it."""

    tells_a_secret: ClassVar[bool] = False
    """Somebody learns from it what undoing it cannot make them forget."""


class State(Record):
    """All of a match, secrets included. Players get a `View` instead."""

    seed: int
    prompts: tuple[Prompt, ...]
    prompts_issued: int


class View(Record):
    """What one seat, or the room, may know."""

    prompts: tuple[Prompt, ...]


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

    def outcome(self, state: StateT) -> Record | None: ...


def legal_answers(prompts: tuple[Prompt, ...], seat: int) -> list[Answer]:
    return [
        Answer(prompt.id, seat, option.id)
        for prompt in prompts
        if seat in prompt.seats
        for option in prompt.options
    ]
