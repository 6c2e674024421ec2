"""Asking several people for something that any one of them may refuse, unseen."""

from typing import Any

from game.engine.prompts import Option, Prompt
from game.engine.records import replace
from game.engine.text import Text, text
from game.rules.race.standing import RaceStanding, TokenEvent
from game.rules.race.step import PASS, Step, ask

SECONDS_TO_CONSENT = 15


class Passed(TokenEvent, tag="passed"):
    """A card, a swap or a declaration was let go. By whom is deliberately left out."""

    logged = False

    def line(self, standing: RaceStanding) -> Text:
        return text("news.passed")


def ask_consent(kind: str, seats: tuple[int, ...], question: Text, yes: Option, **details: Any) -> Prompt:
    no = replace(PASS, text=text("option.stay"))
    return ask(kind, seats, question, yes, no, each=True, consent=True, seconds=SECONDS_TO_CONSENT, **details)


class Consent(Step):
    """It takes a yes from everybody, and no later yes outweighs a no.

    A no waits for the clock, so that it looks just like silence.
    """

    def is_decided(self, prompt: Prompt) -> bool:
        """True only if all have agreed."""
        return not prompt.unanswered and all(reply.option != PASS.id for reply in prompt.replies)
