"""What the views of all games share."""

from collections.abc import Callable
from typing import Any

from game.engine.prompts import Prompt
from game.engine.text import Text, joined, text
from game.language.catalog import Catalog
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


def card_view(card: FormCard | None, catalog: Catalog, pictures: Pictures) -> Json | None:
    if card is None:
        return None
    picture = {"picture": pictures.path_for(card.picture)} if card.picture else {}
    notes = list(map(catalog.say, card.notes))
    return {"icon": card.icon, **_worded(card.text, catalog), "notes": notes, **picture}


def _worded(words: Text, catalog: Catalog) -> Json:
    """With its language, by which a phone picks a font for it and a voice to read it out."""
    language = catalog.foreign_language_of(words)
    return {"text": catalog.say(words)} | ({"lang": language} if language else {})


def asked(now: GameOnScreen, prompt: Prompt, language: str, pictures: Pictures) -> Json:
    """Any prompt, as the page draws it."""
    form = form_of(prompt, now.table.view().standing, now.table.pack)
    catalog = now.table.pack.catalog(language)
    options = [
        {"id": one.id, "piece": piece, "icon": one.icon, "secondary": one.secondary}
        | _worded(one.text, catalog)
        for one, piece in form.choices
    ]
    ask = {
        "prompt": prompt.id,
        "kind": prompt.kind,
        "card": card_view(form.card, catalog, pictures),
        "options": options,
    }
    return {
        "headline": catalog.say(form.headline),
        "note": catalog.say(form.note) if form.note else "",
        "ask": ask
        | {"input": form.input, "most": form.most}
        | ({"start": catalog.say(form.start)} if form.start else {}),
    }
