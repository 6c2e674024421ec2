"""What a kiosk says over whatever is on screen."""

from dataclasses import replace
from functools import cache
from pathlib import Path

import pygame

from game.arcade.graphics.canvas import Canvas, Placed, Sprite
from game.arcade.graphics.label import Label
from game.arcade.graphics.sprites import Art, Group, Panel, Pill, Row
from game.arcade.input.buttons import Button
from game.kiosk.config import Config
from game.scenes.kit import theme
from game.scenes.kit.console import Screen
from game.scenes.play.layout import STAGE, STATUS


@cache
def logo_problem(file: Path) -> str | None:
    try:
        pygame.image.load(file)
    except (pygame.error, OSError) as error:
        return str(error)
    return None


def event_sign(config: Config, width: float, height: float) -> Sprite | None:
    parts: list[Sprite | float] = []
    if config.logo and not logo_problem(config.logo):
        parts += [Art(config.logo, height * 3, height), 20]
    if name := config.spec.event.name:
        parts.append(
            Label(name, replace(theme.TITLE, size=52, smallest=30), width - height * 3 * bool(parts), height)
        )
    return Row(tuple(parts)) if parts else None


class Signs(Screen):
    """Never on the stage itself: it only lends the signs its words and its time."""

    def _with_glyph(self, button: Button, words: str, width: float) -> Row:
        glyph = self.console.legend.glyph(button, self.say)
        assert glyph
        return Row((glyph, 16, Label(words, theme.BODY, width)))

    def draw_invitation(self, canvas: Canvas, config: Config) -> None:
        """Over the status bar, whose hints are for players."""
        words = Label(
            self.say("kiosk.invitation"), theme.inked(replace(theme.TITLE, size=64)), STATUS.width - 80
        )
        width, height = STATUS.width + 24, STATUS.height + 30
        plate = Panel(width, height, theme.GOLD, theme.CREAM, 36, 6, lip=10)
        sign = Group(
            width, height, (Placed(plate, width / 2, height / 2), Placed(words, width / 2, height / 2 - 4))
        )
        canvas.draw(sign, STATUS.centerx, STATUS.centery + 3 * self.timeline.wave(1.2))
        if event := event_sign(config, 900, 76):
            canvas.draw(Pill(event, theme.sheet(0, 104, 32), 32), STATUS.centerx, STATUS.top - 84)

    def draw_offer(self, canvas: Canvas, y: float) -> None:
        row = self._with_glyph(Button.BACK, self.say("kiosk.offer"), 900)
        canvas.draw(
            Pill(row, replace(theme.chip(68, 0, theme.BERRY), outline=theme.CREAM), 28), STAGE.centerx, y
        )

    def draw_countdown(self, canvas: Canvas, seconds: int) -> None:
        canvas.draw(replace(theme.sheet(1300, 560), outline=theme.GOLD), theme.MIDDLE, 500)
        canvas.draw(Label(self.say("kiosk.still_there"), theme.SHOUT, 1200), theme.MIDDLE, 320)
        canvas.draw(Label(str(seconds), replace(theme.SHOUT, size=180, color=theme.GOLD)), theme.MIDDLE, 500)
        canvas.draw(Label(self.say("kiosk.stay"), theme.BODY, 1200, 110), theme.MIDDLE, 690)
