"""What the views of all games share."""

from collections.abc import Callable
from typing import Any

from game.engine.prompts import Prompt
from game.engine.text import Text, joined, text
from game.packs.pack import Pack
from game.phones.pictures import Pictures
from game.table.forms import form_of
from game.table.remote import GameOnScreen

Json = dict[str, Any]
Say = Callable[..., str]
_MOST_NAMED = 3


def speaker(pack: Pack, language: str) -> Say:
    return pack.catalog(language).say


def prompt_for(now: GameOnScreen, seat: int) -> Prompt | None:
    if now.table.people[seat].bot:
        return None
    prompt = next((prompt for prompt in now.prompts if seat in prompt.seats), None)
    has_answered = prompt and prompt.consent and prompt not in now.table.view(seat).prompts
    return None if has_answered else prompt


def while_waiting(now: GameOnScreen) -> Text:
    """When consent is asked, nobody is named, whoever it still waits for."""
    people, named = now.table.people, (one for one in now.prompts if not one.consent)
    names = dict.fromkeys(people[seat].label for one in named for seat in one.seats if not people[seat].bot)
    if 0 < len(names) <= _MOST_NAMED:
        return text("phones.waiting_for", names=joined(*names))
    return text("phones.watch")


def asked(now: GameOnScreen, prompt: Prompt, say: Say, pictures: Pictures) -> Json:
    """Any prompt, as the page draws it."""
    form, card = form_of(prompt, now.table.view().standing, now.table.pack), None
    if form.card:
        card = {"icon": form.card.icon, "text": say(form.card.text), "notes": list(map(say, form.card.notes))}
        card |= {"picture": pictures.path_for(form.card.picture)} if form.card.picture else {}
    options = [
        {"id": one.id, "text": say(one.text), "piece": piece, "icon": one.icon, "secondary": one.secondary}
        for one, piece in form.choices
    ]
    ask = {"prompt": prompt.id, "kind": prompt.kind, "card": card, "options": options}
    return {
        "headline": say(form.headline),
        "note": say(form.note) if form.note else "",
        "ask": ask | {"input": form.input, "most": form.most},
    }
