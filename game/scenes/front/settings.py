"""The console's own settings."""

from collections.abc import Sequence
from functools import partial
from typing import Any

from game.arcade.display import RESOLUTIONS
from game.arcade.graphics.sprites import Drawing
from game.language.catalog import LANGUAGES
from game.scenes.front.overscan import OverscanScreen
from game.scenes.front.rebinding import ControlsOverlay
from game.scenes.kit import theme
from game.scenes.kit.screens import Line, ListOverlay
from game.scenes.kit.widgets import cycle
from game.storage.settings import FULL_VOLUME, SPEEDS


class _SettingsList(ListOverlay):
    def choice(self, name: str, icon: str, choices: Sequence[Any], current: Any, value: str) -> Line:
        """A setting whose words are under `settings.`, by its name."""
        return Line(
            name,
            icon,
            self.say(f"settings.{name}"),
            value=value,
            adjust=lambda step: self.console.change(**{name: cycle(choices, current, step)}),
            help=self.say(f"settings.{name}_help"),
        )


class SettingsOverlay(_SettingsList):
    def title(self) -> str:
        return self.say("settings.title")

    def lines(self) -> Sequence[Line]:
        console, say = self.console, self.say
        return [
            self.choice("language", "🌍", LANGUAGES, console.language, say("language.name")),
            self.choice("speed", "⏩", SPEEDS, console.speed, say(f"speed.{console.speed}")),
            self._volume("music", "🎵"),
            self._volume("effects", "🔔"),
            self._switch("larger_text", "🔎"),
            self._switch("reduced_motion", "🐢"),
            self.opens(
                "screen", "📺", partial(ScreenOverlay, console), "settings.screen", "settings.screen_help"
            ),
            self.opens(
                "controls", "🎮", partial(ControlsOverlay, console), "controls.title", "controls.help"
            ),
            self.done(),
        ]

    def _switch(self, name: str, icon: str) -> Line:
        on = getattr(self.console.settings, name)
        return self.choice(name, icon, (False, True), on, self.say("common.yes" if on else "common.no"))

    def _volume(self, name: str, icon: str) -> Line:
        level = getattr(self.console.settings, name)
        return Line(
            name,
            icon,
            self.say(f"settings.{name}"),
            # Confirm turns it up too, and past the top comes silence.
            partial(self._set_volume, name, (level + 1) % (FULL_VOLUME + 1)),
            _bars(level),
            lambda step: self._set_volume(name, min(FULL_VOLUME, max(0, level + step))),
            self.say("settings.volume", level=level, full=FULL_VOLUME),
        )

    def _set_volume(self, name: str, level: int) -> None:
        self.console.change(**{name: level})
        self.console.audio.play("move")


class ScreenOverlay(_SettingsList):
    def title(self) -> str:
        return self.say("settings.screen")

    def lines(self) -> Sequence[Line]:
        console, say, settings = self.console, self.say, self.console.settings
        screens, screen = console.display.screens, console.display.screen
        mode = say("settings.in_a_window" if settings.windowed else "settings.full_screen")
        width, height = screens[screen]
        which = say("settings.display_value", number=screen + 1, width=width, height=height)
        resolution = settings.resolution or say("settings.automatic")
        return [
            self.choice("windowed", "🪟", (False, True), settings.windowed, mode),
            self.choice("display", "📺", range(1, len(screens) + 1), screen + 1, which),
            self.choice("resolution", "✨", (None, *RESOLUTIONS), settings.resolution, resolution),
            self.opens("overscan", "📐", partial(OverscanScreen, console), "overscan.title", "overscan.help"),
            self.done(),
        ]


def _bars(level: int) -> Drawing:
    return Drawing(
        "".join(
            f'<rect x="{2 + n * 34}" y="{24 - n * 2.2:.1f}" width="26" height="{16 + n * 2.2:.1f}" rx="6" '
            f'fill="{theme.TEAL if n < level else theme.NIGHT}" {theme.svg_outline(3)}/>'
            for n in range(FULL_VOLUME)
        ),
        336,
        42,
    )
