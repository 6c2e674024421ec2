"""A couple's own limits. The list of couples shows nothing of what each has chosen."""

from collections.abc import Sequence
from functools import partial
from typing import Any

from game.arcade.graphics.canvas import Placed
from game.arcade.graphics.label import Label
from game.engine.records import replace
from game.engine.text import joined
from game.rules.people import LEVELS, Comfort, strictest
from game.rules.race.host import SetComfort
from game.rules.race.state import Token
from game.rules.race.steps import couple_name
from game.scenes.kit import theme, widgets
from game.scenes.kit.console import Console, marked
from game.scenes.kit.menu import Item
from game.scenes.kit.screens import Line, ListOverlay, MenuScreen
from game.table.race import RaceTable


class CouplePicker(MenuScreen):
    overlay = True

    def __init__(self, console: Console, table: RaceTable) -> None:
        super().__init__(console)
        self._table = table

    def build(self) -> tuple[Sequence[Placed], Sequence[Item]]:
        standing = self._table.view().standing
        tokens = standing.racing
        areas = widgets.grid(len(tokens), 3 if len(tokens) > 4 else 2, theme.MIDDLE, 580, (550, 150), 16)
        fixed = [
            self.heading(self.say("comfort.pick")),
            Placed(Label(self.say("comfort.help"), theme.BODY, 1700), theme.MIDDLE, 186),
        ]
        return fixed, [
            widgets.person_tile(
                f"token-{token.id}",
                area,
                token.piece,
                marked(standing.people[token.holder].label),
                self.say("comfort.with", names=joined(*standing.labels(token.partners))),
                partial(self._open, token),
            )
            for token, area in zip(tokens, areas, strict=True)
        ]

    def _open(self, token: Token) -> None:
        self.console.stage.replace(ComfortOverlay(self.console, self._table, token))


class ComfortOverlay(ListOverlay):
    def __init__(self, console: Console, table: RaceTable, token: Token) -> None:
        super().__init__(console)
        self._table, self._token = table, token

    def title(self) -> str:
        return self.say("comfort.for", couple=couple_name(self._table.view().standing, self._token))

    def lines(self) -> Sequence[Line]:
        say, highest = self.say, self._table.settings.level
        limits = strictest([Comfort(level=highest), *map(self._table.comfort, self._token.seats)])
        levels = LEVELS[: LEVELS.index(highest) + 1]
        lines = [
            self._switch("stay_together", "🔒", "comfort.stay", limits.stay_together),
            self._switch("skip_kisses", "🤗", "comfort.no_kisses", limits.skip_kisses),
            Line(
                "level",
                "🌼",
                say("options.level.title"),
                value=say(f"options.level.{limits.level}"),
                adjust=lambda step: self._set(level=widgets.climb(levels, limits.level, step)),
                help=say(f"options.level.{limits.level}_help" if len(levels) > 1 else "comfort.mildest"),
            ),
        ]
        return [*lines, self.done()]

    def _switch(self, field: str, icon: str, key: str, on: bool) -> Line:
        value = self.say("common.yes" if on else "common.no")
        help = self.say(f"{key}_help")
        return Line(
            field, icon, self.say(key), value=value, adjust=lambda _: self._set(**{field: not on}), help=help
        )

    def _set(self, **change: Any) -> None:
        # Seat by seat, so that a limit which one of them brought from another couple is not shared out.
        for seat in self._token.seats:
            self._table.act(SetComfort((seat,), replace(self._table.comfort(seat), **change)))
