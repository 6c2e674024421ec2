"""The host's switches for the phones, beside an invitation that can be scanned from the sofa."""

from collections.abc import Callable, Sequence
from functools import partial

from game.arcade.graphics.canvas import LEFT, Placed
from game.arcade.graphics.label import Label
from game.engine.protocol import Refused
from game.scenes.kit import theme, widgets
from game.scenes.kit.console import Console, marked
from game.scenes.kit.menu import Item
from game.scenes.kit.screens import Line, MenuScreen, Message, ask_first
from game.scenes.phones.invitation import invitation
from game.table.names import introduce
from game.table.remote import ListedPhone, Phones
from game.table.table import AnyTable

_LIST_X, _LIST_WIDTH = 1270, 1020


def turn_on_phones(console: Console) -> bool:
    """Or says on screen why not."""
    try:
        console.phone_switch.turn_on()
    except Refused as refusal:
        console.stage.push(Message(console, refusal.reason))
    return console.phones is not None


def open_phones(console: Console) -> None:
    if turn_on_phones(console):
        console.stage.push(PhonesOverlay(console))


class PhonesOverlay(MenuScreen):
    overlay = True

    def __init__(self, console: Console, until_seated: AnyTable | None = None) -> None:
        """With a table, it closes by itself once everybody there has a phone."""
        super().__init__(console)
        assert console.phones is not None
        self._phones, self._table = console.phones, until_seated

    def step(self, seconds: float) -> None:
        super().step(seconds)
        if table := self._table:
            waiting = (one for one in table.present if not one.bot)
            if all(table.devices.get(one.seat) in self._phones.here for one in waiting):
                self.back()

    def _lines(self) -> list[Line]:
        phones, say, stage = self._phones, self.say, self.console.stage
        here = sum(guest.here for guest in phones.guests)
        lines = [
            Line(
                "done",
                "🎲" if self._table else "✅",
                say("lobby.start" if self._table else "common.done"),
                self.back,
            ),
            Line(
                "guests",
                "🙋",
                say("phones.guests"),
                lambda: stage.push(GuestList(self.console, phones)),
                say("phones.connected", count=here),
            ),
            Line(
                "lock",
                "🔒",
                say("phones.lock"),
                value=say("common.yes" if phones.locked else "common.no"),
                adjust=lambda _: phones.lock(not phones.locked),
            ),
        ]
        if not self.console.visiting:
            host = phones.address.rpartition(":")[0]
            lines.append(Line("address", "🌐", say("phones.address"), value=host, adjust=self._next_address))
            lines.append(
                Line("off", "📴", say("phones.off"), partial(self._if_sure, "phones_off", self._turn_off))
            )
        return lines

    def build(self) -> tuple[Sequence[Placed], Sequence[Item]]:
        lines, left = self._lines(), _LIST_X - _LIST_WIDTH / 2
        causes = (
            self.say(f"phones.cause.{name}", port=self._phones.port)
            for name in ("network", "guests", "firewall")
        )
        fixed = [
            Placed(theme.sheet(1728, 900), theme.MIDDLE, 506),
            *invitation(self, self._phones, 420, 110, 580),
            Placed(Label(self.say("phones.title"), theme.TITLE, _LIST_WIDTH), _LIST_X, 122),
            Placed(Label(self.say("phones.trouble"), theme.HEADING, _LIST_WIDTH), left, 666, LEFT),
            *(
                Placed(Label(cause, theme.NOTE, _LIST_WIDTH, 80, align=0), left, 738 + 80 * row, LEFT)
                for row, cause in enumerate(causes)
            ),
        ]
        areas = widgets.grid(len(lines), 1, _LIST_X, 400, (_LIST_WIDTH, 80), 10)
        return fixed, [
            widgets.list_row(line.id, line.icon, line.text, area, line.choose, line.value, line.adjust)
            for line, area in zip(lines, areas, strict=True)
        ]

    def _if_sure(self, topic: str, go_ahead: Callable[[], None]) -> None:
        """With no guests, there is nothing to lose."""
        if self._phones.guests:
            ask_first(self.console, topic, go_ahead)
        else:
            go_ahead()

    def _next_address(self, step: int) -> None:
        if self._phones.has_other_addresses:
            self._if_sure("address", partial(self._change_address, step))

    def _change_address(self, step: int) -> None:
        try:
            self._phones.other_address(step)
        except Refused as refusal:
            self.console.stage.push(Message(self.console, refusal.reason))

    def _turn_off(self) -> None:
        self.console.phone_switch.turn_off()
        self.back()


class GuestList(MenuScreen):
    overlay = True

    def __init__(self, console: Console, phones: Phones) -> None:
        super().__init__(console)
        self._phones = phones

    def build(self) -> tuple[Sequence[Placed], Sequence[Item]]:
        guests = self._phones.guests
        help = self.say("phones.remove_help" if guests else "phones.nobody")
        fixed = [
            Placed(theme.sheet(1728, 900), theme.MIDDLE, 506),
            Placed(Label(self.say("phones.guests"), theme.TITLE, 1600), theme.MIDDLE, 116),
            Placed(Label(help, theme.BODY, 1600, 60), theme.MIDDLE, 186),
        ]
        areas = widgets.grid(len(guests), 4, theme.MIDDLE, 534, (404, 68), 8)
        return fixed, [
            widgets.button(
                "done", self.say("common.done"), widgets.box(theme.MIDDLE, 892, 404, 76), self.back
            ),
            *(
                widgets.button(
                    f"guest-{guest.device}",
                    marked(introduce(guest.name, ()).label),
                    area,
                    partial(self._ask_to_remove, guest),
                    "📱" if guest.here else "📵",
                    theme.NAME,
                )
                for guest, area in zip(guests, areas, strict=True)
            ),
        ]

    def _ask_to_remove(self, guest: ListedPhone) -> None:
        name = introduce(guest.name, ()).label
        ask_first(self.console, "remove_guest", partial(self._remove, guest.device), name)

    def _remove(self, device: int) -> None:
        self._phones.remove(device)
        self.console.audio.play("leave")
