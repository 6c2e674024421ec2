"""A team's cards go round its members in turn."""

from game.engine.records import replace
from game.rules.race.draft import Draft


def _longest_rested_first(draft: Draft) -> list[int]:
    resting = draft.state.resting
    return sorted(draft.token.seats, key=lambda seat: resting.index(seat) if seat in resting else -1)


def call_next(draft: Draft) -> None:
    """Gives the coming card to whoever of the active team has gone longest without one."""
    if draft.standing.is_team(draft.token):
        seat = _longest_rested_first(draft)[0]
        others = (one for one in draft.state.resting if one != seat)
        draft.state = replace(draft.state, resting=(*others, seat))


def called(draft: Draft) -> int:
    """The seat that the active token's card is for."""
    token = draft.token
    return _longest_rested_first(draft)[-1] if draft.standing.is_team(token) else token.holder
