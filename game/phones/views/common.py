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
    return next((prompt for prompt in now.prompts if seat in prompt.seats), None)


def while_waiting(now: Moment) -> Text:
    people = now.table.people
    asked = dict.fromkeys(
        people[seat].label for one in now.prompts for seat in one.seats if not people[seat].bot
    )
    if 0 < len(asked) <= _MOST_NAMED:
        return text("phones.waiting_for", names=joined(*asked))
    return text("phones.watch")
