"""What takes the stage in front of the board, such as a card or a question, and how it comes on."""

from collections.abc import Callable
from typing import TypeVar

from game.arcade.graphics.canvas import Canvas
from game.arcade.graphics.label import Label
from game.arcade.tween import Timeline, Tween, overshoot
from game.engine.records import Record
from game.engine.text import Text
from game.engine.typed_words import typed_words_in
from game.scenes.board.layout import STAGE
from game.scenes.board.lights import DOWN_SECONDS, Lights
from game.scenes.kit import theme
from game.scenes.kit.console import Screen

SHADE_SECONDS = DOWN_SECONDS + 0.05
"""How long the board takes to fade back before a panel comes."""
_ENTRANCE_SECONDS, _ENTRANCE_RISE = 0.26, 60
_RUSHED_PANEL_SECONDS = 0.35
"""A panel that is gone again sooner is never shown, so that a run of them cannot flash."""


class StagePanel:
    slides_in = True
    dial_at: tuple[float, float] = (STAGE.centerx, 372)
    """Where the time that is left shows, if the prompt has a limit."""
    room_for_cheers: tuple[tuple[float, float], ...] = tuple(
        (x, y) for y in range(300, 1000, 160) for x in (80, 1846)
    )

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

    def headline(self) -> Text | None:
        """The status bar's headline while this panel is up and nobody is being asked anything."""
        return None

    @property
    def typed_words(self) -> frozenset[str]:
        """What it shows of guests' own."""
        return typed_words_in(self.subject) if isinstance(self.subject, Record | tuple) else frozenset()

    @property
    def in_suspense(self) -> bool:
        """Whether it is showing a count that cannot be hurried."""
        return False

    def note_answer(self, seat: int) -> None:
        """Called when a seat has given its secret answer."""

    def step(self, seconds: float) -> None:
        """`seconds` is real time, which the speed setting and hurrying never shorten."""

    def draw(self, canvas: Canvas) -> None:
        say = self._screen.say
        if self.question:
            canvas.draw(Label(say(self.question), theme.TITLE, STAGE.width - 40), STAGE.centerx, 168)
        if self.note:
            canvas.draw(Label(say(self.note), theme.BODY, STAGE.width - 40), STAGE.centerx, 240)


PanelT = TypeVar("PanelT", bound=StagePanel)


class PanelSlot:
    """The one place for a panel. Only the director fills it and empties it."""

    def __init__(self, screen: Screen, tempo: Timeline, lights: Lights) -> None:
        self._screen, self._tempo, self._lights = screen, tempo, lights
        self.current: StagePanel | None = None
        self._latest: StagePanel | None = None
        self._is_up, self._due, self._entrance = False, 0.0, Tween(tempo, 0)

    def fill(self, panel: StagePanel | None, rushing: bool) -> None:
        if panel and panel is not self.current and not (self.current and panel.follows(self.current)):
            self._is_up = False
            self._due = self._screen.timeline.time + _RUSHED_PANEL_SECONDS * rushing
            seconds = _ENTRANCE_SECONDS * panel.slides_in
            self._entrance = Tween(self._tempo, seconds, overshoot, 0 if self._lights.out else SHADE_SECONDS)
        self.current, self._latest = panel, panel or self._latest

    def about(self, subject: object, kind: type[PanelT]) -> PanelT | None:
        """The latest panel if it shows this, though it may have made way since. So a card keeps its clock."""
        return self._latest if isinstance(self._latest, kind) and self._latest.subject == subject else None

    def draw(self, canvas: Canvas, draw_controls: Callable[[], None]) -> None:
        def whole() -> None:
            assert self.current
            self.current.draw(canvas)
            draw_controls()

        with canvas.shifted(0, 0 if self._tempo.calm else (1 - self._entrance.value) * _ENTRANCE_RISE):
            if self._is_up:
                whole()
            else:
                # It is rasterised, a little in each frame, while the board fades.
                due = self._lights.out and self._screen.timeline.time >= self._due
                self._is_up = canvas.attempt(whole, show=due) and due
