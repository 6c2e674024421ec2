"""Asking couples to swap or to make room, and a partner to pick a letter."""

from functools import partial
from typing import ClassVar

import pygame

from game.arcade.graphics.canvas import Canvas
from game.engine.prompts import Option
from game.engine.text import Text, joined, text
from game.rules.race.effects.declare import Declaration
from game.rules.race.lineup import Newcomer
from game.rules.race.swaps import Pairing
from game.scenes.board.layout import STAGE
from game.scenes.kit import widgets
from game.scenes.kit.characters import draw_alive
from game.scenes.kit.console import Screen
from game.scenes.kit.menu import Item
from game.scenes.play.director import BOT_READING_SECONDS
from game.scenes.play.panel import StagePanel
from game.scenes.race.features.couples.letter_panels import LETTER_AREAS, letter_sprite, suitors
from game.scenes.race.features.couples.swap_panel import CouplesPanel
from game.scenes.race.stage import theatre
from game.scenes.race.stage.consent import Consenting
from game.scenes.race.stage.presenter import Presenter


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


class PickingALetter(Presenter):
    kinds, to_read, bot_seconds = ("pick",), True, BOT_READING_SECONDS

    def panel(self) -> StagePanel:
        declaration = self.prompt.subject
        assert isinstance(declaration, Declaration)
        first, second = (figure.label for figure in suitors(self.show.standing, declaration))
        return StagePanel(
            self.scene, declaration, self.prompt.text, text("reveal.note", first=first, second=second)
        )

    def tiles(self) -> list[Item]:
        def tile(option: Option, area: pygame.FRect) -> Item:
            normal, focused = (
                letter_sprite(option.icon, self.scene.say(option.text), on) for on in (False, True)
            )
            return Item(option.id, area, normal, focused, partial(self.choose, option.id))

        return list(map(tile, self.prompt.options, LETTER_AREAS))
