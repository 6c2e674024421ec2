"""The shape of a turn: throw, move, let the square act, meet, and hand over."""

from dataclasses import replace

from game.engine import chance
from game.engine.protocol import Option, Prompt
from game.engine.text import Text, text
from game.rules.race import events
from game.rules.race.movement import Walk, award_place, by_position, free_places
from game.rules.race.steps import Draft, Effect, Step, ask, couple_name
from game.rules.race.swaps import Meet

DIE_SIDES = 6


def begin_turn(draft: Draft, token_id: int, round_number: int) -> None:
    draft.emit(events.TurnBegan(token_id, round_number))
    if skips := draft.token.skips:
        draft.emit(events.TurnSkipped(token_id, skips - 1))
        draft.do_next(EndTurn())
    else:
        draft.do_next(Throw(), EndTurn())


class Throw(Step):
    def run(self, draft: Draft) -> Prompt | None:
        token = draft.token
        if not token.racing:
            return None
        question = text("prompt.throw", couple=couple_name(draft.standing, token))
        return ask("throw", token.seats, question, Option("throw", text("option.throw")))

    def answer(self, draft: Draft, option: Option) -> None:
        state = draft.state
        pips = tuple(
            1 + chance.below(DIE_SIDES, state.seed, "die", die, state.throws)
            for die in range(draft.race.dice)
        )
        draft.state = replace(state, throws=state.throws + 1)
        draft.emit(events.Thrown(draft.token.id, pips))
        draft.do_next(Walk(sum(pips)), Land(), Meet())


class Land(Step):
    def run(self, draft: Draft) -> None:
        token = draft.token
        if token.racing:
            kind = draft.race.track[token.square]
            draft.emit(events.Landed(token.id, token.square, kind))
            draft.do_next(*draft.race.kinds[kind])


class EndTurn(Step):
    """Always the last step in the queue."""

    def run(self, draft: Draft) -> None:
        standing = draft.standing
        racing = standing.racing
        later = [token for token in racing if token.id > standing.turn]
        podium_is_full = draft.race.places and not free_places(draft)
        if podium_is_full or len(racing) < 2 or (standing.last_round and not later):
            for token in by_position(racing, draft.state.arrivals)[: len(free_places(draft))]:
                award_place(draft, token)
            draft.emit(events.Ended())
        elif later:
            begin_turn(draft, later[0].id, standing.round)
        else:
            begin_turn(draft, racing[0].id, standing.round + 1)


class Skip(Effect):
    turns: int

    def describe(self) -> Text:
        return text("effect.skip", count=self.turns)

    def run(self, draft: Draft) -> None:
        token = draft.token
        if token.racing:
            draft.emit(events.SkipEarned(token.id, token.skips + self.turns))


class ThrowAgain(Effect):
    def describe(self) -> Text:
        return text("effect.throw_again")

    def run(self, draft: Draft) -> None:
        if draft.token.racing:
            draft.emit(events.ThrowEarned(draft.token.id))
            # Just before the turn ends, so that a meeting on this square still comes first.
            draft.queue.insert(-1, Throw())
