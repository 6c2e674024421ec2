"""All that a phone may say. Anything else is malformed."""

from typing import Annotated, Literal

import msgspec
from msgspec import Meta, Struct

from game.language.files import Language
from game.phones import limits
from game.rules.people import Level
from game.table.remote import MenuKey

_Short = Annotated[str, Meta(max_length=64)]
Why = Literal[
    "malformed", "too_long", "too_fast", "stranger", "code", "wait", "locked", "full", "name", "taken",
    "not_yours", "stale", "paused", "piece_taken",
]  # fmt: skip


class Refusal(Exception):
    """Nothing has changed."""

    def __init__(self, why: Why) -> None:
        super().__init__(why)
        self.why = why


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
    option: Annotated[str, Meta(max_length=300)] = ""
    text: Annotated[str, Meta(max_length=300)] | None = None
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


class Ping(_Message, frozen=True):
    """A page cannot see the protocol's own pings, so it sends these to notice a dead connection."""


Message = Join | Return | Speak | Sit | Choose | Proceed | Limit | Change | Steer | Ping
_DECODER = msgspec.json.Decoder(Message)


def decode(data: object) -> Message:
    try:
        if isinstance(data, str):
            message: Message = _DECODER.decode(data)
            return message
    except (msgspec.DecodeError, RecursionError):
        pass
    raise Refusal("malformed")
