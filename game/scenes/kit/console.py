"""What every screen can reach: the stage, sound, input, settings and words."""

from typing import Any

from game.arcade.graphics.typeset import NAME_MARKS
from game.arcade.input.buttons import Family
from game.arcade.loop import Loop
from game.arcade.scene import Scene
from game.language.catalog import Catalog, Phrase
from game.language.system import system_language
from game.packs.pack import Pack
from game.storage.settings import FULL_VOLUME, SettingsStore, Speed

_RATES: dict[Speed, float] = {"relaxed": 0.7, "normal": 1, "fast": 1.8, "instant": 1}
_HURRY = 4


class Console:
    def __init__(self, loop: Loop, store: SettingsStore, language: str | None, speed: Speed | None) -> None:
        """`language` and `speed` override the settings for this run, without being remembered."""
        self.stage, self.audio, self.controls, self.display = (
            loop.stage,
            loop.audio,
            loop.controls,
            loop.display,
        )
        self.toggle_full_screen = loop.toggle_full_screen
        self.store = store
        self.language = language or store.current.language or system_language()
        self.speed = speed or store.current.speed
        self._apply_volumes()

    @property
    def family(self) -> Family:
        return self.controls.last_device.family

    @property
    def tempo(self) -> float:
        """How fast the show runs at this moment."""
        return _RATES[self.speed] * (_HURRY if self.controls.hurrying else 1)

    def change(self, **settings: Any) -> None:
        self.store.change(**settings)
        self.language = settings.get("language", self.language)
        self.speed = settings.get("speed", self.speed)
        self._apply_volumes()

    def _apply_volumes(self) -> None:
        current = self.store.current
        self.audio.set_volumes(current.music / FULL_VOLUME, current.effects / FULL_VOLUME)


class Screen(Scene):
    """A scene of this console, speaking the console's language and, if given one, a game's."""

    def __init__(self, console: Console, pack: Pack | None = None) -> None:
        super().__init__()
        self.console = console
        self.speak_for(pack)

    def speak_for(self, pack: Pack | None) -> None:
        self._pack_of_words = pack

    def say(self, phrase: str | Phrase, /, **args: str | int | Phrase) -> str:
        pack, code = self._pack_of_words, self.console.language
        return (pack.catalog(code, NAME_MARKS) if pack else Catalog(code, None, NAME_MARKS)).say(
            phrase, **args
        )


def marked(name: str) -> str:
    """A name on its own, marked as `Screen.say` marks one within a sentence."""
    return name.join(NAME_MARKS)
