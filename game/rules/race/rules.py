"""The race as the engine sees it."""

from collections.abc import Sequence
from dataclasses import dataclass

from game.engine.people import Outcome, Placing, SeatedPerson
from game.engine.protocol import Action, Answer, Event, TimeUp, View
from game.engine.records import replace
from game.engine.sideshows import Sideshow
from game.rules.people import Comforts, Entrant
from game.rules.race.definition import Race
from game.rules.race.draft import Answered, Draft
from game.rules.race.effects.prize import first_square
from game.rules.race.finish import by_position
from game.rules.race.host import carry_out
from game.rules.race.lineup import new_token
from game.rules.race.standing import DRAW, RaceStanding, Token
from game.rules.race.starter import ChooseStarter
from game.rules.race.state import Pile, RaceState, Settings
from game.rules.race.taking_down import without_such_replies
from game.rules.race.turns import begin_turn


class RaceView(View):
    standing: RaceStanding
    comforts: Comforts
    """A seat's own limits. The room's view has none."""


@dataclass(frozen=True)
class RaceRules:
    race: Race

    def set_up(
        self, entrants: Sequence[Entrant], settings: Settings, seed: int
    ) -> tuple[RaceState, tuple[Event, ...]]:
        people: tuple[SeatedPerson, ...] = ()
        tokens, counters = [], tuple((name, one.start) for name, one in self.race.counters.items())
        for token_id, entrant in enumerate(entrants):
            newcomers = entrant.seated(len(people))
            tokens.append(replace(new_token(token_id, newcomers), counters=counters))
            people += newcomers
        if self.race.takes_teams:  # Team-mates are no couple.
            people = tuple(replace(one, came_with=()) for one in people)
        state = RaceState(
            seed=seed,
            prompts=(),
            prompts_issued=0,
            standing=RaceStanding(
                people,
                tuple(tokens),
                settings.swaps,
                settings.meter_top,
                takes_teams=self.race.takes_teams,
                round_limit=settings.round_limit,
                prize=first_square(self.race.prize, seed),
            ),
            settings=settings,
            comforts=tuple(one.comforts for entrant in entrants for one in entrant.people),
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
        step = state.queue[0]
        if isinstance(action, Answer) and not prompt.replies:
            (option,) = [option for option in prompt.options if option.id == action.option]
            draft = Draft(self.race, state, prompt, action.seat)
            draft.queue.pop(0).answer(draft, option)
            return draft.finish()
        awaits_others = isinstance(action, Answer) and (prompt.separate or action.only_for)
        stays_open = awaits_others and not step.is_decided(prompt)
        draft = Draft(self.race, state, None if stays_open else prompt)
        if isinstance(action, Answer) and prompt.each and not prompt.is_hushed:
            draft.emit(Answered(action.seat))
        if not stays_open:
            draft.queue.pop(0).close(draft, prompt)
        return draft.finish()

    def go_back(self, state: RaceState, earlier: RaceState) -> tuple[RaceState, tuple[Event, ...]]:
        """Limits and guests' words stay as they are now, so what has been ruled out does not come back."""
        comforts = state.comforts[: len(earlier.comforts)]
        kept = replace(earlier, comforts=comforts, guest_cards=state.guest_cards, spared=state.spared)
        kept = without_such_replies(replace(kept, taken_down=state.taken_down))
        return Draft(self.race, kept).finish()

    def apply_forced(self, state: RaceState) -> tuple[RaceState, tuple[Event, ...], int]:
        """As `apply` for each answer in a row that is the only one possible, and the number of those.

        It spares a simulation the making of the states in between, and of the prompts to throw.
        """
        draft = Draft(self.race, state)
        answered = draft.answer_while_forced()
        return *draft.finish(), answered

    def view(self, state: RaceState, seat: int | None) -> RaceView:
        return RaceView(state.prompts, state.standing, () if seat is None else state.comforts[seat])

    def sideshow(self, state: RaceState) -> Sideshow | None:
        return state.queue[0].sideshow(Draft(self.race, state)) if state.queue else None

    def ranking(self, state: RaceState) -> tuple[Token, ...]:
        """The podium in order, and then the rest by position."""
        podium = sorted((token for token in state.standing.tokens if token.place), key=lambda t: t.place or 0)
        return (*podium, *by_position(state.standing.racing, self.race, state.arrivals))

    def outcome(self, state: RaceState) -> Outcome | None:
        standing = state.standing
        if not standing.over:
            return None
        if self.race.endings:
            won = self.race.endings.get(standing.ending or "")
            return Outcome((Placing(0, standing.present, 1 if won else None),), standing.ending == DRAW)
        placings = (
            Placing(token.id, tuple([standing.people[seat] for seat in token.seats]), token.place)
            for token in self.ranking(state)
        )
        return Outcome(tuple(placings), standing.ending == DRAW)
