"""Effects that cost turns."""

from typing import Annotated

from msgspec import Meta

from game.engine.text import Text, text
from game.rules.race.draft import Draft
from game.rules.race.standing import UNTIL_FREED, RaceStanding, TokenEvent
from game.rules.race.step import Effect

_TURNS_HELD_ALONE = 2
"""In place of a wait to be freed, by somebody who will never come."""


class SkipEarned(TokenEvent, tag="skip_earned"):
    news, logged = "news.will_skip", False

    skips: int

    def after(self, standing: RaceStanding) -> RaceStanding:
        return standing.with_token(self.token, skips=self.skips)


class Skip(Effect, tag="skip"):
    """Costs this many turns."""

    icon, color = "💤", "grey"

    turns: Annotated[int, Meta(ge=1, le=10)] = 1

    def describe(self) -> Text:
        return text("effect.skip", count=self.turns)

    def run(self, draft: Draft) -> None:
        token = draft.token
        if token.racing:
            draft.emit(SkipEarned(token.id, token.skips + self.turns))


class Held(TokenEvent, tag="held"):
    news = "news.held"

    turns: int

    def after(self, standing: RaceStanding) -> RaceStanding:
        return standing.with_token(self.token, held=self.turns)

    def line(self, standing: RaceStanding) -> Text:
        if standing.is_practice and self.turns > 1:
            return self.say("teams.practice.held", standing, count=self.turns)
        return self.say(self.news, standing)


class Freed(TokenEvent, tag="freed"):
    by: int

    def after(self, standing: RaceStanding) -> RaceStanding:
        return standing.with_token(self.token, held=0)

    def line(self, standing: RaceStanding) -> Text:
        return self.say("news.freed", standing, other=standing.name_of(self.by))


class Hold(Effect, tag="hold"):
    """Holds the piece until another takes its place, or for this many turns at most. 0 is no limit."""

    icon, color, holds = "🔒", "grey", True

    turns: Annotated[int, Meta(ge=0, le=10)] = 0

    def describe(self) -> Text:
        return text("effect.hold_for", count=self.turns) if self.turns else text("effect.hold")

    def run(self, draft: Draft) -> None:
        token = draft.token
        if not token.racing:
            return
        longest = _TURNS_HELD_ALONE if draft.standing.is_practice else UNTIL_FREED
        draft.emit(Held(token.id, self.turns or longest))
        for other in draft.standing.tokens:
            if other.held and other.square == token.square and other.id != token.id:
                draft.emit(Freed(other.id, token.id))
