"""The shape of a game's YAML files. docs/games.md describes each key."""

import unicodedata
from typing import Annotated, Any, Literal, Self

from pydantic import AfterValidator, BaseModel, BeforeValidator, ConfigDict, Field, model_validator

from game.language.catalog import LANGUAGES
from game.packs.source import UnknownKey, suggest
from game.rules.people import Level
from game.rules.race.cards import Role
from game.rules.race.movement import TradeWith
from game.rules.race.questions import Side

MAX_TOKENS = 10
MAX_TEAM = 4
"""A question about the players has one on each of the four directions."""


def _any_language(value: Any) -> Any:
    return {"en": value} if isinstance(value, str) else value


def _tidy(versions: dict[str, str]) -> dict[str, str]:
    for code in versions:
        if code not in LANGUAGES and not versions[code]:
            raise ValueError(f"the text breaks off before “{code}”: one with a comma needs quotation marks")
        if code not in LANGUAGES:
            raise ValueError(f"unknown language “{code}”. {suggest(code, LANGUAGES)}")
    tidy = {code: unicodedata.normalize("NFC", " ".join(words.split())) for code, words in versions.items()}
    if not any(tidy.values()):
        raise ValueError("the text is empty")
    return {code: words for code, words in tidy.items() if words}


Words = Annotated[dict[str, str], BeforeValidator(_any_language), AfterValidator(_tidy)]
Color = Annotated[str, Field(pattern=r"^#[0-9a-fA-F]{6}$")]


class Spec(BaseModel):
    model_config = ConfigDict(frozen=True, str_strip_whitespace=True)

    @model_validator(mode="before")
    @classmethod
    def _known_keys_only(cls, data: Any) -> Any:
        data = cls.spelled_out(data)
        for key in data if isinstance(data, dict) else ():
            if key not in cls.model_fields:
                raise UnknownKey(key, cls.model_fields)
        return data

    @classmethod
    def spelled_out(cls, data: Any) -> Any:
        """The long form of a value that has a shorthand."""
        return data


class DrawSpec(Spec):
    deck: str
    giver: Role = "holder"

    @classmethod
    def spelled_out(cls, data: Any) -> Any:
        return {"deck": data} if isinstance(data, str) else data


class AgreeSpec(Spec):
    deck: str
    reader: Side = "left"
    not_with: Side | None = None
    then: list["EffectSpec"] = []


class EffectSpec(Spec):
    move: int | None = Field(default=None, ge=-100, le=100)
    skip: int | None = Field(default=None, ge=1, le=10)
    trade: TradeWith | None = None
    draw: DrawSpec | None = None
    declare: str | None = None
    agree: AgreeSpec | None = None
    meter: int | None = Field(default=None, ge=-100, le=100)
    throw_again: bool = False
    perform: bool = False

    @classmethod
    def spelled_out(cls, data: Any) -> Any:
        return {data: True} if isinstance(data, str) else data

    @model_validator(mode="after")
    def _exactly_one(self) -> Self:
        if sum(bool(getattr(self, name)) for name in self.model_fields_set) != 1:
            raise ValueError("each item of “do” is exactly one effect, such as {move: +2}")
        return self


class QuestionSpec(Spec):
    text: Words
    options: Literal["players"] | Annotated[list[Words], Field(min_length=2, max_length=MAX_TEAM)] | None = (
        None
    )


class CardSpec(Spec):
    text: Words | None = None
    questions: list[QuestionSpec] = Field(default=[], max_length=3)
    level: Level = "friendly"
    icon: str = ""
    symbol: str = ""
    seconds: int | None = Field(default=None, ge=0, le=600)
    do: list[EffectSpec] = Field(default_factory=lambda: [EffectSpec(perform=True)])

    @model_validator(mode="after")
    def _text_or_questions(self) -> Self:
        if bool(self.text) == bool(self.questions):
            raise ValueError("a card has either “text” or “questions”")
        return self


class DeckFile(Spec):
    format: int = Field(ge=1)
    cards: list[CardSpec] = Field(min_length=1)


class DeckSpec(Spec):
    file: str
    title: Words
    icon: str
    color: Color
    instead_of_kisses: str | None = None


