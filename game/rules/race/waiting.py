"""Effects that cost turns."""

from game.engine.text import Text, text
from game.rules.race import events
from game.rules.race.state import UNTIL_FREED
from game.rules.race.steps import Draft, Effect


class Skip(Effect):
    turns: int

    def describe(self) -> Text:
        return text("effect.skip", count=self.turns)

    def run(self, draft: Draft) -> None:
        token = draft.token
        if token.racing:
            draft.emit(events.SkipEarned(token.id, token.skips + self.turns))


class Hold(Effect):
    """Keeps the token until another is held in its place, or for so many turns at most."""

    holds = True

    turns: int = UNTIL_FREED

    def describe(self) -> Text:
        return text("effect.hold") if self.turns == UNTIL_FREED else text("effect.hold_for", count=self.turns)

    def run(self, draft: Draft) -> None:
        token = draft.token
        if not token.racing:
            return
        draft.emit(events.Held(token.id, self.turns))
        for other in draft.standing.tokens:
            if other.held and other.square == token.square and other.id != token.id:
                draft.emit(events.Freed(other.id, token.id))


def sits_out(draft: Draft) -> bool:
    """Whether the active token must let this turn go, which it then has."""
    token = draft.token
    if token.held:
        draft.emit(events.TurnHeld(token.id, token.held if token.held == UNTIL_FREED else token.held - 1))
    elif token.skips:
        draft.emit(events.TurnSkipped(token.id, token.skips - 1))
    return bool(token.held or token.skips)
