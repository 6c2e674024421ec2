"""Who is in the race: entering, joining late, and leaving."""

from contextlib import suppress

from game.engine.protocol import Option, Prompt, Refused
from game.engine.records import replace
from game.engine.text import text
from game.rules.people import Party, Person, enrol
from game.rules.race import events
from game.rules.race.consent import Consent, ask_consent
from game.rules.race.pairing import NeedsConsent, held_by, pair_up
from game.rules.race.state import Token
from game.rules.race.steps import Draft
from game.rules.race.turns import EndTurn

WELCOME = Option("welcome", text("option.welcome"))


def new_token(token_id: int, people: tuple[Person, ...], square: int = 0) -> Token:
    holder, *partners = (person.seat for person in people)
    return Token(token_id, people[0].piece, holder, tuple(partners), square)


def abandon_turn(draft: Draft) -> None:
    """Arrivals and departures that are still to be settled are no part of the turn."""
    draft.queue = [*(step for step in draft.queue if isinstance(step, Regroup)), EndTurn()]


class Regroup(Consent, kw_only=True):
    """People come or go. That waits only if a couple that stays together would have to make room."""

    welcoming: tuple[int, ...] = ()
    declining: tuple[int, ...] = ()
    """The seats that have been asked, by their answer."""

    def plan(self, draft: Draft) -> events.Regrouped:
        """It changes nothing, and may raise `Refused` or `NeedsConsent`."""
        raise NotImplementedError

    def carry_out(self, draft: Draft, plan: events.Regrouped) -> None:
        raise NotImplementedError

    def go_without(self, draft: Draft, single: Person) -> None:
        """Every couple has said no."""
        draft.emit(events.NoRoom(single.label))

    def begin(self, draft: Draft) -> None:
        """Raises `Refused` if it cannot be done, whatever anybody answers."""
        with suppress(NeedsConsent):
            self.plan(draft)
        draft.do_next(self)

    def paired(
        self, draft: Draft, tokens: tuple[Token, ...], people: tuple[Person, ...]
    ) -> tuple[Token, ...]:
        staying = {
            seat for seat, own in enumerate(draft.state.comforts) if any(one.stay_together for one in own)
        }
        return pair_up(tokens, people, staying.difference(self.welcoming))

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
                    question, no = text(key, name=single.label), text("option.stay")
                    newcomer = events.Newcomer(single.piece, single.label)
                    prompt = ask_consent("third", couple.seats, question, WELCOME, no, newcomer)
                    return replace(prompt, secret=True)
            self.go_without(draft, single)
        return None

    def close(self, draft: Draft, prompt: Prompt) -> None:
        if self.is_decided(prompt):
            draft.do_next(replace(self, welcoming=self.welcoming + prompt.seats))
        else:
            draft.do_next(replace(self, declining=self.declining + prompt.seats))


class Arrive(Regroup):
    """Seats a late couple, or one late guest, level with the last token."""

    party: Party

    def plan(self, draft: Draft) -> events.Regrouped:
        standing, guests = draft.standing, self.party.guests
        if len(guests) not in (1, 2) or (self.party.bot and len(guests) == 1):
            raise Refused(text("refused.join"))
        newcomers = enrol(self.party, len(standing.people))
        square = min((token.square for token in standing.racing), default=0)
        token = new_token(len(draft.arrivals), newcomers, square)
        people = standing.people + newcomers
        tokens = self.paired(draft, (*standing.tokens, token), people)
        if len(tokens) > draft.race.max_tokens:
            raise Refused(text("refused.full", count=draft.race.max_tokens))
        return events.Regrouped(people, tokens, joined=token.seats)

    def carry_out(self, draft: Draft, plan: events.Regrouped) -> None:
        brought = tuple(guest.comforts for guest in self.party.guests)
        draft.state = replace(draft.state, comforts=draft.state.comforts + brought)
        draft.put_down(len(draft.arrivals))
        draft.emit(plan)


class Depart(Regroup):
    seats: tuple[int, ...]

    def plan(self, draft: Draft) -> events.Regrouped:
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
        return events.Regrouped(standing.people, tokens, left=seats)

    def carry_out(self, draft: Draft, plan: events.Regrouped) -> None:
        active = draft.token
        draft.emit(plan)
        still_active = any((token.id, token.holder) == (active.id, active.holder) for token in plan.tokens)
        if not still_active or len(draft.standing.racing) < 2:
            abandon_turn(draft)

    def go_without(self, draft: Draft, single: Person) -> None:
        super().go_without(draft, single)
        draft.do_next(Depart((*self.seats, single.seat)))
