"""The vocabulary of effects."""

from typing import Annotated, Any, Self

from pydantic import BeforeValidator, Field, WithJsonSchema, model_validator

from game.packs import limits
from game.packs.errors import suggest
from game.packs.schema.base import ANY_CASE, ONE_OR_MORE, Id, Mistake, Spec
from game.rules.race.cards import Role
from game.rules.race.movement import TradeWith
from game.rules.race.questions import Side

BARE = {"throw_again": True, "repeat_throw": True, "perform": True, "skip": 1, "hold": 0}
"""The effects that are whole as a single word."""


def _start_is_zero(value: Any) -> Any:
    return 0 if isinstance(value, str) and value.strip().lower() == "start" else value


Square = Annotated[
    int,
    Field(ge=0, le=limits.SQUARES),
    BeforeValidator(_start_is_zero),
    WithJsonSchema({"anyOf": [{"type": "integer", "minimum": 0}, {"const": "start"}]}),
]


class DrawSpec(Spec):
    short_for = "deck"

    deck: Id
    giver: Annotated[Role, ANY_CASE] = "holder"
    """Which of a couple is {giver} on the card."""


class QuizSpec(Spec):
    short_for = "deck"

    deck: Id
    right: "Effects" = []
    """What follows a right answer."""
    wrong: "Effects" = []
    """What follows a wrong one."""


class AgreeSpec(Spec):
    short_for = "deck"

    deck: Id
    reader: Annotated[Side, ANY_CASE] = "left"
    """The neighbour who picks the question and reads it out."""
    not_with: Annotated[Side, ANY_CASE] | None = None
    """A neighbour who cannot be chosen as the friend."""
    then: "Effects" = []
    """What follows if the answers match."""


class EffectSpec(Spec):
    move: int | None = Field(default=None, ge=-limits.SQUARES, le=limits.SQUARES)
    """Walks this many squares, backwards if it is negative."""
    jump: Square | None = None
    """Goes straight to this square."""
    repeat_throw: bool | None = None
    """Moves as far again as the dice said, the way that the piece was going."""
    throw_again: bool | None = None
    """Grants another throw."""
    skip: int | None = Field(default=None, ge=1, le=10)
    """Costs this many turns."""
    hold: int | None = Field(default=None, ge=0, le=10)
    """Holds the piece until another takes its place, or for this many turns at most. 0 is no limit."""
    trade: Annotated[TradeWith, ANY_CASE] | None = None
    """Trades places with another piece."""
    meter: int | None = Field(default=None, ge=-100, le=100)
    """Moves the meter."""
    draw: DrawSpec | None = None
    """Draws a card from this deck."""
    quiz: QuizSpec | None = None
    """Asks a question that has a right answer."""
    agree: AgreeSpec | None = None
    """Asks the player and a friend the same question, blind."""
    declare: Id | None = None
    """Offers a declaration from this deck. For couples."""
    perform: bool | None = None
    """On a card: makes it a task, which is done, exchanged or passed."""

    @classmethod
    def spelled_out(cls, short: str) -> Any:
        name = "_".join(short.lower().replace("-", " ").split())
        if name in BARE:
            return {name: BARE[name]}
        if (first := name.split("_")[0].split(":")[0]) in cls.model_fields:
            raise Mistake("check.effect_value", name=first)
        raise Mistake("check.effect", hint=suggest(name, cls.model_fields))

    @model_validator(mode="after")
    def _exactly_one(self) -> Self:
        if len(self.model_fields_set) != 1:
            raise Mistake("check.one_effect")
        if self.move == 0 or self.meter == 0:
            raise Mistake("check.zero")
        return self


Effects = Annotated[list[EffectSpec], Field(max_length=limits.EFFECTS), ONE_OR_MORE]
