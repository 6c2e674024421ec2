"""The console's own settings."""

from collections.abc import Sequence
from functools import partial

from game.language.catalog import LANGUAGES
from game.scenes.kit.screens import Line, ListOverlay
from game.scenes.kit.widgets import cycle
from game.storage.settings import FULL_VOLUME, SPEEDS


class SettingsOverlay(ListOverlay):
    def title(self) -> str:
        return self.say("settings.title")

    def lines(self) -> Sequence[Line]:
        console, say = self.console, self.say
        return [
            Line(
                "language",
                "🌍",
                say("settings.language"),
                value=say("language.name"),
                adjust=lambda step: console.change(language=cycle(LANGUAGES, console.language, step)),
            ),
            Line(
                "speed",
                "⏩",
                say("settings.speed"),
                value=say(f"speed.{console.speed}"),
                adjust=lambda step: console.change(speed=cycle(SPEEDS, console.speed, step)),
            ),
            self._volume("music", "🎵"),
            self._volume("effects", "🔔"),
            Line(
                "screen",
                "📺",
                say("settings.screen"),
                value=say("settings.windowed" if console.display.windowed else "settings.full_screen"),
                adjust=lambda _: console.toggle_full_screen(),
            ),
            Line("done", "✅", say("common.done"), self.back),
        ]

    def _volume(self, name: str, icon: str) -> Line:
        level = getattr(self.console.store.current, name)
        value = self.say("settings.volume", level=level, full=FULL_VOLUME)
        adjust = partial(self._turn, name, level)
        return Line(name, icon, self.say(f"settings.{name}"), value=value, adjust=adjust)

    def _turn(self, name: str, level: int, step: int) -> None:
        self.console.change(**{name: min(FULL_VOLUME, max(0, level + step))})
