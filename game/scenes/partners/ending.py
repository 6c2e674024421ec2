"""The winning team."""

from collections.abc import Sequence

from game.arcade.graphics.canvas import BOTTOM, Canvas, Placed
from game.arcade.graphics.label import Label
from game.engine.text import joined
from game.rules.partners.board import LANE, team_of
from game.scenes.kit import theme, widgets
from game.scenes.kit.characters import draw_alive
from game.scenes.kit.console import Console
from game.scenes.kit.menu import Item
from game.scenes.kit.places import Place
from game.scenes.play.ending import Choices, LastScreen
from game.table.partners.table import PartnersTable


class PartnersEnding(LastScreen):
    def __init__(self, console: Console, table: PartnersTable, choices: Choices) -> None:
        super().__init__(console, choices, table.pack, "fanfare")
        self._standing = standing = table.view().standing
        self.place = Place(table.pack.map)
        self._winners = [person for person in standing.people if team_of(person.seat) == standing.winners]
        self._losers = [person for person in standing.people if person not in self._winners]

    def build(self) -> tuple[Sequence[Placed], Sequence[Item]]:
        say, standing = self.say, self._standing
        winners, losers = (
            joined(*(one.label for one in team), by="list.couple") for team in (self._winners, self._losers)
        )
        got_in = sum(place in LANE for person in self._losers for place in standing.position[person.seat])
        fixed = [
            self.heading(say("ceremony.team_wins", team=winners)),
            self.subheading(say("ceremony.all_in", count=standing.round)),
            Placed(theme.ui_art("trophy", 300, 360), theme.MIDDLE, 620, BOTTOM),
            Placed(theme.sheet(1300, 120), theme.MIDDLE, 790),
            Placed(
                Label(say("ceremony.runners_up", couple=losers, count=got_in), theme.BODY, 960), 1080, 790
            ),
        ]
        for side, person in zip((-1, 1), self._winners, strict=True):
            fixed.append(Placed(widgets.name_tag(None, person.label, 420), theme.MIDDLE + side * 380, 668))
        return fixed, self.choice_items()

    def draw_between(self, canvas: Canvas) -> None:
        for side, person in zip((-1, 1), self._winners, strict=True):
            draw_alive(canvas, self.timeline, person.piece, 340, theme.MIDDLE + side * 380, 630, "cheer")
        for index, person in enumerate(self._losers):
            draw_alive(canvas, self.timeline, person.piece, 100, 390 + index * 104, 846, "sulk")
