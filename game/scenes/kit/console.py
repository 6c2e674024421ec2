"""What every screen can reach: the stage, sound, input, settings and words."""

import math
from collections.abc import Mapping, Sequence
from typing import TYPE_CHECKING, Any

from game.arcade.display import Setup
from game.arcade.graphics.typeset import NAME_MARKS
from game.arcade.input.bindings import STANDARD, Bindings
from game.arcade.input.buttons import Family
from game.arcade.loop import Loop
from game.arcade.scene import Scene
from game.language.catalog import Catalog, Phrase
from game.language.files import LANGUAGES
from game.language.system import system_language
from game.scenes.kit.glyphs import Legend
from game.storage.seen_cards import SeenCards
from game.storage.settings import FULL_VOLUME, Settings, SettingsStore, Speed

if TYPE_CHECKING:  # The title must not wait for the rules to be imported.
    from game.packs.pack import Pack
    from game.table.remote import PartyOnScreen, Phones, PhoneSwitch

_RATES: dict[Speed, float] = {"relaxed": 0.7, "normal": 1, "fast": 1.8, "instant": 1}
_HURRY = 4


def display_setup(settings: Settings) -> Setup:
    return Setup(settings.windowed, settings.resolution, settings.display - 1, settings.overscan)


class Console:
    phone_switch: "PhoneSwitch"
    seen: SeenCards

    def __init__(self, loop: Loop, store: SettingsStore, overrides: Mapping[str, Any]) -> None:
        """`overrides` stand in for settings during this run, until those are changed on screen."""
        self._loop, self.store, self._overrides = loop, store, dict(overrides)
        self.stage, self.audio = loop.stage, loop.audio
        self.controls, self.display, self.chores = loop.controls, loop.display, loop.chores
        self.languages: Sequence[str] = LANGUAGES
        self.visiting = False
        """Strangers are at the controls: what they change is not remembered, and most is out of reach."""
        self.shows_free_text = True
        """Whether what people type may reach the screen. At a kiosk, its file decides."""
        self.party: PartyOnScreen | None = None
        """The evening under way, if this is one."""
        self.deliver, self.doorbells = loop.deliver, loop.doorbells
        self.last_click = (math.inf, math.inf)
        self._visitors_changes: dict[str, Any] = {}
        self._system_language = system_language()
        loop.on_full_screen_key = lambda: self.change(windowed=not self.settings.windowed)
        self._apply()

    @property
    def phones(self) -> "Phones | None":
        return self.phone_switch.phones

    def stir(self) -> None:
        self._loop.stir()

    @property
    def language(self) -> str:
        return self.settings.language or self._system_language

    @property
    def speed(self) -> Speed:
        return self.settings.speed

    @property
    def family(self) -> Family:
        return self.controls.last_device.family

    @property
    def legend(self) -> Legend:
        typing = self.family == "keyboard" and self.controls.typing
        return Legend(self.family, STANDARD if typing else self.controls.bindings)

    @property
    def wording(self) -> object:
        """Changes whenever words that have been laid out must be laid out again."""
        return self.legend, self.language, self.settings.larger_text

    @property
    def tempo(self) -> float:
        """How fast the show runs at this moment."""
        return _RATES[self.speed] * (_HURRY if self.controls.hurrying else 1)

    def change(self, **settings: Any) -> None:
        if self.visiting:
            self._visitors_changes |= settings
        else:
            self.store.change(**settings)
            for layer in (self._overrides, self._visitors_changes):
                for name in settings:
                    layer.pop(name, None)
        self._apply()

    def forget_visitors(self) -> None:
        self._visitors_changes = {}
        self._apply()

    def _apply(self) -> None:
        self.settings = settings = self.store.current.but(**self._overrides | self._visitors_changes)
        self.audio.set_volumes(settings.music / FULL_VOLUME, settings.effects / FULL_VOLUME)
        self.controls.bindings = Bindings.restored(settings.bindings)
        self.display.canvas.enlarge_text(settings.larger_text)
        self.stage.calm = settings.reduced_motion
        self._loop.set_up_display(display_setup(settings))


class Screen(Scene):
    """A scene of this console, speaking the console's language and, if given one, a game's."""

    hints_have_reached = 0.0
    """The furthest to the right that a row of hints has been drawn on it."""

    def __init__(self, console: Console, pack: "Pack | None" = None) -> None:
        super().__init__()
        self.console = console
        self.speak_for(pack)

    @property
    def calm(self) -> bool:
        return self.console.settings.reduced_motion

    def interpolate(self, alpha: float) -> None:
        self.timeline.calm = self.calm
        super().interpolate(alpha)

    def speak_for(self, pack: "Pack | None") -> None:
        self._pack_of_words = pack
        if pack:
            self.console.display.canvas.add_fonts(pack.fonts, first=True)

    def say(self, phrase: str | Phrase, /, **args: str | int | Phrase) -> str:
        pack, code = self._pack_of_words, self.console.language
        catalog = pack.catalog(code, NAME_MARKS) if pack else Catalog(code, None, NAME_MARKS)
        return catalog.say(phrase, **args)


def marked(name: str) -> str:
    """A name on its own, marked as `Screen.say` marks one within a sentence."""
    return name.join(NAME_MARKS)
