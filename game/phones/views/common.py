"""What the views of all games share."""

from collections.abc import Callable
from typing import Any

from game.engine.protocol import Prompt
from game.engine.text import Text, joined, text
from game.packs.pack import Pack
from game.table.remote import Moment

Json = dict[str, Any]
Say = Callable[..., str]
_MOST_NAMED = 3


def speaker(pack: Pack, language: str) -> Say:
    return pack.catalog(language).say


def prompt_for(now: Moment, seat: int) -> Prompt | None:
    if now.table.people[seat].bot:
        return None
    prompt = next((prompt for prompt in now.prompts if seat in prompt.seats), None)
    has_answered = prompt and prompt.each and prompt not in now.table.view(seat).prompts
    return None if has_answered else prompt


def while_waiting(now: Moment) -> Text:
    """A prompt to each names nobody, whoever it still waits for."""
    people, named = now.table.people, (one for one in now.prompts if not one.each)
    asked = dict.fromkeys(people[seat].label for one in named for seat in one.seats if not people[seat].bot)
    if 0 < len(asked) <= _MOST_NAMED:
        return text("phones.waiting_for", names=joined(*asked))
    return text("phones.watch")
