"""The host's own commands in Partners."""

from game.engine.protocol import Action
from game.rules.partners.board import HOME, LANE, SEATS, Place, Position, on_track, partner_of


class PutPiece(Action, tag="put_piece"):
    owner: int
    origin: Place
    end: Place


def free_places(position: Position, owner: int, partners_share: bool) -> list[Place]:
    """Where one of a seat's pieces may be put, without sending anybody home."""
    friends = (owner, partner_of(owner)) if partners_share else (owner,)
    taken = {place for seat in SEATS if seat not in friends for place in position[seat] if on_track(place)}
    taken.update(place for place in position[owner] if place in LANE)
    return [place for place in range(HOME, LANE.stop) if place not in taken]
