"""The title screen."""

from collections.abc import Callable, Sequence
from dataclasses import replace
from functools import partial

from game import data
from game.arcade.graphics.canvas import BOTTOM, Canvas, Placed, Zoomed
from game.arcade.graphics.label import Label
from game.arcade.tween import Tween, overshoot
from game.language.catalog import LANGUAGES
from game.scenes.front.settings import SettingsOverlay
from game.scenes.kit import hints, theme
from game.scenes.kit.characters import draw_alive, halo
from game.scenes.kit.console import Console
from game.scenes.kit.covers import game_box
from game.scenes.kit.menu import Item
from game.scenes.kit.places import piazza
from game.scenes.kit.screens import Confirm, MenuScreen, notice
from game.scenes.kit.widgets import box, button, cycle, grid

_CHEER_SECONDS = 0.9
_SHADOW = Zoomed(halo(theme.INK, 100, 0.9), 12, 4.8)
"""Sets the boxes off from the houses behind them."""
_CAST = ("fox", "frog", "octopus", "whale", "lemon", "owl")


class TitleScreen(MenuScreen):
    hints = (hints.CHOOSE, hints.SELECT)

    def __init__(self, console: Console, play: Callable[[], None], came_up: Callable[[], None]) -> None:
        super().__init__(console)
        self._play = play
        self._came_up: Callable[[], None] | None = came_up
        self._boxes = [
            game_box(file, None, 196, theme.CREAM) for file in sorted((data.ASSETS / "covers").glob("*.png"))
        ]
        self._pops = [Tween(self.timeline, 0.3, overshoot, 0.15 + 0.1 * n) for n in range(len(self._boxes))]
        self._entrance = Tween(self.timeline, 0.7, overshoot)

    def on_top(self) -> None:
        self.console.audio.play_music("title")
        super().on_top()

    def build(self) -> tuple[Sequence[Placed], Sequence[Item]]:
        console, say = self.console, self.say
        fixed = [Placed(Label(say("title.tagline"), replace(theme.TITLE, size=44), 1200), theme.MIDDLE, 420)]
        if console.store.warning:
            fixed.append(notice(say(console.store.warning), 600))
        language, settings, leave = grid(3, 3, theme.MIDDLE, 918, (350, 74), 20)
        big = replace(theme.BUTTON, size=60)
        return fixed, [
            button("play", say("title.play"), box(theme.MIDDLE, 806, 460, 116), self._play, "🎲", big),
            button("language", say("language.name"), language, self._next_language, "🌍"),
            button("settings", say("settings.title"), settings, self._open_settings, "⚙️"),
            button("quit", say("title.quit"), leave, self.back, "🚪"),
        ]

    def _next_language(self) -> None:
        self.console.change(language=cycle(LANGUAGES, self.console.language, 1))

    def _open_settings(self) -> None:
        self.console.stage.push(SettingsOverlay(self.console))

    def back(self) -> None:
        self.console.stage.push(Confirm(self.console, "quit", self.console.stage.quit))

    def step(self, seconds: float) -> None:
        super().step(seconds)
        if self._came_up and self.console.stage.settled and self.timeline.time > 0.1:
            self._came_up()
            self._came_up = None

    def draw_behind(self, canvas: Canvas) -> None:
        timeline = self.timeline
        piazza().draw(canvas, timeline.ambient)
        drop = 0 if self.calm else (self._entrance.value - 1) * 120
        canvas.draw(theme.ui_art("logo", 1100, 330), theme.MIDDLE, 216 + drop + 6 * timeline.wave(3.2))
        self._draw_boxes(canvas)
        cheering = int(timeline.ambient / _CHEER_SECONDS) * 5 % 6
        for index, piece in reversed(list(enumerate(_CAST))):
            side, rank = (-1, 1)[index % 2], index // 2
            x, y = theme.MIDDLE + side * (330 + rank * 125), 872 - rank * 26
            draw_alive(
                canvas, timeline, piece, 170 - rank * 10, x, y, "cheer" if index == cheering else "idle"
            )

    def _draw_boxes(self, canvas: Canvas) -> None:
        """They pop up one by one, as there is time to read their pictures."""
        canvas.draw(_SHADOW, theme.MIDDLE, 610)
        for index, picture in enumerate(self._boxes):
            if not canvas.attempt(partial(canvas.picture, picture)):
                return
            x = theme.MIDDLE + (index - (len(self._boxes) - 1) / 2) * 232
            zoom = 1 if self.calm else self._pops[index].value
            canvas.draw(picture, x, 724 + 6 * self.timeline.wave(2.6, index * 0.2), BOTTOM, zoom=zoom)
