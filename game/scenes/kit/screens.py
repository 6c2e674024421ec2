"""Two bases for screens that are mostly a menu."""

import math
from collections.abc import Callable, Iterator, Sequence
from dataclasses import dataclass, replace
from typing import TYPE_CHECKING

from game.arcade.graphics.canvas import Canvas, Placed, Sprite
from game.arcade.graphics.label import Label
from game.arcade.graphics.scenery import Scenery, Shaded
from game.arcade.graphics.sprites import Emoji, Pill
from game.arcade.input.buttons import DIRECTIONS, Button, Input, Point, Press
from game.arcade.scene import Scene
from game.language.catalog import Catalog, Phrase
from game.scenes.kit import theme, widgets
from game.scenes.kit.console import Console, Screen
from game.scenes.kit.hints import BACK, CHOOSE, SELECT, Hint, HintBar
from game.scenes.kit.menu import Item, Menu
from game.scenes.kit.places import PIAZZA

if TYPE_CHECKING:
    from game.packs.pack import Pack

_GOING_AHEAD = {
    "quit": "🚪",
    "undo": "↩️",
    "remove_guest": "👋",
    "phones_off": "📴",
    "address": "🌐",
    "finale": "🏆",
}
_WITH_A_NOTE = ("finale", "leave_party", "forget_person", "undo", "forget_seen", "phones_off", "address")
_DOUBLE_CLICK_SECONDS, _FINGER = 0.45, 60
HINTS_Y = theme.SAFE_BOTTOM - 26


class MenuScreen(Screen):
    """Lays itself out in `build`, which runs again whenever something may have changed."""

    hints: Sequence[Hint] = (CHOOSE, SELECT, BACK)
    shade: str | None = theme.DUSK

    def __init__(self, console: Console, pack: "Pack | None" = None) -> None:
        super().__init__(console, pack)
        self.place: Scenery | None = None if self.overlay else PIAZZA
        self.menu = Menu(console.audio, self.timeline)
        self._fixed: Sequence[Placed] = ()
        self._hint_bar: HintBar | None = None
        self._wording: object = None
        self._seconds_up = 0.0

    def build(self) -> tuple[Sequence[Placed], Sequence[Item]]:
        raise NotImplementedError

    def refresh(self, focus: str | None = None) -> None:
        self._fixed, items = self.build()
        self.menu.offer(items, focus)
        self._wording = self.console.wording
        self._hint_bar = HintBar(self, self.hints, theme.MIDDLE, HINTS_Y, align=0.5)

    @property
    def _scenery(self) -> Scenery | None:
        return Shaded(self.place, self.shade) if self.place and self.shade else self.place

    def prepare(self, canvas: Canvas) -> Iterator[None]:
        yield from self._scenery.load(canvas) if self._scenery else ()
        faces = [face for item in self.menu.items for face in (item.normal, item.focused)]
        yield from canvas.prepare([*(placed.sprite for placed in self._fixed), *faces])

    def on_top(self) -> None:
        self.refresh()

    def step(self, seconds: float) -> None:
        super().step(seconds)
        self._seconds_up += seconds

    def back(self) -> None:
        self.console.stage.pop()

    def is_an_echo(self, click: Point) -> bool:
        """The second half of a double click would land on whatever the first has brought up."""
        before, self.console.last_click = self.console.last_click, (click.x, click.y)
        return self._seconds_up < _DOUBLE_CLICK_SECONDS and math.dist(before, (click.x, click.y)) < _FINGER

    def handle(self, event: Input) -> None:
        if isinstance(event, Point) and event.clicked and self.is_an_echo(event):
            return
        if isinstance(event, Point) and event.clicked and self._hint_bar:
            button = self._hint_bar.button_at(event)
            event = Press(button, self.console.controls.last_device) if button else event
        if isinstance(event, Press) and event.button not in (Button.CONFIRM, *DIRECTIONS):
            self.press(event.button)
        else:
            self.menu.handle(event)
        moved_only = isinstance(event, Point) and not event.clicked
        if self.console.stage.scenes[-1:] != [self]:
            self._seconds_up = 0
        elif not moved_only:
            self.refresh()

    def press(self, button: Button) -> None:
        """A button that is not the menu's own."""
        if button in (Button.BACK, Button.PAUSE):
            self.console.audio.play("back")
            self.back()

    def draw(self, canvas: Canvas) -> None:
        if self._wording != self.console.wording:
            self.refresh()
        self.draw_behind(canvas)
        for placed in self._fixed:
            canvas.draw(*placed)
        self.draw_between(canvas)
        self.menu.draw(canvas)
        if self._hint_bar:
            self._hint_bar.draw(canvas)

    def draw_behind(self, canvas: Canvas) -> None:
        if scenery := self._scenery:
            scenery.draw(canvas, self.timeline.ambient)

    def draw_between(self, canvas: Canvas) -> None:
        """For what moves, over the fixed parts and under the menu."""

    def heading(self, text: str, width: float = 1600) -> Placed:
        return Placed(Label(text, theme.TITLE, width), theme.MIDDLE, theme.SAFE_TOP + 42)


