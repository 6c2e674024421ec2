"""Partners changing couples."""

from game.engine.protocol import Option, Prompt
from game.engine.records import replace
from game.engine.text import text
from game.rules.race import events
from game.rules.race.consent import Consent, ask_consent
from game.rules.race.state import Token
from game.rules.race.steps import Draft

SWAP = Option("swap", text("option.swap"))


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
        draft.emit(events.Met(token.id, latest))
        draft.do_next(OfferSwap(latest, on_meeting=True))


class OfferSwap(Consent):
    other: int
    on_meeting: bool

    def run(self, draft: Draft) -> Prompt | None:
        token, other = draft.token, swap_candidates(draft).get(self.other)
        if other is None or (self.on_meeting and not (_meetings_swap(draft) and draft.can_meet(other))):
            return None
        question = text(
            "prompt.swap", first=draft.label(token.partners[0]), second=draft.label(other.partners[0])
        )
        pairing = events.Pairing(token.id, other.id)
        return ask_consent("swap", token.seats + other.seats, question, SWAP, text("option.stay"), pairing)

    def close(self, draft: Draft, prompt: Prompt) -> None:
        token, other = draft.token, draft.standing.token(self.other)
        if not self.is_decided(prompt):
            draft.emit(events.Passed(token.id))
            return
        moving = (token.partners[0], other.partners[0])
        draft.emit(events.Swapped(token.id, other.id, *moving))
        state = draft.state
        draft.state = replace(
            state,
            resting=tuple(seat for seat in state.resting if seat not in moving),
            swapped_in_round=draft.standing.round if self.on_meeting else state.swapped_in_round,
        )
