"""Asking for a card to be performed."""

from typing import ClassVar

from game.engine.prompts import Option
from game.engine.protocol import Answer
from game.engine.text import text
from game.rules.race.effects.draw import CardFace
from game.scenes.play.director import BOT_READING_SECONDS
from game.scenes.play.panel import StagePanel
from game.scenes.race.features.cards.panel import CardPanel
from game.scenes.race.stage.presenter import ButtonsOnly

CLOCK = Option("clock", text("card.start_clock"))
"""The screen's own addition to a timed card. Starting a timer is no action of the game."""


class Performing(ButtonsOnly):
    kinds, to_read, bot_seconds = ("card",), True, BOT_READING_SECONDS
    marks: ClassVar = {"clock": "⏱️", "done": "✅", "exchange": "🔄"}

    def panel(self) -> StagePanel:
        show, card = self.show, self.prompt.subject
        assert isinstance(card, CardFace)
        self._panel = show.panels.about(card, CardPanel) or CardPanel(
            self.scene, show.standing, show.pack, card, show.tempo
        )
        return self._panel

    def offered(self) -> tuple[Option, ...]:
        can_start = self._panel.countdown.left and not self._panel.counting
        return (CLOCK, *self.prompt.options) if can_start else self.prompt.options

    def headline(self) -> None:
        return None

    def choose(self, option: str) -> None:
        if option == CLOCK.id:
            self._panel.counting = True
            self.lay_out()
            self.scene.guard.reset(to_read=True)
        else:
            super().choose(option)

    def answer_from_phone(self, answer: Answer) -> None:
        if answer.option == CLOCK.id:
            self._panel.counting = True
        else:
            super().answer_from_phone(answer)
