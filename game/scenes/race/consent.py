"""A yes or no that is given blind. There is no cursor, and nothing on screen changes with a press."""

from game.arcade.graphics.canvas import Canvas, Sprite
from game.arcade.graphics.label import Label
from game.arcade.graphics.sprites import Emoji, Panel, Pill, Row
from game.arcade.input.buttons import Button, Input, Point, Press
from game.engine.protocol import Prompt
from game.engine.text import Text
from game.rules.race.events import Newcomer
from game.scenes.kit import theme, widgets
from game.scenes.kit.characters import draw_alive
from game.scenes.kit.console import Screen
from game.scenes.play.layout import BUTTONS_Y, STAGE
from game.scenes.race import theatre
from game.scenes.race.panel import StagePanel

_SIDES = (Button.LEFT, Button.RIGHT)
_AREAS = widgets.grid(2, 2, STAGE.centerx, BUTTONS_Y, (560, 84), 24)


def option_for(prompt: Prompt, event: Input) -> str | None:
    for side, area, option in zip(_SIDES, _AREAS, prompt.options, strict=True):
        clicked = isinstance(event, Point) and event.clicked and area.collidepoint(event.x, event.y)
        if clicked or (isinstance(event, Press) and event.button is side):
            return option.id
    return None


def draw_sides(canvas: Canvas, screen: Screen, prompt: Prompt, on_phones: bool) -> None:
    for side, area, option in zip((-1, 1), _AREAS, prompt.options, strict=True):
        mark = Emoji("📱", 44) if on_phones else widgets.arrow(side, theme.BERRY, 52)
        label = Label(screen.say(option.text), theme.inked(theme.BUTTON), area.width - 130)
        parts: tuple[Sprite | float, ...] = (mark, 14, label)
        plate = Panel(*area.size, theme.CREAM, theme.INK, 28, shadow=6)
        canvas.draw(Pill(Row(parts[::-side]), plate, 8), *area.center)


class NewcomerPanel(StagePanel):
    dial_at = (STAGE.centerx + 340, 470)

    def __init__(self, screen: Screen, newcomer: Newcomer, question: Text) -> None:
        super().__init__(screen, newcomer, question)
        self._newcomer = newcomer

    def draw(self, canvas: Canvas) -> None:
        super().draw(canvas)
        timeline, x, floor = self._screen.timeline, STAGE.centerx, theatre.FLOOR_Y - 10
        theatre.draw_theatre(canvas, timeline)
        draw_alive(canvas, timeline, self._newcomer.piece, 280, x, floor)
        canvas.draw(widgets.name_tag(None, self._newcomer.label, 400), x, floor + 46)
