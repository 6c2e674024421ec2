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
from game.scenes.front.how_to_play import HowToPlay
from game.scenes.front.options import OptionsOverlay
from game.scenes.front.settings import SettingsOverlay
from game.scenes.front.shelf import ShelfScreen
from game.scenes.kit import hints, theme, widgets
from game.scenes.kit.console import Console
from game.scenes.kit.hints import Hint
from game.scenes.kit.menu import Item
from game.table.seating import PIECES, blank_entry
from game.table.sign_up_sheet import SignUpSheet

_MOST_VISITORS = 6


def sheet_for(pack: Pack, visitors: int, chosen: dict[str, str] | None = None) -> SignUpSheet:
    """Bots make up the fewest that the game takes, and nobody plays alone."""
    size = max(pack.entrants[0], visitors, min(2, pack.entrants[-1]))
    sheet = SignUpSheet(
        pack, [blank_entry(pack, PIECES[n], n >= visitors) for n in range(size)], chosen or {}
    )
    if sheet.fixed_size:
        sheet.set_bot_count(0)
        sheet.set_bot_count(size - visitors)
    return sheet


def minutes_alone(pack: Pack) -> int:
    return sheet_for(pack, 1).likely_minutes


class KioskShelf(ShelfScreen):
    def __init__(self, console: Console, config: Config, start: Callable[[SignUpSheet], None]) -> None:
        def ask_how_many(pack: Pack) -> None:
            console.stage.push(HowMany(console, pack, start))

        super().__init__(console, sorted(config.packs, key=minutes_alone), ask_how_many)
        self._config = config
        self.hints = (Hint(Button.UP, "shelf.browse"), Hint(Button.CONFIRM, "title.play"))

    def build(self) -> tuple[Sequence[Placed], Sequence[Item]]:
        fixed, items = super().build()
        more_languages = len(self.console.languages) > 1
        self.hints = (*self.hints[:2], *[Hint(Button.BACK, "kiosk.language")] * more_languages)
        if sign := event_sign(self._config, replace(theme.TITLE, size=52, smallest=30), 1300, 84):
            fixed = [*fixed, Placed(sign, theme.SAFE_RIGHT, theme.SAFE_TOP + 42, RIGHT)]
        return fixed, items

    def facts(self, pack: Pack) -> tuple[str, str]:
        players = self.say("shelf.couples", min=1, max=min(_MOST_VISITORS, pack.entrants[-1]))
        return "👥 " + players, "⏱️ " + self.say("shelf.about", minutes=minutes_alone(pack))

    def tag(self, pack: Pack) -> Pill:
        words = "⏱️ " + self.say("kiosk.minutes", minutes=minutes_alone(pack))
        return Pill(Label(words, theme.inked(theme.NAME), 260), theme.chip(56, 0, theme.CREAM))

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
        super().__init__(console, pack)
        self._sheet, self._start = sheet_for(pack, 1), start
        self.hints = (hints.CHOOSE, hints.SELECT, hints.BACK)

    def build(self) -> tuple[Sequence[Placed], Sequence[Item]]:
        say, sheet, stage = self.say, self._sheet, self.console.stage
        key = "kiosk.couples" if sheet.pack.couples else "kiosk.players"
        buttons: list[tuple[str, str, Callable[[], None]]] = [
            (f"players-{count}", say(key, count=count), partial(self._begin, count))
            for count in range(1, min(_MOST_VISITORS, sheet.pack.entrants[-1]) + 1)
        ]
        if any(choices[1:] for choices in sheet.pack.options.values()):
            buttons.append(
                ("options", say("options.title"), lambda: stage.push(OptionsOverlay(self.console, sheet)))
            )
        width = min(380, 1580 / len(buttons) - 12)
        areas = widgets.grid(len(buttons), len(buttons), theme.MIDDLE, 884, (width, 92), 12)
        style = replace(theme.BUTTON, size=42)
        return self.page(), [
            widgets.button(id, words, area, choose, style=style)
            for (id, words, choose), area in zip(buttons, areas, strict=True)
        ]

    def _begin(self, visitors: int) -> None:
        self._start(sheet_for(self._sheet.pack, visitors, self._sheet.options))
