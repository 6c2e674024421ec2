"""What the cards that a bot cannot see may do to a position: hit, swap, block, or prove unplayable."""

from functools import cache
from itertools import islice
from typing import NamedTuple

from game.bots.partners.evaluation import SeatWorth, opponents_of, progress
from game.bots.partners.odds import Odds
from game.rules.partners.board import (
    HOME,
    SEATS,
    SIDE,
    START,
    Place,
    Position,
    moved_by,
    on_track,
    team_of,
)
from game.rules.partners.definition import Variant
from game.rules.partners.walking import trail

SWAP = 0.35
"""The part of the worst swap that is feared. Its player often has a better one."""
FUTURE_BLOCKADE = 0.3
"""How much an empty start square counts as a blockade, while its owner has a piece at home."""
FAR_BLOCKADE = 0.35
"""How much a blockade a whole side away counts, next to one right ahead."""


class Reach(NamedTuple):
    """What one card, not yet known, could do with a seat's pieces."""

    landings: dict[Place, float]
    stuck: float
    """Roughly the chance that it is one of a hand with no move."""


class Danger:
    def __init__(self, odds: Odds, worth: SeatWorth, variant: Variant) -> None:
        self._odds, self._worth, self._variant = odds, worth, variant
        self._reaches: dict[tuple[object, ...], Reach] = {}
        self._lone = cache(self._lone_pieces)

    def threat(self, position: Position, seat: int) -> float:
        """The harm to the other team that each of this seat's cards is expected to do."""
        owner = moved_by(position, seat)
        landings = self._reach(position, owner).landings
        own = self._lone(owner, position[owner])
        hits, worst_swap = 0.0, 0
        for victim in opponents_of(seat):
            exposed = self._lone(victim, position[victim])
            for place, loss in exposed.items():
                hits += landings.get(place, 0.0) * loss
            if own and exposed:
                # A swap moves one piece on and the other back, so both players' progress counts.
                best = max(progress(owner, place) + progress(victim, place) for place in exposed)
                given = min(progress(owner, place) + progress(victim, place) for place in own)
                worst_swap = max(worst_swap, best - given)
        return hits + SWAP * self._odds.swap * worst_swap

    def stuck(self, position: Position, seat: int) -> float:
        return self._reach(position, moved_by(position, seat)).stuck

    def _reach(self, position: Position, owner: int) -> Reach:
        # Of the other colours only the blockades matter, so many positions share an answer.
        key = (owner, position[owner], *[START in places for places in position])
        if key not in self._reaches:
            self._reaches[key] = self._walk(position, owner)
        return self._reaches[key]

    def _walk(self, position: Position, owner: int) -> Reach:
        odds, room = self._odds, 0
        landings: dict[Place, float] = {}
        for origin in dict.fromkeys(place for place in position[owner] if place != HOME):
            for sign, furthest in ((1, odds.furthest), (-1, odds.furthest_back)):
                way = trail(position, owner, origin, sign > 0, self._variant.bounce)
                for steps, place in enumerate(islice(way, furthest), 1):
                    if isinstance(place, int):
                        landings[place] = landings.get(place, 0.0) + odds.exactly[sign * steps]
                        room = max(room, sign * steps)
        return Reach(landings, odds.too_long(room) ** 2)

    def _lone_pieces(self, seat: int, places: tuple[Place, ...]) -> dict[Place, float]:
        """Each piece that can be hit, and what that would cost."""
        return {
            place: self._worth(seat, places) - self._worth(seat, (HOME, *places[:n], *places[n + 1 :]))
            for n, place in enumerate(places)
            if on_track(place) and places.count(place) == 1
        }


def held_up(position: Position, seat: int) -> float:
    """How many more of the team's pieces than of the opponents' are coming up to a blockade."""
    shut = [1.0 if START in places else FUTURE_BLOCKADE * (HOME in places) for places in position]
    total = 0.0
    for owner in SEATS:
        sign = 1 if team_of(owner) == team_of(seat) else -1
        for place in filter(on_track, position[owner]):
            side, along = divmod(place, SIDE)
            gate = (side + 1) % len(SEATS)
            if gate != owner:
                total += sign * shut[gate] * (FAR_BLOCKADE + (1 - FAR_BLOCKADE) * (along + 1) / SIDE)
    return total
