"""Asking couples to swap or to make room."""

from typing import ClassVar

from game.arcade.graphics.canvas import Canvas
from game.engine.text import Text, joined, text
from game.rules.race.lineup import Newcomer
from game.rules.race.swaps import Pairing
from game.scenes.board.layout import STAGE
from game.scenes.kit import widgets
from game.scenes.kit.characters import draw_alive
from game.scenes.kit.console import Screen
from game.scenes.play.panel import StagePanel
from game.scenes.race.features.couples.swap_panel import CouplesPanel
from game.scenes.race.stage import theatre
from game.scenes.race.stage.consent import Consenting


class OfferingASwap(Consenting):
    kinds = ("swap",)
    marks: ClassVar = {"swap": "💞"}

    def panel(self) -> StagePanel:
        assert isinstance(self.prompt.subject, Pairing)
        return CouplesPanel(self.scene, self.show.standing, self.prompt.subject, self.prompt.text)

    def headline(self) -> Text:
        return text("play.decide")


class AskingForRoom(Consenting):
    kinds = ("third",)

    def panel(self) -> StagePanel:
        prompt, newcomer = self.prompt, self.prompt.subject
        assert isinstance(newcomer, Newcomer)
        couple = joined(*self.show.standing.labels(prompt.seats), by="list.couple")
        asked = text("consent.asking", couple=couple, question=prompt.text)
        title = asked if self.at_the_tv else text("consent.finding_a_place", name=newcomer.label)
        return NewcomerPanel(self.scene, newcomer, title)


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
