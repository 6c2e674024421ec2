"""Asking several people for something that any one of them may refuse, unseen."""

from game.engine.protocol import Option, Prompt
from game.engine.records import Record, replace
from game.engine.text import Text
from game.rules.race.steps import PASS, Step, ask

SECONDS_TO_CONSENT = 15


def ask_consent(
    kind: str, seats: tuple[int, ...], question: Text, yes: Option, no: Text, subject: Record
) -> Prompt:
    prompt = ask(kind, seats, question, yes, Option(PASS.id, no), subject=subject)
    return replace(prompt, each=True, seconds=SECONDS_TO_CONSENT)


class Consent(Step):
    """It takes a yes from everybody, and no later yes outweighs a no.

    A no waits for the clock, so that it looks just like silence.
    """

    def is_decided(self, prompt: Prompt) -> bool:
        """True only if all have agreed."""
        everybody = {seat for seat, _ in prompt.answers} == set(prompt.seats)
        return everybody and all(option != PASS.id for _, option in prompt.answers)
