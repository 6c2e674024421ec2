"""The files of Partners."""

from typing import Annotated, Literal, Self

from pydantic import Field, model_validator

from game.packs import limits
from game.packs.schema.base import ANY_CASE, Mistake, Name, Spec, Versioned
from game.packs.schema.game import GameFile, PageSpec


class PartnersPageSpec(PageSpec):
    picture: Annotated[Literal["teams", "hand", "special", "meeting", "blockade", "lane", "peek"], ANY_CASE]


class PartnersFile(GameFile):
    minutes: int = Field(ge=1, le=999)
    map: Name
    deck: Name
    how_to_play: list[PartnersPageSpec] = Field(min_length=1, max_length=limits.PAGES)


class CardKindSpec(Spec):
    count: int = Field(ge=0, le=50)
    steps: list[Annotated[int, Field(ge=-14, le=28)]] = Field(default=[], max_length=2)
    enters: bool = False
    split: int = Field(default=0, ge=0, le=8)
    swaps: bool = False
    passes_blockades: bool = False

    @model_validator(mode="after")
    def _usable(self) -> Self:
        uses = len(self.steps) + self.enters + bool(self.split) + self.swaps
        if not 1 <= uses <= 2 or 0 in self.steps:
            raise Mistake("check.card_uses")
        if (self.split or self.swaps) and uses > 1:
            raise Mistake("check.only_use")
        return self


class PartnersDeckFile(Versioned):
    cards: dict[Name, CardKindSpec] = Field(max_length=limits.KINDS)
