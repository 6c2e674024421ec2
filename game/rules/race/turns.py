"""The shape of a turn: throw, move, let the square act, meet, and hand over."""

from game.engine import chance
from game.engine.prompts import Option, Prompt
from game.engine.protocol import Event
from game.engine.records import replace
from game.engine.text import Text, text
from game.rules.race.draft import Draft
from game.rules.race.finish import conclude
from game.rules.race.lending import TurnLent
from game.rules.race.meetings import Meet
from game.rules.race.movement import Land, jump, walk
from game.rules.race.standing import DRAW, UNTIL_FREED, RaceStanding, Token, TokenEvent
from game.rules.race.step import Effect, Step, ask

DIE_SIDES = 6
MAX_THROWS = 10_000
"""A race that has not ended by then never will, and is called off."""

_THROW = Option("throw", text("option.throw"), icon="🎲")


class TurnBegan(TokenEvent, tag="turn_began"):
    round: int

    def after(self, standing: RaceStanding) -> RaceStanding:
        return replace(standing, turn=self.token, round=self.round)


class TurnSkipped(TokenEvent, tag="turn_skipped"):
    news = "news.skipped"

    skips_left: int

    def after(self, standing: RaceStanding) -> RaceStanding:
        return standing.with_token(self.token, skips=self.skips_left)


class TurnHeld(TokenEvent, tag="turn_held"):
    turns_left: int

    def after(self, standing: RaceStanding) -> RaceStanding:
        if self.turns_left == UNTIL_FREED:
            return standing
        return standing.with_token(self.token, held=self.turns_left)


class Thrown(TokenEvent, tag="thrown"):
    pips: tuple[int, ...]

    def line(self, standing: RaceStanding) -> Text:
        return self.say("news.thrown", standing, pips=sum(self.pips))


class ThrowMatched(TokenEvent, tag="throw_matched"):
    """The dice have made one of the game's special throws."""

    title: Text


def begin_turn(draft: Draft, token_id: int, round_number: int) -> None:
    draft.emit(TurnBegan(token_id, round_number))
    token = draft.token
    if token.held:
        draft.emit(TurnHeld(token.id, token.held if token.held == UNTIL_FREED else token.held - 1))
        draft.do_next(EndTurn())
    elif token.skips:
        draft.emit(TurnSkipped(token.id, token.skips - 1))
        draft.do_next(EndTurn())
    else:
        draft.queue[:0] = _A_TURN


class Throw(Step, tag="throw"):
    def run(self, draft: Draft) -> Prompt | None:
        token = draft.token
        if token.place is not None or token.held or draft.throws >= MAX_THROWS:
            return None
        if draft.throws_unasked:
            self.answer(draft, _THROW)
            return None
        key = "prompt.throw" if draft.race.dice == 1 else "prompt.throw_dice"
        return ask("throw", token.seats, text(key, couple=draft.standing.name_of(token)), _THROW)

    def answer(self, draft: Draft, option: Option) -> None:
        token, race = draft.token, draft.race
        pips = chance.dice(race.dice, DIE_SIDES, draft.state.seed, draft.throws)
        steps = sum(pips)
        draft.count_throw(steps)
        draft.emit(Thrown(token.id, pips))
        afterwards = (Land(), Meet(token.square))
        if token.square in race.special_starts and (special := race.special_throw(token.square, pips)):
            draft.emit(ThrowMatched(token.id, special.title))
            draft.do_next(*special.effects)
            if special.jump is not None:
                jump(draft, special.jump, afterwards)
                return
        walk(draft, steps, afterwards)


class EndTurn(Step, tag="end_turn"):
    """The last step in the queue, for as long as a turn lasts."""

    always_runs = True

    def run(self, draft: Draft) -> None:
        standing = draft.standing
        racing = standing.racing
        if draft.throws >= MAX_THROWS or _all_held(racing):
            _call_off(draft)
        elif _is_decided(draft, racing):
            conclude(draft)
        else:
            for token in racing:
                if token.id > standing.turn:
                    begin_turn(draft, token.id, standing.round)
                    return
            rounds = draft.race.rounds
            _between_rounds(
                draft, rounds.after_last if standing.is_last_round else rounds.after_each, EndRound()
            )


_A_TURN = (Throw(), EndTurn())


def _all_held(tokens: tuple[Token, ...]) -> bool:
    for token in tokens:  # noqa: SIM110  A generator costs five times as much, in every turn.
        if token.held != UNTIL_FREED:
            return False
    return True


def _call_off(draft: Draft) -> None:
    """It cannot go on. That is a draw, unless somebody has finished or the game is one of so many rounds."""
    standing = draft.standing
    if standing.racing == standing.tokens and not standing.round_limit:
        draft.end(DRAW)
    else:
        conclude(draft)


class LastRoundBegan(Event, tag="last_round_began"):
    """The game's own limit is about to be reached."""

    def line(self, standing: RaceStanding) -> Text:
        return text("play.last_round")


def _between_rounds(draft: Draft, effects: tuple[Effect, ...], then: Step) -> None:
    if not effects:
        then.run(draft)
        return
    draft.count_effects_afresh()
    if not (draft.active and draft.active.racing):  # Effects need somebody whose turn it is.
        draft.emit(TurnLent(draft.standing.racing[-1].id))
    draft.do_next(*effects, then)


class EndRound(Step, tag="end_round"):
    always_runs = True

    def run(self, draft: Draft) -> None:
        standing = draft.standing
        racing = standing.racing
        if standing.is_last_round or _is_decided(draft, racing):
            conclude(draft)
        elif standing.round + 1 == standing.round_limit:
            draft.emit(LastRoundBegan())
            _between_rounds(draft, draft.race.rounds.before_last, BeginRound())
        else:
            begin_turn(draft, racing[0].id, standing.round + 1)


class BeginRound(Step, tag="begin_round"):
    always_runs = True

    def run(self, draft: Draft) -> None:
        if _is_decided(draft, draft.standing.racing):
            conclude(draft)
        else:
            begin_turn(draft, draft.standing.racing[0].id, draft.standing.round + 1)


def _is_decided(draft: Draft, racing: tuple[Token, ...]) -> bool:
    """The places are all taken, or nobody is left to compete for them."""
    standing, left = draft.standing, len(racing)
    return (
        0 < draft.race.places <= len(standing.tokens) - left
        or left == 0
        or (left == 1 and not standing.is_practice)
    )
