"""Cards, and the decks that a game names."""

from typing import Annotated, Any, Literal, Self

from pydantic import Field, model_validator

from game.packs import limits
from game.packs.pack import DECK_COLOR
from game.packs.schema.base import ANY_CASE, ONE_OR_MORE, Color, Id, Mistake, Name, Spec, Text, Versioned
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
    or_open: bool = False
    """It reads well without its options, and is asked so of two who write their answers."""


class CardSpec(Spec):
    short_for = "text"

    text: Text | None = None
    do: Effects | None = None
    """What the card does. By default it is a task to perform."""
    answer: Annotated[list[Text], Field(max_length=limits.CHOICES), ONE_OR_MORE] = []
    """For a quiz: the right answer, or several, any one of which counts."""
    wrong: list[Text] = Field(default=[], max_length=limits.CHOICES - 1)
    """For a quiz: wrong answers, up to six choices in all. With none, the answer is said aloud."""
    options: (
        Annotated[list[Text], Field(min_length=2, max_length=limits.CHOICES)] | Literal["players"] | None
    ) = None
    """The answers to choose from: up to six in a quiz, and four for `agree`."""
    explanation: Text | None = None
    """For a quiz: what is shown once the answer is known."""
    questions: list[QuestionSpec] = Field(default=[], max_length=3)
    """For `agree`: up to three for the reader to pick from, in place of `text`."""
    level: Annotated[Level, ANY_CASE] = "friendly"
    icon: Name = ""
    """An emoji. By default it is the deck's."""
    picture: Name = ""
    """A picture's file, in place of the icon."""
    symbol: Name = ""
    """For declarations, which are dealt in pairs with different symbols."""
    seconds: int | None = Field(default=None, ge=0, le=900)
    """Its timer, or 0 for none. Except in a quiz, it is otherwise read from “20 seconds” in the text."""

    @model_validator(mode="after")
    def _text_or_questions(self) -> Self:
        if bool(self.text) == bool(self.questions):
            raise Mistake("check.text_or_questions")
        return self


Cards = Annotated[list[CardSpec], Field(max_length=limits.CARDS)]


class DeckFile(Versioned):
    cards: Cards = []


class FileOrCards(Spec):
    short_for = "file"

    file: Name | None = None
    """A workbook, CSV, TSV, JSON, YAML, or text: Aiken, Anki's, Quizlet's, or a card on each line."""
    cards: Cards | None = None
    """The cards themselves, in place of a file."""

    @model_validator(mode="before")
    @classmethod
    def _list_is_cards(cls, data: Any) -> Any:
        return {"cards": data} if isinstance(data, list) else data


class DeckSpec(FileOrCards):
    # A pack writes only one. `game.packs.adding` lists it after those of the games that the pack extends.
    add: list[FileOrCards] = []
    """A file or a list of cards, to join those of a deck that is inherited."""
    title: Text | None = None
    icon: Name = "🃏"
    color: Color = DECK_COLOR
    instead_of_kisses: Id | None = None
    """Marks a deck of kisses, and names the deck for those who skip them."""
