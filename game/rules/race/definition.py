"""What a pack tells the race engine. None of it changes during a match."""

from collections.abc import Mapping
from dataclasses import dataclass, field
from typing import TYPE_CHECKING

from game.rules.people import Level

if TYPE_CHECKING:
    from game.rules.race.steps import Effect


@dataclass(frozen=True)
class Question:
    text_key: str
    option_keys: tuple[str, ...] = ()
    about_players: bool = False
    """Its options are the players' names."""

    @property
    def is_open(self) -> bool:
        return not self.option_keys and not self.about_players


@dataclass(frozen=True)
class Card:
    text_key: str
    level: Level = "friendly"
    icon: str = ""
    symbol: str = ""
    seconds: int = 0
    task: bool = True
    """It asks people to do something, so it can be passed or exchanged."""
    effects: tuple["Effect", ...] = ()
    questions: tuple[Question, ...] = ()


@dataclass(frozen=True)
class Deck:
    id: str
    cards: tuple[Card, ...]
    instead_of_kisses: str | None = None
    """Marks a deck of kisses, and names the deck for those who skip them."""


@dataclass(frozen=True)
class Race:
    track: tuple[str, ...]
    """The kind of each square, from the start."""
    goal: int
    kinds: Mapping[str, tuple["Effect", ...]]
    decks: Mapping[str, Deck]
    dice: int
    places: int
    max_tokens: int
    last_declaration: tuple["Effect", ...] = ()
    couples: bool = True
    bounces: bool = True
    chooses_starter: bool = False
    endings: Mapping[str, bool] = field(default_factory=dict)
    """What ends the game for everybody at once, `finish` or `meter`, and whether they then win."""
