"""Finds the cards that would be cut off. Fonts belong to the frame's thread, so it does a few in each."""

import time
from collections.abc import Iterator

import pygame

from game.arcade.graphics import groundwork
from game.arcade.graphics.canvas import WIDTH, Canvas
from game.making.recipe import Recipe
from game.packs.errors import Origin
from game.packs.pack import Pack
from game.problems import Problem
from game.scenes.families import screens_for
from game.scenes.kit.fit import room_if_too_long

_SECONDS_A_STEP = 0.002


class Proofreader:
    def __init__(self, recipe: Recipe, trial: Pack) -> None:
        """`trial` was written from `recipe.cards_alone`."""
        self.recipe = recipe.cards_alone
        self.too_long: dict[int, Problem] = {}
        """By the card's place in the deck."""
        self.is_done = False
        self._steps = self._read(trial)

    def step(self, seconds: float = _SECONDS_A_STEP) -> None:
        deadline = time.perf_counter() + seconds
        self.is_done = all(time.perf_counter() < deadline for _ in self._steps)

    def _read(self, trial: Pack) -> Iterator[None]:
        deck, screens = self.recipe.deck, screens_for(trial)
        assert deck
        canvas = Canvas(pygame.Surface((WIDTH, 1)))
        for number in range(len(deck.cards)):
            for phrase, shown in screens.card_texts(self.recipe.deck_id, number):
                for written in trial.strings.get(phrase.key, {}).values():
                    if not groundwork.is_laid(written, canvas.fonts):
                        yield from groundwork.laying(written, canvas.fonts)
                    if most := room_if_too_long(written, shown, canvas):
                        problem = Origin(deck.file).problem("check.no_fit", value=written, most=most)
                        self.too_long.setdefault(number, problem)
                yield
