"""Two unsigned declarations, and at last their signatures."""

from dataclasses import replace
from functools import lru_cache

import pygame

from game.arcade.graphics.canvas import LEFT, Canvas, Placed
from game.arcade.graphics.label import Label
from game.arcade.graphics.sprites import Emoji, Group, Panel
from game.arcade.tween import Tween
from game.engine.text import text
from game.rules.race.events import Revealed, Suit
from game.rules.race.state import Standing
from game.scenes.kit import theme
from game.scenes.kit.characters import draw_alive
from game.scenes.kit.console import Screen
from game.scenes.kit.widgets import grid, name_tag
from game.scenes.play.layout import STAGE
from game.scenes.race.couples_panel import Figure, figure_of
from game.scenes.race.panel import StagePanel

_SIZE = (640, 440)
LETTER_AREAS: list[pygame.FRect] = grid(2, 2, STAGE.centerx, 540, _SIZE, 40)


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
        timeline, x = self._screen.timeline, STAGE.centerx
        canvas.draw(theme.sheet(1300, 560), x, 540)
        cast = ((0, self._suitors[0], -480), (0, self._suitors[1], 480), (1, self._chosen, 0))
        for position, figure, offset in cast:
            draw_alive(canvas, timeline, figure.piece, 170 if position else 240, x + offset, 720)
            canvas.draw(name_tag(position, figure.label, 300), x + offset, 766)
        turned = pygame.Vector2(1, 0).rotate(self._shuffle.value * 720)
        for side in (-1, 1):
            canvas.draw(
                theme.ui_art("envelope", 240, 168), x + side * turned.x * 210, 410 + side * turned.y * 46
            )


class RevealPanel(StagePanel):
    def __init__(self, screen: Screen, standing: Standing, event: Revealed) -> None:
        chosen = standing.people[event.suit.chosen].label
        super().__init__(screen, None, text("reveal.suspense", chosen=chosen))
        self._event = event
        authors = suitors(standing, event.suit)
        self.authors = authors if event.challengers == 0 else authors[::-1]
        self.signed = False

    def draw(self, canvas: Canvas) -> None:
        super().draw(canvas)
        screen = self._screen
        for index, (letter, area) in enumerate(zip(self._event.letters, LETTER_AREAS, strict=True)):
            picked = index == self._event.picked
            tremble = 4 * screen.timeline.wave(0.11) if picked and not self.signed else 0
            canvas.draw(
                letter_sprite(letter.symbol, screen.say(letter.text), picked),
                area.centerx + tremble,
                area.centery,
            )
            if self.signed:
                author = self.authors[index]
                draw_alive(
                    canvas,
                    screen.timeline,
                    author.piece,
                    150,
                    area.centerx - 170,
                    900,
                    "cheer" if picked else "idle",
                )
                canvas.draw(name_tag(0, author.label, 380), area.centerx - 80, 840, LEFT)
