"""What takes the stage in front of the board: a card, two couples, two letters or a question."""

from game.arcade.graphics.canvas import Canvas
from game.arcade.graphics.label import Label
from game.engine.text import Text
from game.scenes.kit import theme
from game.scenes.kit.console import Screen
from game.scenes.play.layout import STAGE
from game.scenes.play.lights import DOWN_SECONDS

SHADE_SECONDS = DOWN_SECONDS + 0.05
"""How long the board takes to fade back before a panel comes."""


class StagePanel:
    slides_in = True
    dial_at: tuple[float, float] = (STAGE.centerx, 372)
    """Where the time that is left shows, if the prompt has a limit."""

    def __init__(
        self, screen: Screen, subject: object, question: Text | None = None, note: Text | None = None
    ) -> None:
        self.subject = subject
        """What it shows, so that a prompt about the same thing can leave it standing."""
        self.question, self.note = question, note
        self._screen = screen

    def follows(self, other: "StagePanel") -> bool:
        """Whether it carries on where the other left off, and so makes no entrance."""
        return self.subject is not None and self.subject == other.subject

    def step(self, seconds: float) -> None:
        """In real time, which the speed setting and hurrying never shorten."""

    def draw(self, canvas: Canvas) -> None:
        say = self._screen.say
        if self.question:
            canvas.draw(Label(say(self.question), theme.TITLE, STAGE.width - 40), STAGE.centerx, 168)
        if self.note:
            canvas.draw(Label(say(self.note), theme.BODY, STAGE.width - 40), STAGE.centerx, 240)
