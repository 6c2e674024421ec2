"""Where a visitor starts: two presses to a game, with no names, and a bot for company."""

from collections.abc import Callable, Sequence
from dataclasses import replace
from functools import partial

from game.arcade.graphics.canvas import RIGHT, Placed
from game.arcade.graphics.label import Label
from game.arcade.graphics.sprites import Pill
from game.arcade.input.buttons import Button
from game.kiosk.config import Config
from game.kiosk.signs import event_sign
from game.packs.pack import Pack
from game.scenes.families import screens_for
from game.scenes.front.options import OptionsOverlay
from game.scenes.front.shelf import ShelfScreen
from game.scenes.help.how_to_play import HowToPlay
from game.scenes.kit import hints, theme, widgets
from game.scenes.kit.console import Console
from game.scenes.kit.hints import Hint
from game.scenes.kit.menu import Item
from game.scenes.settings.overlay import SettingsOverlay
from game.table.sign_up_sheet import SignUpSheet

_MOST_VISITORS = 6


def _sizes(pack: Pack) -> range:
    return range(1, min(_MOST_VISITORS, pack.entrants[-1]) + 1)


def _shortest(pack: Pack) -> int:
    return SignUpSheet.for_people(pack, 1).likely_minutes


class KioskShelf(ShelfScreen):
    def __init__(self, console: Console, config: Config, start: Callable[[SignUpSheet], None]) -> None:
        def ask_how_many(pack: Pack) -> None:
            console.stage.push(HowMany(console, pack, start))

        super().__init__(console, sorted(config.packs, key=_shortest), ask_how_many)
        self._config = config
        self._tags: dict[tuple[str, str], Pill] = {}
        self.hints = (Hint(Button.UP, "shelf.browse"), Hint(Button.CONFIRM, "title.play"))

    def build(self) -> tuple[Sequence[Placed], Sequence[Item]]:
        fixed, items = super().build()
        more_languages = len(self.console.languages) > 1
        self.hints = (*self.hints[:2], *[Hint(Button.BACK, "kiosk.language")] * more_languages)
        if sign := event_sign(self._config, replace(theme.TITLE, size=52, smallest=30), 1300, 84):
            fixed = [*fixed, Placed(sign, theme.SAFE_RIGHT, theme.SAFE_TOP + 42, RIGHT)]
        return fixed, items

    def facts(self, pack: Pack) -> tuple[str, str]:
        players = self.say("shelf.couples", min=1, max=_sizes(pack)[-1])
        return "👥 " + players, self.length(pack, _sizes(pack))

    def tag(self, pack: Pack) -> Pill:
        key = (pack.id, self.console.language)
        if key not in self._tags:
            label = Label(self.length(pack, _sizes(pack), "kiosk"), theme.inked(theme.NAME), 280)
            self._tags[key] = Pill(label, theme.chip(56, 0, theme.CREAM))
        return self._tags[key]

    def press(self, button: Button) -> None:
        console = self.console
        if button is Button.BACK and len(console.languages) > 1:
            spoken = console.language if console.language in console.languages else console.languages[-1]
            console.change(language=widgets.cycle(console.languages, spoken, 1))
            console.audio.play("move")
        elif button is Button.PAUSE:
            console.stage.push(SettingsOverlay(console))


class HowMany(HowToPlay):
    """The first page of the rules, over one button for each number of players."""

    def __init__(self, console: Console, pack: Pack, start: Callable[[SignUpSheet], None]) -> None:
        super().__init__(console, pack, screens_for(pack).scene.vignettes)
        self._sheet, self._start = SignUpSheet.for_people(pack, 1), start
        self.hints = (hints.CHOOSE, hints.SELECT, hints.BACK)

    def build(self) -> tuple[Sequence[Placed], Sequence[Item]]:
        say, sheet, stage = self.say, self._sheet, self.console.stage
        key = "kiosk.couples" if sheet.pack.couples else "kiosk.players"
        buttons: list[tuple[str, str, str, Callable[[], None]]] = []
        for count in _sizes(sheet.pack):
            seated = SignUpSheet.for_people(sheet.pack, count, sheet.options)
            length = "⏱️ " + say("kiosk.about", minutes=seated.likely_minutes)
            buttons.append((f"players-{count}", say(key, count=count), length, partial(self._start, seated)))
        if any(choices[1:] for choices in sheet.pack.options.values()):
            buttons.append(
                ("options", say("options.title"), "", lambda: stage.push(OptionsOverlay(self.console, sheet)))
            )
        width = min(380, 1580 / len(buttons) - 12)
        areas = widgets.grid(len(buttons), len(buttons), theme.MIDDLE, 884, (width, 108), 12)
        return self.page(), [
            widgets.tile(id, area, partial(_two_lines, words, note, width), choose)
            for (id, words, note, choose), area in zip(buttons, areas, strict=True)
        ]


def _two_lines(words: str, note: str, width: float, ink: widgets.Ink) -> list[Placed]:
    heading = Placed(Label(words, ink(replace(theme.BUTTON, size=42)), width - 28, 52), width / 2, 50)
    if not note:
        return [heading]
    return [heading._replace(y=32), Placed(Label(note, ink(theme.SMALL), width - 28, 38), width / 2, 76)]
