"""What a pack tells the race engine. None of it changes during a match."""

from collections.abc import Mapping
from dataclasses import dataclass, field
from functools import cached_property
from itertools import chain
from typing import Literal

from game.engine.text import Text
from game.rules.people import Level
from game.rules.race.step import DeckEffect, Effect
from game.rules.race.track import Finish, Track, WithCachedProperties

Meeting = Literal["share", "swap", "retreat", "bump", "trade"]
MOST_EFFECTS = 60
"""From one throw, for each token that they can fall on. Past that they are taken to be a loop."""


@dataclass(frozen=True)
class Question:
    text_key: str
    option_keys: tuple[str, ...] = ()
    about_players: bool = False
    """Its options are the players' names."""
    or_open: bool = False
    """Two who can write their answers are asked it without its options."""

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
    effects: tuple[Effect, ...] = ()
    questions: tuple[Question, ...] = ()
    answer_keys: tuple[str, ...] = ()
    """For a quiz: the right answers, and then any wrong ones."""
    right_answers: int = 1
    """How many of `answer_keys` are right. Picking any one of them counts."""
    explanation_key: str = ""
    """For a quiz: what is shown once the answer is known."""
    picture: str = ""


@dataclass(frozen=True)
class Deck:
    id: str
    cards: tuple[Card, ...]
    instead_of_kisses: str | None = None
    """Marks a deck of kisses, and names the deck for those who skip them."""

    @property
    def is_of_forfeits(self) -> bool:
        """Whether it is mostly plain tasks, and so a place for those that guests write."""
        plain = sum(card.task and not card.effects for card in self.cards)
        return not self.instead_of_kisses and 2 * plain > len(self.cards)


@dataclass(frozen=True, slots=True)
class SpecialThrow:
    title: Text
    dice: tuple[int, ...]
    """In rising order. With none, it is any throw in which all the dice agree."""
    start: int | None = None
    """The only square that it counts from."""
    jump: int | None = None
    """Where it leads, in place of the walk."""
    effects: tuple[Effect, ...] = ()


@dataclass(frozen=True)
class Counter:
    start: int
    most: int


@dataclass(frozen=True)
class Prize:
    """It stands on one square at a time, and acts on whoever walks there."""

    squares: tuple[int, ...]
    effects: tuple[Effect, ...]


@dataclass(frozen=True, slots=True)
class RoundEffects:
    after_each: tuple[Effect, ...] = ()
    before_last: tuple[Effect, ...] = ()
    after_last: tuple[Effect, ...] = ()
    """In place of `after_each`."""

    @property
    def all(self) -> tuple[Effect, ...]:
        return self.after_each + self.before_last + self.after_last


@dataclass(frozen=True, slots=True)
class Race(WithCachedProperties):
    track: Track
    kinds: Mapping[str, tuple[Effect, ...]]
    decks: Mapping[str, Deck]
    dice: int
    places: int
    max_tokens: int
    last_declaration: tuple[Effect, ...] = ()
    couples: bool = True
    takes_teams: bool = False
    finish: Finish = "bounce"
    meeting: Meeting = "share"
    chain: bool = False
    """A square acts also when an effect, and not the dice, has led to it."""
    special_throws: tuple[SpecialThrow, ...] = ()
    chooses_starter: bool = False
    endings: Mapping[str, bool] = field(default_factory=dict)
    """What ends the game for everybody at once, `finish` or `meter`, and whether they then win."""
    counters: Mapping[str, Counter] = field(default_factory=dict)
    most_wins: tuple[str, ...] = ()
    """The counters that rank the tokens. Each settles the ties that those before it leave."""
    passing: Mapping[str, tuple[Effect, ...]] = field(default_factory=dict)
    """By kind, what a square does to whoever walks onto it, whether or not they stop there."""
    prize: Prize | None = None
    rounds: RoundEffects = RoundEffects()
    most_effects: int = MOST_EFFECTS

    @cached_property
    def has_stops(self) -> bool:
        """Whether a walk can be held up on the way."""
        return bool(self.passing or self.prize or self.track.has_forks)

    @cached_property
    def is_won_on_counters(self) -> bool:
        """And not on how far a token has come."""
        return bool(self.most_wins) or self.track.goal is None

    @property
    def heeds_limits(self) -> bool:
        """Whether a person's limits can change what it asks of them."""
        return self.couples or any(
            deck.instead_of_kisses or any(card.level != "friendly" for card in deck.cards)
            for deck in self.decks.values()
        )

    @cached_property
    def every_effect(self) -> set[Effect]:
        """All that can happen in it."""
        waiting = [effect for kind in set(self.track.kinds) for effect in self.kinds[kind]]
        waiting += chain(*self.passing.values(), *(throw.effects for throw in self.special_throws))
        waiting += (*self.rounds.all, *(self.prize.effects if self.prize else ()))
        found: set[Effect] = set()
        while waiting:
            if (effect := waiting.pop()) not in found:
                found.add(effect)
                waiting += chain(*effect.branches)
                if isinstance(effect, DeckEffect):
                    waiting += {one for card in self.decks[effect.deck].cards for one in card.effects}
        return found

    @cached_property
    def special_starts(self) -> set[int]:
        """The squares from which a throw can be special."""
        starts = {special.start for special in self.special_throws}
        return {square for square in range(len(self.track.successors)) if starts & {square, None}}

    def effects_at(self, square: int) -> tuple[Effect, ...]:
        return self.kinds[self.track.kinds[square]]

    def special_throw(self, square: int, pips: tuple[int, ...]) -> SpecialThrow | None:
        for special in self.special_throws:
            if special.start in (None, square) and (
                tuple(sorted(pips)) == special.dice if special.dice else len(set(pips)) == 1
            ):
                return special
        return None
