"""What a seat's pieces are worth to a player who knows which cards the deck may bring."""

from functools import cache

from game.bots.partners.evaluation import SeatWorth, locked, progress, seat_worth
from game.bots.partners.odds import Odds
from game.rules.partners.board import HOME, PIECES_EACH, TRACK, Place
from game.rules.partners.definition import CardKind

SHORT_CUT = 270.0
"""Times the chance of a card that backs a piece past its own lane, and so saves it a lap."""
AIM = 38.0
"""Times the chance of a card that locks a piece."""
LAST_AIM = 210.0
"""The same for the last piece, when no other can use the cards that miss."""


def with_prospects(deck: tuple[CardKind, ...]) -> SeatWorth:
    # The whole deck and not the unseen cards, because a piece may wait through several shuffles.
    odds = Odds([kind for kind in deck for _ in range(kind.count)])

    @cache
    def worth(seat: int, places: tuple[Place, ...]) -> float:
        loose = PIECES_EACH - locked(places)
        out = {progress(seat, place) for place in places[:loose] if place != HOME}
        short_cuts = sum(
            odds.exactly[-back] for back in range(1, odds.furthest_back + 1) for steps in out if steps <= back
        )
        # A piece in the lane stands in the way of all behind it.
        candidates = {max(out)} if out and max(out) > TRACK else out
        aim = max((odds.exactly[TRACK + loose - steps] for steps in candidates), default=0.0)
        return seat_worth(seat, places) + SHORT_CUT * short_cuts + (LAST_AIM if loose == 1 else AIM) * aim

    return worth