@dataclass(frozen=True)
class Line:
    id: str
    icon: str | Sprite
    text: str
    choose: Callable[[], None] | None = None
    value: str | Sprite = ""
    adjust: Callable[[int], None] | None = None
    help: str = ""
    picture: Sprite | None = None
    """Shown under the list, with the help."""


def help_label(words: str) -> Label:
    return Label(words, theme.NOTE, 1200, 90)


class ListOverlay(MenuScreen):
    """A titled list over the screen beneath, with a word of help on the line in focus."""

    overlay = True
    _WIDTH, _HELP_HEIGHT = 1200, 112

    def title(self) -> str:
        raise NotImplementedError

    def lines(self) -> Sequence[Line]:
        raise NotImplementedError

    def opens(self, id: str, icon: str, scene: Callable[[], Scene], key: str, help_key: str = "") -> Line:
        help = self.say(help_key) if help_key else ""
        return Line(id, icon, self.say(key), lambda: self.console.stage.push(scene()), help=help)

    def done(self) -> Line:
        return Line("done", "✅", self.say("common.done"), self.back)

    def build(self) -> tuple[Sequence[Placed], Sequence[Item]]:
        lines = self.lines()
        self._help = {line.id: line.help for line in lines if line.help}
        self._pictures = {line.id: line.picture for line in lines if line.picture}
        self._ahead: list[Sprite] = [*map(help_label, self._help.values()), *self._pictures.values()]
        pitch = min(96, (690 - 170 * bool(self._pictures)) // len(lines))
        height = (
            116 + len(lines) * pitch + (self._HELP_HEIGHT if self._help else 30) + 170 * bool(self._pictures)
        )
        top = 510 - height / 2
        self._help_y = top + height - self._HELP_HEIGHT / 2 - 8
        fixed = [
            Placed(theme.sheet(self._WIDTH + 80, height), theme.MIDDLE, 510),
            Placed(Label(self.title(), theme.TITLE, self._WIDTH), theme.MIDDLE, top + 62),
        ]
        areas = widgets.grid(
            len(lines),
            1,
            theme.MIDDLE,
            top + 116 + len(lines) * pitch / 2,
            (self._WIDTH, pitch * 0.89),
            pitch * 0.11,
        )
        return fixed, [
            widgets.list_row(line.id, line.icon, line.text, area, line.choose, line.value, line.adjust)
            for line, area in zip(lines, areas, strict=True)
        ]

    def draw_between(self, canvas: Canvas) -> None:
        if self.menu.focus and (help := self._help.get(self.menu.focus.id)):
            canvas.draw(help_label(help), theme.MIDDLE, self._help_y)
        if self.menu.focus and (picture := self._pictures.get(self.menu.focus.id)):
            canvas.draw(picture, theme.MIDDLE, self._help_y - 122)
        canvas.work_ahead(self._ahead)


class Confirm(ListOverlay):
    """Asks before anything is thrown away. The harmless answer has the focus."""

    def __init__(
        self,
        console: Console,
        topic: str,
        go_ahead: Callable[[], None],
        other_ways: Sequence[Line] = (),
        name: str | Phrase = "",
    ) -> None:
        super().__init__(console)
        self._name = name
        self._topic, self._go_ahead, self._other_ways = topic, go_ahead, other_ways

    def title(self) -> str:
        return self.say(f"confirm.{self._topic}.question", name=self._name)

    def lines(self) -> Sequence[Line]:
        say, topic = self.say, self._topic
        note = say(f"confirm.{topic}.note") if topic in _WITH_A_NOTE else ""
        return [
            Line("no", "🎲", say(f"confirm.{topic}.no"), self.back, help=note),
            *self._other_ways,
            Line("yes", _GOING_AHEAD.get(topic, "🗑️"), say(f"confirm.{topic}.yes"), self._go_ahead, help=note),
        ]


def ask_first(console: Console, topic: str, go_ahead: Callable[[], None], name: str | Phrase = "") -> None:
    """For what cannot be taken back, on a screen that stays."""

    def confirmed() -> None:
        console.stage.pop()
        go_ahead()
        console.stage.top.on_top()

    console.stage.push(Confirm(console, topic, confirmed, name=name))


class Message(MenuScreen):
    """Something that has gone wrong, and stays until it has been read."""

    overlay = True
    hints = (SELECT,)

    def __init__(self, console: Console, words: Phrase) -> None:
        super().__init__(console)
        self._words = words

    def build(self) -> tuple[Sequence[Placed], Sequence[Item]]:
        # A path in it must be able to wrap, which a name does not.
        words = Catalog(self.console.language).say(self._words)
        return [
            Placed(theme.sheet(1400, 640), theme.MIDDLE, 510),
            Placed(Emoji("⚠️", 120), theme.MIDDLE, 290),
            Placed(Label(words, replace(theme.BODY, size=42), 1280, 300), theme.MIDDLE, 520),
        ], [
            widgets.button(
                "done", self.say("hint.select"), widgets.box(theme.MIDDLE, 750, 400, 84), self.back
            )
        ]


def notice(text: str, y: float, width: float = 1600) -> Placed:
    """A warning that must not be missed."""
    return Placed(Pill(Label(text, theme.SMALL, width), theme.chip(56, 0, theme.BERRY), 28), theme.MIDDLE, y)
