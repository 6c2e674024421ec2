"""The pause menu, with the host's switches."""

from collections.abc import Callable, Sequence
from functools import partial

from game.arcade.scene import Scene
from game.rules.race.host import CallLastRound, SetSwapRule
from game.rules.race.state import SWAP_RULES
from game.scenes.front.how_to_play import HowToPlay
from game.scenes.front.settings import SettingsOverlay
from game.scenes.kit.console import Console
from game.scenes.kit.screens import Confirm, Line, ListOverlay
from game.scenes.kit.widgets import cycle
from game.scenes.race.comfort import CouplePicker
from game.scenes.race.comings_and_goings import LateArrival, Leavers
from game.table.table import Table


class PauseMenu(ListOverlay):
    def __init__(self, console: Console, table: Table, abandon: Callable[[], None]) -> None:
        super().__init__(console, table.pack)
        self._table, self._abandon = table, abandon

    def title(self) -> str:
        return self.say("pause.title")

    def lines(self) -> Sequence[Line]:
        console, table = self.console, self._table
        return [
            Line("resume", "▶️", self.say("pause.resume"), self.back),
            self._opens("how", "📖", partial(HowToPlay, console, table.pack), "how.title"),
            *(() if table.view().standing.over else self._switches()),
            self._opens("settings", "⚙️", partial(SettingsOverlay, console), "settings.title"),
            self._opens(
                "abandon", "🚪", partial(Confirm, console, "abandon", self._abandon), "pause.abandon"
            ),
        ]

    def _switches(self) -> list[Line]:
        console, table, say = self.console, self._table, self.say
        standing = table.view().standing
        return [
            Line(
                "swaps",
                "🔁",
                say("options.swaps.title"),
                value=say(f"options.swaps.{standing.swaps}"),
                adjust=lambda step: table.act(SetSwapRule(cycle(SWAP_RULES, standing.swaps, step))),
                help=say(f"options.swaps.{standing.swaps}_help"),
            ),
            Line(
                "last_round",
                "🏁",
                say("pause.last_round"),
                value=say("common.yes" if standing.last_round else "common.no"),
                adjust=lambda _: table.act(CallLastRound(not standing.last_round)),
                help=say("pause.last_round_help", number=standing.round),
            ),
            self._opens(
                "comfort", "🌼", partial(CouplePicker, console, table), "comfort.title", "comfort.help"
            ),
            self._opens(
                "join", "🙋", partial(LateArrival, console, table, self._resume), "join.title", "join.help"
            ),
            self._opens(
                "leave", "👋", partial(Leavers, console, table, self._resume), "leave.title", "leave.help"
            ),
        ]

    def _opens(self, id: str, icon: str, scene: Callable[[], Scene], key: str, help_key: str = "") -> Line:
        help = self.say(help_key) if help_key else ""
        return Line(id, icon, self.say(key), lambda: self.console.stage.push(scene()), help=help)

    def _resume(self) -> None:
        stage = self.console.stage
        stage.pop_to(stage.scenes[stage.scenes.index(self) - 1])
