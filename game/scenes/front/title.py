"""The title screen."""

from collections.abc import Callable, Sequence
from dataclasses import replace

from game.arcade.graphics.canvas import Canvas, Placed
from game.arcade.graphics.label import Label
from game.arcade.tween import Tween, overshoot
from game.language.catalog import LANGUAGES
from game.scenes.front.settings import SettingsOverlay
from game.scenes.kit import hints, theme
from game.scenes.kit.characters import draw_alive
from game.scenes.kit.console import Console
from game.scenes.kit.menu import Item
from game.scenes.kit.screens import Confirm, MenuScreen, draw_piazza, notice
from game.scenes.kit.widgets import box, button, cycle, grid
from game.table.seating import PIECES

_CHEER_SECONDS = 0.9


class TitleScreen(MenuScreen):
    hints = (hints.CHOOSE, hints.SELECT)

    def __init__(self, console: Console, play: Callable[[], None]) -> None:
        super().__init__(console)
        self._play = play
        self._entrance = Tween(self.timeline, 0.7, overshoot)

    def on_top(self) -> None:
        self.console.audio.play_music("title")
        super().on_top()

    def build(self) -> tuple[Sequence[Placed], Sequence[Item]]:
        console, say = self.console, self.say
        fixed = [Placed(Label(say("title.tagline"), replace(theme.TITLE, size=44), 1200), theme.MIDDLE, 432)]
        if console.store.warning:
            fixed.append(notice(say(console.store.warning), 520))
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

    def draw_behind(self, canvas: Canvas) -> None:
        timeline = self.timeline
        draw_piazza(canvas, timeline.now, shaded=False)
        drop = (self._entrance.value - 1) * 420
        canvas.draw(theme.ui_art("logo", 1100, 330), theme.MIDDLE, 226 + drop + 6 * timeline.wave(3.2))
        cheering = int(timeline.now / _CHEER_SECONDS) * 5 % 6
        for index, piece in reversed(list(enumerate(PIECES[:6]))):
            side, rank = (-1, 1)[index % 2], index // 2
            x, y = theme.MIDDLE + side * (320 + rank * 108), 862 - rank * 42
            draw_alive(
                canvas, timeline, piece, 170 - rank * 10, x, y, "cheer" if index == cheering else "idle"
            )
