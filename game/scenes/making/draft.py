"""The game that is being made, which all the maker's screens share."""

import shutil
import tempfile
import weakref
from dataclasses import replace
from functools import cached_property
from pathlib import Path
from typing import Any

from game.making.recipe import Recipe
from game.making.writing import try_out
from game.packs.pack import Pack
from game.scenes.making.proofreading import Proofreader


class Draft:
    def __init__(self) -> None:
        self.recipe = Recipe()
        self.is_named = False
        """Somebody has typed the title, so no file's name replaces it."""
        self.trial: Pack | None = None
        """The latest that the cards were shown from."""
        self.proofreader: Proofreader | None = None
        """That of the trial. It may not have finished."""

    @cached_property
    def scratch(self) -> Path:
        """It goes with the draft, and so not before the last errand that writes there has let go of that."""
        folder = Path(tempfile.mkdtemp(prefix="tabellone-making-"))
        weakref.finalize(self, shutil.rmtree, folder, ignore_errors=True)
        return folder

    def change(self, **choices: Any) -> None:
        self.recipe = replace(self.recipe, **choices)

    def try_out(self, recipe: Recipe) -> Pack:
        """It blocks."""
        return try_out(recipe, Path(tempfile.mkdtemp(dir=self.scratch)))

    @property
    def took_some_work(self) -> bool:
        recipe = self.recipe
        return bool(self.is_named or recipe.squares or recipe.pieces or (recipe.deck and recipe.deck.columns))
