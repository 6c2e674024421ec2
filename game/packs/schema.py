"""The shape of a game's YAML files. docs/games.md describes each key."""

import unicodedata
from typing import Annotated, Any, Literal, Self

from pydantic import AfterValidator, BaseModel, BeforeValidator, ConfigDict, Field, model_validator

from game.language.catalog import LANGUAGES
from game.packs.source import UnknownKey, suggest
from game.rules.people import Level
from game.rules.race.cards import Role
from game.rules.race.movement import TradeWith

MAX_COUPLES = 10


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
Vignette = Literal["race", "squares", "cards", "declaration", "swap", "podium", "comfort"]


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


class EffectSpec(Spec):
    move: int | None = Field(default=None, ge=-100, le=100)
    skip: int | None = Field(default=None, ge=1, le=10)
    trade: TradeWith | None = None
    draw: DrawSpec | None = None
    declare: str | None = None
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


class CardSpec(Spec):
    text: Words
    level: Level = "friendly"
    icon: str = ""
    symbol: str = ""
    seconds: int | None = Field(default=None, ge=0, le=600)
    do: list[EffectSpec] = Field(default_factory=lambda: [EffectSpec(perform=True)])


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


class PlayersSpec(Spec):
    couples: bool
    min: int = Field(ge=2)
    max: int = Field(le=MAX_COUPLES)

    @model_validator(mode="after")
    def _playable(self) -> Self:
        if not self.couples:
            raise ValueError("only races for couples can be played: write “couples: true”")
        if self.min > self.max:
            raise ValueError("“min” is more than “max”")
        return self


class PageSpec(Spec):
    title: Words
    text: Words
    picture: Vignette
    help_for: list[Literal["throw", "card", "trade", "swap", "declare", "pick"]] = []


class GameFile(Spec):
    format: int = Field(ge=1)
    rules: Literal["race"]
    title: Words
    tagline: Words
    music: str = "title"
    players: PlayersSpec
    seconds_per_turn: int = Field(ge=1)
    dice: int = Field(default=1, ge=1, le=3)
    finish: Literal["bounce"]
    meeting: Literal["swap"]
    last_declaration: list[EffectSpec] = []
    boards: dict[str, BoardSpec] = Field(min_length=1)
    decks: dict[str, DeckSpec] = {}
    squares: dict[str, SquareSpec] = Field(min_length=1)
    how_to_play: list[PageSpec] = Field(min_length=1)
