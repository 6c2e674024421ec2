"""Finds a game and loads it."""

from pathlib import Path

from game import data
from game.engine.text import Text
from game.packs.boards import podium_of, track_of
from game.packs.decks import check_uses, read_cards
from game.packs.effects import build_effects
from game.packs.pack import Board, Look, Pack, Page
from game.packs.schema import GameFile
from game.packs.source import PackError, Place, Source, suggest
from game.rules.race.definition import Deck, Race
from game.tiled.model import MapError
from game.tiled.reader import read_map

GAME_FILE = "game.yaml"
SHIPPED = data.CONFIG / "games"


def shipped_games() -> list[str]:
    return sorted(file.parent.name for file in SHIPPED.glob(f"*/{GAME_FILE}"))


def load_pack(game: str | Path) -> Pack:
    """`game` is the id of a shipped game, or the path of a game's folder or YAML file."""
    path = SHIPPED / game if game in shipped_games() else Path(game)
    try:
        file = path / GAME_FILE if path.is_dir() else path
        found = file.is_file()
    except OSError:
        found = False
    if not found:
        raise PackError(
            f"there is no game “{game}”. Choose from: {', '.join(shipped_games())}; "
            f"or give the path of a folder with a {GAME_FILE}."
        )
    return _Builder(Source(file.resolve())).build()


class _Builder:
    def __init__(self, source: Source) -> None:
        self.source = source
        self.spec = source.validate(GameFile)
        self.strings: dict[str, dict[str, str]] = {}
        self.deck_sources = {
            id: Source(self.locate(deck.file, ("decks", id, "file"))) for id, deck in self.spec.decks.items()
        }
        self.decks = {id: self.deck(id) for id in self.spec.decks}
        self.kinds = {
            kind.casefold(): build_effects(square.do, self.decks, source, ("squares", kind, "do"))
            for kind, square in self.spec.squares.items()
        }
        self.looks = {
            kind.casefold(): Look(
                square.color,
                square.icon,
                square.caption,
                self.words(square.title) if square.title else None,
                self.words(square.help) if square.help else None,
            )
            for kind, square in self.spec.squares.items()
        }
        self.last_declaration = build_effects(
            self.spec.last_declaration, self.decks, source, ("last_declaration",)
        )

    def build(self) -> Pack:
        spec = self.spec
        effects = [*self.last_declaration, *(effect for found in self.kinds.values() for effect in found)]
        check_uses(self.decks, self.deck_sources, effects, self.strings)
        return Pack(
            id=self.source.path.parent.name,
            title=self.words(spec.title),
            tagline=self.words(spec.tagline),
            music=spec.music,
            couples=range(spec.players.min, spec.players.max + 1),
            seconds_per_turn=spec.seconds_per_turn,
            boards={id: self.board(id) for id in spec.boards},
            squares=self.looks,
            decks={
                id: Look(deck.color, deck.icon, title=self.words(deck.title))
                for id, deck in spec.decks.items()
            },
            pages=tuple(
                Page(self.words(page.title), self.words(page.text), page.picture, tuple(page.help_for))
                for page in spec.how_to_play
            ),
            strings=self.strings,
        )

    def words(self, versions: dict[str, str]) -> Text:
        key = f"pack.{len(self.strings)}"
        self.strings[key] = versions
        return Text(key)

    def locate(self, name: str, place: Place) -> Path:
        """A game's own file, or else a shipped one, so that a copy of a game can keep the shipped maps."""
        for folder in (self.source.path.parent, data.ROOT):
            path = folder / name.replace("\\", "/")
            if path.is_file():
                return path
        raise self.source.error(place, f"there is no file “{name}”")

    def deck(self, id: str) -> Deck:
        others = [other for other, deck in self.spec.decks.items() if not deck.instead_of_kisses]
        stand_in = self.spec.decks[id].instead_of_kisses
        if stand_in and stand_in not in others:
            message = f"“{stand_in}” is not a deck without kisses. {suggest(stand_in, others)}"
            raise self.source.error(("decks", id, "instead_of_kisses"), message)
        return Deck(id, read_cards(self.deck_sources[id], self.spec.decks, self.words), stand_in)

    def board(self, id: str) -> Board:
        spec = self.spec.boards[id]
        path = self.locate(spec.map, ("boards", id, "map"))
        try:
            tile_map = read_map(path)
            squares, places = track_of(tile_map, self.kinds), podium_of(tile_map)
        except MapError as error:
            raise PackError(f"{path}: {error}") from error
        track = tuple(square.kind.casefold() for square in squares)
        race = Race(
            track=track,
            goal=len(track),
            kinds=self.kinds,
            decks=self.decks,
            dice=self.spec.dice,
            places=len(places),
            max_tokens=self.spec.players.max,
            last_declaration=self.last_declaration,
        )
        looks = tuple(self.looks[kind] for kind in track)
        return Board(self.words(spec.title), spec.default_from, tile_map, squares, looks, places, race)
