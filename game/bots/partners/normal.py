"""The normal bot, which looks one move ahead."""

from collections.abc import Sequence
from functools import cache, partial

from game.bots.partners.evaluation import advantage, shut_in
from game.rules.partners.board import Position, partner_of
from game.rules.partners.definition import CardKind, Variant
from game.rules.partners.moves import Move, moves
from game.rules.partners.rules import PartnersView

WAY_OUT = 100.0
"""For a card that brings out a piece, to a player who has none to move."""


def play(view: PartnersView, seat: int, cards: Sequence[CardKind]) -> Move:
    legal = (move for card in cards for move in moves(view.standing.position, seat, card, view.variant))
    # The many orders of a split lead to few positions.
    worth = cache(partial(advantage, seat=seat))
    return max(legal, key=lambda move: worth(move.result))


def give(view: PartnersView, seat: int, cards: Sequence[CardKind]) -> CardKind:
    """The card that does more for the partner than for the giver."""
    position, partner = view.standing.position, partner_of(seat)
    ways_out = sum(card.enters for card in cards)

    def merit(card: CardKind) -> float:
        if card.enters and ways_out == 1 and shut_in(position, seat):
            return -WAY_OUT
        theirs, mine = (_best_gain(position, player, card, view.variant) for player in (partner, seat))
        return theirs - mine + WAY_OUT * (card.enters and shut_in(position, partner))

    return max(cards, key=merit)


def _best_gain(position: Position, seat: int, card: CardKind, variant: Variant) -> float:
    now = advantage(position, seat)
    return max(
        (advantage(move.result, seat) - now for move in moves(position, seat, card, variant)), default=0.0
    )
