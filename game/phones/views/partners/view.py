"""Partners on a phone: the board, one hand, and every whole move, which the page narrows down."""

from game.bots.partners.advice import advise
from game.engine.people import SeatedPerson
from game.engine.text import Text, joined, text
from game.phones.pictures import Pictures
from game.phones.views.common import Json, Say, prompt_for, speaker, while_waiting
from game.phones.views.partners.shown_hand import shown_hand
from game.rules.partners.board import HOME, Position, moved_by, partner_of, team_of
from game.rules.partners.definition import CardKind, Variant
from game.rules.partners.hindrance import why_not
from game.rules.partners.moves import Hop, Move, moves
from game.rules.partners.rules import PartnersView
from game.rules.partners.state import PartnersStanding
from game.rules.partners.wording import hurts_own_team, tell, tell_swap, uses
from game.table.partners.table import PartnersTable
from game.table.pieces import seat_colors
from game.table.remote import GameOnScreen


def view(now: GameOnScreen, seat: int, language: str, pictures: Pictures) -> Json:
    table, standing, prompt = now.table, now.standing, prompt_for(now, seat)
    assert isinstance(table, PartnersTable)
    say, own = speaker(table.pack, language), table.view(seat)
    playing = prompt is not None and prompt.kind == "play"
    cards, received, discarded_at = shown_hand(table, standing, seat)
    if standing.winners is not None:
        cards, discarded_at = (), None
    kinds = [kind for kind in own.deck for card in cards if card == kind.id]
    gift = next((n for n, kind in enumerate(kinds) if kind.id == received), None)
    tried_on = standing.position if playing else discarded_at
    return {
        "screen": "partners",
        "headline": say(prompt.text if prompt else _headline(now, seat)),
        "seats": [_seat(person, standing, seat, say) for person in standing.people],
        "position": standing.position,
        "hand": [
            _card(kind, tried_on, seat, own.variant, say) | {"gift": n == gift}
            for n, kind in enumerate(kinds)
        ],
        "discarded": say(_why_discarded(discarded_at, seat)) if discarded_at else "",
        "ask": prompt
        and {
            "prompt": prompt.id,
            "kind": prompt.kind,
            "hint": _hint(own, say) if any(one.options for one in own.prompts) else None,
            **(_moves(own, seat, say) if playing else {}),
        },
    }


def watch(now: GameOnScreen, language: str) -> Json:
    standing, say = now.standing, speaker(now.table.pack, language)
    seats = [_seat(person, standing, None, say) for person in standing.people]
    return {"seats": seats, "position": standing.position}


def result(now: GameOnScreen) -> Text | None:
    outcome = now.table.match.outcome
    if now.standing.winners is None or not (outcome and outcome.winners):
        return None
    return text(
        "ceremony.team_wins", team=joined(*(one.label for one in outcome.winners.people), by="list.couple")
    )


def _headline(now: GameOnScreen, seat: int) -> Text:
    standing: PartnersStanding = now.standing
    people = standing.people
    if standing.winners == team_of(seat):
        return text("page.we_won", partner=people[partner_of(seat)].label)
    if standing.winners is not None:
        first, second = (one.label for one in people if team_of(one.seat) == standing.winners)
        return text("page.they_won", first=first, second=second)
    if not any(standing.cards_held):
        return text("page.dealing")
    if standing.turn is None:
        is_for_people = any(not people[giver].bot for prompt in now.prompts for giver in prompt.seats)
        return while_waiting(now) if is_for_people else text("deal.exchange")
    player = people[standing.turn]
    return text("page.bot_playing" if player.bot else "page.playing", name=player.label)


def _seat(person: SeatedPerson, standing: PartnersStanding, viewer: int | None, say: Say) -> Json:
    """What that seat's plate on the TV shows."""
    return {
        "piece": person.piece,
        "tint": seat_colors([one.piece for one in standing.people])[person.seat],
        "name": say("option.name", name=person.label),
        "role": "you" if person.seat == viewer else "partner" if partner_of(person.seat) == viewer else None,
        "bot": bool(person.bot),
        "cards": standing.cards_held[person.seat],
        "active": standing.turn == person.seat and standing.winners is None and any(standing.cards_held),
        "won": standing.winners == team_of(person.seat),
    }


def _why_discarded(position: Position, seat: int) -> Text:
    return text("page.no_heart" if set(position[moved_by(position, seat)]) == {HOME} else "page.no_move")


def _card(kind: CardKind, tried_on: Position | None, seat: int, variant: Variant, say: Say) -> Json:
    """With a board to try it on, a card that has no move there says why."""
    obstacle = None
    if tried_on and not moves(tried_on, seat, kind, variant):
        obstacle = why_not(tried_on, seat, kind, variant)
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
        "text": say(obstacle) if obstacle else say("use.card", use=uses(kind)),
        "stuck": obstacle is not None,
    }


def _hint(own: PartnersView, say: Say) -> Json:
    """It comes unasked, and the page keeps it back, so nobody else can tell who wanted one."""
    card, move, why = advise(own)
    return {"card": card, "move": move and move.id, "text": say("advice.line", why=why)}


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


def _hop(hop: Hop, people: tuple[SeatedPerson, ...], say: Say) -> Json:
    return {
        "owner": hop.owner,
        "from": hop.origin,
        "steps": hop.steps,
        "path": hop.path,
        "hits": hop.sent_home,
        "hurts": hurts_own_team(hop),
        "text": say("move.preview", what=tell(hop, people)),
    }
