"""Effects that move the token along the track."""

from typing import Annotated

from msgspec import Meta

from game.engine.text import Text, text
from game.rules.race.draft import Draft
from game.rules.race.movement import Land, jump, walk
from game.rules.race.step import NOT_ZERO, Effect, SquareNumber, Step
from game.rules.race.track import MOST_SQUARES


def _chain(draft: Draft) -> tuple[Step, ...]:
    return (Land(),) if draft.race.chain else ()


class Walk(Effect, tag="move"):
    """Walks this many squares, backwards if it is negative."""

    moves = True

    steps: Annotated[int, Meta(ge=-MOST_SQUARES, le=MOST_SQUARES), NOT_ZERO]

    def describe(self) -> Text:
        return text("effect.forward" if self.steps > 0 else "effect.back", count=abs(self.steps))

    def run(self, draft: Draft) -> None:
        walk(draft, self.steps, _chain(draft))


class Jump(Effect, tag="jump"):
    """Goes straight to this square."""

    moves = True

    square: SquareNumber

    def describe(self) -> Text:
        return text("effect.jump" if self.square else "effect.jump_to_start", square=self.square)

    def run(self, draft: Draft) -> None:
        jump(draft, self.square, _chain(draft))


class RepeatThrow(Effect, tag="repeat_throw"):
    """Moves as far again as the dice said, the way that the piece was going."""

    moves = True

    def describe(self) -> Text:
        return text("effect.repeat_throw")

    def run(self, draft: Draft) -> None:
        walk(draft, -draft.pips if draft.backwards else draft.pips, _chain(draft))
