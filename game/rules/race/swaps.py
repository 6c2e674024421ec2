"""Partners changing couples."""

from game.engine.prompts import Option, Prompt, Subject
from game.engine.records import replace
from game.engine.text import Text, text
from game.rules.race.consent import Consent, Passed, ask_consent
from game.rules.race.draft import Draft
from game.rules.race.standing import RaceStanding, Token, TokenEvent

SWAP = Option("swap", text("option.swap"))


class Pairing(Subject, tag="pairing"):
    """Two tokens about to swap partners."""

    token: int
    other: int


class Met(TokenEvent, tag="met"):
    logged = False

    other: int

    def line(self, standing: RaceStanding) -> Text:
        return self.say("news.met", standing, other=standing.name_of(self.other))


class Swapped(TokenEvent, tag="swapped"):
    other: int
    outgoing: int
    """The seat that leaves `token` for `other`."""
    incoming: int

    def after(self, standing: RaceStanding) -> RaceStanding:
        for token, leaving, arriving in (
            (self.token, self.outgoing, self.incoming),
            (self.other, self.incoming, self.outgoing),
        ):
            staying = (seat for seat in standing.token(token).partners if seat != leaving)
            standing = standing.with_token(token, partners=(*staying, arriving))
        return standing

    def line(self, standing: RaceStanding) -> Text:
        return text("news.swapped", first=standing.label(self.outgoing), second=standing.label(self.incoming))


def swap_candidates(draft: Draft) -> dict[int, Token]:
    """The racing tokens, by id, that the active one could swap partners with."""
    token, people = draft.token, draft.standing.people
    return {
        other.id: other
        for other in draft.standing.racing
        if other.id != token.id
        and people[other.holder].bot == people[token.holder].bot
        and not draft.comfort(token, other).stay_together
    }


def _meetings_swap(draft: Draft) -> bool:
    standing = draft.standing
    if standing.round == 1 or standing.swaps == "off":
        return False
    return standing.swaps == "on" or draft.state.swapped_in_round != standing.round


def meet_and_swap(draft: Draft) -> None:
    token = draft.token
    here = [other.id for other in swap_candidates(draft).values() if draft.can_meet(other)]
    if here and token.square and _meetings_swap(draft):
        latest = max(here, key=draft.arrivals.index)
        draft.emit(Met(token.id, latest))
        draft.do_next(OfferSwap(latest, on_meeting=True))


class OfferSwap(Consent, tag="offer_swap"):
    other: int
    on_meeting: bool

    def run(self, draft: Draft) -> Prompt | None:
        token, other = draft.token, swap_candidates(draft).get(self.other)
        if other is None or (self.on_meeting and not (_meetings_swap(draft) and draft.can_meet(other))):
            return None
        question = text(
            "prompt.swap", first=draft.label(token.partners[0]), second=draft.label(other.partners[0])
        )
        pairing = Pairing(token.id, other.id)
        return ask_consent("swap", token.seats + other.seats, question, SWAP, subject=pairing)

    def close(self, draft: Draft, prompt: Prompt) -> None:
        token, other = draft.token, draft.standing.token(self.other)
        if not self.is_decided(prompt):
            draft.emit(Passed(token.id))
            return
        moving = (token.partners[0], other.partners[0])
        draft.emit(Swapped(token.id, other.id, *moving))
        state = draft.state
        draft.state = replace(
            state,
            resting=tuple(seat for seat in state.resting if seat not in moving),
            swapped_in_round=draft.standing.round if self.on_meeting else state.swapped_in_round,
        )
