"""The game.yaml of a race."""

from typing import Annotated, Literal, Self

from pydantic import AfterValidator, BeforeValidator, Field, model_validator

from game.packs import limits
from game.packs.schema.base import (
    ANY_CASE,
    ONE_OR_MORE,
    Color,
    Id,
    Mistake,
    Name,
    Spec,
    Text,
    color_or_none,
    for_any_number,
)
from game.packs.schema.decks import DeckSpec
from game.packs.schema.effects import Effects, Square
from game.packs.schema.game import GameFile, PageSpec
from game.rules.race.definition import Meeting
from game.rules.race.track import Finish

MOST_DICE = 3
Link = Literal["auto", "ladder", "snake", "arrow", "none"]
Dice = Annotated[int, Field(ge=1, le=MOST_DICE)]
Picture = Literal[
    "race", "squares", "cards", "finish", "meeting", "swap", "declaration", "podium", "comfort", "meter",
    "seating", "blind", "counters", "prize", "fork", "contest",
]  # fmt: skip


class SquareSpec(Spec):
    short_for = "like"

    like: Id | None = None
    """Another kind, from which it takes whatever is not given here."""
    do: Effects = []
    """What happens to a piece that lands here, in order."""
    passing: Effects = []
    """What happens to a piece that walks forwards onto it, whether or not it stops here."""
    title: Text | None = None
    help: Text | None = None
    """A line on what it does. By default that is worked out from `do`."""
    color: Color | None = None
    icon: Name = ""
    """An emoji. With no icon, picture or caption, a square shows its number or how far it moves a piece."""
    picture: Name = ""
    """A picture's file, in place of the icon on the TV. It is also shown large when a piece lands here."""
    caption: Annotated[str, Field(max_length=12)] = ""
    sound: Id = ""
    """One of the shipped sounds, such as honk, splash or applause."""
    link: Annotated[Link, ANY_CASE] = "auto"
    """What is drawn from here to where it jumps. `auto` is a ladder forwards and a snake backwards."""


Squares = Annotated[dict[Name, SquareSpec], Field(max_length=limits.KINDS)]
AtNumbers = Annotated[dict[Name, SquareSpec], Field(max_length=limits.SQUARES)]


class BoardSpec(Spec):
    short_for = "map"

    map: Name
    title: Text | None = None
    default_from: int = Field(default=0, ge=0, le=limits.TOKENS)
    """The number of players, or couples, from which this board is the default."""
    road: Annotated[Name, AfterValidator(color_or_none)] | None = None
    at: AtNumbers = {}


class PlayersSpec(Spec):
    couples: bool = False
    """Each piece belongs to a couple."""
    teams: bool = False
    """A party is always split into teams, if it has at least twice `min` people."""
    min: int = Field(default=2, ge=2, le=limits.TOKENS)
    max: int = Field(default=6, ge=2, le=limits.TOKENS)

    @model_validator(mode="after")
    def _in_order(self) -> Self:
        if self.min > self.max:
            raise Mistake("check.min_max")
        return self


class RacePageSpec(PageSpec):
    picture: Annotated[Picture, ANY_CASE] = "race"


class MeterSpec(Spec):
    title: Text
    icon: Name = "⭐"
    top: Annotated[
        dict[int, Annotated[int, Field(ge=1, le=limits.METER_TOP)]], BeforeValidator(for_any_number)
    ]
    """The value that fills it: one number, or one for each number of players."""
    difficulty: dict[Literal["easy", "hard"], Annotated[int, Field(ge=-30, le=30)]] = {}
    """What these choices add to the top."""


class CounterSpec(Spec):
    short_for = "icon"

    icon: Name = "⭐"
    """An emoji, which stands for it wherever a number of them is shown."""
    title: Text | None = None
    start: int = Field(default=0, ge=0, le=limits.COUNTER_TOP)
    most: int = Field(default=limits.COUNTER_TOP, ge=1, le=limits.COUNTER_TOP)


class PrizeSpec(Spec):
    title: Text
    icon: Name = "🎁"
    picture: Name = ""
    help: Text | None = None
    at: Annotated[list[Square], Field(max_length=limits.SQUARES), ONE_OR_MORE] = []
    """The squares that it can stand on. By default, any between the start and the finish."""
    do: Effects
    """What happens to a piece that walks onto it, whether or not it stops there."""


