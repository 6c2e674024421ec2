"""`add` puts cards into an inherited deck. Unlike any other key, it builds on the base's, level by level."""

from typing import Any

from game.packs.errors import closest, suggest
from game.packs.schema.base import NOTHING, fold
from game.packs.schema.decks import DeckSpec
from game.packs.source import Source
from game.packs.tree import Items, Keys


def gather_additions(game: Source, base: Any) -> None:
    """Makes each `add` of the game a list of all that is added to that deck, the earliest first.

    `base` is the tree that the game is about to be merged into. A deck that is replaced loses its additions.
    """
    inherited = {fold(name): deck for name, deck in _decks_in(base).items()}
    for name, deck in _decks_in(game.tree).items():
        before = inherited.get(fold(name), Keys())
        replaces = any(fold(key) in ("file", "cards") for key in deck)
        # A slip such as `Add` is reported later, and then goes on as the key that was meant.
        key = next((key for key in deck if closest(key, DeckSpec.model_fields) == "add"), None)
        if not (replaces or key):
            continue
        earlier = before.pop("add", None)
        before.origins.pop("add", None)
        if key is None:
            continue
        additions = earlier if isinstance(earlier, Items) and not replaces else Items()
        if deck[key] not in NOTHING:
            additions.put(deck[key], deck.origins[key])
            if fold(name) not in inherited:
                hint = suggest(name, inherited)
                game.complain(("decks", name, key), "check.not_inherited", name=name, hint=hint)
            elif replaces:
                game.complain(("decks", name, key), "check.add_or_replace", name=name)
        deck[key] = additions


def _decks_in(game: Any) -> dict[str, Keys]:
    decks = game.get("decks") if isinstance(game, Keys) else None
    entries = decks.items() if isinstance(decks, Keys) else ()
    return {name: deck for name, deck in entries if isinstance(deck, Keys)}
