"""Effects that move tokens along the track."""

from typing import Literal

from game.engine.protocol import Option, Prompt
from game.engine.text import Text, text
from game.rules.race import events
from game.rules.race.finish import arrive, by_position
from game.rules.race.meetings import is_turned_away
from game.rules.race.state import Token
from game.rules.race.steps import Draft, Effect, Step, ask, couple_name

TradeWith = Literal["leader", "last", "ahead", "behind", "choice"]


class Land(Step):
    """The square under the token acts."""

    def run(self, draft: Draft) -> None:
        token = draft.token
        if token.racing and not is_turned_away(draft, token):
            kind = draft.race.track[token.square]
            draft.emit(events.Landed(token.id, token.square, kind))
            draft.do_next(*draft.race.kinds[kind])


def route(square: int, steps: int, goal: int, finish: str) -> tuple[int, ...]:
    """The squares stepped on. The start is a wall, and `finish` says what becomes of excess steps."""
    if steps < 0:
        return tuple(range(square - 1, max(0, square + steps) - 1, -1))
    excess = square + steps - goal
    if excess <= 0:
        return tuple(range(square + 1, square + steps + 1))
    if finish == "stay":
        return ()
    onward = tuple(range(square + 1, goal + 1))
    return onward + route(goal, -excess, goal, finish) if finish == "bounce" else onward


def walk(draft: Draft, steps: int, then: tuple[Step, ...]) -> None:
    """`then` follows if the token has moved and the game goes on."""
    token, race = draft.token, draft.race
    if not token.racing:
        return
    path = route(token.square, steps, race.goal, race.finish)
    if not path:
        if steps > 0:
            draft.emit(events.Overshot(token.id))
        return
    bounced = race.goal in path[:-1]
    draft.backwards = steps < 0 or bounced
    draft.emit(events.Moved(token.id, path, bounced))
    arrive(draft, then)


def jump(draft: Draft, square: int, then: tuple[Step, ...]) -> None:
    token = draft.token
    if token.racing and square != token.square:
        draft.backwards = square < token.square
        draft.emit(events.Jumped(token.id, square))
        arrive(draft, then)


def _chain(draft: Draft) -> tuple[Step, ...]:
    return (Land(),) if draft.race.chain else ()


class Walk(Effect):
    """Forward, or back if negative."""

    moves = True

    steps: int

    def describe(self) -> Text:
        return text("effect.forward" if self.steps > 0 else "effect.back", count=abs(self.steps))

    def run(self, draft: Draft) -> None:
        walk(draft, self.steps, _chain(draft))


class Jump(Effect):
    moves = True

    square: int

    def describe(self) -> Text:
        return text("effect.jump" if self.square else "effect.jump_to_start", square=self.square)

    def run(self, draft: Draft) -> None:
        jump(draft, self.square, _chain(draft))


class RepeatThrow(Effect):
    """As far again as the dice said, in the direction that the token was last moving."""

    moves = True

    def describe(self) -> Text:
        return text("effect.repeat_throw")

    def run(self, draft: Draft) -> None:
        walk(draft, -draft.pips if draft.backwards else draft.pips, _chain(draft))


class Trade(Effect):
    """Trades places with another token that is still racing."""

    target: TradeWith

    def describe(self) -> Text:
        return text(f"effect.trade.{self.target}")

    def run(self, draft: Draft) -> Prompt | None:
        token = draft.token
        if not token.racing:
            return None
        candidates = self._candidates(draft)
        if len(candidates) > 1:
            options = (
                Option(
                    f"token-{other.id}",
                    text("option.trade", couple=couple_name(draft.standing, other), square=other.square),
                    other,
                )
                for other in candidates
            )
            question = text("prompt.trade", couple=couple_name(draft.standing, token))
            return ask("trade", token.seats, question, *options)
        if candidates:
            self._trade(draft, candidates[0])
        else:
            draft.emit(events.NobodyToTrade(token.id))
        return None

    def answer(self, draft: Draft, option: Option) -> None:
        assert isinstance(option.subject, Token)
        self._trade(draft, option.subject)

    def _candidates(self, draft: Draft) -> list[Token]:
        order = by_position(draft.standing.racing, draft.arrivals)
        ahead = [other for other in order if other.square > draft.token.square]
        behind = [other for other in order if other.square < draft.token.square]
        return {
            "leader": ahead[:1],
            "ahead": ahead[-1:],
            "behind": behind[:1],
            "last": behind[-1:],
            "choice": ahead + behind,
        }[self.target]

    def _trade(self, draft: Draft, other: Token) -> None:
        draft.emit(events.Traded(draft.token.id, other.id))
        draft.note_arrival(other.id)
        draft.note_arrival(draft.token.id)
