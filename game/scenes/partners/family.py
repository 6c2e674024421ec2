"""Partners, as the screens around a game see it."""

from collections.abc import Callable, Mapping
from dataclasses import replace
from typing import ClassVar

from game.arcade.graphics.scenery import Scenery
from game.engine.text import joined
from game.packs.partners.pack import PartnersPack
from game.rules.partners.board import SEATS
from game.scenes.kit.console import Console, Screen
from game.scenes.kit.screens import Line
from game.scenes.partners.board import TableBoard
from game.scenes.partners.ending import PartnersEnding
from game.scenes.partners.scene import PartnersScene
from game.scenes.partners.vignettes import option_picture
from game.scenes.play.ending import Choices, GuardedScreen
from game.scenes.play.family import FamilyScreens
from game.table.partners.table import PartnersTable
from game.table.seating import PIECES, seat
from game.table.sign_up_sheet import SignUpSheet
from game.table.skins import naming


class PartnersScreens(FamilyScreens[PartnersPack]):
    scene = PartnersScene
    option_icons: ClassVar = {
        "length": "⏱️",
        "spare-partner": "🤝",
        "bounce": "↩️",
        "exact-goal": "🎯",
        "hands": "👀",
        "bots": "🤖",
        "play-along": "🔮",
    }

    def board(self, options: Mapping[str, str] | None = None) -> Scenery:
        return TableBoard(self.pack, PIECES[: len(SEATS)])

    def summary(self, screen: Screen, sheet: SignUpSheet) -> str:
        labels = [
            one.people[0].label for one in seat(sheet.entries, naming(sheet.pack, screen.console.language))
        ]
        sun, moon = (joined(*(labels[n] for n in team), by="list.couple") for team in self.pack.teams)
        return screen.say("lobby.teams", sun=sun, moon=moon, minutes=sheet.likely_minutes)

    def option_line(self, screen: Screen, sheet: SignUpSheet, name: str) -> Line:
        picture = option_picture(name, sheet.options[name])
        return replace(super().option_line(screen, sheet, name), picture=picture)

    def open_ending(
        self, console: Console, table: PartnersTable, choices: Choices, show: Callable[[GuardedScreen], None]
    ) -> None:
        show(PartnersEnding(console, table, choices))
