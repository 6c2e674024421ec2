"""The host's commands in a race. Like any action, they are logged and replayed."""

from typing import ClassVar

from game.engine.protocol import Action, Refused
from game.engine.records import replace
from game.engine.text import text
from game.rules.host import Rename, SkipTurn, TurnForfeited, relabelled, renaming
from game.rules.people import LEVELS, Comfort, Party, merged
from game.rules.race import events, lineup
from game.rules.race.meter import Meter
from game.rules.race.state import SWAP_RULES, SwapRule
from game.rules.race.steps import Draft


class Command(Action):
    couples_only: ClassVar[bool] = True

    def carry_out(self, draft: Draft) -> None:
        raise NotImplementedError


class SetSwapRule(Command):
    rule: SwapRule

    def carry_out(self, draft: Draft) -> None:
        if self.rule not in SWAP_RULES:
            raise Refused(text("refused.command"))
        draft.emit(events.SwapRuleChanged(self.rule))


class CallLastRound(Command):
    """Makes the round under way the last, or takes that back."""

    couples_only = False

    called: bool = True

    def carry_out(self, draft: Draft) -> None:
        if draft.race.endings:
            raise Refused(text("refused.command"))
        draft.emit(events.LastRoundChanged(self.called))


class SetComfort(Command):
    """It replaces only what was set with the same key, and Undo never takes it back."""

    undoable = False

    seat: int
    comfort: Comfort

    def carry_out(self, draft: Draft) -> None:
        comforts = list(draft.state.comforts)
        if self.comfort.level not in LEVELS or self.seat not in range(len(comforts)):
            raise Refused(text("refused.command"))
        comforts[self.seat] = merged(comforts[self.seat], (self.comfort,))
        draft.state = replace(draft.state, comforts=tuple(comforts))


class Join(Command):
    party: Party

    def carry_out(self, draft: Draft) -> None:
        lineup.Arrive(self.party).begin(draft)


class Leave(Command):
    seats: tuple[int, ...]

    def carry_out(self, draft: Draft) -> None:
        lineup.Depart(self.seats).begin(draft)


class PutToken(Command):
    """Onto any square short of the finish."""

    couples_only = False

    token: int
    square: int

    def carry_out(self, draft: Draft) -> None:
        racing = [token.id for token in draft.standing.racing]
        if self.token not in racing or self.square not in range(draft.race.goal):
            raise Refused(text("refused.command"))
        draft.emit(events.TokenPut(self.token, self.square))
        draft.put_down(self.token)


class SetMeter(Command):
    couples_only = False

    value: int

    def carry_out(self, draft: Draft) -> None:
        standing = draft.standing
        if (
            not draft.race.endings
            or not standing.meter_top
            or self.value not in range(standing.meter_top + 1)
        ):
            raise Refused(text("refused.command"))
        Meter(self.value - standing.meter).run(draft)


def carry_out(draft: Draft, action: Action) -> None:
    match action:
        case Rename():
            draft.emit(event := renaming(draft.standing.people, action))
            draft.queue = list(relabelled(tuple(draft.queue), event))
        case SkipTurn() if draft.standing.round:
            draft.emit(TurnForfeited(draft.token.holder))
            lineup.abandon_turn(draft)
        case Command() if draft.race.couples or not action.couples_only:
            action.carry_out(draft)
        case _:
            raise Refused(text("refused.command"))
