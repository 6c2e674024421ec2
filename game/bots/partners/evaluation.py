"""What a position is worth as it stands. The unit, here and in every other weight, is a step forward."""

from collections.abc import Callable
from functools import lru_cache

from game.rules.partners.board import (
    HOME,
    LANE,
    SIDE,
    START,
    TRACK,
    Place,
    Position,
    has_won,
    moved_by,
    partner_of,
)

OUT = 30.0
"""For having left home, which few cards allow."""
LEAD = 23.0
"""Gained over the lap, most of it late: one piece nearly round is better than two half way."""
BLOCKADE = 6.0
SAFE = 23.0
"""For a piece in the lane."""
LOCKED = (0.0, 30.0, 60.0, 120.0, 183.0)
"""By the number of pieces that need never move again. The last ones need the most exact cards."""
LANE_SHUT = 6.0
"""Lost while a piece that must still go deeper stands in the lane's mouth."""
FOCUS = 0.15
"""Of the gap between partners: once one of them is done, both hands serve the other."""
WIN = 1000.0

SeatWorth = Callable[[int, tuple[Place, ...]], float]


def progress(seat: int, place: Place) -> int:
    """Steps from the start square, for a piece that is out."""
    if place == START:
        return 0
    return 1 + (place if place in LANE else (place - SIDE * seat) % TRACK)


def locked(places: tuple[Place, ...]) -> int:
    """How many pieces are packed at the far end of the lane."""
    return sum(place == slot for place, slot in zip(places, LANE, strict=True))


@lru_cache(maxsize=4096)
def seat_worth(seat: int, places: tuple[Place, ...]) -> float:
    worth = LOCKED[locked(places)] + BLOCKADE * (START in places)
    for place in places:
        if place != HOME:
            steps = min(progress(seat, place), TRACK)
            worth += OUT + steps + LEAD * (steps / TRACK) ** 2 + SAFE * (place in LANE)
    return worth - LANE_SHUT * (LANE[0] in places[1:])


def team_worth(position: Position, seat: int, worth: SeatWorth = seat_worth) -> float:
    partner = partner_of(seat)
    own, partners = worth(seat, position[seat]), worth(partner, position[partner])
    return own + partners + FOCUS * abs(own - partners) + WIN * has_won(position, seat)


def advantage(position: Position, seat: int, worth: SeatWorth = seat_worth) -> float:
    """How far the seat's team is ahead."""
    return team_worth(position, seat, worth) - team_worth(position, opponents_of(seat)[0], worth)


def on_their_way(position: Position, seat: int) -> int:
    """How many of the pieces that the seat moves are between home and the lane."""
    return sum(HOME < place < TRACK for place in position[moved_by(position, seat)])


def shut_in(position: Position, seat: int) -> bool:
    """Whether most cards are useless to the seat until it brings a piece out."""
    return HOME in position[moved_by(position, seat)] and not on_their_way(position, seat)


def opponents_of(seat: int) -> tuple[int, int]:
    return (1, 3) if seat in (0, 2) else (0, 2)
