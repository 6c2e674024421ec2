"""What the views of all games share."""

from collections.abc import Callable
from typing import Any

from game.engine.prompts import Prompt
from game.engine.text import Text, joined, text
from game.packs.pack import Pack
from game.phones.pictures import Pictures
from game.table.forms import FormCard, form_of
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
    """Nobody is named where the room must not know who has answered."""
    people, named = now.table.people, (one for one in now.prompts if not one.is_hushed)
    names = dict.fromkeys(people[seat].label for one in named for seat in one.seats if not people[seat].bot)
    if 0 < len(names) <= _MOST_NAMED:
        return text("phones.waiting_for", names=joined(*names))
    return text("phones.watch")


def card_view(card: FormCard | None, say: Say, pictures: Pictures) -> Json | None:
    if card is None:
        return None
    picture = {"picture": pictures.path_for(card.picture)} if card.picture else {}
    return {"icon": card.icon, "text": say(card.text), "notes": list(map(say, card.notes)), **picture}


def asked(now: GameOnScreen, prompt: Prompt, say: Say, pictures: Pictures) -> Json:
    """Any prompt, as the page draws it."""
    form = form_of(prompt, now.table.view().standing, now.table.pack)
    options = [
        {"id": one.id, "text": say(one.text), "piece": piece, "icon": one.icon, "secondary": one.secondary}
        for one, piece in form.choices
    ]
    ask = {
        "prompt": prompt.id,
        "kind": prompt.kind,
        "card": card_view(form.card, say, pictures),
        "options": options,
    }
    return {
        "headline": say(form.headline),
        "note": say(form.note) if form.note else "",
        "ask": ask
        | {"input": form.input, "most": form.most}
        | ({"start": say(form.start)} if form.start else {}),
    }
