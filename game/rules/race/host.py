"""The host's commands in a race. Like any action, they are logged and replayed."""

from game.engine.protocol import Action, Event, Refused
from game.engine.records import replace
from game.engine.text import Text, text
from game.rules.guest_cards import GuestCard
from game.rules.host import (
    HandedOver,
    HandOver,
    Rename,
    SkipTurn,
    TakeDown,
    TakeSeat,
    TurnForfeited,
    relabelled,
    renaming,
)
from game.rules.people import LEVELS, Comfort, Entrant, merged, tightened
from game.rules.race import lineup, teams
from game.rules.race.command import Command
from game.rules.race.draft import Draft
from game.rules.race.effects.meter import Meter
from game.rules.race.standing import SWAP_RULES, RaceStanding, SwapRule, TokenEvent
from game.rules.race.taking_down import take_down


class TokenPut(TokenEvent, tag="token_put"):
    """The host has moved a token by hand. The square does not act."""

    square: int

    def after(self, standing: RaceStanding) -> RaceStanding:
        return standing.with_token_on(self.token, self.square)

    def line(self, standing: RaceStanding) -> Text:
        return text("log.put", name=standing.name_of(self.token), square=self.square)


class SwapRuleChanged(Event, tag="swap_rule_changed"):
    rule: SwapRule

    def after(self, standing: RaceStanding) -> RaceStanding:
        return replace(standing, swaps=self.rule)

    def line(self, standing: RaceStanding) -> Text:
        return text("shout.swaps", rule=text(f"options.swaps.{self.rule}"))


class LastRoundChanged(Event, tag="last_round_changed"):
    called: bool

    def after(self, standing: RaceStanding) -> RaceStanding:
        return replace(standing, last_round=self.called)

    def line(self, standing: RaceStanding) -> Text:
        return text("play.last_round" if self.called else "news.race_on")


class SetSwapRule(Command, tag="set_swap_rule"):
    rule: SwapRule

    def carry_out(self, draft: Draft) -> None:
        if self.rule not in SWAP_RULES:
            raise Refused(text("refused.command"))
        draft.emit(SwapRuleChanged(self.rule))


class CallLastRound(Command, tag="call_last_round"):
    """Makes the round under way the last, or takes that back."""

    couples_only = False

    called: bool = True

    def carry_out(self, draft: Draft) -> None:
        if draft.race.endings:
            raise Refused(text("refused.command"))
        draft.emit(LastRoundChanged(self.called))


class SetComfort(Command, tag="set_comfort"):
    """It replaces only what was set with the same key, and Undo never takes it back."""

    undoable, couples_only = False, False

    seat: int
    comfort: Comfort

    def carry_out(self, draft: Draft) -> None:
        comforts = list(draft.state.comforts)
        is_sound = self.comfort.level in LEVELS and self.seat in range(len(comforts))
        if not (is_sound and draft.race.heeds_limits):
            raise Refused(text("refused.command"))
        comforts[self.seat] = merged(comforts[self.seat], (self.comfort,))
        draft.state = replace(draft.state, comforts=tuple(comforts))


class SetPhones(Command, tag="set_phones"):
    """It changes no prompt that is open."""

    undoable, couples_only = False, False

    seats: tuple[int, ...]

    def carry_out(self, draft: Draft) -> None:
        draft.state = replace(draft.state, phones=self.seats)


class SetGuestCards(Command, tag="set_guest_cards"):
    """One that is up, and no longer among these, gives way to another card."""

    undoable, couples_only = False, False

    cards: tuple[GuestCard, ...]
    spared: tuple[int, ...]

    def carry_out(self, draft: Draft) -> None:
        draft.state = replace(draft.state, guest_cards=self.cards, spared=self.spared)


class Join(Command, tag="join"):
    couples_only = False

    entrant: Entrant
    team: int | None = None
    """The token that they are to share, in place of one of their own."""

    def carry_out(self, draft: Draft) -> None:
        if self.team is None:
            lineup.Arrive(self.entrant).begin(draft)
        else:
            teams.take_in(draft, self.entrant, self.team)


class Leave(Command, tag="leave"):
    seats: tuple[int, ...]

    def carry_out(self, draft: Draft) -> None:
        lineup.Depart(self.seats).begin(draft)


class StepOut(Command, tag="step_out"):
    """Players leave a race that has no couples."""

    couples_only = False

    stand_ins: tuple[int, ...]
    """The seats that bots take over, unless team-mates play on."""
    removed: tuple[int, ...] = ()
    """In a team, the seats whose pieces go."""
    meter_top: int = 0
    """For the team that is then left."""

    def carry_out(self, draft: Draft) -> None:
        race, seats = draft.race, (*self.stand_ins, *self.removed)
        playing = {person.seat for person in draft.standing.present if not person.bot}
        if race.couples or not seats or not set(seats) <= playing or (self.removed and not race.endings):
            raise Refused(text("refused.command"))
        if race.endings:
            draft.queue = [step for step in draft.queue if not any(map(step.depends_on, seats))]
        if self.removed:
            lineup.shrink_team(draft, self.removed, self.meter_top)
        for seat in teams.let_go(draft, self.stand_ins):
            draft.emit(HandedOver(seat, bot=True))


class PutToken(Command, tag="put_token"):
    """Moves a token by hand, to any square but the finish."""

    couples_only = False

    token: int
    square: int

    def carry_out(self, draft: Draft) -> None:
        racing = [token.id for token in draft.standing.racing]
        track = draft.race.track
        if (
            self.token not in racing
            or self.square not in range(len(track.kinds))
            or self.square == track.goal
        ):
            raise Refused(text("refused.command"))
        draft.emit(TokenPut(self.token, self.square))
        draft.put_down(self.token)


class SetMeter(Command, tag="set_meter"):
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


def _rename(draft: Draft, action: Rename | TakeSeat) -> None:
    draft.emit(event := renaming(draft.standing.people, action))
    draft.queue = list(relabelled(tuple(draft.queue), event))
    draft.keep_open(relabelled(one, event) if one.separate else one for one in draft.state.prompts)


def carry_out(draft: Draft, action: Action) -> None:
    singles = () if draft.race.couples else draft.standing.tokens
    playing_alone = [token.holder for token in singles if not token.partners]
    match action:
        case Rename():
            _rename(draft, action)
        case TakeSeat() if action.seat in playing_alone:
            _rename(draft, action)
            # The seat's limits stay too, since an undo could bring back whoever set them.
            comforts = list(draft.state.comforts)
            comforts[action.seat] = tightened(comforts[action.seat], action.newcomer.comforts)
            draft.state = replace(draft.state, comforts=tuple(comforts))
        case HandOver() if action.seat in playing_alone:
            draft.emit(HandedOver(action.seat, action.bot))
        case TakeDown():
            draft.state = take_down(draft.state, action.words)
        case SkipTurn() if draft.standing.round and draft.active:
            draft.emit(TurnForfeited(draft.token.holder))
            draft.abandon_turn()
        case Command() if draft.race.couples or not action.couples_only:
            action.carry_out(draft)
        case _:
            raise Refused(text("refused.command"))
