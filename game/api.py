"""The public API: play a game from Python, with no window. docs/api.md is its manual."""

from collections.abc import Iterator, Mapping, Sequence
from contextlib import contextmanager
from dataclasses import dataclass
from pathlib import Path
from typing import Any

from game.engine import protocol
from game.engine.records import Record, fields_of, tag_of
from game.engine.text import Text
from game.language.catalog import Catalog
from game.language.files import LANGUAGES
from game.packs.errors import PackError
from game.packs.pack import Pack
from game.storage.library import open_game
from game.table.names import tidy
from game.table.opening import open_table
from game.table.seating import sign_up
from game.table.table import AnyTable


class GameError(ValueError):
    """Something that is not allowed, or a game that cannot be loaded. Nothing has changed."""


@dataclass(frozen=True)
class Option:
    id: str
    text: str


@dataclass(frozen=True)
class Prompt:
    id: int
    kind: str
    seats: tuple[int, ...]
    text: str
    options: tuple[Option, ...]
    secret: bool = False
    optional: bool = False
    input: str = "choice"
    most: int = 0


@dataclass(frozen=True)
class Event:
    kind: str
    data: dict[str, Any]


def load_game(game: str | Path) -> "Game":
    """Loads a shipped game or one of the user's packs by its id, or any game by its path."""
    with _as_game_error():
        return Game(open_game(game))


class Game:
    """Made by `load_game`."""

    def __init__(self, pack: Pack) -> None:
        self._pack = pack

    @property
    def id(self) -> str:
        return self._pack.id

    @property
    def options(self) -> dict[str, tuple[str, ...]]:
        """Each option with its choices, the default first."""
        return dict(self._pack.options)

    def start(
        self,
        players: Sequence[str | Sequence[str]] = (),
        *,
        bots: int = 0,
        seed: int | None = None,
        options: Mapping[str, object] | None = None,
        language: str = "en",
    ) -> "Match":
        """Starts a match. A player is a name, and a couple `"Anna+Bo"` or `("Anna", "Bo")`."""
        if language not in LANGUAGES:
            raise GameError(f"there is no language “{language}”. Choose from: {', '.join(LANGUAGES)}.")
        entrants = players.split(",") if isinstance(players, str) else players
        with _as_game_error():
            table = open_table(self._pack, sign_up(self._pack, entrants, bots), options or {}, seed, language)
        return Match(table, self._pack.catalog(language))


class Match:
    """Made by `Game.start`."""

    def __init__(self, table: AnyTable, catalog: Catalog) -> None:
        self._table = table
        self._catalog = catalog
        self._let_bots_play()

    @property
    def prompts(self) -> list[Prompt]:
        """The decisions that the game waits for. There are none once it is over."""
        say = self._catalog.say
        return [
            Prompt(
                prompt.id,
                prompt.kind,
                seats,
                say(prompt.text),
                tuple(Option(option.id, say(option.text)) for option in prompt.options),
                prompt.secret,
                prompt.optional,
                prompt.input,
                prompt.most,
            )
            for shown in sorted(self._table.view().prompts, key=lambda one: one.optional)
            for prompt in self._table.view(shown.seats[0]).prompts
            if prompt.id == shown.id
            for seats in ([(seat,) for seat in prompt.seats] if prompt.separate else [prompt.seats])
        ]

    @property
    def events(self) -> list[Event]:
        """All that the room has seen happen, in order."""
        return self._events_since(0)

    @property
    def result(self) -> dict[str, Any] | None:
        return self._table.result()

    def view(self, seat: int | None = None) -> dict[str, Any]:
        """What the board shows, as plain data. In a game of cards, a seat's view adds its `hand`."""
        if seat is not None and seat not in range(len(self._table.people)):
            raise GameError(f"there is no seat {seat}")
        view: protocol.View = self._table.view(seat)
        return self._plain_fields(view.standing) | view.private()

    def answer(
        self,
        prompt: Prompt,
        option: Option | str | None = None,
        seat: int | None = None,
        *,
        text: str | None = None,
        score: int | None = None,
    ) -> list[Event]:
        """Answers with an option, a text or a score, and returns what happened up to the next prompt."""
        seen = len(self._table.events)
        option_id = option.id if isinstance(option, Option) else option or ""
        seat, typed = prompt.seats[0] if seat is None else seat, tidy(text) if isinstance(text, str) else text
        with _as_game_error():
            self._table.act(protocol.Answer(prompt.id, seat, option_id, text=typed, score=score))
        self._let_bots_play()
        return self._events_since(seen)

    def _let_bots_play(self) -> None:
        table = self._table
        while prompt := next(filter(table.is_for_bots, table.view().prompts), None):
            table.act(table.bot_answer(prompt))

    def _events_since(self, index: int) -> list[Event]:
        return [Event(tag_of(type(event)), self._plain_fields(event)) for event in self._table.events[index:]]

    def _plain_fields(self, record: Record) -> dict[str, Any]:
        return {name: self._plain(value) for name, value in fields_of(record).items()}

    def _plain(self, value: object) -> Any:
        if isinstance(value, Text):
            return self._catalog.say(value)
        if isinstance(value, Record):
            return self._plain_fields(value)
        return [self._plain(item) for item in value] if isinstance(value, tuple) else value


@contextmanager
def _as_game_error() -> Iterator[None]:
    try:
        yield
    except protocol.Refused as refusal:
        raise GameError(Catalog("en").say(refusal.reason)) from None
    except PackError as error:
        raise GameError(str(error)) from None
