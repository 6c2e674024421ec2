"""The scripts of Partners."""

from game.engine.records import replace
from game.engine.text import text
from game.rules.partners.board import (
    HOME,
    LANE,
    PIECES_EACH,
    SEATS,
    all_in_lane,
    has_won,
    moved_by,
    partner_of,
    team_of,
)
from game.rules.partners.definition import HAND
from game.rules.partners.events import (
    Dealt,
    Discarded,
    Exchanged,
    GiftChosen,
    PiecePut,
    Played,
    SeatToPlay,
    Won,
)
from game.rules.partners.moves import Hop
from game.rules.partners.wording import tell, tell_swap
from game.scenes.kit import particles
from game.scenes.partners import cards
from game.scenes.partners.board import CENTRE
from game.scenes.partners.show import PIECE_SIZE, PLATES, PartnersShow
from game.scenes.play.cues import Cues, plays

HOP_SECONDS = 0.14


@plays
def _dealt(show: PartnersShow, event: Dealt) -> Cues:
    show.on_table = None
    show.tell()
    if event.shuffled:
        show.sound("shuffle")
        yield 0.6
    for index in range(HAND * len(SEATS)):
        show.fly(cards.BACK, CENTRE, PLATES[(event.dealer + 1 + index) % len(SEATS)].center, 0.35)
        show.sound("deal")
        yield 0.045
    yield 0.25
    show.apply(event)


@plays
def _gift_chosen(show: PartnersShow, event: GiftChosen) -> Cues:
    show.apply(event)
    show.particles.burst(particles.SPARKLES, *PLATES[event.seat].center, 5, 150)
    show.sound("lock")
    yield from ()


@plays
def _exchanged(show: PartnersShow, event: Exchanged) -> Cues:
    for seat in SEATS:
        show.fly(cards.BACK, PLATES[seat].center, PLATES[partner_of(seat)].center, 0.7)
    show.sound("trade")
    yield 0.7
    show.apply(event)
    show.tell()


@plays
def _seat_to_play(show: PartnersShow, event: SeatToPlay) -> Cues:
    show.apply(event)
    show.sound("tick" if show.standing.people[event.seat].bot else "turn")
    yield from ()


@plays
def _discarded(show: PartnersShow, event: Discarded) -> Cues:
    # With no piece out the reason is plain to all, so saying it gives nothing away.
    position = show.standing.position
    show.tell()
    if set(position[moved_by(position, event.seat)]) == {HOME}:
        show.news = text("deal.no_heart", name=show.standing.label(event.seat))
    show.shout(show.news, "🚫", 1.3)
    for index in range(event.count):
        show.fly(cards.BACK, PLATES[event.seat].center, (CENTRE[0], CENTRE[1] - 1), 0.4, delay=index * 0.06)
    show.apply(event)
    show.sound("discard")
    yield 1.2


@plays
def _played_card(show: PartnersShow, event: Played) -> Cues:
    move = event.move
    was_in = all_in_lane(show.standing.position, event.seat)
    # A person's card is on the table already, from choosing the piece.
    if show.standing.people[event.seat].bot:
        show.fly(cards.face(show.deck.kind(move.card)), PLATES[event.seat].center, CENTRE, 0.5)
        show.sound("card_draw")
        yield 0.5
        show.on_table = move.card
        show.sound("card_flip")
        if not move.swap:
            show.light(show.piece_at(move.hops[0].owner, move.hops[0].origin))
        yield 0.35
    show.on_table = move.card
    if move.swap:
        yield from _swap(show, *move.hops)
    for hop in () if move.swap else move.hops:
        yield from _hop(show, hop)
    show.apply(event)
    if all_in_lane(move.result, event.seat) and not was_in and not has_won(move.result, event.seat):
        show.news = text(
            "deal.helping",
            name=show.standing.label(event.seat),
            partner=show.standing.label(partner_of(event.seat)),
        )
        show.shout(show.news, "🤝", 2.2)
        show.sound("done")
        yield 2


def _swap(show: PartnersShow, one: Hop, other: Hop) -> Cues:
    show.news = tell_swap(one, other, show.standing.people)
    ids = [show.piece_at(hop.owner, hop.origin) for hop in (one, other)]
    for id, hop, leap in zip(ids, (one, other), (170, 70), strict=True):
        show.places[id] = hop.path[-1]
        show.pieces.send(id, [show.stand(id, hop.path[-1], alone=True)], 0.8, leap)
    show.sound("trade")
    yield 0.8
    for id in ids:
        show.kick_up_dust(id)
    show.sound("land")
    yield 0.4


def _hop(show: PartnersShow, hop: Hop) -> Cues:
    end = hop.path[-1]
    id = show.moving = show.piece_at(hop.owner, hop.origin)
    show.light(id)
    # Whom it hits is kept for the moment when it does.
    show.news = tell(replace(hop, sent_home=()), show.standing.people)
    each = 0.45 if hop.origin == HOME else HOP_SECONDS
    show.pieces.send(
        id,
        [show.stand(id, place, alone=True) for place in hop.path],
        each * len(hop.path),
        PIECE_SIZE * 0.45,
    )
    for index in range(len(hop.path)):
        show.sound("enter" if hop.origin == HOME else f"hop{1 + index % 6}")
        yield each
    show.places[id], show.moving = end, None
    show.news = tell(hop, show.standing.people)
    x, y, _ = show.stand(id, end)
    show.kick_up_dust(id)
    if hop.sent_home:
        yield from _send_home(show, hop, id, x, y)
    elif end in LANE:
        show.pieces.feel(id, "cheer")
        show.particles.burst(particles.SPARKLES, x, y - 30, 10, 120)
        show.sound("safe")
    show.arrange()
    yield 0.3


def _send_home(show: PartnersShow, hop: Hop, mover: int, x: float, y: float) -> Cues:
    victims = []
    for owner, place in hop.sent_home:
        victims.append(mover if owner == hop.owner else show.piece_at(owner, place))
        show.places[victims[-1]] = HOME
    show.pieces.feel(mover, "cheer", 2)
    show.strike(x, y - 36)
    show.shout(show.news, "💥", 1.8)
    show.sound("hit", duck_music=True)
    yield 0.3  # Everything stops for a moment, so that the blow is felt.
    for id in victims:
        show.pieces.send(id, [show.stand(id, HOME)], 0.9, leap=240)
        show.pieces.feel(id, "sulk", 3.5)
    show.light(victims[0])
    show.particles.burst(particles.SPARKLES, x, y - 30, 14, 190)
    show.sound("sent_home", duck_music=True)
    yield 0.9
    for id in victims:
        show.kick_up_dust(id)
    show.particles.burst(particles.TEARS, *show.pieces.head(victims[0]), 6, 90, fall=120)
    show.sound("thud")
    yield 0.4


@plays
def _piece_put(show: PartnersShow, event: PiecePut) -> Cues:
    id = show.piece_at(event.owner, event.origin)
    show.places[id] = event.end
    show.pieces.send(id, [show.stand(id, event.end)], 0.7, leap=160)
    show.light(id)
    show.tell()
    show.sound("whoosh")
    yield 0.7
    show.apply(event)
    show.arrange()
    show.kick_up_dust(id)
    yield 0.3


@plays
def _won(show: PartnersShow, event: Won) -> Cues:
    show.apply(event)
    show.lights.follow(None)
    for id in show.places:
        show.pieces.feel(id, "cheer" if team_of(id // PIECES_EACH) == event.team else "sulk", 3)
    show.particles.burst(particles.CONFETTI, *CENTRE, 60, 620, life=2, fall=150)
    show.sound("podium", duck_music=True)
    yield 1.8
