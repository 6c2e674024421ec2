"""What takes the stage in front of the board: a card, two couples, two letters or a question."""

from game.arcade.graphics.canvas import Canvas
from game.arcade.graphics.label import Label
from game.engine.text import Text
from game.scenes.kit import theme
from game.scenes.kit.console import Screen
from game.scenes.play.layout import STAGE


class StagePanel:
    def __init__(
        self, screen: Screen, subject: object, question: Text | None = None, note: Text | None = None
    ) -> None:
        self.subject = subject
        """What it shows, so that a prompt about the same thing can leave it standing."""
        self.question, self.note = question, note
        self._screen = screen

    def draw(self, canvas: Canvas) -> None:
        say = self._screen.say
        if self.question:
            canvas.draw(Label(say(self.question), theme.TITLE, STAGE.width - 40), STAGE.centerx, 176)
        if self.note:
            canvas.draw(Label(say(self.note), theme.BODY, STAGE.width - 40), STAGE.centerx, 246)
