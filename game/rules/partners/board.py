"""Places on the board, and a position's text form."""

from game.engine.protocol import Refused
from game.engine.text import text

SEATS = range(4)
PIECES_EACH = 4
SIDE = 14
TRACK = SIDE * len(SEATS)

Place = int
"""Home, the start square, a track square from 0, or a step of the lane. They sort in that order."""
HOME, START = -2, -1
LANE = range(TRACK, TRACK + PIECES_EACH)

Position = tuple[tuple[Place, ...], ...]
"""For each seat, its places in order."""
OPENING: Position = ((HOME,) * PIECES_EACH,) * len(SEATS)
SHORT_OPENING: Position = ((HOME, START, *LANE[-2:]),) * len(SEATS)

_NAMES = {HOME: "H", START: "S"} | {n: str(n) for n in range(TRACK)} | {n: f"G{n - TRACK + 1}" for n in LANE}
_PLACES = {name: place for place, name in _NAMES.items()}


def partner_of(seat: int) -> int:
    return (seat + 2) % len(SEATS)


def team_of(seat: int) -> int:
    return seat % 2


def on_track(place: Place) -> bool:
    return 0 <= place < TRACK


def lane_entrance(seat: int) -> Place:
    return (SIDE * seat - 1) % TRACK


def all_in_lane(position: Position, seat: int) -> bool:
    return position[seat][0] >= TRACK


def deepest_free(places: tuple[Place, ...]) -> Place | None:
    """Of the lane of the seat that has these places."""
    return next((place for place in reversed(LANE) if place not in places), None)


def has_won(position: Position, seat: int) -> bool:
    return all_in_lane(position, seat) and all_in_lane(position, partner_of(seat))


def moved_by(position: Position, seat: int) -> int:
    """Whose pieces a seat's cards move: its own, until they are all in the lane."""
    return partner_of(seat) if all_in_lane(position, seat) else seat


def relocate(position: Position, owner: int, origin: Place, end: Place) -> Position:
    places = list(position[owner])
    places[places.index(origin)] = end
    places.sort()
    return (*position[:owner], tuple(places), *position[owner + 1 :])


def write_place(place: Place) -> str:
    return _NAMES[place]


def write_position(position: Position) -> str:
    return "/".join(",".join(map(write_place, places)) for places in position)


def read_position(written: str, partners_share: bool = False) -> Position:
    """Raises `Refused` for a position that no game could reach."""
    groups = [group.split(",") for group in written.upper().split("/")]
    if [len(group) for group in groups] != [PIECES_EACH] * len(SEATS):
        raise Refused(text("refused.position"))
    for name in (name for group in groups for name in group if name not in _PLACES):
        raise Refused(text("refused.place", name=name))
    position = tuple(tuple(sorted(_PLACES[name] for name in group)) for group in groups)
    for seat, places in enumerate(position):
        others = [
            other for other in SEATS if other != seat and not (partners_share and other == partner_of(seat))
        ]
        for place in places:
            mixed = on_track(place) and any(place in position[other] for other in others)
            if mixed or (place in LANE and places.count(place) > 1):
                raise Refused(text("refused.shared", name=write_place(place)))
    return position
