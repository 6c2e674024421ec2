"""A loaded game: its rules, its looks and its words."""

from collections.abc import Mapping, Sequence
from dataclasses import dataclass
from functools import cached_property
from pathlib import Path
from typing import ClassVar

from game.engine.text import Text
from game.language.catalog import Catalog, Strings
from game.packs.errors import Origin, PackError
from game.problems import Problem
from game.songs import Song
from game.tiled.model import TileMap

AUTO = "auto"
PLAY_ALONG: Mapping[str, tuple[str, ...]] = {"play-along": (AUTO, "on", "off")}
"""The option that every game has."""
PATH_LAYER = "path"
PLACES_LAYER = "places"
DECK_COLOR = "#6a2bd9"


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


@dataclass(frozen=True)
class Page:
    title: Text
    text: Text
    picture: str
    help_for: tuple[str, ...]


@dataclass(frozen=True)
class OwnPiece:
    file: Path
    name: str
    """What its file is called, if that could be somebody's name."""


@dataclass(frozen=True, eq=False)
class Pack:
    family: ClassVar[str]
    """What its YAML gives as `rules`. Each layer finds its own part of the family by this name."""
    teams: ClassVar[tuple[tuple[int, ...], ...]] = ()
    """The seats of each team, in a game that is played in fixed teams."""
    clashes: ClassVar[tuple[Mapping[str, str], ...]] = ()
    """Each is two options, with the choices that cannot go together."""

    id: str
    title: Text
    tagline: Text
    music: str | Song
    """The name of a shipped tune, or its own."""
    cover: Path | None
    pieces: tuple[OwnPiece, ...]
    fonts: tuple[Path, ...]
    language: str
    """The one that it is played in, whatever the menus speak. Nothing, if it follows them."""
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
    def lobby_music(self) -> str | Song:
        return self.music if isinstance(self.music, Song) else "title"

    @property
    def takes_teams(self) -> bool:
        """Whether it is a plain race, in which people may share a piece, or one may practise alone."""
        return False

    @property
    def prefers_teams(self) -> bool:
        """Whether a party is to play in teams even if there are pieces for all."""
        return False

    def can_start_with(self, entrants: int) -> bool:
        return entrants in self.entrants or (entrants == 1 and self.takes_teams)

    @property
    def maps(self) -> tuple[TileMap, ...]:
        raise NotImplementedError

    @property
    def squares(self) -> tuple[int, ...]:
        """The number of squares on each of its boards."""
        raise NotImplementedError

    @property
    def cards(self) -> int:
        raise NotImplementedError

    @property
    def kiosk_defaults(self) -> dict[str, str]:
        """The choice that each of the pack's own options starts with at a kiosk."""
        return {}

    @property
    def party_defaults(self) -> dict[str, str]:
        """Those of the pack's own options that start out on in a party."""
        return {}

    @property
    def guest_kinds(self) -> tuple[str, ...]:
        """The kinds of guests' cards that its decks can take."""
        return ()

    @property
    def short_game(self) -> dict[str, str]:
        """The options that make a short game of it, if it has one."""
        return {}

    def pages_for(self, options: Mapping[str, str]) -> tuple[Page, ...]:
        """How to play with these options."""
        return self.pages

    def look_of(self, deck: str) -> Look:
        """How a card from this deck looks. One that is from no deck gets a plain look."""
        return Look(DECK_COLOR, "🃏")

    @property
    def every_file(self) -> tuple[Path, ...]:
        """The files that it names, and the tilesets and pictures of its maps."""
        return (*self.files.values(), *(file for map in self.maps for file in map.files))

    def catalog(self, code: str, name_marks: tuple[str, str] = ("", "")) -> Catalog:
        return Catalog(code, self.strings, name_marks, not self.couples, self.language)

    @cached_property
    def languages(self) -> tuple[str, ...]:
        """All that any of its texts is in."""
        return tuple(dict.fromkeys(tag for versions in self.strings.values() for tag in versions))


class Salvaged(PackError):
    """A game with mistakes. What is left of it cannot be played, but can be searched for more."""

    def __init__(self, remains: Pack, problems: tuple[Problem, ...]) -> None:
        super().__init__(*problems)
        self.remains = remains
