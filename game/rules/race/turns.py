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
    if _sits_out(draft):
        draft.do_next(EndTurn())
    else:
        draft.do_next(Throw(), EndTurn())


def _sits_out(draft: Draft) -> bool:
    """Uses up one of the active token's missed turns, and says whether it had one."""
    token = draft.token
    if token.held:
        draft.emit(TurnHeld(token.id, token.held if token.held == UNTIL_FREED else token.held - 1))
    elif token.skips:
        draft.emit(TurnSkipped(token.id, token.skips - 1))
    return bool(token.held or token.skips)


class Throw(Step, tag="throw"):
    def run(self, draft: Draft) -> Prompt | None:
        token = draft.token
        if not token.racing or token.held or draft.throws >= MAX_THROWS:
            return None
        return ask("throw", token.seats, text("prompt.throw", couple=draft.standing.name_of(token)), _THROW)

    def answer(self, draft: Draft, option: Option) -> None:
        token, race = draft.token, draft.race
        pips = chance.dice(race.dice, DIE_SIDES, draft.state.seed, draft.throws)
        draft.count_throw(sum(pips))
        draft.emit(Thrown(token.id, pips))
        special = race.special_throw(token.square, pips)
        afterwards = (Land(), Meet(token.square))
        if special:
            draft.emit(ThrowMatched(token.id, special.title))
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


class EndTurn(Step, tag="end_turn"):
    """The last step in the queue, for as long as a turn lasts."""

    always_runs = True

    def run(self, draft: Draft) -> None:
        standing, race = draft.standing, draft.race
        racing = standing.racing
        later = [token.id for token in racing if token.id > standing.turn]
        stuck = draft.throws >= MAX_THROWS or _all_held(racing)
        if stuck and len(racing) == len(standing.tokens) and not standing.round_limit:
            draft.end(DRAW)
        elif stuck or _is_decided(draft):
            conclude(draft)
        elif later:
            begin_turn(draft, later[0], standing.round)
        else:
            rounds = race.rounds
            _between_rounds(
                draft, rounds.after_last if standing.is_last_round else rounds.after_each, EndRound()
            )


class LastRoundBegan(Event, tag="last_round_began"):
    """The game's own limit is about to be reached."""

    def line(self, standing: RaceStanding) -> Text:
        return text("play.last_round")


def _between_rounds(draft: Draft, effects: tuple[Effect, ...], then: Step) -> None:
    if effects:
        draft.count_effects_afresh()
        if not (draft.active and draft.active.racing):  # Effects need somebody whose turn it is.
            draft.emit(TurnLent(draft.standing.racing[-1].id))
    draft.do_next(*effects, then)


class EndRound(Step, tag="end_round"):
    always_runs = True

    def run(self, draft: Draft) -> None:
        standing = draft.standing
        if standing.is_last_round or _is_decided(draft):
            conclude(draft)
        elif standing.round + 1 == standing.round_limit:
            draft.emit(LastRoundBegan())
            _between_rounds(draft, draft.race.rounds.before_last, BeginRound())
        else:
            begin_turn(draft, standing.racing[0].id, standing.round + 1)


class BeginRound(Step, tag="begin_round"):
    always_runs = True

    def run(self, draft: Draft) -> None:
        if _is_decided(draft):
            conclude(draft)
        else:
            begin_turn(draft, draft.standing.racing[0].id, draft.standing.round + 1)


def _is_decided(draft: Draft) -> bool:
    """The places are all taken, or nobody is left to compete for them."""
    standing = draft.standing
    racing = len(standing.racing)
    return 0 < draft.race.places <= len(standing.tokens) - racing or racing < 2 - standing.is_practice
