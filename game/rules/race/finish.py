"""Reaching the finish, and the order of those who have not."""

from game.engine.text import Text, text
from game.rules.race.draft import Draft
from game.rules.race.standing import RaceStanding, Token, TokenEvent
from game.rules.race.step import Step
from game.rules.race.track import Track


class Placed(TokenEvent, tag="placed"):
    place: int

    def after(self, standing: RaceStanding) -> RaceStanding:
        return standing.with_token(self.token, place=self.place, skips=0, held=0)

    def line(self, standing: RaceStanding) -> Text:
        return self.say("news.placed", standing, place=text(f"place.{self.place}"))


def arrive(draft: Draft, then: tuple[Step, ...]) -> None:
    """The active token has come to rest. `then` follows, unless it is at the finish."""
    token = draft.token
    draft.note_arrival(token.id)
    if token.square != draft.race.track.goal:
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
    draft.emit(Placed(token.id, free_places(draft)[0]))


def by_position(tokens: tuple[Token, ...], track: Track, arrivals: tuple[int, ...]) -> list[Token]:
    """Nearest to the goal first. Of two that are as near, the one that got there first leads."""
    return sorted(tokens, key=lambda token: (track.to_go[token.square], arrivals.index(token.id)))
