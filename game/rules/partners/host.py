"""The host's own commands in Partners."""

from game.engine.protocol import Action
from game.rules.partners.board import (
    HOME,
    LANE,
    SEATS,
    Place,
    Position,
    deepest_free,
    on_track,
    partner_of,
    relocate,
)
from game.rules.partners.definition import Variant


class PutPiece(Action, tag="put_piece"):
    owner: int
    origin: Place
    end: Place


def free_places(position: Position, owner: int, origin: Place, variant: Variant) -> list[Place]:
    """Where one of a seat's pieces may be put, without sending anybody home."""
    friends = (owner, partner_of(owner)) if variant.spare_partner else (owner,)
    taken = {place for seat in SEATS if seat not in friends for place in position[seat] if on_track(place)}
    taken.update(place for place in position[owner] if place in LANE)
    if variant.exact_goal:
        # No piece moves on in the lane, so a gap left behind one could never be filled.
        others = relocate(position, owner, origin, HOME)[owner]
        if origin in LANE and origin - 1 in LANE and origin - 1 in others:
            return []
        taken.update(place for place in LANE if place != deepest_free(others))
    return [place for place in range(HOME, LANE.stop) if place not in taken]
