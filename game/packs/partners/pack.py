"""A loaded game of Partners."""

from collections.abc import Mapping
from dataclasses import dataclass

from game.packs.pack import Pack, Page
from game.packs.partners.pages import pages_with
from game.rules.partners.definition import Deck
from game.tiled.model import Shape, TileMap


@dataclass(frozen=True, eq=False)
class PartnersPack(Pack):
    family = "partners"
    teams = ((0, 2), (1, 3))
    clashes = ({"bounce": "on", "exact-goal": "on"},)

    minutes: int
    deck: Deck
    map: TileMap
    track: tuple[Shape, ...]
    starts: tuple[Shape, ...]
    lanes: tuple[tuple[Shape, ...], ...]
    homes: tuple[tuple[Shape, ...], ...]

    @property
    def maps(self) -> tuple[TileMap, ...]:
        return (self.map,)

    @property
    def squares(self) -> tuple[int, ...]:
        return (len(self.track),)

    @property
    def cards(self) -> int:
        return len(self.deck.cards)

    @property
    def short_game(self) -> dict[str, str]:
        return {"length": "short"}

    def pages_for(self, options: Mapping[str, str]) -> tuple[Page, ...]:
        return pages_with(self.pages, options)
