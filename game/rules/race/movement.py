"""Effects that move tokens along the track and onto the podium."""

from typing import Literal

from game.engine.protocol import Option, Prompt
from game.engine.text import Text, text
from game.rules.race import events
from game.rules.race.state import Token
from game.rules.race.steps import Draft, Effect, ask, couple_name

TradeWith = Literal["leader", "last", "ahead", "behind", "choice"]


class Walk(Effect):
    """Walks forward, or back if negative. The square reached does not act."""

    steps: int

    def describe(self) -> Text:
        return text("effect.forward" if self.steps > 0 else "effect.back", count=abs(self.steps))

    def run(self, draft: Draft) -> None:
        token, goal = draft.token, draft.race.goal
        steps = self.steps if draft.race.bounces else min(self.steps, goal - token.square)
        path = walk(token.square, steps, goal)
        if not token.racing or not path:
            return
        draft.emit(events.Moved(token.id, path, bounced=goal in path[:-1]))
        draft.note_arrival(token.id)
        if path[-1] == goal and "finish" in draft.race.endings:
            draft.end("finish")
        elif path[-1] == goal:
            award_place(draft, token)
            came_with = draft.standing.people[token.holder].came_with
            if draft.state.settings.last_declaration and set(came_with) & set(token.partners):
                draft.do_next(*draft.race.last_declaration)


def walk(square: int, steps: int, goal: int) -> tuple[int, ...]:
    """The squares stepped on. Excess steps count backwards from the goal; the start is a wall."""
    path = []
    direction = 1 if steps > 0 else -1
    for _ in range(abs(steps)):
        if square == goal:
            direction = -1
        square += direction
        if square < 0:
            break
        path.append(square)
    return tuple(path)


def free_places(draft: Draft) -> range:
    taken = sum(not token.racing for token in draft.standing.tokens)
    return range(taken + 1, draft.race.places + 1)


def award_place(draft: Draft, token: Token) -> None:
    draft.emit(events.Placed(token.id, free_places(draft)[0]))


def by_position(tokens: tuple[Token, ...], arrivals: tuple[int, ...]) -> list[Token]:
    """Furthest first. Of two on one square, the one that got there first leads."""
    return sorted(tokens, key=lambda token: (-token.square, arrivals.index(token.id)))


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
        order = by_position(draft.standing.racing, draft.state.arrivals)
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
