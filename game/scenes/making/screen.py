"""What the maker's screens have in common."""

from collections.abc import Callable, Sequence
from dataclasses import replace
from functools import partial

from pygame import FRect

from game.arcade.audio import Audio
from game.arcade.graphics.canvas import Canvas, Placed, Sprite
from game.arcade.graphics.label import Label
from game.arcade.graphics.sprites import Drawing, Pill
from game.arcade.input.buttons import Input, Release, Scroll
from game.arcade.tween import Timeline
from game.language.catalog import Catalog
from game.language.problems import cause_and_remedy, place_of
from game.problems import Problem
from game.scenes.board.layout import ROSTER, STAGE
from game.scenes.kit import theme, widgets
from game.scenes.kit.console import Console
from game.scenes.kit.hints import BACK, Hint
from game.scenes.kit.menu import Item, Menu
from game.scenes.kit.screens import HINTS_Y, MenuScreen

FOOT_Y = 932
"""The row of buttons under the stage."""
GO = "#06603f"
_NEWS_SECONDS = 5
_NEXT = widgets.box(theme.SAFE_RIGHT - 190, FOOT_Y + 12, 380, 104)
_DOT = Drawing(f'<circle cx="20" cy="20" r="16" fill="{theme.GOLD}" {theme.svg_outline(4)}/>', 40, 40)


class PatientMenu(Menu):
    """A page of tiles is too much for one frame, so each keeps its old look until its new one is ready."""

    def __init__(self, audio: Audio, timeline: Timeline) -> None:
        super().__init__(audio, timeline)
        self._shown: dict[str, Sprite] = {}

    def draw(self, canvas: Canvas, ready: bool = True) -> None:
        before, self._shown = self._shown, {}
        for item in sorted(self.items, key=lambda item: item is self.focus):
            face, lift = (item.focused, self.bob) if item is self.focus else (item.normal, 0)
            x, y = item.area.centerx, item.area.centery - lift
            if canvas.attempt(partial(canvas.draw, face, x, y)):
                self._shown[item.id] = face
            elif old := before.get(item.id):
                self._shown[item.id] = old
                canvas.draw(old, x, y)


class MakerScreen(MenuScreen):
    uses_mouse = True
    shade = theme.SHADE
    hints: Sequence[Hint] = (BACK,)
    purpose: str | None = None
    """What a file that is dropped on it is for, if the screen says."""

    def __init__(self, console: Console, leave: Callable[[], None]) -> None:
        super().__init__(console)
        self.menu = PatientMenu(console.audio, self.timeline)
        self._leave = leave
        self._news: Placed | None = None
        self._news_until = 0.0

    @property
    def is_busy(self) -> bool:
        """Whether something on it has yet to come from a disk."""
        return False

    def back(self) -> None:
        self._leave()

    def handle(self, event: Input) -> None:
        if isinstance(event, Scroll):
            self.scroll(event.down)
            self.refresh()
        elif not isinstance(event, Release):
            super().handle(event)

    def scroll(self, down: int) -> None:
        pass

    def tell(self, words: str) -> None:
        """For a few seconds, in the place of the hints."""
        label = Label(words, replace(theme.BODY, smallest=26), 1200)
        self._news = Placed(Pill(label, theme.chip(54, 0, GO), 28), theme.MIDDLE, HINTS_Y)
        self._news_until = self.timeline.time + _NEWS_SECONDS
        self.refresh()

    def refresh(self, focus: str | None = None) -> None:
        super().refresh(focus)
        if self._news:
            self._fixed, self._hint_bar = [*self._fixed, self._news], None

    def step(self, seconds: float) -> None:
        super().step(seconds)
        if self._news and self.timeline.time > self._news_until:
            self._news = None
            self.refresh()

    def next_button(self, onward: Callable[[], None], area: FRect = _NEXT) -> Item:
        style = replace(theme.BUTTON, size=52)
        return widgets.button("next", self.say("making.next"), area, onward, "👉", style, GO)


def side_area(y: float, height: float = 80) -> FRect:
    """In the column beside the stage, where a game has its roster."""
    return widgets.box(ROSTER.centerx, y, ROSTER.width, height)


def choice(
    id: str,
    words: str,
    area: FRect,
    choose: Callable[[], None],
    icon: str,
    chosen: bool,
    color: str = theme.VIOLET,
) -> Item:
    """One of several, of which one is chosen. That shows by its tick as well as its colour."""
    style, color = replace(theme.BUTTON, size=34, smallest=26), GO if chosen else color
    return widgets.button(id, words, area, choose, "✅" if chosen else icon, style, color)


def pager(words: str, x: float, turn: Callable[[int], None]) -> tuple[Placed, list[Item]]:
    """Says which page is on show, between two arrows."""

    def button(id: str, step: int) -> Item:
        return widgets.tile(
            id,
            widgets.box(x + step * 222, FOOT_Y, 104, 80),
            lambda ink: [Placed(widgets.arrow(step, ink(theme.BODY).color, 48), 52, 36)],
            partial(turn, step),
        )

    place = Pill(Label(words, theme.HEADING, 290), theme.chip(80, 320), 14)
    return Placed(place, x, FOOT_Y), [button("earlier", -1), button("later", 1)]


def over_the_stage(words: str, color: str = theme.NIGHT) -> Placed:
    label = Label(words, replace(theme.BODY, smallest=26), STAGE.width - 60)
    return Placed(Pill(label, theme.chip(58, 0, color), 28), STAGE.centerx, theme.SAFE_TOP + 30)


def told(problem: Problem, language: str) -> tuple[str, str, str]:
    """Its place, its cause and its remedy."""
    catalog = Catalog(language)
    return place_of(problem, catalog, problem.file.parent), *cause_and_remedy(problem, catalog)


def draw_dots(canvas: Canvas, timeline: Timeline, x: float, y: float) -> None:
    """Says that something is on its way."""
    for n in (-1, 0, 1):
        canvas.draw(_DOT, x + n * 52, y - 16 * max(0.0, timeline.wave(0.9, -n * 0.15)))
