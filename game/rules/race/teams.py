"""Joining and leaving a team: several people with one token, in a race that has no couples."""

from game.engine.protocol import Refused
from game.engine.records import replace
from game.engine.text import text
from game.rules.people import MOST_PEOPLE, Entrant
from game.rules.race.draft import Draft
from game.rules.race.lineup import Regrouped
from game.rules.race.pairing import held_by
from game.rules.race.standing import RaceStanding, Token


def open_to_newcomers(standing: RaceStanding) -> list[Token]:
    """The smallest first. Nobody teams up with a bot."""
    tokens = (one for one in standing.racing if not standing.people[one.holder].bot)
    return sorted(tokens, key=lambda one: len(one.seats)) if standing.takes_teams else []


def take_in(draft: Draft, entrant: Entrant, token_id: int) -> None:
    standing = draft.standing
    token = next((one for one in standing.tokens if one.id == token_id), None)
    is_one_person = len(entrant.people) == 1 and not entrant.bot
    if not (standing.takes_teams and is_one_person and token) or standing.people[token.holder].bot:
        raise Refused(text("refused.command"))
    if sum(not one.bot for one in standing.present) >= MOST_PEOPLE:
        raise Refused(text("teams.too_many", count=MOST_PEOPLE))
    (newcomer,) = entrant.seated(len(standing.people))
    grown = standing.with_token(token.id, partners=(*token.partners, newcomer.seat))
    draft.state = replace(draft.state, comforts=(*draft.state.comforts, entrant.people[0].comforts))
    draft.emit(Regrouped((*standing.people, newcomer), grown.tokens, joined=(newcomer.seat,)))


def let_go(draft: Draft, seats: tuple[int, ...]) -> tuple[int, ...]:
    """Takes these people out of their teams. Returns those who were the last of one, and so need a bot."""
    standing = draft.standing
    tokens = tuple(
        held_by(token, *[seat for seat in token.seats if seat not in seats] or [token.holder])
        for token in standing.tokens
    )
    last = tuple(seat for seat in seats if any(token.holder == seat for token in tokens))
    if left := tuple(seat for seat in seats if seat not in last):
        draft.emit(Regrouped(standing.people, tokens, left=left))
    return last
