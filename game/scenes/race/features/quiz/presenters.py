"""Asking a quiz question, and asking the room whether a spoken answer was right."""

from functools import partial
from typing import ClassVar

from game.engine.text import Text
from game.rules.race.quiz_face import QuizFace
from game.scenes.kit.menu import Item
from game.scenes.play.director import BOT_READING_SECONDS
from game.scenes.play.panel import StagePanel
from game.scenes.race.features.quiz.panel import QuizPanel
from game.scenes.race.stage.presenter import Presenter


class Quizzing(Presenter):
    kinds, to_read, bot_seconds = ("quiz",), True, BOT_READING_SECONDS
    marks: ClassVar = {"show": "👀", "right": "✅", "wrong": "❌"}

    def panel(self) -> StagePanel:
        assert isinstance(self.prompt.subject, QuizFace)
        self._panel = QuizPanel(self.scene, self.show.pack, self.prompt.subject)
        return self._panel

    def tiles(self) -> list[Item]:
        options = self.prompt.options if self._panel.quiz.choices else ()
        return [self._panel.item(n, one.id, partial(self.choose, one.id)) for n, one in enumerate(options)]


class GivingTheVerdict(Quizzing):
    kinds, to_read, bot_seconds = ("verdict",), False, Presenter.bot_seconds

    def headline(self) -> Text:
        return self.prompt.text