Minutes = Annotated[int, Field(ge=1, le=240)]


class MinutesSpec(Spec):
    short_for = "normal"

    normal: Minutes
    short: Minutes | None = None
    long: Minutes | None = None


class EndingSpec(Spec):
    everybody: Annotated[Literal["wins", "loses"], ANY_CASE]
    title: Text
    text: Text


class ThrowSpec(Spec):
    throw: Annotated[list[Annotated[int, Field(ge=1, le=6)]], Field(min_length=1)] | Literal["doubles"]
    """The pips of each die in any order, or `doubles`."""
    at: Square | None = None
    """The only square from which it counts."""
    title: Text
    jump: Square | None = None
    """Where it leads, in place of the walk."""
    do: Effects = []
    """What follows, after the square has acted."""


class OptionSpec(Spec):
    """A switch at set-up. The rules and squares given here apply while it is on."""

    title: Text
    help: Text | None = None
    icon: Name = "⚙️"
    default: bool = False
    at_kiosk: bool | None = None
    in_party: bool = False
    """Its default at the kiosk."""
    dice: Dice | None = None
    finish: Annotated[Finish, ANY_CASE] | None = None
    meeting: Annotated[Meeting, ANY_CASE] | None = None
    chain: bool | None = None
    squares: Squares = {}


class RaceFile(GameFile):
    map: Name | None = None
    """The board: a Tiled map with an object layer called `path`."""
    boards: dict[Name, BoardSpec] = Field(default={}, max_length=limits.BOARDS)
    """Several boards to choose from, in place of `map`."""
    road: Annotated[Name, AfterValidator(color_or_none)] = "#8f2a6e"
    """The colour of the road between the squares, or `none`."""
    draw_squares: bool = True
    """`no` suits a picture that has its own squares."""
    players: PlayersSpec = Field(default_factory=PlayersSpec)
    dice: Dice = 1
    finish: Annotated[Finish, ANY_CASE] = "reach"
    """Excess pips are dropped (reach), walked back (bounce), or cancel the move (stay)."""
    meeting: Annotated[Meeting, ANY_CASE] = "share"
    """What happens when a throw ends where another piece stands."""
    chain: bool = False
    """A square acts also when an effect, and not the dice, has led to it."""
    starter: Annotated[Literal["first", "chosen"], ANY_CASE] = "first"
    special_throws: list[ThrowSpec] = Field(default=[], max_length=limits.KINDS)
    squares: Squares = {}
    """By kind. A square's kind is its class, or type, in Tiled."""
    at: AtNumbers = {}
    """By number: squares that differ from what the map says."""
    decks: dict[Name, DeckSpec] = Field(default={}, max_length=limits.DECKS)
    meter: MeterSpec | None = None
    """Each player has one, and wins by filling it. With `endings`, all share one."""
    endings: dict[Literal["finish", "meter"], EndingSpec] = {}
    """Makes all the players one team, which wins or loses when the meter is full or a piece finishes."""
    counters: dict[Name, CounterSpec] = Field(default={}, max_length=limits.COUNTERS)
    """What each player collects and spends, by name."""
    most_wins: Annotated[list[Id], Field(max_length=limits.COUNTERS), ONE_OR_MORE] = []
    """The counter of which the winner has the most, and then any that settle a tie."""
    prize: PrizeSpec | None = None
    """It stands on one square at a time, and `move_prize` sends it to another."""
    round_limit: int | None = Field(default=None, ge=1, le=limits.ROUNDS)
    minutes: MinutesSpec | None = None
    """In place of `round_limit`: as many rounds as these players can fit into this time."""
    after_each_round: Effects = []
    """An effect that is about one player happens to each."""
    before_last_round: Effects = []
    after_last_round: Effects = []
    """In place of `after_each_round`."""
    last_declaration: Effects = []
    """For a couple that reaches the podium as it began. Listing any effect offers the option."""
    options: dict[Name, OptionSpec] = Field(default={}, max_length=limits.OPTIONS)
    seconds_per_turn: int | None = Field(default=None, ge=1, le=600)
    """For the likely length of a game."""
    rounds: int | None = Field(default=None, ge=1, le=10_000)
    """For the same, where the board's length misleads. `simulate` measures it."""
    how_to_play: list[RacePageSpec] = Field(default=[], max_length=limits.PAGES)
    """Pages of rules. Without any, they are written from the game itself."""
