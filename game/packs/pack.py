"""A loaded game: its rules, its looks and its words."""

from collections.abc import Mapping
from dataclasses import dataclass
from pathlib import Path

from game.engine.text import Text
from game.language.catalog import Catalog, Strings
from game.rules.partners.definition import Deck
from game.rules.race.definition import Race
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


@dataclass(frozen=True, eq=False)
class Board:
    title: Text
    default_from: int
    road: str
    map: TileMap
    squares: tuple[Shape, ...]
    looks: tuple[Look, ...]
    """One for each square."""
    places: tuple[Shape, ...]
    race: Race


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
    pages: tuple[Page, ...]
    strings: Strings
    couples: bool
    entrants: range
    """How many may enter: couples, or single players."""
    options: Mapping[str, tuple[str, ...]]
    """Each option with its choices, the default first."""

    def catalog(self, code: str, name_marks: tuple[str, str] = ("", "")) -> Catalog:
        return Catalog(code, self.strings, name_marks, solo=not self.couples)


@dataclass(frozen=True)
class Gauge:
    title: Text
    tops: Mapping[int, int]
    """By the number of players."""
    difficulty: Mapping[str, int]


@dataclass(frozen=True, eq=False)
class RacePack(Pack):
    seconds_per_turn: int
    boards: Mapping[str, Board]
    squares: Mapping[str, Look]
    decks: Mapping[str, Look]
    meter: Gauge | None
    endings: Mapping[str, tuple[Text, Text]]
    """The title and the text of each."""


@dataclass(frozen=True, eq=False)
class PartnersPack(Pack):
    minutes: int
    deck: Deck
    map: TileMap
    track: tuple[Shape, ...]
    starts: tuple[Shape, ...]
    lanes: tuple[tuple[Shape, ...], ...]
    homes: tuple[tuple[Shape, ...], ...]