class SquareSpec(Spec):
    color: Color
    title: Words | None = None
    help: Words | None = None
    icon: str = ""
    caption: str = ""
    do: list[EffectSpec] = []


class BoardSpec(Spec):
    map: str
    title: Words
    default_from: int = 0
    road: Color = "#8f2a6e"


class PlayersSpec(Spec):
    couples: bool
    min: int = Field(ge=2)
    max: int = Field(le=MAX_TOKENS)

    @model_validator(mode="after")
    def _playable(self) -> Self:
        if not self.couples and self.max > MAX_TEAM:
            raise ValueError(f"a race that is not for couples takes {MAX_TEAM} players at most")
        if self.min > self.max:
            raise ValueError("“min” is more than “max”")
        return self


class PageSpec(Spec):
    title: Words
    text: Words
    help_for: list[str] = []


class RacePageSpec(PageSpec):
    picture: Literal[
        "race", "squares", "cards", "swap", "declaration", "podium", "comfort", "meter", "seating", "blind"
    ]


class PartnersPageSpec(PageSpec):
    picture: Literal["teams", "hand", "special", "meeting", "blockade", "lane", "peek"]


class MeterSpec(Spec):
    title: Words
    top: dict[int, Annotated[int, Field(ge=1, le=30)]]
    difficulty: dict[Literal["easy", "hard"], int] = {}


class EndingSpec(Spec):
    everybody: Literal["wins", "loses"]
    title: Words
    text: Words


class GameFile(Spec):
    """What the game.yaml of any game has."""

    format: int = Field(ge=1)
    rules: Literal["race", "partners"]
    title: Words
    tagline: Words
    music: str = "title"
    cover: str | None = None


class RaceFile(GameFile):
    players: PlayersSpec
    seconds_per_turn: int = Field(ge=1)
    dice: int = Field(default=1, ge=1, le=3)
    starter: Literal["first", "chosen"] = "first"
    finish: Literal["bounce", "reach"]
    meeting: Literal["swap", "share"]
    meter: MeterSpec | None = None
    endings: dict[Literal["finish", "meter"], EndingSpec] = {}
    last_declaration: list[EffectSpec] = []
    boards: dict[str, BoardSpec] = Field(min_length=1)
    decks: dict[str, DeckSpec] = {}
    squares: dict[str, SquareSpec] = Field(min_length=1)
    how_to_play: list[RacePageSpec] = Field(min_length=1)

    @model_validator(mode="after")
    def _consistent(self) -> Self:
        players = self.players
        if players.couples and (self.meter or self.endings or self.starter == "chosen"):
            raise ValueError("“meter”, “endings” and “starter: chosen” are for “couples: false”")
        if not players.couples and (
            self.meeting == "swap" or set(self.endings) != {"finish", "meter"} or not self.meter
        ):
            raise ValueError("“couples: false” needs “meeting: share”, a “meter”, and both “endings”")
        for count in range(players.min, players.max + 1):
            if self.meter and count not in self.meter.top:
                raise ValueError(f"the meter has no “top” for {count} players")
        return self


class PartnersFile(GameFile):
    minutes: int = Field(ge=1)
    map: str
    deck: str
    how_to_play: list[PartnersPageSpec] = Field(min_length=1)


class CardKindSpec(Spec):
    count: int = Field(ge=0, le=50)
    steps: list[Annotated[int, Field(ge=-14, le=28)]] = Field(default=[], max_length=2)
    enters: bool = False
    split: int = Field(default=0, ge=0, le=8)
    swaps: bool = False
    passes_blockades: bool = False

    @model_validator(mode="after")
    def _usable(self) -> Self:
        if not 1 <= len(self.steps) + self.enters + bool(self.split) + self.swaps <= 2 or 0 in self.steps:
            raise ValueError(
                "a card has one or two uses, out of “steps” (not 0), “enters”, “split” and “swaps”"
            )
        if (self.split or self.swaps) and len(self.steps) + self.enters + bool(self.split) + self.swaps > 1:
            raise ValueError("a card with “split” or “swaps” can have no other use")
        return self


class PartnersDeckFile(Spec):
    format: int = Field(ge=1)
    cards: dict[Annotated[str, Field(pattern=r"^\S+$")], CardKindSpec]
