"""A second throw in one turn."""

from game.engine.text import Text, text
from game.rules.race.draft import Draft
from game.rules.race.standing import TokenEvent
from game.rules.race.step import Effect
from game.rules.race.turns import Throw


class ThrowEarned(TokenEvent, tag="throw_earned"):
    news, logged = "news.again", False


class ThrowAgain(Effect, tag="throw_again"):
    """Grants another throw."""

    icon, color = "🎲", "teal"

    def describe(self) -> Text:
        return text("effect.throw_again")

    def run(self, draft: Draft) -> None:
        # Just before the turn is wound up, so that a meeting on this square still comes first.
        end = next(index for index, step in enumerate(draft.queue) if step.always_runs)
        # One more throw, however many times it is earned with this one.
        if draft.token.racing and not draft.token.held and Throw() not in draft.queue[:end]:
            draft.emit(ThrowEarned(draft.token.id))
            draft.queue.insert(end, Throw())
