"""What happens when a throw ends where another token stands."""

from game.engine.text import Text
from game.rules.race.draft import Draft
from game.rules.race.standing import RaceStanding, Token, TokenEvent
from game.rules.race.step import Step
from game.rules.race.swaps import meet_and_swap


class Displaced(TokenEvent, tag="displaced"):
    """Two tokens have met, and this one is sent to another square."""

    square: int
    because_of: int

    def after(self, standing: RaceStanding) -> RaceStanding:
        return standing.with_token_on(self.token, self.square)

    def line(self, standing: RaceStanding) -> Text:
        return self.say(
            "news.displaced", standing, other=standing.name_of(self.because_of), square=self.square
        )


def _others_with(draft: Draft, token: Token) -> list[Token]:
    others, square = [], token.square
    for other in draft.standing.tokens:
        if other.square == square and other is not token and other.racing and draft.can_meet(other):
            others.append(other)
    return others


def is_turned_away(draft: Draft, token: Token) -> bool:
    """It may not stay, so the square does not act. One that holds it, or sends it on, is never taken."""
    race = draft.race
    if race.meeting != "retreat" or not _others_with(draft, token):
        return False
    return not any(effect.moves or effect.holds for effect in race.effects_at(token.square))


class Meet(Step, tag="meet"):
    origin: int = 0
    """Where the token stood when it threw."""

    def run(self, draft: Draft) -> None:
        token, rule = draft.token, draft.race.meeting
        if rule == "share" or not (others := _others_with(draft, token)) or not token.racing or token.held:
            return
        if rule == "swap":
            meet_and_swap(draft)
        elif rule == "retreat":
            self._send(draft, token, self.origin, others[0])
        elif token.square:
            for other in others:
                self._send(draft, other, self.origin if rule == "trade" else 0, token)

    def _send(self, draft: Draft, token: Token, square: int, because_of: Token) -> None:
        if square != token.square:
            draft.emit(Displaced(token.id, square, because_of.id))
            draft.note_arrival(token.id)
