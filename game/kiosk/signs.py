"""What a kiosk says over whatever is on screen."""

from dataclasses import replace
from functools import cache
from pathlib import Path

import pygame

from game.arcade.graphics.canvas import Canvas, Placed, Sprite
from game.arcade.graphics.label import Label, Style
from game.arcade.graphics.lighting import dim
from game.arcade.graphics.sprites import Art, Group, Panel, Pill, Row
from game.arcade.input.buttons import Button
from game.kiosk.config import Config
from game.scenes.board.layout import STATUS
from game.scenes.kit import theme
from game.scenes.kit.console import Screen


@cache
def logo_problem(file: Path) -> str | None:
    try:
        pygame.image.load(file)
    except (pygame.error, OSError) as error:
        return str(error)
    return None


def event_sign(config: Config, style: Style, width: float, height: float) -> Sprite | None:
    parts: list[Sprite | float] = []
    if config.logo and not logo_problem(config.logo):
        parts += [Art(config.logo, height * 3, height), 20]
    if name := config.spec.event.name:
        parts.append(Label(name, style, width - height * 3 * bool(parts), height))
    return Row(tuple(parts)) if parts else None


class Signs(Screen):
    """Never on the stage itself: it only lends the signs its words and its time."""

    def draw_invitation(self, canvas: Canvas, config: Config, on_a_board: bool) -> None:
        """On a board it lies over the status bar, which speaks to players."""
        width, height = STATUS.width + 24, STATUS.height + 40
        event = event_sign(config, theme.inked(theme.BODY), width - 80, 48)
        style = theme.inked(replace(theme.TITLE, size=56 if event else 64))
        parts = [
            Placed(Panel(width, height, theme.GOLD, theme.CREAM, 36, 6, lip=10), width / 2, height / 2),
            Placed(
                Label(self.say("kiosk.invitation"), style, width - 80, 72), width / 2, 44 if event else 68
            ),
            *([Placed(event, width / 2, 102)] if event else []),
        ]
        x = STATUS.centerx if on_a_board else theme.MIDDLE
        canvas.draw(Group(width, height, tuple(parts)), x, STATUS.centery + 2 * self.timeline.wave(1.2))

    def draw_offer(self, canvas: Canvas, area: pygame.FRect) -> None:
        glyph = self.console.legend.glyph(Button.BACK, self.say)
        assert glyph
        row = Row((glyph, 16, Label(self.say("kiosk.offer"), theme.BODY, area.width - 180)))
        plate = replace(theme.chip(area.height, area.width, theme.BERRY), outline=theme.CREAM)
        canvas.draw(Pill(row, plate), *area.center)

    def draw_countdown(self, canvas: Canvas, seconds: int) -> None:
        dim(canvas, theme.SHADE)
        canvas.draw(replace(theme.sheet(1300, 560), outline=theme.GOLD), theme.MIDDLE, 500)
        canvas.draw(Label(self.say("kiosk.still_there"), theme.SHOUT, 1200), theme.MIDDLE, 320)
        canvas.draw(Label(str(seconds), replace(theme.SHOUT, size=180, color=theme.GOLD)), theme.MIDDLE, 500)
        canvas.draw(Label(self.say("kiosk.stay"), theme.BODY, 1200, 110), theme.MIDDLE, 690)
