"""The host's switches in a race of couples."""

from collections.abc import Callable, Sequence
from functools import partial

from game.rules.race.host import CallLastRound, SetSwapRule
from game.rules.race.state import SWAP_RULES
from game.scenes.kit.console import Console
from game.scenes.kit.screens import Line
from game.scenes.kit.widgets import cycle
from game.scenes.play.pause import PauseMenu
from game.scenes.race.comfort import CouplePicker
from game.scenes.race.comings_and_goings import LateArrival, Leavers
from game.table.race import RaceTable


class CouplesPauseMenu(PauseMenu):
    def __init__(self, console: Console, table: RaceTable, abandon: Callable[[], None]) -> None:
        super().__init__(console, table, abandon)
        self._race = table

    def game_lines(self) -> Sequence[Line]:
        console, table, say = self.console, self._race, self.say
        standing = table.view().standing
        swaps = Line(
            "swaps",
            "🔁",
            say("options.swaps.title"),
            value=say(f"options.swaps.{standing.swaps}"),
            adjust=lambda step: table.act(SetSwapRule(cycle(SWAP_RULES, standing.swaps, step))),
            help=say(f"options.swaps.{standing.swaps}_help"),
        )
        return [
            *([swaps] if "swaps" in table.options else []),
            Line(
                "last_round",
                "🏁",
                say("pause.last_round"),
                value=say("common.yes" if standing.last_round else "common.no"),
                adjust=lambda _: table.act(CallLastRound(not standing.last_round)),
                help=say("pause.last_round_help", number=standing.round),
            ),
            self.opens(
                "comfort", "🌼", partial(CouplePicker, console, table), "comfort.title", "comfort.help"
            ),
            self.opens(
                "join", "🙋", partial(LateArrival, console, table, self.resume), "join.title", "join.help"
            ),
            self.opens(
                "leave", "👋", partial(Leavers, console, table, self.resume), "leave.title", "leave.help"
            ),
        ]
