"""What a pack and the set-up tell the rules of Partners."""

from dataclasses import dataclass

from game.engine.records import Record

HAND = 4
ROUNDS_A_SHUFFLE = 3
STRENGTHS = ("normal", "random", "strong")
"""The bots that set-up offers, the default first."""
VARIANTS = ("spare-partner", "bounce", "exact-goal")
"""The options that change what a card can do, in the order of `Variant`'s fields."""


class CardKind(Record):
    """A card is used in exactly one of the ways that it lists."""

    id: str
    count: int
    steps: tuple[int, ...] = ()
    """Forward, or back if negative."""
    enters: bool = False
    split: int = 0
    """Steps to share among pieces."""
    swaps: bool = False
    passes_blockades: bool = False


class Variant(Record):
    spare_partner: bool = False
    bounce: bool = False
    exact_goal: bool = False


@dataclass(frozen=True)
class Deck:
    kinds: tuple[CardKind, ...]

    def kind(self, card: str) -> CardKind:
        return next(kind for kind in self.kinds if kind.id == card)

    @property
    def cards(self) -> tuple[str, ...]:
        return tuple(kind.id for kind in self.kinds for _ in range(kind.count))
