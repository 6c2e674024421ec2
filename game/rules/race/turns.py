"""The shape of a turn: throw, move, let the square act, meet, and hand over."""

from game.engine import chance
from game.engine.protocol import Option, Prompt
from game.engine.text import Text, text
from game.rules.race import events
from game.rules.race.finish import award_place, by_position, free_places
from game.rules.race.meetings import Meet
from game.rules.race.movement import Land, jump, walk
from game.rules.race.state import DRAW, UNTIL_FREED, Token
from game.rules.race.steps import Draft, Effect, Step, ask, couple_name
from game.rules.race.waiting import sits_out

DIE_SIDES = 6
MAX_THROWS = 10_000
"""A race that has not ended by then never will, and is called off."""

_THROW = Option("throw", text("option.throw"))


def begin_turn(draft: Draft, token_id: int, round_number: int) -> None:
    draft.emit(events.TurnBegan(token_id, round_number))
    if sits_out(draft):
        draft.do_next(EndTurn())
    else:
        draft.do_next(Throw(), EndTurn())


class Throw(Step):
    def run(self, draft: Draft) -> Prompt | None:
        token = draft.token
        if not token.racing or token.held or draft.throws >= MAX_THROWS:
            return None
        return ask(
            "throw", token.seats, text("prompt.throw", couple=couple_name(draft.standing, token)), _THROW
        )

    def answer(self, draft: Draft, option: Option) -> None:
        token, race = draft.token, draft.race
        pips = chance.dice(race.dice, DIE_SIDES, draft.state.seed, draft.throws)
        draft.count_throw(sum(pips))
        draft.emit(events.Thrown(token.id, pips))
        special = race.special_throw(token.square, pips)
        afterwards = (Land(), Meet(token.square))
        if special:
            draft.emit(events.ThrowMatched(token.id, special.title))
            draft.do_next(*special.effects)
        if special and special.jump is not None:
            jump(draft, special.jump, afterwards)
        else:
            walk(draft, sum(pips), afterwards)


def _all_held(tokens: tuple[Token, ...]) -> bool:
    for token in tokens:  # noqa: SIM110  A generator costs five times as much, in every turn.
        if token.held != UNTIL_FREED:
            return False
    return True


class EndTurn(Step):
    """Always the last step in the queue."""

    def run(self, draft: Draft) -> None:
        standing, race = draft.standing, draft.race
        racing = standing.racing
        placed = len(standing.tokens) - len(racing)
        later = [token.id for token in racing if token.id > standing.turn]
        stuck = draft.throws >= MAX_THROWS or _all_held(racing)
        if stuck and not placed:
            draft.end(DRAW)
        elif stuck or 0 < race.places <= placed or len(racing) < 2 or (standing.last_round and not later):
            for token in by_position(racing, draft.arrivals)[: len(free_places(draft))]:
                award_place(draft, token)
            draft.emit(events.Ended())
        elif later:
            begin_turn(draft, later[0], standing.round)
        else:
            begin_turn(draft, racing[0].id, standing.round + 1)


class ThrowAgain(Effect):
    def describe(self) -> Text:
        return text("effect.throw_again")

    def run(self, draft: Draft) -> None:
        # One more throw, however many times it is earned with this one.
        if draft.token.racing and not draft.token.held and Throw() not in draft.queue:
            draft.emit(events.ThrowEarned(draft.token.id))
            # Just before the turn ends, so that a meeting on this square still comes first.
            draft.queue.insert(-1, Throw())
