"""The frozen state of a game of Partners."""

from game.engine.protocol import Standing, State
from game.rules.partners.board import OPENING, SEATS, Position
from game.rules.partners.definition import Variant


class PartnersStanding(Standing):
    position: Position = OPENING
    cards_held: tuple[int, ...] = (0,) * len(SEATS)
    dealer: int = SEATS[-1]
    round: int = 0
    turn: int | None = None
    """None during the exchange."""
    played: tuple[str, ...] = ()
    """Since the shuffle. A discarded hand goes face down, and is not listed."""
    winners: int | None = None


class PartnersState(State, tag="partners"):
    standing: PartnersStanding
    variant: Variant
    stock: tuple[str, ...] = ()
    hands: tuple[tuple[str, ...], ...] = ((),) * len(SEATS)
    discards: tuple[tuple[str, ...], ...] = ((),) * len(SEATS)
    """For each seat, since the shuffle."""
    gifts: tuple[str | None, ...] = (None,) * len(SEATS)
    """What each seat has given its partner this round. A gift is in no hand until all four are chosen."""
