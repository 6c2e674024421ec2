"""Two unsigned declarations, and at last their signatures."""

from dataclasses import replace
from functools import lru_cache

import pygame

from game.arcade.graphics.canvas import Canvas, Placed
from game.arcade.graphics.label import Label
from game.arcade.graphics.sprites import Emoji, Group, Panel
from game.arcade.tween import Timeline, Tween
from game.engine.text import Text, text
from game.engine.typed_words import typed_words_in
from game.rules.race.letters import Declaration, Revealed
from game.rules.race.standing import RaceStanding
from game.scenes.board.layout import STAGE
from game.scenes.board.lights import Lights
from game.scenes.kit import theme
from game.scenes.kit.characters import Pose, draw_alive
from game.scenes.kit.console import Screen
from game.scenes.kit.widgets import grid, name_tag
from game.scenes.play.panel import StagePanel
from game.scenes.race.stage import theatre
from game.scenes.race.stage.theatre import Figure, figure_of

_SIZE = (640, 440)
LETTER_AREAS: list[pygame.FRect] = grid(2, 2, STAGE.centerx, 540, _SIZE, 40)
_ENVELOPE = theme.ui_art("envelope", 240, 168)
_SUITOR_X, _SUITOR_SIZE = 500, 240
_SEARCH_WIDTH = 440
_PAPERS = (Panel(*_SIZE, "#d9cdea", theme.INK, 36, 4), Panel(*_SIZE, theme.CREAM, theme.GOLD, 36, 12))
STATIONERY = (_ENVELOPE, *_PAPERS, theme.ui_art("card-face", *_SIZE), Lights(1, _SEARCH_WIDTH).pool)
"""What is slow to rasterise, and sure to be needed."""


@lru_cache(maxsize=16)
def letter_sprite(symbol: str, words: str, chosen: bool) -> Group:
    width, height = _SIZE
    parts = [
        Placed(_PAPERS[chosen], width / 2, height / 2),
        Placed(theme.ui_art("card-face", width, height), width / 2, height / 2),
        Placed(Emoji(symbol, 84), width / 2, 88),
        Placed(Label(words, replace(theme.PRINT, size=42), width - 100, 250), width / 2, 268),
    ]
    if chosen:
        parts.append(Placed(theme.ui_art("heart", 92), width - 36, 34))
    return Group(width, height, tuple(parts))


def suitors(standing: RaceStanding, declaration: Declaration) -> tuple[Figure, Figure]:
    challenger, rival = (
        figure_of(standing, standing.token(id).holder) for id in (declaration.challenger, declaration.rival)
    )
    return challenger, rival


class EnvelopesPanel(StagePanel):
    """The two letters being shuffled. They are identical, and cross a fixed number of times."""

    dial_at = (STAGE.centerx, 400)

    def __init__(
        self,
        screen: Screen,
        standing: RaceStanding,
        declaration: Declaration,
        line: Text | None,
        shuffle: Tween,
    ) -> None:
        self._suitors, self._chosen = suitors(standing, declaration), figure_of(standing, declaration.chosen)
        super().__init__(screen, ("envelopes", declaration), line)
        self._shuffle = shuffle

    def draw(self, canvas: Canvas) -> None:
        super().draw(canvas)
        timeline, x, floor = self._screen.timeline, STAGE.centerx, theatre.FLOOR_Y - 10
        theatre.draw_theatre(canvas, timeline)
        for side, figure in zip((-1, 1), self._suitors, strict=True):
            _draw_suitor(canvas, timeline, figure, side, "idle")
        draw_alive(canvas, timeline, self._chosen.piece, 190, x, floor)
        canvas.draw(name_tag(1, self._chosen.label, 300), x, floor + 46)
        turned = pygame.Vector2(1, 0).rotate(0 if timeline.calm else self._shuffle.value * 720)
        for side in (-1, 1):
            canvas.draw(_ENVELOPE, x + side * turned.x * 220, 420 + side * turned.y * 46)


def _draw_suitor(canvas: Canvas, timeline: Timeline, figure: Figure, side: int, pose: Pose) -> None:
    x, floor = STAGE.centerx + side * _SUITOR_X, theatre.FLOOR_Y - 10
    draw_alive(canvas, timeline, figure.piece, _SUITOR_SIZE, x, floor, pose)
    canvas.draw(name_tag(0, figure.label, 320), x, floor + 46)


class RevealPanel(StagePanel):
    """The chosen letter between the two suitors, while a light searches for its author."""

    def __init__(self, screen: Screen, standing: RaceStanding, event: Revealed, search: Tween) -> None:
        chosen = standing.people[event.declaration.chosen].label
        super().__init__(screen, None, text("reveal.suspense", chosen=chosen))
        self._letter, self._search = event.letters[event.picked], search
        self._suitors = suitors(standing, event.declaration)
        self._side = -1 if event.won_over else 1
        self.author = self._suitors[self._side > 0]
        self.signed = False
        self._light = Lights(1, _SEARCH_WIDTH)
        self._light.follow(self._lit)

    @property
    def typed_words(self) -> frozenset[str]:
        return typed_words_in(self._letter)

    @property
    def author_at(self) -> tuple[float, float]:
        return STAGE.centerx + self._side * _SUITOR_X, theatre.FLOOR_Y - _SUITOR_SIZE / 2

    def _lit(self) -> tuple[float, float]:
        """Until the letter is signed, the light takes the same way whoever wrote it."""
        x, y = self.author_at
        if self.signed:
            return x, y
        swing = int(self._search.value * 3.99) % 2
        return STAGE.centerx + _SUITOR_X * (1 if swing else -1), y

    def step(self, seconds: float) -> None:
        self._light.step(seconds, spot=self._search.value > 0 and not self._screen.calm and not self.signed)

    def draw(self, canvas: Canvas) -> None:
        screen, timeline = self._screen, self._screen.timeline
        theatre.draw_theatre(canvas, timeline, festive=self.signed)
        for side, figure in zip((-1, 1), self._suitors, strict=True):
            pose: Pose = "idle" if not self.signed else "cheer" if side == self._side else "sulk"
            _draw_suitor(canvas, timeline, figure, side, pose)
        self._light.draw(canvas)
        super().draw(canvas)
        letter = letter_sprite(self._letter.symbol, screen.say(self._letter.text), chosen=True)
        canvas.draw(letter, STAGE.centerx, 520)
