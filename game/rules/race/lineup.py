"""Who is in the race: entering, joining late, and pairing up those left behind."""

from game.engine.protocol import Refused
from game.engine.records import replace
from game.engine.text import text
from game.rules.people import Party, Person, enrol
from game.rules.race import events
from game.rules.race.state import Token
from game.rules.race.steps import Draft
from game.rules.race.turns import EndTurn


def new_token(token_id: int, people: tuple[Person, ...], square: int = 0) -> Token:
    holder, *partners = (person.seat for person in people)
    return Token(token_id, people[0].piece, holder, tuple(partners), square)


def join(draft: Draft, party: Party) -> None:
    """Seats a late couple, or one late guest, level with the last token."""
    standing, state = draft.standing, draft.state
    if len(party.guests) not in (1, 2) or (party.bot and len(party.guests) == 1):
        raise Refused(text("refused.join"))
    newcomers = enrol(party, len(standing.people))
    square = min((token.square for token in standing.racing), default=0)
    token = new_token(len(draft.arrivals), newcomers, square)
    people = standing.people + newcomers
    tokens = _pair_up((*standing.tokens, token), people)
    if len(tokens) > draft.race.max_tokens:
        raise Refused(text("refused.full", count=draft.race.max_tokens))
    draft.state = replace(state, comforts=state.comforts + tuple(guest.comfort for guest in party.guests))
    draft.note_arrival(token.id)
    draft.emit(events.Regrouped(people, tokens, joined=token.seats))


def leave(draft: Draft, seats: tuple[int, ...]) -> None:
    standing = draft.standing
    if not seats or not set(seats) <= {seat for token in standing.racing for seat in token.seats}:
        raise Refused(text("refused.not_racing"))
    remaining = []
    for token in standing.tokens:
        if staying := [seat for seat in token.seats if seat not in seats]:
            remaining.append(_held_by(token, *staying))
    if not remaining:
        raise Refused(text("refused.everyone"))
    active = draft.token
    tokens = _pair_up(tuple(remaining), standing.people)
    draft.emit(events.Regrouped(standing.people, tokens, left=seats))
    still_active = any((token.id, token.holder) == (active.id, active.holder) for token in tokens)
    if not still_active or len(draft.standing.racing) < 2:
        draft.queue = [EndTurn()]


def _held_by(token: Token, holder: int, *partners: int) -> Token:
    return replace(token, holder=holder, partners=partners)


def _pair_up(tokens: tuple[Token, ...], people: tuple[Person, ...]) -> tuple[Token, ...]:
    """Finds a partner for everybody who is alone on a token."""
    by_id = {token.id: token for token in tokens}
    # Two singles share the token that is further along.
    singles = sorted((token for token in tokens if not token.partners), key=lambda token: -token.square)
    while singles:
        single = singles.pop(0)
        alike = [
            token
            for token in by_id.values()
            if token.racing and token.partners and people[token.holder].bot == people[single.holder].bot
        ]
        match = next((one for one in singles if people[one.holder].bot == people[single.holder].bot), None)
        trio = next((token for token in alike if len(token.partners) > 1), None)
        if match:
            singles.remove(match)
            del by_id[match.id]
            by_id[single.id] = _held_by(single, single.holder, match.holder)
        elif trio:
            by_id[trio.id] = _held_by(trio, *trio.seats[:-1])
            by_id[single.id] = _held_by(single, single.holder, trio.seats[-1])
        elif alike:
            nearest = min(alike, key=lambda token: abs(token.square - single.square))
            del by_id[single.id]
            by_id[nearest.id] = _held_by(nearest, *nearest.seats, single.holder)
        else:
            raise Refused(text("refused.alone", name=people[single.holder].label))
    return tuple(by_id.values())
