"""All that a phone may say. Anything else is malformed."""

from typing import Annotated, Literal

import msgspec
from msgspec import Meta, Struct

from game.engine.text import Text
from game.language.files import Language
from game.phones import limits
from game.rules.guest_cards import CardKind
from game.rules.people import Level
from game.table.remote import MenuKey

_Short = Annotated[str, Meta(max_length=64)]
_Typed = Annotated[str, Meta(max_length=300)]
Why = Literal[
    "malformed", "too_long", "too_fast", "stranger", "code", "wait", "locked", "full", "name", "taken",
    "not_yours", "stale", "paused", "piece_taken", "cards_off", "enough_cards", "unfinished", "same_answers",
]  # fmt: skip


class Refusal(Exception):
    """Nothing has changed."""

    def __init__(self, why: Why) -> None:
        super().__init__(why)
        self.why = why

    @classmethod
    def from_words(cls, reason: Text) -> "Refusal":
        """For a reason that is among the page's own words."""
        return cls(msgspec.convert(reason.key.removeprefix("page."), Why))


class _Message(Struct, frozen=True, tag=str.lower, forbid_unknown_fields=True):
    pass


class Join(_Message, frozen=True):
    code: _Short
    name: Annotated[str, Meta(max_length=limits.NAME)]
    language: Language = "en"


class Return(_Message, frozen=True):
    token: _Short
    language: Language = "en"


class Speak(_Message, frozen=True):
    language: Language


class Sit(_Message, frozen=True):
    place: _Short


class Choose(_Message, frozen=True):
    game: int
    """Prompts are numbered afresh in each game, so an answer names the game too."""
    prompt: int
    seat: int
    option: _Typed = ""
    text: _Typed | None = None
    score: int | None = None


class Proceed(_Message, frozen=True):
    game: int
    reading: int


class Limit(_Message, frozen=True):
    stay_together: bool
    skip_kisses: bool
    level: Level


class Change(_Message, frozen=True):
    """To one's own place at a party. Each field says how things are to be, so a repeat does no more."""

    name: Annotated[str, Meta(max_length=limits.NAME)] | None = None
    piece: _Short | None = None
    partner: int | None = None
    """0 for nobody."""
    opted_in: bool | None = None
    sits_out: bool | None = None
    gone: bool | None = None
    vote: Annotated[str, Meta(max_length=255)] | None = None


class Steer(_Message, frozen=True):
    key: MenuKey


class Cheer(_Message, frozen=True):
    kind: Literal["clap", "heart", "hurray"]


class Guess(_Message, frozen=True):
    game: int
    puzzle: int
    guess: _Typed
    """An option's id, or else what was typed."""


class Write(_Message, frozen=True):
    kind: CardKind
    words: _Typed
    answers: Annotated[tuple[_Typed, ...], Meta(max_length=8)] = ()


class Approve(_Message, frozen=True):
    id: int


class Remove(_Message, frozen=True):
    id: int


class TakeDown(_Message, frozen=True):
    """The guests' words that a view has named by this mark."""

    mark: int


class Tap(_Message, frozen=True):
    """A press in a contest."""

    at: float | None = None
    """When it came, in milliseconds of the console's clock, as far as the phone knows that."""


class Clock(_Message, frozen=True):
    """Asks for the console's time. `sent` comes back with it."""

    sent: float


class Ping(_Message, frozen=True):
    """A page cannot see the protocol's own pings, so it sends these to notice a dead connection."""


ForTheGuestBook = Write | Approve | Remove | TakeDown
Message = (
    Join
    | Return
    | Speak
    | Sit
    | Choose
    | Proceed
    | Limit
    | Change
    | Steer
    | Cheer
    | Guess
    | ForTheGuestBook
    | Tap
    | Clock
    | Ping
)
_DECODER = msgspec.json.Decoder(Message)


def decode(data: object) -> Message:
    try:
        if isinstance(data, str):
            message: Message = _DECODER.decode(data)
            return message
    except (msgspec.DecodeError, RecursionError):
        pass
    raise Refusal("malformed")
