"""The frozen state of a race."""

from typing import TYPE_CHECKING, Literal, get_args

from game.engine.protocol import State
from game.engine.records import Record
from game.rules.people import Comforts, Level, Person

if TYPE_CHECKING:
    from game.rules.race.steps import Step

SwapRule = Literal["on", "once", "off"]
SWAP_RULES: tuple[SwapRule, ...] = get_args(SwapRule)


OpenQuestions = Literal["aloud", "paper", "off"]
OPEN_QUESTIONS: tuple[OpenQuestions, ...] = get_args(OpenQuestions)

UNTIL_FREED = -1
DRAW = "draw"
"""The ending of a race that nobody can finish."""


class Token(Record):
    id: int
    piece: str
    holder: int
    partners: tuple[int, ...]
    """Longest there first: that one is who a swap moves."""
    square: int = 0
    skips: int = 0
    place: int | None = None
    held: int = 0
    """For how many more turns at most, or `UNTIL_FREED`."""
    meter: int = 0

    @property
    def seats(self) -> tuple[int, ...]:
        return (self.holder, *self.partners)

    @property
    def racing(self) -> bool:
        return self.place is None


class Guess(Record):
    """How well `friend` knew `player` on one question."""

    player: int
    friend: int
    agreed: bool


class Standing(Record):
    """The public part of a race: all that the board shows."""

    people: tuple[Person, ...]
    """Indexed by seat. Those who have left stay listed, so that seats never change."""
    tokens: tuple[Token, ...]
    """In playing order, which is the order of their ids."""
    swaps: SwapRule
    meter_top: int = 0
    meter: int = 0
    guesses: tuple[Guess, ...] = ()
    turn: int = 0
    round: int = 0
    """0 until the first turn begins."""
    last_round: bool = False
    over: bool = False
    ending: str | None = None
    """Which of the game's shared endings it came to, if it has any, or `DRAW`."""

    def token(self, token_id: int) -> Token:
        for token in self.tokens:
            if token.id == token_id:
                return token
        raise KeyError(token_id)

    @property
    def racing(self) -> tuple[Token, ...]:
        return tuple([token for token in self.tokens if token.place is None])

    def labels(self, seats: tuple[int, ...]) -> tuple[str, ...]:
        return tuple([self.people[seat].label for seat in seats])


class Settings(Record):
    level: Level = "friendly"
    swaps: SwapRule = "off"
    last_declaration: bool = False
    meter_top: int = 0
    open_questions: OpenQuestions = "aloud"
    either_friend: bool = False


class Pile(Record):
    """How far a deck has been used. Its order is never stored: each card is picked when drawn."""

    deck: str
    used: tuple[int, ...] = ()
    draws: int = 0


class RaceState(State):
    standing: Standing
    settings: Settings
    comforts: tuple[Comforts, ...]
    """Indexed by seat."""
    piles: tuple[Pile, ...]
    arrivals: tuple[int, ...]
    """The id of every token there has been, in the order they reached their present squares."""
    queue: tuple["Step", ...] = ()
    """What is still to happen this turn. An open prompt belongs to the first step."""
    resting: tuple[int, ...] = ()
    """Partners who took their token's latest task: in a trio, the other is next."""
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
