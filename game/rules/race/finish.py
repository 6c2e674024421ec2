"""Reaching the finish, and the order of those who have not."""

from collections.abc import Sequence
from typing import Literal

from game.engine.protocol import Event
from game.engine.text import Text, text
from game.rules.race.definition import Race
from game.rules.race.draft import Draft, Ended
from game.rules.race.standing import RaceStanding, Token, TokenEvent
from game.rules.race.step import Step

_MEDALS = 3


class Placed(TokenEvent, tag="placed"):
    place: int

    def after(self, standing: RaceStanding) -> RaceStanding:
        return standing.with_token(self.token, place=self.place, skips=0, held=0)

    def line(self, standing: RaceStanding) -> Text:
        return self.say("news.placed", standing, place=text(f"place.{self.place}"))


class Ranked(Event, tag="ranked"):
    """The counters have been counted. Tokens that are level share a place."""

    places: tuple[tuple[int, int], ...]
    """Tokens with their places."""

    def after(self, standing: RaceStanding) -> RaceStanding:
        for token, place in self.places:
            standing = Placed(token, place).after(standing)
        return standing


def arrive(draft: Draft, then: tuple[Step, ...]) -> None:
    """The active token has come to rest. `then` follows, unless it is at the finish."""
    token = draft.token
    draft.note_arrival(token.id)
    if token.square != draft.race.track.goal:
        draft.queue[:0] = then
    elif draft.race.endings:
        draft.end("finish")
    elif draft.race.most_wins:
        conclude(draft)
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


def lead_of(token: Token, race: Race) -> tuple[int, ...]:
    """How well it is doing. The higher, the better."""
    if race.most_wins:
        return tuple(map(token.has, race.most_wins))
    if race.is_won_on_counters:
        return token.meter, sum(count for _, count in token.counters)
    return (-race.track.to_go[token.square],)


def by_position(tokens: tuple[Token, ...], race: Race, arrivals: Sequence[int]) -> list[Token]:
    """The leader first. Of two that are level, the one that got to its square first leads."""
    return sorted(tokens, key=lambda token: (lead_of(token, race), -arrivals.index(token.id)), reverse=True)


def at_one_end(standing: RaceStanding, race: Race, end: Literal["leader", "last"]) -> list[Token]:
    """Several may share it. While all are level, nobody is at either end."""
    leads = {token: lead_of(token, race) for token in standing.racing}
    if len(set(leads.values())) < 2:
        return []
    wanted = (max if end == "leader" else min)(leads.values())
    return [token for token, lead in leads.items() if lead == wanted]


def conclude(draft: Draft) -> None:
    """Ends the game, and gives the free places to those who are ahead."""
    race, standing = draft.race, draft.standing
    order = by_position(standing.racing, race, draft.arrivals)
    if race.is_won_on_counters:
        leads, taken = [lead_of(token, race) for token in order], len(standing.tokens) - len(order)
        places = ((token.id, 1 + taken + leads.index(lead_of(token, race))) for token in order)
        draft.emit(Ranked(tuple(one for one in places if one[1] <= _MEDALS)))
    else:
        for token in order[: len(free_places(draft))]:
            award_place(draft, token)
    draft.emit(Ended())
    draft.queue.clear()
