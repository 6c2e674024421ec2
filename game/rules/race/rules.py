"""The race as the engine sees it."""

from collections.abc import Sequence
from dataclasses import dataclass

from game.engine.protocol import Action, Answer, Event, TimeUp, View
from game.engine.records import Record, replace
from game.rules.people import Comforts, Party, Person, enrol
from game.rules.race.definition import Race
from game.rules.race.finish import by_position
from game.rules.race.host import carry_out
from game.rules.race.lineup import new_token
from game.rules.race.starter import ChooseStarter
from game.rules.race.state import DRAW, Pile, RaceState, Settings, Standing, Token
from game.rules.race.steps import Draft
from game.rules.race.turns import begin_turn


class RaceView(View):
    standing: Standing
    comforts: Comforts
    """A seat's own limits. The room's view has none."""


class RaceOutcome(Record):
    ranking: tuple[Token, ...]
    """The podium in order, then the rest by position."""
    won: bool | None
    """For a race that all win or lose together."""
    drawn: bool


@dataclass(frozen=True)
class RaceRules:
    race: Race

    def set_up(
        self, parties: Sequence[Party], settings: Settings, seed: int
    ) -> tuple[RaceState, tuple[Event, ...]]:
        people: tuple[Person, ...] = ()
        tokens = []
        for token_id, party in enumerate(parties):
            newcomers = enrol(party, len(people))
            tokens.append(new_token(token_id, newcomers))
            people += newcomers
        state = RaceState(
            seed=seed,
            prompts=(),
            prompts_issued=0,
            standing=Standing(people, tuple(tokens), settings.swaps, settings.meter_top),
            settings=settings,
            comforts=tuple(guest.comforts for party in parties for guest in party.guests),
            piles=tuple(Pile(deck) for deck in self.race.decks),
            arrivals=tuple(token.id for token in tokens),
        )
        draft = Draft(self.race, state)
        if self.race.chooses_starter:
            draft.do_next(ChooseStarter())
        else:
            begin_turn(draft, token_id=0, round_number=1)
        return draft.finish()

    def apply(self, state: RaceState, action: Action) -> tuple[RaceState, tuple[Event, ...]]:
        if not isinstance(action, Answer | TimeUp):
            draft = Draft(self.race, state)
            carry_out(draft, action)
            return draft.finish()
        (prompt,) = [prompt for prompt in state.prompts if prompt.id == action.prompt]
        if isinstance(action, Answer) and not prompt.each:
            (option,) = [option for option in prompt.options if option.id == action.option]
            draft = Draft(self.race, state, prompt, action.seat)
            draft.queue.pop(0).answer(draft, option)
        elif isinstance(action, Answer) and action.only_for and not state.queue[0].is_decided(prompt):
            return state, ()
        else:
            draft = Draft(self.race, state, prompt)
            draft.queue.pop(0).close(draft, prompt)
        return draft.finish()

    def go_back(self, state: RaceState, earlier: RaceState) -> tuple[RaceState, tuple[Event, ...]]:
        """Limits stay as they are now, so a card or a swap that they rule out does not come back."""
        return Draft(self.race, replace(earlier, comforts=state.comforts[: len(earlier.comforts)])).finish()

    def apply_forced(self, state: RaceState) -> tuple[RaceState, tuple[Event, ...], int]:
        """As `apply` for each answer in a row that is the only one possible, and the number of those.

        It spares a simulation the making of the states in between.
        """
        draft = Draft(self.race, state)
        answered = draft.answer_while_forced()
        return *draft.finish(), answered

    def view(self, state: RaceState, seat: int | None) -> RaceView:
        return RaceView(state.prompts, state.standing, () if seat is None else state.comforts[seat])

    def outcome(self, state: RaceState) -> RaceOutcome | None:
        standing = state.standing
        if not standing.over:
            return None
        podium = sorted((token for token in standing.tokens if token.place), key=lambda t: t.place or 0)
        return RaceOutcome(
            (*podium, *by_position(standing.racing, state.arrivals)),
            self.race.endings.get(standing.ending or ""),
            standing.ending == DRAW,
        )
