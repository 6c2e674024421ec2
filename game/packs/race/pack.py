"""A loaded race."""

from collections.abc import Mapping
from dataclasses import dataclass, field, replace
from functools import cached_property, lru_cache
from pathlib import Path
from typing import Any

from game.engine.text import Text
from game.packs.pack import Look, Pack
from game.rules.race import definition
from game.rules.race.definition import Race
from game.rules.race.standing import Token
from game.rules.race.step import Effect
from game.tiled.model import Shape, TileMap

_GUEST_KINDS = {"draw": "task", "agree": "question", "quiz": "quiz"}


@dataclass(frozen=True, eq=False)
class Board:
    title: Text
    default_from: int
    road: str
    """Its colour, or nothing for no road."""
    draws_squares: bool
    file: Path
    map: TileMap
    squares: tuple[Shape, ...]
    looks: tuple[Look, ...]
    """One for each square."""
    places: tuple[Shape, ...]
    race: Race


@dataclass(frozen=True, eq=False)
class Switch:
    """An option that a pack defines for itself, with what it changes while it is on."""

    title: Text
    help: Text | None
    icon: str
    default: bool
    at_kiosk: bool
    in_party: bool
    rules: Mapping[str, Any]
    """Fields of `Race`."""
    kinds: Mapping[str, tuple[Effect, ...]]
    passing: Mapping[str, tuple[Effect, ...]]
    looks: Mapping[str, Look]


# The same switches must give the very same board, since its pictures are kept by its identity.
@lru_cache(maxsize=16)
def switched(board: Board, switch: Switch) -> Board:
    passing = {kind: effects for kind, effects in {**board.race.passing, **switch.passing}.items() if effects}
    race = replace(board.race, kinds={**board.race.kinds, **switch.kinds}, passing=passing, **switch.rules)
    looks = tuple(
        switch.looks.get(kind, look) for kind, look in zip(race.track.kinds, board.looks, strict=True)
    )
    return replace(board, race=race, looks=looks)


@dataclass(frozen=True)
class Gauge:
    title: Text
    icon: str
    tops: Mapping[int, int]
    """By the number of players."""
    difficulty: Mapping[str, int]


@dataclass(frozen=True, eq=False)
class RacePack(Pack):
    family = "race"

    seconds_per_turn: int
    rounds: int | None
    """How many a game is likely to take, if the pack says."""
    switches: Mapping[str, Switch]
    boards: Mapping[str, Board]
    decks: Mapping[str, Look]
    deck_cards: Mapping[str, definition.Deck]
    deck_uses: Mapping[str, str]
    """The keyword of the effect that takes from each deck."""
    meter: Gauge | None
    endings: Mapping[str, tuple[Text, Text]]
    """The title and the text of each."""
    asks_for_teams: bool = False
    counters: Mapping[str, Look] = field(default_factory=dict)
    prize: Look | None = None
    round_limit: int | None = None
    minutes: Mapping[str, int] = field(default_factory=dict)
    """By the choice of `length`. They take the place of a round limit."""
    needs_no_finish: bool = False
    """Something else can end it."""

    @property
    def short_game(self) -> dict[str, str]:
        return {"length": "short"} if "short" in self.minutes else {}

    @property
    def takes_teams(self) -> bool:
        return any(board.race.takes_teams for board in self.boards.values())

    @property
    def prefers_teams(self) -> bool:
        return self.asks_for_teams

    @property
    def maps(self) -> tuple[TileMap, ...]:
        return tuple(board.map for board in self.boards.values())

    @property
    def squares(self) -> tuple[int, ...]:
        return tuple(len(board.squares) - 1 for board in self.boards.values())

    @property
    def cards(self) -> int:
        return sum(len(deck.cards) for deck in self.deck_cards.values())

    @property
    def kiosk_defaults(self) -> dict[str, str]:
        switches = {name: "on" if switch.at_kiosk else "off" for name, switch in self.switches.items()}
        return switches | self.short_game

    @property
    def party_defaults(self) -> dict[str, str]:
        return {name: "on" for name, switch in self.switches.items() if switch.in_party}

    @cached_property
    def guest_kinds(self) -> tuple[str, ...]:
        uses = {
            use for id, use in self.deck_uses.items() if use != "draw" or self.deck_cards[id].is_of_forfeits
        }
        return tuple(kind for use, kind in _GUEST_KINDS.items() if use in uses)

    def look_of(self, deck: str) -> Look:
        return self.decks.get(deck) or super().look_of(deck)


def what_it_holds(token: Token, pack: RacePack, race: Race) -> str:
    """Its counters in a line. One of which nobody can have more than one is simply there, or a ring."""
    if all(one.most == 1 for one in race.counters.values()):
        return "".join(pack.counters[name].icon if count else "○" for name, count in token.counters)
    return "  ".join(f"{pack.counters[name].icon}{count}" for name, count in token.counters)
