"""Partners on a phone: the board, one hand, and every whole move, which the page narrows down."""

from game.engine.text import text
from game.phones.views.common import Json, Say, prompt_for, speaker, while_waiting
from game.rules.partners.board import team_of
from game.rules.partners.definition import CardKind
from game.rules.partners.moves import Hop, Move, hindrance, moves
from game.rules.partners.rules import PartnersView
from game.rules.people import Person
from game.table.remote import Moment
from game.table.telling import hurts_own_team, tell, tell_swap, uses


def view(now: Moment, seat: int, language: str) -> Json:
    say = speaker(now.table.pack, language)
    own: PartnersView = now.table.view(seat)
    assert own.hand is not None
    standing, prompt = now.standing, prompt_for(now, seat)
    playing = prompt is not None and prompt.kind == "play"
    kinds = [kind for kind in own.deck for card in own.hand.cards if card == kind.id]
    # The next hand is dealt at once, but must wait for the TV to deal it.
    kinds = kinds if own.standing.round == standing.round else []
    gift = next((n for n, kind in enumerate(kinds) if kind.id == own.hand.received), None)
    if standing.winners is not None:
        headline = text("phones.won" if standing.winners == team_of(seat) else "phones.over")
    else:
        headline = prompt.text if prompt else while_waiting(now)
    return {
        "screen": "partners",
        "headline": say(headline),
        "pieces": [person.piece for person in standing.people],
        "position": standing.position,
        "hand": [_card(kind, own, playing, say) | {"gift": n == gift} for n, kind in enumerate(kinds)],
        "ask": prompt
        and {"prompt": prompt.id, "kind": prompt.kind, **(_moves(own, seat, say) if playing else {})},
    }


def _card(kind: CardKind, own: PartnersView, playing: bool, say: Say) -> Json:
    assert own.hand is not None
    situation = (own.standing.position, own.hand.seat, kind, own.variant)
    stuck = playing and not moves(*situation)
    marks = {
        "swap": kind.swaps,
        "split": kind.split,
        "leap": kind.passes_blockades,
        "back": min((0, *kind.steps)),
    }
    return {
        "id": kind.id,
        "numbers": [steps for steps in (*kind.steps, kind.split) if steps],
        "art": ["heart"] * kind.enters + [f"mark-{name}" for name, applies in marks.items() if applies][:1],
        "text": say(f"hindrance.{hindrance(*situation)}") if stuck else say("use.card", use=uses(kind)),
    }


def _moves(own: PartnersView, seat: int, say: Say) -> Json:
    """A split has hundreds of moves made of the same few hops, so a move lists its hops by number."""
    (prompt,), people = [prompt for prompt in own.prompts if seat in prompt.seats], own.standing.people
    numbers: dict[Hop, int] = {}
    listed = [
        {
            "id": option.id,
            "card": move.card,
            "hops": [numbers.setdefault(hop, len(numbers)) for hop in move.hops],
            **({"swap": say(tell_swap(move.hops[0], move.hops[1], people))} if move.swap else {}),
        }
        for option in prompt.options
        if isinstance(move := option.subject, Move)
    ]
    return {"moves": listed, "hops": [_hop(hop, people, say) for hop in numbers]}


def _hop(hop: Hop, people: tuple[Person, ...], say: Say) -> Json:
    return {
        "owner": hop.owner,
        "from": hop.origin,
        "steps": hop.steps,
        "path": hop.path,
        "hits": hop.sent_home,
        "hurts": hurts_own_team(hop),
        "text": say("move.preview", what=tell(hop, people)),
    }
