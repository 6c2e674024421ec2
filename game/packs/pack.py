"""A loaded game: its rules, its looks and its words."""

from collections.abc import Mapping, Sequence
from dataclasses import dataclass, replace
from functools import lru_cache
from pathlib import Path
from typing import Any

from game.engine.text import Text
from game.language.catalog import Catalog, Strings
from game.packs.errors import Origin, PackError
from game.problems import Problem
from game.rules.partners.definition import Deck
from game.rules.race import definition
from game.rules.race.definition import Race
from game.rules.race.steps import Effect
from game.tiled.model import Shape, TileMap

AUTO = "auto"
PATH_LAYER = "path"
PLACES_LAYER = "places"


@dataclass(frozen=True)
class Look:
    """How a kind of square, or a deck, is shown."""

    color: str
    icon: str = ""
    caption: str = ""
    title: Text | None = None
    help: Text | None = None
    picture: Path | None = None
    sound: str = ""
    leads_to: int | None = None
    """The square that it jumps to."""
    link: str = ""
    """What is drawn from it to there: a `ladder`, a `snake` or an `arrow`."""

    def link_from(self, square: int) -> str:
        if self.link == "auto" and self.leads_to is not None:
            return "ladder" if self.leads_to > square else "snake"
        return self.link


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
    rules: Mapping[str, Any]
    """Fields of `Race`."""
    kinds: Mapping[str, tuple[Effect, ...]]
    looks: Mapping[str, Look]


# The same switches must give the very same board, since its pictures are kept by its identity.
@lru_cache(maxsize=16)
def switched(board: Board, switch: Switch) -> Board:
    race = replace(board.race, kinds={**board.race.kinds, **switch.kinds}, **switch.rules)
    looks = tuple(switch.looks.get(kind, look) for kind, look in zip(race.track, board.looks, strict=True))
    return replace(board, race=race, looks=looks)


@dataclass(frozen=True)
class Page:
    title: Text
    text: Text
    picture: str
    help_for: tuple[str, ...]


@dataclass(frozen=True, eq=False)
class Pack:
    id: str
    title: Text
    tagline: Text
    music: str
    cover: Path | None
    file: Path
    files: Mapping[str, Path]
    """Every other file that it names, by that name."""
    pictures: Mapping[str, Path]
    pages: tuple[Page, ...]
    strings: Strings
    origins: Mapping[str, Origin]
    """Where each of the strings was written."""
    icons: Mapping[str, Origin]
    remarks: Sequence[Problem]
    """What its author may like to know, though nothing is wrong."""
    couples: bool
    entrants: range
    """How many may enter: couples, or single players."""
    options: Mapping[str, tuple[str, ...]]
    """Each option with its choices, the default first."""

    @property
    def maps(self) -> tuple[TileMap, ...]:
        raise NotImplementedError

    @property
    def every_file(self) -> tuple[Path, ...]:
        """With the tilesets and the pictures of its maps."""
        return (*self.files.values(), *(file for map in self.maps for file in map.files))

    def catalog(self, code: str, name_marks: tuple[str, str] = ("", "")) -> Catalog:
        return Catalog(code, self.strings, name_marks, solo=not self.couples)


@dataclass(frozen=True)
class Gauge:
    title: Text
    icon: str
    tops: Mapping[int, int]
    """By the number of players."""
    difficulty: Mapping[str, int]


@dataclass(frozen=True, eq=False)
class RacePack(Pack):
    seconds_per_turn: int
    rounds: int | None
    """How many a game is likely to take, if the pack says."""
    switches: Mapping[str, Switch]
    boards: Mapping[str, Board]
    decks: Mapping[str, Look]
    deck_cards: Mapping[str, definition.Deck]
    meter: Gauge | None
    endings: Mapping[str, tuple[Text, Text]]
    """The title and the text of each."""

    @property
    def maps(self) -> tuple[TileMap, ...]:
        return tuple(board.map for board in self.boards.values())


class Salvaged(PackError):
    """A race with mistakes. What is left of it cannot be played, but can be searched for more."""

    def __init__(self, remains: RacePack, problems: tuple[Problem, ...]) -> None:
        super().__init__(*problems)
        self.remains = remains


@dataclass(frozen=True, eq=False)
class PartnersPack(Pack):
    minutes: int
    deck: Deck
    map: TileMap
    track: tuple[Shape, ...]
    starts: tuple[Shape, ...]
    lanes: tuple[tuple[Shape, ...], ...]
    homes: tuple[tuple[Shape, ...], ...]

    @property
    def maps(self) -> tuple[TileMap, ...]:
        return (self.map,)
