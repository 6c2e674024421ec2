"""The button that asks for a hint, under a hand that is being looked at."""

from game.arcade.graphics.canvas import Canvas
from game.arcade.graphics.label import Label
from game.arcade.graphics.sprites import Pill, Row
from game.arcade.input.buttons import Button, Family, Input, Point, Press
from game.scenes.kit import theme
from game.scenes.kit.console import Screen
from game.scenes.kit.widgets import box
from game.scenes.partners.board import CENTRE

_AREA = box(CENTRE[0], CENTRE[1] + 176, 280, 52)


def _button_on(family: Family) -> Button:
    """Hurry is idle during a peek, and within reach while Peek is held. A stick may not have it."""
    return Button.DOWN if family == "stick" else Button.HURRY


def asks_for_a_hint(event: Input) -> bool:
    if isinstance(event, Point):
        return event.clicked and _AREA.collidepoint(event.x, event.y)
    return isinstance(event, Press) and event.button is _button_on(event.device.family)


def draw_hint_button(canvas: Canvas, screen: Screen) -> None:
    legend = screen.console.legend
    symbol = legend.control(_button_on(legend.family), screen.say)
    words = Label("💡 " + screen.say("advice.ask"), theme.SMALL)
    canvas.draw(Pill(Row((symbol, 10, words, 6)), theme.chip(_AREA.height), 12), *_AREA.center)
