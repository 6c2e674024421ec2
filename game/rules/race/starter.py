"""Who goes first, where the table decides it."""

from itertools import count

from game.engine import chance
from game.engine.protocol import Option, Prompt
from game.engine.text import text
from game.rules.race import events
from game.rules.race.steps import Draft, Step, ask
from game.rules.race.turns import DIE_SIDES, begin_turn

DICE = Option("dice", text("option.dice"))


class ChooseStarter(Step):
    def run(self, draft: Draft) -> Prompt:
        seats = tuple(token.holder for token in draft.standing.tokens)
        youngest = (Option(f"seat-{seat}", text("option.name", name=draft.label(seat))) for seat in seats)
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
            draft.emit(events.ThrownToStart(tuple(throws.items())))
            tied = [id for id, pips in throws.items() if pips == max(throws.values())]
        draft.emit(events.StarterChosen(tied[0]))
        begin_turn(draft, tied[0], round_number=1)
