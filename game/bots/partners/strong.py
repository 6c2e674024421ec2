"""The strong bot, which plans its whole hand, counts cards and thinks of its partner."""

from collections.abc import Iterator
from itertools import cycle, islice

from game.bots.partners.evaluation import shut_in
from game.bots.partners.odds import Odds, partner_holds, unseen
from game.bots.partners.planning import Cards, Planner, without
from game.engine import chance
from game.rules.partners.board import SEATS, has_won, partner_of
from game.rules.partners.definition import HAND, CardKind
from game.rules.partners.moves import Move
from game.rules.partners.rules import Hand, PartnersView

FIRST_USES, LATER_USES = 6, 2
"""How many uses of each card are followed up: now, and further on in a plan."""
GUESSES = 8
"""Hands that the partner is imagined to hold, when choosing a gift."""

PRESSURE = 0.4
"""For the threats that a move makes."""
ASSIST = 0.4
"""For what the partner could then do with the gift."""
WAY_OUT = 15.0
"""For a card that brings out a piece, to a player who has none: it pays in later rounds too."""


def play(view: PartnersView, hand: Hand, cards: Cards) -> Move:
    position, seat = view.standing.position, hand.seat
    planner = Planner(view.deck, Odds(unseen(view, hand)), view.variant, view.standing.cards_held, LATER_USES)
    gift = partner_holds(view, hand)

    def at_a_glance(move: Move) -> float:
        return planner.advantage(move.result, seat)

    def in_depth(card: CardKind, move: Move) -> float:
        worth = at_a_glance(move) + planner.sequel(move.result, seat, without(cards, card))
        if gift is not None:
            worth += ASSIST * planner.best_gain(move.result, partner_of(seat), gift)
        return worth + PRESSURE * planner.danger.threat(move.result, seat)

    # Every card's best use comes before any card's second, in case the budget runs out.
    candidates = [
        (rank, card, move)
        for card in dict.fromkeys(cards)
        for rank, move in enumerate(
            sorted(planner.moves(position, seat, card), key=at_a_glance, reverse=True)[:FIRST_USES]
        )
    ]
    candidates.sort(key=lambda candidate: (candidate[0], -at_a_glance(candidate[2])))
    first = candidates[0][2]
    if len(candidates) == 1 or has_won(first.result, seat):
        return first
    weighed: list[tuple[float, Move]] = []
    for _, card, move in candidates:
        worth = in_depth(card, move)
        if planner.exhausted and weighed:
            break  # This plan was cut short.
        weighed.append((worth, move))
    return max(weighed, key=lambda pair: pair[0])[1]


def give(view: PartnersView, hand: Hand, cards: Cards, seed: int) -> CardKind:
    """The card whose move across the table makes the two hands' plans best, taken together."""
    position, seat = view.standing.position, hand.seat
    hidden = unseen(view, hand)
    planner = Planner(view.deck, Odds(hidden), view.variant, (HAND,) * len(SEATS), width=1)
    kept = {card: planner.hand_worth(position, seat, without(cards, card)) for card in cards}
    given = dict.fromkeys(cards, 0.0)
    guesses = 0
    for guess in _guesses(hidden, seed):
        worths = {card: planner.hand_worth(position, partner_of(seat), (*guess, card)) for card in given}
        if planner.exhausted and guesses:
            break  # These plans were cut short, and not all alike.
        guesses += 1
        for card, worth in worths.items():
            given[card] += worth
    need = WAY_OUT * (shut_in(position, partner_of(seat)) - shut_in(position, seat))
    return max(given, key=lambda card: kept[card] + given[card] / guesses + need * card.enters)


def _guesses(hidden: list[CardKind], seed: int) -> Iterator[Cards]:
    """What the partner may keep. Dealing from one shuffle covers the unseen cards evenly."""
    order = sorted(range(len(hidden)), key=lambda index: chance.derive(seed, "guess", index))
    stock = cycle([hidden[index] for index in order])
    for _ in range(GUESSES):
        yield tuple(islice(stock, HAND - 1))
