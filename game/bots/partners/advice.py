"""A hint: what the normal bot would do in a seat, and why."""

from functools import lru_cache
from typing import NamedTuple

from game.bots.partners import normal
from game.bots.partners.evaluation import on_their_way, opponents_of, progress
from game.bots.partners.planning import SPLIT_PIECES
from game.engine.records import replace
from game.engine.text import Text, joined, text
from game.rules.partners.board import HOME, LANE, Position, has_won, on_track, partner_of
from game.rules.partners.definition import CardKind, Deck
from game.rules.partners.moves import Move, moves
from game.rules.partners.rules import PartnersView
from game.rules.partners.wording import hurts_own_team

# A gift's hint names these uses of the card. Any other is only called useful.
_WORTH_A_GIFT = ("wins", "hits", "goal", "enter")


class Advice(NamedTuple):
    card: str
    move: Move | None
    """None during the exchange."""
    why: Text


def advise(view: PartnersView) -> Advice:
    """For the view of a seat that is being asked for a card."""
    # Without the prompts, whose hundreds of options would be slow to look up.
    return _advice(replace(view, prompts=()))


@lru_cache(maxsize=8)
def _advice(view: PartnersView) -> Advice:
    assert view.hand is not None
    seat, standing = view.hand.seat, view.standing
    cards = tuple(map(Deck(view.deck).kind, view.hand.cards))
    if standing.turn is None:
        card = normal.give(view, seat, [_simplified(one, standing.position, seat) for one in cards])
        partner = standing.label(partner_of(seat))
        return Advice(card.id, None, text(f"gift_advice.{_reason_to_give(view, seat, card)}", name=partner))
    move = normal.play(view, seat, cards)
    others = (one for card in cards for one in moves(standing.position, seat, card, view.variant))
    reason = _merit(standing.position, seat, move) or (
        "only" if all((one.card, one.result) == (move.card, move.result) for one in others) else "least_bad"
    )
    victims = dict.fromkeys(owner for hop in move.hops for owner, _ in hop.sent_home)
    names = {"victims": joined(*map(standing.label, victims))} if reason == "hits" else {}
    return Advice(move.card, move, text(f"advice.{reason}", **names))


def _simplified(card: CardKind, position: Position, seat: int) -> CardKind:
    """Listing the hundreds of ways to split a card among many pieces would hold up a frame."""
    is_crowded = any(on_their_way(position, one) > SPLIT_PIECES for one in (seat, partner_of(seat)))
    return replace(card, steps=(card.split,), split=0) if card.split and is_crowded else card


def _reason_to_give(view: PartnersView, seat: int, card: CardKind) -> str:
    position, partner = view.standing.position, partner_of(seat)
    merit = None
    if moves(position, partner, card, view.variant):
        merit = _merit(position, partner, normal.play(view, partner, [card]))
    if merit in _WORTH_A_GIFT:
        return str(merit)
    if merit and merit != "loses":
        return "useful"
    can_play = any(moves(position, seat, one, view.variant) for one in (card, Deck(view.deck).kind(card.id)))
    return "spare" if can_play else "unplayable"


def _merit(position: Position, seat: int, move: Move) -> str | None:
    """The most telling thing that the move does, if it does anything worth a word."""
    after, hops, team = move.result, move.hops, (seat, partner_of(seat))
    gain = _steps_made(after, team) - _steps_made(position, team)
    rivals = opponents_of(seat)
    ends = [(hop.owner, hop.origin, hop.path[-1]) for hop in hops]
    merits = {
        "wins": has_won(after, seat),
        "loses": any(map(hurts_own_team, hops)),
        "hits": any(hop.sent_home for hop in hops),
        "goal": any(origin not in LANE and end in LANE for _, origin, end in ends),
        "enter": hops[0].origin == HOME,
        "deeper": any(origin in LANE and end > origin for _, origin, end in ends),
        "swap_ahead": move.swap and gain > 0,
        "swap_back": move.swap and _steps_made(after, rivals) < _steps_made(position, rivals),
        "short_cut": hops[0].steps < 0 < gain,
        "pair": any(
            on_track(end) and after[owner].count(end) > 1 >= position[owner].count(end)
            for owner, _, end in ends
        ),
        "closer": gain > 0,
    }
    return next((name for name, applies in merits.items() if applies), None)


def _steps_made(position: Position, seats: tuple[int, int]) -> int:
    return sum(progress(seat, place) for seat in seats for place in position[seat] if place != HOME)
