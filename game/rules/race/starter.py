"""Who goes first, where the table decides it."""

from itertools import count

from game.engine import chance
from game.engine.prompts import Option, Prompt
from game.engine.protocol import Event
from game.engine.text import Text, text
from game.rules.race.draft import Draft
from game.rules.race.standing import RaceStanding, TokenEvent
from game.rules.race.step import Step, ask
from game.rules.race.turns import DIE_SIDES, begin_turn

DICE = Option("dice", text("option.dice"), icon="🎲")


class ThrownToStart(Event, tag="thrown_to_start"):
    throws: tuple[tuple[int, int], ...]
    """Tokens with their pips."""


class StarterChosen(TokenEvent, tag="starter_chosen"):
    def line(self, standing: RaceStanding) -> Text:
        return text("news.starter", name=standing.name_of(self.token))


class ChooseStarter(Step, tag="choose_starter"):
    def run(self, draft: Draft) -> Prompt:
        seats = tuple(token.holder for token in draft.standing.tokens)
        youngest = map(draft.option_for, seats)
        return ask("starter", seats, text("prompt.starter"), *youngest, DICE)

    def answer(self, draft: Draft, option: Option) -> None:
        tokens = draft.standing.tokens
        tied = [token.id for token in tokens if option.id in (DICE.id, f"seat-{token.holder}")]
        attempts = count()
        while len(tied) > 1:
            attempt = next(attempts)
            throws = {
                id: 1 + chance.below(DIE_SIDES, draft.state.seed, "starter", attempt, id) for id in tied
            }
            draft.emit(ThrownToStart(tuple(throws.items())))
            tied = [id for id, pips in throws.items() if pips == max(throws.values())]
        draft.emit(StarterChosen(tied[0]))
        begin_turn(draft, tied[0], round_number=1)
