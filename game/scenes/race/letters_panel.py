"""Two unsigned declarations, and at last their signatures."""

from dataclasses import replace
from functools import lru_cache

import pygame

from game.arcade.graphics.canvas import Canvas, Placed
from game.arcade.graphics.label import Label
from game.arcade.graphics.sprites import Emoji, Group, Panel
from game.arcade.tween import Timeline, Tween, ease_in_out, lerp
from game.engine.text import text
from game.rules.race.events import Revealed, Suit
from game.rules.race.state import Standing
from game.scenes.kit import theme
from game.scenes.kit.characters import Pose, draw_alive
from game.scenes.kit.console import Screen
from game.scenes.kit.widgets import grid, name_tag
from game.scenes.play.layout import STAGE
from game.scenes.play.spotlight import Spotlight
from game.scenes.race import theatre
from game.scenes.race.couples_panel import Figure, figure_of
from game.scenes.race.panel import StagePanel

_SIZE = (640, 440)
LETTER_AREAS: list[pygame.FRect] = grid(2, 2, STAGE.centerx, 540, _SIZE, 40)
_ENVELOPE = theme.ui_art("envelope", 240, 168)
_SUITOR_X, _SUITOR_SIZE = 500, 240
_SEARCH_WIDTH = 480
STATIONERY = (_ENVELOPE, theme.ui_art("card-face", *_SIZE), *Spotlight(theme.SHADE, _SEARCH_WIDTH).sprites())
"""What is slow to rasterise, and sure to be needed."""


@lru_cache(maxsize=16)
def letter_sprite(symbol: str, words: str, chosen: bool) -> Group:
    width, height = _SIZE
    paper, edge = (theme.CREAM, theme.GOLD) if chosen else ("#d9cdea", theme.INK)
    parts = [
        Placed(Panel(width, height, paper, edge, 36, 12 if chosen else 4), width / 2, height / 2),
        Placed(theme.ui_art("card-face", width, height), width / 2, height / 2),
        Placed(Emoji(symbol, 84), width / 2, 88),
        Placed(Label(words, replace(theme.PRINT, size=42), width - 100, 250), width / 2, 268),
    ]
    if chosen:
        parts.append(Placed(theme.ui_art("heart", 92), width - 36, 34))
    return Group(width, height, tuple(parts))


def suitors(standing: Standing, suit: Suit) -> tuple[Figure, Figure]:
    challenger, rival = (
        figure_of(standing, standing.token(id).holder) for id in (suit.challenger, suit.rival)
    )
    return challenger, rival


class EnvelopesPanel(StagePanel):
    """The two letters being shuffled. They are identical, and cross a fixed number of times."""

    def __init__(self, screen: Screen, standing: Standing, suit: Suit, shuffle: Tween) -> None:
        self._suitors, self._chosen = suitors(standing, suit), figure_of(standing, suit.chosen)
        question = text("news.declared", holder=self._suitors[0].label, chosen=self._chosen.label)
        super().__init__(screen, None, question)
        self._shuffle = shuffle

    def draw(self, canvas: Canvas) -> None:
        super().draw(canvas)
        timeline, x, floor = self._screen.timeline, STAGE.centerx, theatre.FLOOR_Y - 10
        theatre.draw_theatre(canvas, timeline, theme.VIOLET)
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

    def __init__(self, screen: Screen, standing: Standing, event: Revealed, search: Tween) -> None:
        chosen = standing.people[event.suit.chosen].label
        super().__init__(screen, None, text("reveal.suspense", chosen=chosen))
        self._letter, self._search = event.letters[event.picked], search
        self._suitors = suitors(standing, event.suit)
        self._side = -1 if event.picked == event.challengers else 1
        self.author = self._suitors[self._side > 0]
        self.signed = False
        self._light = Spotlight(theme.SHADE, _SEARCH_WIDTH)
        self._light.follow(self._lit)

    @property
    def author_at(self) -> tuple[float, float]:
        return STAGE.centerx + self._side * _SUITOR_X, theatre.FLOOR_Y - _SUITOR_SIZE / 2

    def _lit(self) -> tuple[float, float]:
        """Until the letter is signed, the light takes the same way whoever wrote it."""
        x, y = self.author_at
        if self.signed:
            return x, y
        swing = 0.5 if self._screen.calm else ease_in_out(abs((self._search.value * 2.5 + 1) % 2 - 1))
        return STAGE.centerx + lerp(-_SUITOR_X, _SUITOR_X, swing), y

    def step(self, seconds: float) -> None:
        self._light.step(seconds, wanted=self._search.value > 0 and not self.signed)

    def draw(self, canvas: Canvas) -> None:
        screen, timeline = self._screen, self._screen.timeline
        theatre.draw_theatre(canvas, timeline, theme.VIOLET, festive=self.signed and self._search.elapsed < 5)
        for side, figure in zip((-1, 1), self._suitors, strict=True):
            pose: Pose = "idle" if not self.signed else "cheer" if side == self._side else "sulk"
            _draw_suitor(canvas, timeline, figure, side, pose)
        self._light.draw(canvas)
        super().draw(canvas)
        tremble = 0 if self.signed else 4 * timeline.wave(0.11)
        letter = letter_sprite(self._letter.symbol, screen.say(self._letter.text), chosen=True)
        canvas.draw(letter, STAGE.centerx + tremble, 520)
