"""The public API: play a game from Python, with no window. docs/api.md is its manual."""

from collections.abc import Iterator, Mapping, Sequence
from contextlib import contextmanager
from dataclasses import dataclass, replace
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
from game.table.gallery import CHEERS, LONGEST_GUESS, Gallery, Offer
from game.table.names import tidy
from game.table.opening import open_table
from game.table.seating import sign_up
from game.table.table import AnyTable

_NO_GUESS = "no_guess"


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
        """Starts a match. A player is a name, and a couple or team `"Anna+Bo"` or `("Anna", "Bo")`."""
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
        self._gallery, table.by_program = Gallery(table), True
        self._played_along: set[int] = set()
        """The ids of the guesses and cheers that have been given, so that each is asked for once."""
        self._let_bots_play()

    @property
    def prompts(self) -> list[Prompt]:
        """The decisions that the game waits for. There are none once it is over."""
        return [*self._asked(), *self._offered()]

    def _offered(self) -> Iterator[Prompt]:
        """For those who play along."""
        table = self._table
        for person in self._gallery.owners if table.sideshow else ():
            offer, seat = self._gallery.offer_for(person), table.seat_of(person)
            if offer and seat is not None:
                # Below zero, where the rules have no ids, and new whenever the rules ask anything new.
                id = -(table.match.state.prompts_issued * len(table.people) + seat + 1)
                if id not in self._played_along:
                    yield self._as_a_prompt(offer, id, seat)

    def _as_a_prompt(self, offer: Offer, id: int, seat: int) -> Prompt:
        say, puzzle = self._catalog.say, offer.puzzle
        if puzzle is None:
            cheers = tuple(Option(*one) for one in CHEERS.items())
            return Prompt(id, "cheer", (seat,), say("along.cheer"), cheers, optional=True)
        words = " ".join(say(one) for one in (puzzle.card and puzzle.card.text, puzzle.text) if one)
        options = tuple(Option(one.id, say(one.text)) for one in puzzle.options)
        guess = Prompt(id, "guess", (seat,), words, options, optional=True)
        if options:
            return guess
        return replace(
            guess, options=(Option(_NO_GUESS, say("option.pass")),), input="text", most=LONGEST_GUESS
        )

    def _play_along(self, prompt: Prompt, answer: protocol.Answer) -> None:
        if prompt not in self._offered():
            raise protocol.Refused(Text("refused.stale"))
        is_typed = prompt.input == "text" and isinstance(answer.text, str) and not answer.option
        is_chosen = answer.text is None and answer.option in [one.id for one in prompt.options]
        if answer.seat not in prompt.seats or answer.score is not None or not (is_typed or is_chosen):
            raise protocol.Refused(Text("refused.answer"))
        if prompt.kind == "guess" and answer.option != _NO_GUESS:
            self._gallery.guess(self._table.person(answer.seat), answer.text or answer.option)
        self._played_along.add(prompt.id)

    def _asked(self) -> list[Prompt]:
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
        right = dict(self._gallery.scores)
        guessed = [right.get(one.person, 0) for one in view.standing.people]
        return self._plain_fields(view.standing) | {"guessed_right": guessed} | view.private()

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
        answer = protocol.Answer(prompt.id, seat, option_id, text=typed, score=score)
        with _as_game_error():
            if prompt.id < 0:
                self._play_along(prompt, answer)
            else:
                self._table.act(answer)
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
