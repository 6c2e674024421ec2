"""Announces a contest, and what there is to win."""

from collections.abc import Iterator
from dataclasses import replace

from game.arcade.graphics.canvas import Canvas, Sprite
from game.arcade.graphics.label import Label
from game.arcade.graphics.sprites import Emoji, Pill
from game.engine.text import Text, text
from game.rules.contests.contest import Contest
from game.rules.contests.programme import CONTESTS
from game.scenes.board.layout import STAGE
from game.scenes.contests.arena import Arena
from game.scenes.contests.signs import standing_signs
from game.scenes.kit import theme
from game.scenes.kit.console import Screen
from game.scenes.kit.widgets import grid
from game.scenes.play.panel import StagePanel
from game.scenes.race.stage import theatre


def _billing(screen: Screen, kind: type[Contest]) -> tuple[Emoji, Label]:
    title = screen.say(f"contests.{kind.id}.title")
    return Emoji(kind.icon, 170), Label(title, replace(theme.SHOUT, size=92), 900, 120)


def contest_sprites(screen: Screen) -> Iterator[Sprite]:
    """What a race with contests prepares as it loads, since no frame has the time for it."""
    yield from (*theatre.FESTIVE_SPRITES, *standing_signs(screen, CONTESTS.values()))
    yield from (sprite for kind in CONTESTS.values() for sprite in _billing(screen, kind))


class Playbill(StagePanel):
    def __init__(self, screen: Screen, arena: Arena, stakes: tuple[Text, ...]) -> None:
        super().__init__(screen, arena, text("counters.contest.for_all"))
        self._kind, self._stakes = arena.kind, stakes

    def draw(self, canvas: Canvas) -> None:
        screen = self._screen
        super().draw(canvas)
        theatre.draw_theatre(canvas, screen.timeline, festive=True)
        icon, title = _billing(screen, self._kind)
        canvas.draw(icon, STAGE.centerx, 400 + 6 * screen.timeline.wave(0.8))
        canvas.draw(title, STAGE.centerx, 545)
        areas = grid(len(self._stakes), 3, STAGE.centerx, theatre.FLOOR_Y + 50, (400, 84), 10)
        for medal, stake, area in zip("🥇🥈🥉", self._stakes, areas, strict=False):
            label = Label(f"{medal} {screen.say(stake)}", theme.HEADING, area.width - 44, area.height - 8)
            canvas.draw(Pill(label, theme.chip(area.height), 22), *area.center)
