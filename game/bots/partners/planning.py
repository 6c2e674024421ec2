"""Playing out a hand in every order. The others stand still, and what they might do is charged as risk."""

from collections.abc import Iterable
from functools import cache

from game.bots.partners.danger import Danger, held_up
from game.bots.partners.evaluation import advantage, on_their_way, opponents_of, team_worth
from game.bots.partners.odds import Odds
from game.bots.partners.prospects import with_prospects
from game.engine.records import replace
from game.rules.partners.board import Position, has_won, partner_of
from game.rules.partners.definition import CardKind, Variant
from game.rules.partners.moves import Move, moves

BUDGET = 2000
"""Moves looked at for one decision."""
SPLIT_PIECES = 2
"""With more pieces on their way, a split has hundreds of uses, and a plan gives it all to one piece."""

PATIENCE = 0.6
"""What a gain is worth for each turn that it must wait, since the board will have changed."""
LATER_HARM = 0.7
"""Harm to the opponents fades faster still: they see it coming."""
DISCARD = 4.0
"""For each card thrown away, on top of the steps that it never makes."""
HELD_UP = 8.5
THREAT, STUCK = 0.6, 4.5
"""For each card that another player still holds."""
NEXT_THREAT, NEXT_CHANCE, NEXT_STUCK = 1.6, 1.0, 20.0
"""For the next deal: the opponents' threats, the team's own, and anybody's lack of moves."""

Cards = tuple[CardKind, ...]


class Planner:
    """Lives for one decision. `width` is how many uses of each card a plan follows."""

    def __init__(
        self, deck: Cards, unseen: Odds, variant: Variant, held: tuple[int, ...], width: int
    ) -> None:
        self._variant, self._held, self._width = variant, held, width
        self._worth = with_prospects(deck)
        self.danger = Danger(unseen, self._worth, variant)
        self._looked_at = 0
        # Different orders of the same cards keep meeting in the same positions.
        self._plan = cache(self._best_plan)
        self._uses = cache(self._best_uses)
        self._risk = cache(self._risk_this_round)
        self._outlook = cache(self._outlook_next_round)

    @property
    def exhausted(self) -> bool:
        return self._looked_at >= BUDGET

    def moves(self, position: Position, seat: int, card: CardKind) -> Iterable[Move]:
        """One move for each distinct result."""
        found = moves(position, seat, card, self._variant)
        self._looked_at += len(found) + 1
        return {move.result: move for move in found}.values()

    def advantage(self, position: Position, seat: int) -> float:
        return advantage(position, seat, self._worth)

    def best_gain(self, position: Position, seat: int, card: CardKind) -> float:
        """What this card alone would gain, which is a loss if it forces one."""
        uses = self._uses(position, seat, card)
        return uses[0][0] if uses else 0.0

    def hand_worth(self, position: Position, seat: int, cards: Cards) -> float:
        """What the best order of these cards is expected to gain."""
        return self._plan(position, seat, cards, 0)

    def sequel(self, position: Position, seat: int, cards: Cards, turn: int = 0) -> float:
        """The same just after a move, when the others play first. `turn` counts the seat's turns from now."""
        if has_won(position, seat):
            return 0.0
        return PATIENCE * self._plan(position, seat, cards, turn + 1) - self._risk(position, seat, turn)

    def _best_plan(self, position: Position, seat: int, cards: Cards, turn: int) -> float:
        if not cards or self.exhausted:
            return self._outlook(position, seat)
        plans = [
            gain + self.sequel(result, seat, without(cards, card), turn)
            for card in dict.fromkeys(cards)
            for gain, result in self._uses(position, seat, card)
        ]
        if plans:
            return max(plans)
        waiting = sum(self._risk(position, seat, later) for later in range(turn, turn + len(cards)))
        return self._outlook(position, seat) - DISCARD * len(cards) - waiting

    def _best_uses(self, position: Position, seat: int, card: CardKind) -> list[tuple[float, Position]]:
        if card.split and on_their_way(position, seat) > SPLIT_PIECES:
            card = replace(card, steps=(*card.steps, card.split), split=0)
        rival = opponents_of(seat)[0]

        def score(board: Position) -> float:
            return team_worth(board, seat, self._worth) - LATER_HARM * team_worth(board, rival, self._worth)

        before = score(position)
        uses = [(score(move.result) - before, move.result) for move in self.moves(position, seat, card)]
        return sorted(uses, reverse=True)[: self._width]

    def _risk_this_round(self, position: Position, seat: int, turn: int) -> float:
        danger, partner = self.danger, partner_of(seat)
        risk = HELD_UP * held_up(position, seat)
        for rival in opponents_of(seat):
            if (cards := self._held[rival] - turn) > 0:
                risk += cards * (
                    THREAT * danger.threat(position, rival) - STUCK * danger.stuck(position, rival)
                )
        if (cards := self._held[partner] - turn) > 0:
            risk += cards * STUCK * danger.stuck(position, partner)
        return risk

    def _outlook_next_round(self, position: Position, seat: int) -> float:
        danger, outlook = self.danger, 0.0
        for friend in (seat, partner_of(seat)):
            outlook += NEXT_CHANCE * danger.threat(position, friend) - NEXT_STUCK * danger.stuck(
                position, friend
            )
        for rival in opponents_of(seat):
            outlook -= NEXT_THREAT * danger.threat(position, rival) - NEXT_STUCK * danger.stuck(
                position, rival
            )
        return outlook


def without(cards: Cards, card: CardKind) -> Cards:
    index = cards.index(card)
    return cards[:index] + cards[index + 1 :]
