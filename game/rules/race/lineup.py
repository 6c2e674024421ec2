"""Who is in the race: entering, joining late, and leaving."""

from contextlib import suppress

from game.engine.people import SeatedPerson
from game.engine.prompts import Option, Prompt, Subject
from game.engine.protocol import Event, Refused
from game.engine.records import replace
from game.engine.text import Text, joined, text
from game.rules.people import Entrant
from game.rules.race.consent import Consent, ask_consent
from game.rules.race.draft import Draft
from game.rules.race.effects.meter import MeterRescaled
from game.rules.race.finish import lead_of
from game.rules.race.pairing import NeedsConsent, held_by, pair_up
from game.rules.race.standing import RaceStanding, Token

WELCOME = Option("welcome", text("option.welcome"))


def new_token(token_id: int, people: tuple[SeatedPerson, ...], square: int = 0) -> Token:
    holder, *partners = (person.seat for person in people)
    return Token(token_id, people[0].piece, holder, tuple(partners), square)


class Newcomer(Subject, tag="newcomer"):
    """Somebody with no partner, for whom a couple is asked to make room."""

    piece: str
    label: str


class Regrouped(Event, tag="regrouped"):
    """People joined or left. It carries the whole new line-up."""

    people: tuple[SeatedPerson, ...]
    tokens: tuple[Token, ...]
    joined: tuple[int, ...] = ()
    left: tuple[int, ...] = ()

    def after(self, standing: RaceStanding) -> RaceStanding:
        turn = standing.turn if standing.round else self.tokens[0].id
        return replace(standing, people=self.people, tokens=self.tokens, turn=turn)

    def line(self, standing: RaceStanding) -> Text:
        names = joined(*(self.people[seat].label for seat in self.joined or self.left))
        return text("news.joined" if self.joined else "news.left", names=names)


class NoRoom(Event, tag="no_room"):
    """No couple would take this person as its third."""

    name: str

    def line(self, standing: RaceStanding) -> Text:
        return text("news.no_room", name=self.name)


class Regroup(Consent, kw_only=True):
    """People come or go. That waits only if a couple that stays together would have to make room."""

    always_runs = True

    welcoming: tuple[int, ...] = ()
    declining: tuple[int, ...] = ()
    """The seats that have been asked, by their answer."""

    def plan(self, draft: Draft) -> Regrouped:
        """Works out the new line-up without changing anything. It may raise `Refused` or `NeedsConsent`."""
        raise NotImplementedError

    def carry_out(self, draft: Draft, plan: Regrouped) -> None:
        raise NotImplementedError

    def go_without(self, draft: Draft, single: SeatedPerson) -> None:
        """Called when no couple will make room for this person."""
        draft.state = replace(draft.state, turned_away=(*draft.state.turned_away, single.person))
        draft.emit(NoRoom(single.label))

    def begin(self, draft: Draft) -> None:
        """Queues this step. Raises `Refused` if it is impossible whatever anybody answers."""
        with suppress(NeedsConsent):
            self.plan(draft)
        draft.do_next(self)

    def paired(
        self, draft: Draft, tokens: tuple[Token, ...], people: tuple[SeatedPerson, ...]
    ) -> tuple[Token, ...]:
        staying = {
            seat for seat, own in enumerate(draft.state.comforts) if any(one.stay_together for one in own)
        }
        return pair_up(tokens, people, draft.race.track, staying.difference(self.welcoming))

    def run(self, draft: Draft) -> Prompt | None:
        try:
            self.carry_out(draft, self.plan(draft))
        except Refused:  # Others have come or gone while it waited.
            pass
        except NeedsConsent as need:
            single = need.single
            for couple in need.couples:
                if not set(couple.seats) & set(self.declining):
                    key = "prompt.give_up_third" if len(couple.partners) > 1 else "prompt.take_third"
                    question, newcomer = text(key, name=single.label), Newcomer(single.piece, single.label)
                    return ask_consent(
                        "third", couple.seats, question, WELCOME, subject=newcomer, secret=True
                    )
            self.go_without(draft, single)
        return None

    def close(self, draft: Draft, prompt: Prompt) -> None:
        if self.is_decided(prompt):
            draft.do_next(replace(self, welcoming=self.welcoming + prompt.seats))
        else:
            draft.do_next(replace(self, declining=self.declining + prompt.seats))


class Arrive(Regroup, tag="arrive"):
    """Seats a late couple, or one late person, level with the last token."""

    entrant: Entrant

    def plan(self, draft: Draft) -> Regrouped:
        standing, size = draft.standing, len(self.entrant.people)
        couples = draft.race.couples
        if draft.race.endings:
            raise Refused(text("refused.team"))
        if size not in ((2,) if couples and self.entrant.bot else (1, 2) if couples else (1,)):
            raise Refused(text("refused.join"))
        newcomers = self.entrant.seated(len(standing.people))
        last = min(standing.racing or standing.tokens, key=lambda one: lead_of(one, draft.race))
        token = new_token(len(draft.arrivals), newcomers, last.square if last.racing else 0)
        meter = min((one.meter for one in standing.racing), default=0)
        token = replace(token, meter=meter, counters=last.counters)
        people, tokens = standing.people + newcomers, (*standing.tokens, token)
        if couples:
            tokens = self.paired(draft, tokens, people)
        if len(tokens) > draft.race.max_tokens:
            raise Refused(text("refused.full", count=draft.race.max_tokens))
        return Regrouped(people, tokens, joined=token.seats)

    def carry_out(self, draft: Draft, plan: Regrouped) -> None:
        brought = tuple(one.comforts for one in self.entrant.people)
        draft.state = replace(draft.state, comforts=draft.state.comforts + brought)
        draft.put_down(len(draft.arrivals))
        draft.emit(plan)


class Depart(Regroup, tag="depart"):
    seats: tuple[int, ...]

    def plan(self, draft: Draft) -> Regrouped:
        standing, seats = draft.standing, self.seats
        if not seats or not set(seats) <= {seat for token in standing.racing for seat in token.seats}:
            raise Refused(text("refused.not_racing"))
        remaining = []
        for token in standing.tokens:
            if staying := [seat for seat in token.seats if seat not in seats]:
                remaining.append(held_by(token, *staying))
        if not remaining:
            raise Refused(text("refused.everyone"))
        tokens = self.paired(draft, tuple(remaining), standing.people)
        return Regrouped(standing.people, tokens, left=seats)

    def carry_out(self, draft: Draft, plan: Regrouped) -> None:
        active = draft.active
        draft.emit(plan)
        still_active = active and any(
            (one.id, one.holder) == (active.id, active.holder) for one in plan.tokens
        )
        if not still_active or len(draft.standing.racing) < 2:
            draft.abandon_turn()

    def go_without(self, draft: Draft, single: SeatedPerson) -> None:
        super().go_without(draft, single)
        draft.do_next(Depart((*self.seats, single.seat)))


def shrink_team(draft: Draft, seats: tuple[int, ...], meter_top: int) -> None:
    """Takes these players' pieces away. The meter keeps its share of the new top, but stays short of it."""
    before = draft.standing
    tokens = tuple(token for token in before.tokens if token.holder not in seats)
    if len(tokens) < 2 or meter_top < 1:
        raise Refused(text("refused.command"))
    if before.round and draft.token.holder in seats:
        draft.abandon_turn()
    draft.emit(Regrouped(before.people, tokens, left=seats))
    reading = round(before.meter * meter_top / before.meter_top)
    draft.emit(MeterRescaled(min(reading, meter_top - 1), meter_top))
