"""The panel for a prompt that has none of its own."""

import pygame

from game.arcade.graphics.canvas import Canvas
from game.arcade.graphics.label import Label
from game.arcade.graphics.sprites import Pill
from game.engine.prompts import Prompt
from game.scenes.board.layout import BUTTONS_Y, STAGE
from game.scenes.kit import theme, widgets
from game.scenes.kit.console import Screen
from game.scenes.play.panel import StagePanel
from game.scenes.race.stage.question_strip import OVER_ITS_ICON, STRIP_Y, question_strip
from game.table.forms import Form

_BELOW_A_HEADLINE = pygame.FRect(STAGE.left, 296, STAGE.width, 498)
_BELOW_A_CARD = pygame.FRect(STAGE.left, 372, STAGE.width, 436)
_GAP = 16


def tile_areas(form: Form, count: int) -> list[pygame.FRect]:
    """Up to four people stand as portraits. Anything else is a grid of lines."""
    room = _BELOW_A_CARD if form.card else _BELOW_A_HEADLINE
    if count <= 4 and any(choice.piece for choice in form.choices):
        return widgets.grid(count, count, *room.center, (320, 410), _GAP)
    columns = 1 if count <= 3 else 2 if count == 4 else 3 if count <= 9 else 4
    rows = -(-count // columns)
    size = (min(900, room.width / columns - _GAP), min(150, room.height / rows - _GAP))
    return widgets.grid(count, columns, *room.center, size, _GAP)


class FormPanel(StagePanel):
    def __init__(self, screen: Screen, prompt: Prompt, form: Form) -> None:
        super().__init__(screen, prompt.id, form.headline, form.note)
        self._card = form.card
        self.dial_at = OVER_ITS_ICON if form.card else (STAGE.right - 90, BUTTONS_Y - 40)
        self._has_buttons = form.input != "choice" or any(one.option.secondary for one in form.choices)

    def draw(self, canvas: Canvas) -> None:
        say = self._screen.say
        if self._card:
            canvas.draw(
                question_strip(self._card.look, self._card.icon, say(self._card.text)), STAGE.centerx, STRIP_Y
            )
        else:
            super().draw(canvas)
        notes = [*map(say, self._card.notes)] if self._card else []
        if notes and not self._has_buttons:
            label = Label("  ·  ".join(notes), theme.BUTTON, STAGE.width - 100)
            canvas.draw(Pill(label, theme.chip(68), 28), STAGE.centerx, BUTTONS_Y)
