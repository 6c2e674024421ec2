"""A bot's answer, from one seat's view and nothing else."""

from game.bots.partners import normal, strong
from game.engine import chance
from game.engine.protocol import Answer
from game.rules.partners.definition import Deck
from game.rules.partners.moves import moves
from game.rules.partners.rules import PartnersView


def answer(prompt: int, seat: int, view: PartnersView, seed: int, strength: str) -> Answer:
    return Answer(prompt, seat, choose(view, seed, strength))


def choose(view: PartnersView, seed: int, strength: str) -> str:
    """An option's id: a card during the exchange, otherwise a move."""
    hand, standing = view.hand, view.standing
    if hand is None:
        raise ValueError("a bot needs a seat's view, not the room's")
    cards = tuple(map(Deck(view.deck).kind, hand.cards))
    exchanging = standing.turn is None
    # So that one seed may serve a whole game.
    seed = chance.derive(seed, "bot", standing.round, hand.seat, *hand.cards)
    match strength:
        case "strong":
            return (strong.give(view, hand, cards, seed) if exchanging else strong.play(view, hand, cards)).id
        case "normal":
            return (normal.give if exchanging else normal.play)(view, hand.seat, cards).id
        case "random":
            options = (
                [card.id for card in cards]
                if exchanging
                else [
                    move.id
                    for card in dict.fromkeys(cards)
                    for move in moves(standing.position, hand.seat, card, view.variant)
                ]
            )
            return options[chance.below(len(options), seed)]
    raise ValueError(f"no bot is called {strength!r}")
