"""Where a visitor starts: two presses to a game, with no names, and a bot for company."""

from collections.abc import Callable, Sequence
from dataclasses import replace
from functools import partial

from game import data
from game.arcade.graphics.canvas import RIGHT, Placed
from game.arcade.graphics.label import Label
from game.arcade.graphics.sprites import Pill
from game.arcade.input.buttons import Button
from game.kiosk.choices import Choice, row_of_choices
from game.kiosk.circus.flow import Circus
from game.kiosk.circus.outing import MOST_VISITORS, minutes_by_size
from game.kiosk.circus.scores import today
from game.kiosk.config import Config
from game.kiosk.signs import event_sign
from game.packs.pack import Pack
from game.scenes.families import screens_for
from game.scenes.front.options import OptionsOverlay
from game.scenes.front.shelf import Attraction, ShelfScreen
from game.scenes.help.how_to_play import HowToPlay
from game.scenes.kit import hints, theme, widgets
from game.scenes.kit.console import Console
from game.scenes.kit.hints import Hint
from game.scenes.kit.menu import Item
from game.scenes.settings.overlay import SettingsOverlay
from game.table.sign_up_sheet import SignUpSheet

_COVER = data.ASSETS / "covers" / "circo.png"


def _sizes(pack: Pack) -> range:
    return range(1, min(MOST_VISITORS, pack.entrants[-1]) + 1)


def _shortest(pack: Pack) -> int:
    return SignUpSheet.for_people(pack, 1).likely_minutes


class KioskShelf(ShelfScreen):
    offers_sending = False

    def __init__(
        self, console: Console, config: Config, start: Callable[[SignUpSheet], None], circus: Circus
    ) -> None:
        def ask_how_many(pack: Pack) -> None:
            console.stage.push(HowMany(console, pack, start))

        super().__init__(console, sorted(config.packs, key=_shortest), ask_how_many)
        self._config, self._scores = config, circus.scores
        if config.has_the_circus:
            box = Attraction("circus", _COVER, self._circus_facts, self._circus_tag, circus.ask_how_many)
            self.stock = [box, *self.packs]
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
        return self._tag(pack.id, lambda: self.length(pack, _sizes(pack), "kiosk"))

    def _tag(self, id: str, words: Callable[[], str]) -> Pill:
        key = (id, self.console.language)
        if key not in self._tags:
            self._tags[key] = Pill(
                Label(words(), theme.inked(theme.NAME), 280), theme.chip(56, 0, theme.CREAM)
            )
        return self._tags[key]

    def _circus_minutes(self) -> dict[int, int]:
        controls = self.console.controls
        return minutes_by_size(today(), controls.last_device, controls.pads.devices)

    def _circus_tag(self) -> Pill:
        return self._tag("", lambda: "⏱️ " + self.say("kiosk.about", minutes=self._circus_minutes()[1]))

    def _circus_facts(self) -> tuple[str, str]:
        minutes, best = self._circus_minutes(), self._scores.best
        players = "👥 " + self.say("circus.players", count=max(minutes))
        if best:
            return players, "🏆 " + self.say("circus.best_so_far", count=best[0].total)
        return players, "⏱️ " + self.say("shelf.about", minutes=minutes[1])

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
        buttons: list[Choice] = []
        for count in _sizes(sheet.pack):
            seated = SignUpSheet.for_people(sheet.pack, count, sheet.options)
            length = "⏱️ " + say("kiosk.about", minutes=seated.likely_minutes)
            buttons.append((f"players-{count}", say(key, count=count), length, partial(self._start, seated)))
        if any(choices[1:] for choices in sheet.pack.options.values()):
            buttons.append(
                ("options", say("options.title"), "", lambda: stage.push(OptionsOverlay(self.console, sheet)))
            )
        return self.page(), row_of_choices(buttons)
