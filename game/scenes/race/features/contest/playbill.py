"""Announces a contest, and what there is to win."""

from dataclasses import replace

from game.arcade.graphics.canvas import Canvas
from game.arcade.graphics.label import Label
from game.arcade.graphics.sprites import Emoji, Pill
from game.engine.text import Text, text
from game.scenes.board.layout import STAGE
from game.scenes.contests.arena import Arena
from game.scenes.kit import theme
from game.scenes.kit.console import Screen
from game.scenes.kit.widgets import grid
from game.scenes.play.panel import StagePanel
from game.scenes.race.stage import theatre


class Playbill(StagePanel):
    def __init__(self, screen: Screen, arena: Arena, stakes: tuple[Text, ...]) -> None:
        super().__init__(screen, arena, text("counters.contest.for_all"))
        self._kind, self._stakes = arena.kind, stakes

    def draw(self, canvas: Canvas) -> None:
        screen = self._screen
        super().draw(canvas)
        theatre.draw_theatre(canvas, screen.timeline, festive=True)
        canvas.draw(Emoji(self._kind.icon, 170), STAGE.centerx, 400 + 6 * screen.timeline.wave(0.8))
        title = Label(screen.say(f"contests.{self._kind.id}.title"), replace(theme.SHOUT, size=92), 900, 120)
        canvas.draw(title, STAGE.centerx, 545)
        areas = grid(len(self._stakes), 3, STAGE.centerx, theatre.FLOOR_Y + 50, (400, 84), 10)
        for medal, stake, area in zip("🥇🥈🥉", self._stakes, areas, strict=False):
            label = Label(f"{medal} {screen.say(stake)}", theme.HEADING, area.width - 44, area.height - 8)
            canvas.draw(Pill(label, theme.chip(area.height), 22), *area.center)
