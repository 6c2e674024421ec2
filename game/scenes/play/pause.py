"""The pause menu that every game has."""

from collections.abc import Callable, Sequence
from functools import partial

from game.arcade.graphics.canvas import Placed
from game.arcade.graphics.label import Label
from game.scenes.front.how_to_play import HowToPlay
from game.scenes.front.settings import SettingsOverlay
from game.scenes.kit import theme, widgets
from game.scenes.kit.console import Console, marked
from game.scenes.kit.devices import device_name
from game.scenes.kit.menu import Item
from game.scenes.kit.screens import Confirm, Line, ListOverlay, MenuScreen
from game.table.table import AnyTable


class PauseMenu(ListOverlay):
    def __init__(self, console: Console, table: AnyTable, abandon: Callable[[], None]) -> None:
        super().__init__(console, table.pack)
        self._table, self._abandon = table, abandon

    def title(self) -> str:
        return self.say("pause.title")

    def game_lines(self) -> Sequence[Line]:
        """What a game adds while it is still being played."""
        return ()

    def lines(self) -> Sequence[Line]:
        console, table = self.console, self._table
        devices = self.opens(
            "devices", "🎮", partial(Controllers, console, table), "devices.title", "devices.pause_help"
        )
        return [
            Line("resume", "▶️", self.say("pause.resume"), self.back),
            self.opens("how", "📖", partial(HowToPlay, console, table.pack), "how.title"),
            *(self.game_lines() if table.view().prompts else ()),
            *([devices] if len(console.controls.devices) > 1 else []),
            self.opens("settings", "⚙️", partial(SettingsOverlay, console), "settings.title"),
            self.opens("abandon", "🚪", partial(Confirm, console, "abandon", self._abandon), "pause.abandon"),
        ]

    def resume(self) -> None:
        stage = self.console.stage
        stage.pop_to(stage.scenes[stage.scenes.index(self) - 1])


class Controllers(MenuScreen):
    """Who holds each seat. Confirming on one takes it over, with whichever device confirmed."""

    overlay = True

    def __init__(self, console: Console, table: AnyTable) -> None:
        super().__init__(console)
        self._table = table

    def build(self) -> tuple[Sequence[Placed], Sequence[Item]]:
        people = [person for person in self._table.people if not person.bot][-24:]
        size = (420, 104) if len(people) > 4 else (340, 410)
        areas = widgets.grid(len(people), 4, theme.MIDDLE, 580, size, 12)
        fixed = [
            self.heading(self.say("devices.title")),
            Placed(Label(self.say("devices.help"), theme.BODY, 1700), theme.MIDDLE, 180),
        ]
        return fixed, [
            widgets.person_tile(
                f"seat-{person.seat}",
                area,
                person.piece,
                marked(person.label),
                device_name(self, self._table.claims.get(person.seat)),
                partial(self._toggle, person.seat),
            )
            for person, area in zip(people, areas, strict=True)
        ]

    def _toggle(self, seat: int) -> None:
        claims, device = self._table.claims, self.console.controls.last_device.id
        if claims.pop(seat, None) != device:
            claims[seat] = device
