"""What the screens after a game share."""

from collections.abc import Callable, Iterator, Sequence
from functools import cached_property
from typing import NamedTuple

from game.arcade.graphics.canvas import RIGHT, Canvas, Placed, Sprite
from game.arcade.graphics.label import Label
from game.arcade.graphics.sprites import Pill
from game.arcade.input.buttons import Button, Input
from game.arcade.input.guard import MashGuard
from game.arcade.scene import Scene
from game.packs.pack import Pack
from game.scenes.kit import hints, particles, theme, widgets
from game.scenes.kit.console import Console
from game.scenes.kit.menu import Item
from game.scenes.kit.screens import HINTS_Y, MenuScreen
from game.scenes.play.along.best import best_guessers
from game.scenes.play.along.cheers import Cheers
from game.table.gallery import Gallery
from game.table.party import Person
from game.table.table import AnyTable


class Way(NamedTuple):
    id: str
    icon: str
    key: str
    go: Callable[[], None]


Choices = Sequence[Way] | Callable[[], None]
"""The ways on from an ending. A function is called after a while, without asking anybody."""
_SEEN_SECONDS, _UNATTENDED_SECONDS = 1, 5
_ROOM_FOR_CHEERS = tuple((x, y) for y in range(300, 960, 160) for x in (150, 1770))
_CELEBRATING = "#e2dcf0"
_VOLLEY_SECONDS, _VOLLEYS = 0.9, 6


def story_label(words: str) -> Label:
    return Label(words, theme.BODY, 1600)


class GuardedScreen(MenuScreen):
    """The press that ended the game must not also skip its ending."""

    def __init__(self, console: Console, pack: Pack | None = None) -> None:
        super().__init__(console, pack)
        self.guard = MashGuard()
        self.pause_menu: Callable[[], Scene] | None = None
        self.finished_table: AnyTable | None = None
        self.confetti = particles.Particles(self.timeline)
        self._cheers = Cheers(self.timeline, console.audio.play)

    @property
    def seen(self) -> bool:
        """The room has been shown all of the ending."""
        return False

    def prepare(self, canvas: Canvas) -> Iterator[None]:
        yield from super().prepare(canvas)
        yield from canvas.prepare(particles.ALL)

    def handle(self, event: Input) -> None:
        if not self.menu.chooses(event) or self.guard.admit():
            super().handle(event)

    def press(self, button: Button) -> None:
        """There is no way back from here, except by an undo from the menu."""
        if button is Button.PAUSE and self.pause_menu:
            self.console.stage.push(self.pause_menu())

    def step(self, seconds: float) -> None:
        super().step(seconds * self.console.tempo)
        self.guard.step(seconds)
        self._cheers.step(_ROOM_FOR_CHEERS)

    def cheer(self, person: Person, kind: str) -> None:
        if self.finished_table:
            self._cheers.add(person.id, Gallery(self.finished_table).face_of(person).piece, kind)

    @cached_property
    def _best_guessers(self) -> Sprite | None:
        gallery = self.finished_table and Gallery(self.finished_table)
        return best_guessers(gallery.scores, gallery.faces) if gallery else None

    def draw(self, canvas: Canvas) -> None:
        super().draw(canvas)
        if self._best_guessers:
            canvas.draw(self._best_guessers, theme.SAFE_RIGHT, HINTS_Y - 4, RIGHT)
        self._cheers.draw(canvas)

    def subheading(self, words: str) -> Placed:
        return Placed(Pill(story_label(words), theme.chip(64), 32), theme.MIDDLE, 182)

    def fire_confetti(self, volley: int) -> None:
        if volley < 2:
            self.console.audio.play("pop")
        x = theme.MIDDLE + (-1) ** volley * (520 - volley * 170 % 500)
        self.confetti.burst(particles.CONFETTI, x, 260, 50, 520, life=3.2, fall=210)


class LastScreen(GuardedScreen):
    def __init__(
        self, console: Console, choices: Choices, pack: Pack | None = None, jingle: str = ""
    ) -> None:
        """A `fanfare` as the jingle brings confetti with it."""
        super().__init__(console, pack)
        self._choices, self._jingle = choices, jingle
        self.shade = _CELEBRATING if jingle == "fanfare" else theme.SHADE
        self._volleys = 0 if jingle == "fanfare" else _VOLLEYS
        self.hints = () if callable(choices) else (hints.CHOOSE, hints.SELECT)[len(choices) < 2 :]

    @property
    def seen(self) -> bool:
        return self.timeline.time > _SEEN_SECONDS or self.console.speed == "instant"

    def on_top(self) -> None:
        if self._jingle:
            self.console.audio.play(self._jingle, duck_music=True)
            self._jingle = ""
        super().on_top()

    def step(self, seconds: float) -> None:
        super().step(seconds)
        if self._volleys < min(_VOLLEYS, self.timeline.time / _VOLLEY_SECONDS):
            self.fire_confetti(self._volleys)
            self._volleys += 1
        read = self.timeline.time > _UNATTENDED_SECONDS or self.console.speed == "instant"
        if callable(self._choices) and read:
            self._choices()

    def draw_behind(self, canvas: Canvas) -> None:
        super().draw_behind(canvas)
        self.confetti.draw(canvas)

    def choice_items(self) -> list[Item]:
        ways = () if callable(self._choices) else self._choices
        areas = widgets.grid(len(ways), 2, theme.MIDDLE, 916, (480, 84), 24)
        return [
            widgets.button(way.id, self.say(way.key), area, way.go, way.icon)
            for way, area in zip(ways, areas, strict=True)
        ]
