"""The frozen state of a race, secrets included."""

from typing import Literal, get_args

from game.engine.protocol import State
from game.engine.records import Record
from game.rules.guest_cards import GuestCard
from game.rules.people import Comforts, Level
from game.rules.race.standing import RaceStanding, SwapRule
from game.rules.race.step import Step

OpenQuestions = Literal["aloud", "paper", "off"]
OPEN_QUESTIONS: tuple[OpenQuestions, ...] = get_args(OpenQuestions)


class Settings(Record):
    level: Level = "friendly"
    swaps: SwapRule = "off"
    last_declaration: bool = False
    meter_top: int = 0
    open_questions: OpenQuestions = "aloud"
    either_friend: bool = False
    own_letters: bool = False
    read_aloud: bool = False
    round_limit: int = 0


class Pile(Record):
    """How far a deck has been used. Its order is never stored: each card is picked when drawn."""

    deck: str
    used: tuple[int, ...] = ()
    draws: int = 0


class SeenBefore(Record):
    """The cards of a deck that earlier games have shown."""

    deck: str
    games: tuple[tuple[int, ...], ...]
    """Each card is under the latest game that showed it, and the earliest game comes first."""


class RaceState(State, tag="race"):
    standing: RaceStanding
    settings: Settings
    comforts: tuple[Comforts, ...]
    """Indexed by seat."""
    piles: tuple[Pile, ...]
    arrivals: tuple[int, ...]
    """The id of every token there has been, in the order they reached their present squares."""
    queue: tuple[Step, ...] = ()
    """What is still to happen this turn. An open prompt belongs to the first step."""
    resting: tuple[int, ...] = ()
    """Partners who took their token's latest task: in a trio, the other is next. A team's, latest last."""
    throws: int = 0
    swapped_in_round: int = 0
    """The latest round in which a meeting led to a swap."""
    pips: int = 0
    """Of the latest throw."""
    backwards: bool = False
    """The way that the active token was last moving."""
    effects_run: int = 0
    """Since the latest throw."""
    put_down: tuple[int, ...] = ()
    """The tokens that the host has put on a square since the latest throw. They meet nobody."""
    turned_away: tuple[int, ...] = ()
    """The ids of the people for whom no couple would make room."""
    seen: tuple[SeenBefore, ...] | None = None
    """As it was when the game began. With None, the game neither uses that memory nor adds to it."""
    phones: tuple[int, ...] = ()
    """The seats that can write, and be shown something, in private."""
    guest_cards: tuple[GuestCard, ...] = ()
    guests_played: tuple[int, ...] = ()
    """The ids of those that have come up."""
    spared: tuple[int, ...] = ()
    """The ids of the people who get none of them, since the party knows of a limit that they have set."""
    contests: tuple[str, ...] = ()
    """Those that have been played, in order."""
    prize_moves: int = 0
    taken_down: tuple[int, ...] = ()
    """A mark for each letter or answer that the host has taken down."""
