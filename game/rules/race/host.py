"""The host's commands in a race of couples. Like any action, they are logged and replayed."""

from dataclasses import replace

from game.engine.protocol import Action, Refused
from game.engine.text import text
from game.rules.people import LEVELS, Comfort, Party
from game.rules.race import events, lineup
from game.rules.race.state import SWAP_RULES, SwapRule
from game.rules.race.steps import Draft


class Command(Action):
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

    called: bool = True

    def carry_out(self, draft: Draft) -> None:
        draft.emit(events.LastRoundChanged(self.called))


class SetComfort(Command):
    seats: tuple[int, ...]
    comfort: Comfort

    def carry_out(self, draft: Draft) -> None:
        before = draft.state.comforts
        if self.comfort.level not in LEVELS or not set(self.seats) <= set(range(len(before))):
            raise Refused(text("refused.command"))
        comforts = tuple(self.comfort if seat in self.seats else old for seat, old in enumerate(before))
        draft.state = replace(draft.state, comforts=comforts)
        draft.emit(events.ComfortChanged(self.seats, self.comfort))


class Join(Command):
    party: Party

    def carry_out(self, draft: Draft) -> None:
        lineup.join(draft, self.party)


class Leave(Command):
    seats: tuple[int, ...]

    def carry_out(self, draft: Draft) -> None:
        lineup.leave(draft, self.seats)
