"""The console's own settings."""

from collections.abc import Callable, Sequence
from dataclasses import replace
from functools import partial
from typing import Any

from game.arcade.display import RESOLUTIONS
from game.arcade.graphics.sprites import Drawing
from game.scenes.kit import theme
from game.scenes.kit.console import Console
from game.scenes.kit.screens import Line, ListOverlay
from game.scenes.kit.widgets import cycle
from game.scenes.settings.forgetting import forget_seen_cards_line
from game.scenes.settings.overscan import OverscanScreen
from game.scenes.settings.pad_test import PadTest
from game.scenes.settings.rebinding import ControlsOverlay
from game.storage.settings import FULL_VOLUME, SPEEDS

_FOR_VISITORS = ("language", "speed", "larger_text", "reduced_motion")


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
        languages = list(dict.fromkeys((*console.languages, console.language)))
        lines = [
            self.choice("language", "🌍", languages, console.language, say("language.name")),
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
            self.opens("pad_test", "🕹️", partial(PadTest, console), "pad_test.title", "pad_test.help"),
            forget_seen_cards_line(self),
        ]
        return [*(line for line in lines if not console.visiting or line.id in _FOR_VISITORS), self.done()]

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
    def __init__(self, console: Console) -> None:
        super().__init__(console)
        self._browsing: dict[str, Any] = {}

    def title(self) -> str:
        return self.say("settings.screen")

    def lines(self) -> Sequence[Line]:
        console, say, settings = self.console, self.say, self.console.settings
        screens = console.display.screens

        def screen(number: int) -> str:
            width, height = screens[number - 1]
            return say("settings.display_value", number=number, width=width, height=height)

        def resolution(name: str | None) -> str:
            return name or say("settings.automatic")

        mode = say("settings.in_a_window" if settings.windowed else "settings.full_screen")
        return [
            self.choice("windowed", "🪟", (False, True), settings.windowed, mode),
            self._on_ok("display", "📺", range(1, len(screens) + 1), console.display.screen + 1, screen),
            self._on_ok("resolution", "✨", (None, *RESOLUTIONS), settings.resolution, resolution),
            self.opens("overscan", "📐", partial(OverscanScreen, console), "overscan.title", "overscan.help"),
            self.done(),
        ]

    def _on_ok(
        self, name: str, icon: str, choices: Sequence[Any], current: Any, words: Callable[[Any], str]
    ) -> Line:
        """A choice that takes a new window, and so is only browsed by the directions."""
        in_focus = self.menu.focus is not None and self.menu.focus.id == name
        shown = self._browsing.get(name, current)
        shown = self._browsing[name] = shown if in_focus and shown in choices else current

        def browse(step: int) -> None:
            self._browsing[name] = cycle(choices, shown, step)

        def apply() -> None:
            browse(int(shown == current))
            self.console.change(**{name: self._browsing[name]})

        line = self.choice(name, icon, choices, current, words(shown))
        help = line.help if shown == current else self.say("settings.apply")
        return replace(line, choose=apply, adjust=browse, help=help)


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
