"""Every legal use of a card. The game, its bots and the `moves` command all ask here."""

from collections.abc import Iterator
from functools import lru_cache
from itertools import islice, permutations

from game.engine.prompts import Subject
from game.engine.records import Record
from game.rules.partners.board import (
    HOME,
    LANE,
    SEATS,
    START,
    Place,
    Position,
    moved_by,
    on_track,
    relocate,
    write_place,
)
from game.rules.partners.definition import CardKind, Variant
from game.rules.partners.walking import Piece, land, may_stop, trail


class Hop(Record):
    """One piece's part of a move."""

    owner: int
    origin: Place
    steps: int
    """0 for leaving home and for a swap."""
    path: tuple[Place, ...]
    sent_home: tuple[Piece, ...] = ()


class Move(Subject, tag="move"):
    card: str
    hops: tuple[Hop, ...]
    result: Position
    swap: bool = False
    """Its two hops happen at once."""

    @property
    def id(self) -> str:
        return " ".join(
            [self.card, *(f"{hop.owner}:{write_place(hop.origin)}{hop.steps:+}" for hop in self.hops)]
        )


@lru_cache(maxsize=256)
def moves(position: Position, seat: int, card: CardKind, variant: Variant) -> tuple[Move, ...]:
    """A split or a swap is listed in each order in which it can be chosen."""
    owner = moved_by(position, seat)
    found = []
    if card.enters and HOME in position[owner]:
        found.append(Move(card.id, (Hop(owner, HOME, 0, (START,)),), relocate(position, owner, HOME, START)))
    for origin in _out(position, owner, variant):
        for steps in card.steps:
            path = _way(position, owner, origin, steps, card, variant)
            if len(path) == abs(steps) and may_stop(position, owner, path[-1], variant):
                result, sent_home = land(position, owner, origin, path[-1], variant)
                found.append(Move(card.id, (Hop(owner, origin, steps, path, sent_home),), result))
    if card.split:
        found += _splits(position, seat, card, variant, card.split, ())
    if card.swaps:
        found += _swaps(position, card)
    return tuple(found)


def _out(position: Position, owner: int, variant: Variant) -> list[Place]:
    """Where the pieces stand that a number may move."""
    settled = LANE if variant.exact_goal else ()
    return [place for place in dict.fromkeys(position[owner]) if place != HOME and place not in settled]


def _way(
    position: Position, owner: int, origin: Place, steps: int, card: CardKind, variant: Variant
) -> tuple[Place, ...]:
    """As many of the steps as can be taken."""
    way = trail(position, owner, origin, steps > 0, variant.bounce, card.passes_blockades)
    return tuple(place for place in islice(way, abs(steps)) if isinstance(place, int))


def _splits(
    position: Position, seat: int, card: CardKind, variant: Variant, left: int, hops: tuple[Hop, ...]
) -> Iterator[Move]:
    if not left:
        yield Move(card.id, hops, position)
        return
    owner = moved_by(position, seat)
    spent = [
        hop.path[-1] for hop in hops if hop.owner == owner and (owner, hop.path[-1]) not in hop.sent_home
    ]
    for origin in _out(position, owner, variant):
        if position[owner].count(origin) > spent.count(origin):
            path = _way(position, owner, origin, left, card, variant)
            for steps in range(len(path), 0, -1):
                if not may_stop(position, owner, path[steps - 1], variant):
                    continue
                result, sent_home = land(position, owner, origin, path[steps - 1], variant)
                hop = Hop(owner, origin, steps, path[:steps], sent_home)
                yield from _splits(result, seat, card, variant, left - steps, (*hops, hop))


def _swaps(position: Position, card: CardKind) -> Iterator[Move]:
    everybody = [place for places in position for place in places]
    alone = [
        (owner, place)
        for owner in SEATS
        for place in position[owner]
        if on_track(place) and everybody.count(place) == 1
    ]
    for (one, here), (other, there) in permutations(alone, 2):
        result = relocate(relocate(position, one, here, there), other, there, here)
        yield Move(card.id, (Hop(one, here, 0, (there,)), Hop(other, there, 0, (here,))), result, swap=True)
