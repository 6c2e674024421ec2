"""One piece's way along the board, and what happens where it lands."""

from collections.abc import Iterator
from typing import Literal

from game.rules.partners.board import (
    HOME,
    LANE,
    SEATS,
    SIDE,
    START,
    TRACK,
    Place,
    Position,
    deepest_free,
    lane_entrance,
    on_track,
    partner_of,
    relocate,
)
from game.rules.partners.definition import Variant

Obstacle = Literal["blockade", "lane"]
Piece = tuple[int, Place]
"""An owner and a place. Pieces of one colour on one square are interchangeable."""


def trail(
    position: Position, owner: int, origin: Place, forward: bool, bounce: bool, passes_blockades: bool = False
) -> Iterator[Place | Obstacle]:
    """Each place that the piece would step on, for as long as it is asked. It ends with what stops it."""
    place, entrance = origin, lane_entrance(owner)
    in_the_way = [other for other in position[owner] if other != origin]
    if not forward and origin in LANE:
        yield "lane"
        return
    while True:
        if forward and place in LANE and (place == LANE[-1] or place + 1 in in_the_way):
            if not bounce or place == origin:
                yield "lane"
                return
            forward = False
        if place == START:
            ahead = SIDE * owner if forward else entrance
        elif forward and place == entrance:
            ahead = LANE[0]
        elif place in LANE:
            ahead = place + 1 if forward else entrance if place == LANE[0] else place - 1
        else:
            ahead = (place + (1 if forward else -1)) % TRACK
            # Each start square lies just before a multiple of 14.
            gate, offset = divmod(ahead if forward else place, SIDE)
            if not offset and gate != owner and START in position[gate] and not passes_blockades:
                yield "blockade"
                return
        if ahead in LANE and ahead in in_the_way:
            yield "lane"
            return
        place = ahead
        yield place


def may_stop(position: Position, owner: int, end: Place, variant: Variant) -> bool:
    """With an exact goal a piece can walk through its lane, but has only one square there to stop on."""
    return not variant.exact_goal or end < TRACK or end == deepest_free(position[owner])


def land(
    position: Position, owner: int, origin: Place, end: Place, variant: Variant
) -> tuple[Position, tuple[Piece, ...]]:
    """The position after the piece arrives, and who is sent home by it: perhaps the piece itself."""
    position = relocate(position, owner, origin, end)
    if not on_track(end):
        return position, ()
    spared = partner_of(owner) if variant.spare_partner else None
    found = [other for other in SEATS if other != owner and other != spared and end in position[other]]
    if not found:
        return position, ()
    losers = [owner] if any(position[other].count(end) > 1 for other in found) else found
    for loser in losers:
        position = relocate(position, loser, end, HOME)
    return position, tuple((loser, end) for loser in losers)
