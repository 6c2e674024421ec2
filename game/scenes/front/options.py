"""A game's options, before it starts."""

from collections.abc import Sequence
from functools import partial

from game.engine.text import joined
from game.language.catalog import Catalog
from game.packs.pack import AUTO, RacePack
from game.scenes.kit.console import Console, Screen
from game.scenes.kit.screens import Line, ListOverlay
from game.scenes.kit.widgets import climb
from game.scenes.partners.vignettes import option_picture
from game.table.seating import seat
from game.table.sign_up_sheet import SignUpSheet

_ICONS = {
    "board": "🗺️", "level": "🌶️", "swaps": "🔁", "last-declaration": "💌",
    "difficulty": "🌡️", "open-questions": "💬", "either-friend": "🤝",
    "spare-partner": "🤝", "bounce": "↩️", "hands": "👀", "bots": "🤖",
}  # fmt: skip


def summary(screen: Screen, sheet: SignUpSheet) -> str:
    """Who plays, on what, and for how long."""
    if board := sheet.board:
        squares = len(board.squares) - 1
        return screen.say(
            "lobby.summary", couples=len(sheet.entries), squares=squares, minutes=sheet.likely_minutes
        )
    labels = [party.guests[0].label for party in seat(sheet.entries, Catalog(screen.console.language))]
    sun, moon = (joined(*labels[team::2], by="list.couple") for team in (0, 1))
    return screen.say("lobby.teams", sun=sun, moon=moon, minutes=sheet.likely_minutes)


class OptionsOverlay(ListOverlay):
    def __init__(self, console: Console, sheet: SignUpSheet) -> None:
        super().__init__(console, sheet.pack)
        self._sheet = sheet
        self._offered = {name: choices for name, choices in sheet.pack.options.items() if choices[1:]}

    def title(self) -> str:
        return self.say("options.title")

    def lines(self) -> Sequence[Line]:
        return [*map(self._line, self._offered), self.done()]

    def _line(self, name: str) -> Line:
        sheet, say, choice = self._sheet, self.say, self._sheet.options[name]
        adjust = partial(self._step, name)
        if isinstance(sheet.pack, RacePack) and (switch := sheet.pack.switches.get(name)):
            value = say("common.yes" if choice == "on" else "common.no")
            help = say(switch.help) if switch.help else ""
            return Line(name, switch.icon, say(switch.title), value=value, adjust=adjust, help=help)
        if name == "board" and sheet.board:
            title = sheet.board.title
            value = say("options.board.auto", board=title) if choice == AUTO else say(title)
            help = summary(self, sheet)
        else:
            value, help = say(f"options.{name}.{choice}"), say(f"options.{name}.{choice}_help")
        return Line(
            name,
            _ICONS[name],
            say(f"options.{name}.title"),
            value=value,
            adjust=adjust,
            help=help,
            picture=option_picture(name, choice == "on"),
        )

    def _step(self, name: str, step: int) -> None:
        self._sheet.options[name] = climb(self._offered[name], self._sheet.options[name], step)
