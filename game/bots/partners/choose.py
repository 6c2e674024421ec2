"""A bot's answer, from one seat's view and nothing else."""

from game.engine import chance
from game.rules.partners.definition import Deck
from game.rules.partners.moves import moves
from game.rules.partners.rules import PartnersView

STRENGTHS = ("normal", "random", "strong")


def choose(view: PartnersView, seed: int, strength: str) -> str:
    """An option's id: a card during the exchange, otherwise a move."""
    assert view.hand is not None
    options = list(dict.fromkeys(view.hand.cards))
    if view.standing.turn is not None:
        options = [
            move.id
            for card in map(Deck(view.deck).kind, options)
            for move in moves(view.standing.position, view.hand.seat, card, view.variant)
        ]
    return options[chance.below(len(options), seed, view.standing.round, view.hand.seat, *options)]
