"""How long a game that is still being made is likely to take."""

import tempfile
from dataclasses import replace
from pathlib import Path

from game.making.recipe import Recipe
from game.making.writing import try_out
from game.table.families import TABLES
from game.table.sign_up_sheet import SignUpSheet

PLAYERS = 4
_CARDS_TO_GO_BY = 30


def likely_minutes(recipe: Recipe) -> int:
    """By the shelf's own reckoning, of a trial pack. It blocks."""
    if deck := recipe.deck:
        some = tuple(card.model_copy(update={"picture": ""}) for card in deck.cards[:_CARDS_TO_GO_BY])
        recipe = replace(recipe, deck=replace(deck, cards=some, content=None))
    with tempfile.TemporaryDirectory() as folder:
        pack = try_out(recipe, Path(folder))
    sheet = SignUpSheet.for_people(pack, PLAYERS)
    return max(1, round(TABLES[pack.family].likely_minutes(pack, sheet.options, sheet.entries)))
