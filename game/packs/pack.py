"""A loaded game: its rules, its looks and its words."""

from collections.abc import Mapping
from dataclasses import dataclass

from game.engine.text import Text
from game.language.catalog import Strings
from game.rules.race.definition import Race
from game.tiled.model import Shape, TileMap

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
    couples: range
    seconds_per_turn: int
    boards: Mapping[str, Board]
    squares: Mapping[str, Look]
    decks: Mapping[str, Look]
    pages: tuple[Page, ...]
    strings: Strings
