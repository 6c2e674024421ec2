"""Reaching the finish, and the order of those who have not."""

from game.rules.race import events
from game.rules.race.state import Token
from game.rules.race.steps import Draft, Step


def arrive(draft: Draft, then: tuple[Step, ...]) -> None:
    """The active token has come to rest. `then` follows, unless it is at the finish."""
    token = draft.token
    draft.note_arrival(token.id)
    if token.square != draft.race.goal:
        draft.do_next(*then)
    elif draft.race.endings:
        draft.end("finish")
    else:
        award_place(draft, token)
        came_with = draft.standing.people[token.holder].came_with
        if draft.state.settings.last_declaration and set(came_with) & set(token.partners):
            draft.do_next(*draft.race.last_declaration)


def free_places(draft: Draft) -> range:
    standing = draft.standing
    return range(len(standing.tokens) - len(standing.racing) + 1, draft.race.places + 1)


def award_place(draft: Draft, token: Token) -> None:
    draft.emit(events.Placed(token.id, free_places(draft)[0]))


def by_position(tokens: tuple[Token, ...], arrivals: tuple[int, ...]) -> list[Token]:
    """Furthest first. Of two on one square, the one that got there first leads."""
    return sorted(tokens, key=lambda token: (-token.square, arrivals.index(token.id)))
