"""Finds the cards that would be cut off. Fonts belong to the frame's thread, so it does a few in each."""

import time
from collections.abc import Iterator
from pathlib import Path

import pygame

from game.arcade.graphics import groundwork
from game.arcade.graphics.canvas import WIDTH, Canvas
from game.packs.errors import Origin
from game.packs.pack import Pack
from game.problems import Problem
from game.scenes.families import screens_for
from game.scenes.kit.fit import room_if_too_long

_SECONDS_A_STEP = 0.002


class Proofreader:
    def __init__(self, trial: Pack, source: Path) -> None:
        """`source` is the file that the trial's own cards came from."""
        self.too_long: dict[str, Problem] = {}
        self.is_done = False
        self._steps = self._read(trial, source)

    def step(self) -> None:
        deadline = time.perf_counter() + _SECONDS_A_STEP
        self.is_done = all(time.perf_counter() < deadline for _ in self._steps)

    def _read(self, trial: Pack, source: Path) -> Iterator[None]:
        canvas = Canvas(pygame.Surface((WIDTH, 1)))
        for phrase, shown in screens_for(trial).texts():
            origin = trial.origins.get(phrase.key) if phrase else None
            if phrase and origin and origin.file.parent == trial.file.parent:
                for written in trial.strings.get(phrase.key, {}).values():
                    if not groundwork.is_laid(written, canvas.fonts):
                        yield from groundwork.laying(written, canvas.fonts)
                    if most := room_if_too_long(written, shown, canvas):
                        self.too_long[written] = Origin(source).problem(
                            "check.no_fit", value=written, most=most
                        )
            yield
