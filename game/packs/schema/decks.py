"""Cards, and the decks that a game names."""

from typing import Annotated, Literal, Self

from pydantic import Field, model_validator

from game.packs import limits
from game.packs.schema.base import ANY_CASE, Color, Id, Mistake, Name, Spec, Text, Versioned
from game.packs.schema.effects import Effects
from game.rules.people import Level

MOST_OPTIONS = 4
"""One for each direction."""
Options = Annotated[list[Text], Field(min_length=2, max_length=MOST_OPTIONS)] | Literal["players"] | None


class QuestionSpec(Spec):
    short_for = "text"

    text: Text
    options: Options = None
    """Two to four answers, or `players` for everybody's names. With none, the question is open."""


class CardSpec(Spec):
    short_for = "text"

    text: Text | None = None
    do: Effects | None = None
    """What the card does. By default it is a task to perform."""
    answer: Text | None = None
    """For a quiz: the right answer."""
    wrong: list[Text] = Field(default=[], max_length=MOST_OPTIONS - 1)
    """For a quiz: up to three wrong answers. With none, the answer is said aloud."""
    options: Options = None
    """The answers to choose from."""
    questions: list[QuestionSpec] = Field(default=[], max_length=3)
    """For `agree`: up to three for the reader to pick from, in place of `text`."""
    level: Annotated[Level, ANY_CASE] = "friendly"
    icon: Name = ""
    """An emoji. By default it is the deck's."""
    picture: Name = ""
    """A picture's file, in place of the icon."""
    symbol: Name = ""
    """For declarations, which are dealt in pairs with different symbols."""
    seconds: int | None = Field(default=None, ge=0, le=600)
    """Its timer. By default it is read from “20 seconds” in the text, and 0 means none."""

    @model_validator(mode="after")
    def _text_or_questions(self) -> Self:
        if bool(self.text) == bool(self.questions):
            raise Mistake("check.text_or_questions")
        return self


Cards = Annotated[list[CardSpec], Field(max_length=limits.CARDS)]


class DeckFile(Versioned):
    cards: Cards = []


class DeckSpec(Spec):
    short_for = "file"

    file: Name | None = None
    """YAML, CSV, TSV, or plain text with a card on each line."""
    cards: Cards | None = None
    """The cards themselves, in place of a file."""
    title: Text | None = None
    icon: Name = "🃏"
    color: Color = "#6a2bd9"
    instead_of_kisses: Id | None = None
    """Marks a deck of kisses, and names the deck for those who skip them."""
