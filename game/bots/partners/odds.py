"""Counting cards: which are still unseen, and what one of them is likely to do."""

from collections import Counter, defaultdict
from collections.abc import Sequence

from game.rules.partners.board import partner_of
from game.rules.partners.definition import HAND, CardKind, Deck
from game.rules.partners.rules import Hand, PartnersView


class Odds:
    """The chances for one card drawn from `cards`."""

    def __init__(self, cards: Sequence[CardKind]) -> None:
        self.exactly: defaultdict[int, float] = defaultdict(float)
        """That it can move a piece this many steps, which are negative going back."""
        self.swap = sum(card.swaps for card in cards) / max(len(cards), 1)
        self._shortest: list[int] = []
        for card in cards:
            for steps in {*card.steps, *range(1, card.split + 1)}:
                self.exactly[steps] += 1 / len(cards)
            if forward := [steps for steps in (*card.steps, card.split) if steps > 0]:
                self._shortest.append(min(forward))
        self.furthest = max([0, *self.exactly])
        self.furthest_back = -min([0, *self.exactly])

    def too_long(self, room: int) -> float:
        """That a card which moves forward needs more room than this."""
        return sum(steps > room for steps in self._shortest) / max(len(self._shortest), 1)


def unseen(view: PartnersView, hand: Hand) -> list[CardKind]:
    """The cards that may be in another hand or in the stock, in the deck's order."""
    seen = Counter((*view.standing.played, *hand.cards, *hand.discarded))
    if hand.gave is not None and not _maybe_played(view, hand.gave):
        seen[hand.gave] += 1
    return [kind for kind in view.deck for _ in range(kind.count - seen[kind.id])]


def partner_holds(view: PartnersView, hand: Hand) -> CardKind | None:
    """The gift, for as long as it is certain to be in the partner's hand."""
    if hand.gave is None or _maybe_played(view, hand.gave):
        return None
    return Deck(view.deck).kind(hand.gave) if view.standing.cards_held[partner_of(hand.seat)] else None


def _maybe_played(view: PartnersView, card: str) -> bool:
    """The pile does not say who played what, nor where this round began, so this errs towards yes."""
    gone = sum(HAND - held for held in view.standing.cards_held)
    return card in view.standing.played[::-1][:gone]
