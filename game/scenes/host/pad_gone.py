"""A pad or a phone has gone. Nothing moves on, and no seat changes hands, until somebody says so."""

from collections.abc import Sequence

from game.arcade.graphics.canvas import Canvas, Placed
from game.arcade.graphics.label import Label
from game.arcade.graphics.sprites import Emoji
from game.arcade.input.buttons import KEYBOARD, Button, Input, Point, Press
from game.arcade.input.guard import MashGuard
from game.engine.text import joined
from game.scenes.kit import theme
from game.scenes.kit.characters import draw_alive
from game.scenes.kit.console import Console
from game.scenes.kit.devices import phone_is_here
from game.scenes.kit.hints import Hint
from game.scenes.kit.menu import Item
from game.scenes.kit.screens import MenuScreen, notice
from game.scenes.phones.invitation import QrCode
from game.table.table import AnyTable


class PadGone(MenuScreen):
    overlay = True

    def __init__(self, console: Console, table: AnyTable, seats: Sequence[int]) -> None:
        """With no seats, it was a pad that everybody shared."""
        super().__init__(console, table.pack)
        self._table, self._seats = table, seats
        self._phones = [table.devices[seat] for seat in seats if table.on_a_phone(seat)]
        self._room = console.phones if self._phones else None
        """That which a lost phone can come back to."""
        self._refused = False
        self._guard = MashGuard()
        self.hints = (
            (
                Hint(Button.CONFIRM, "gone.take"),
                Hint(Button.BACK, "phones.wait" if self._phones else "gone.share"),
            )
            if seats
            else ()
        )
        self.hints = self.hints or (Hint(Button.CONFIRM, "play.continue"),)
        console.audio.play("notice")

    def build(self) -> tuple[Sequence[Placed], Sequence[Item]]:
        say, labels = self.say, [self._table.people[seat].label for seat in self._seats[:3]]
        title = say("gone.whose", names=joined(*labels)) if labels else say("gone.shared")
        how = say("gone.how" if labels else "gone.shared_how")
        if self._phones:
            title, how = say("phones.whose_away", names=joined(*labels)), say("phones.away_how")
        fixed = [
            Placed(theme.sheet(1560, 760), theme.MIDDLE, 500),
            Placed(Label(title, theme.TITLE, 1460), theme.MIDDLE, 204),
            Placed(Label(how, theme.BODY, 1400, 140), theme.MIDDLE, 720),
        ]
        if self._room:
            fixed.append(Placed(QrCode(self._room.qr, 370), theme.MIDDLE + 220, 450))
        return [*fixed, *[notice(say("gone.taken"), 820, 1400)] * self._refused], []

    def handle(self, event: Input) -> None:
        if isinstance(event, Point) and event.clicked:
            event = Press(Button.BACK, KEYBOARD)
        if not isinstance(event, Press) or event.button not in (Button.CONFIRM, Button.BACK):
            return
        # Whoever was in the middle of pressing something must not take a seat by accident.
        if not self._guard.admit():
            return
        device, table = event.device, self._table
        taking = event.button is Button.CONFIRM and bool(self._seats)
        if self._phones and not taking:
            self.back()
            return
        if taking and not self._phones and device != KEYBOARD and device.id in table.devices.values():
            self.console.audio.play("deny")
            self._refused = True
            self.refresh()
            return
        table.claim(self._seats, device.id if taking else None)
        self.console.controls.pads.rumble(device.id)
        self.console.audio.play("join")
        self.back()

    def step(self, seconds: float) -> None:
        super().step(seconds)
        self._guard.step(seconds)
        # That may be another phone, which has been given the seat meanwhile.
        holders = (self._table.devices.get(seat) for seat in self._seats if self._phones)
        is_back = any(phone and phone_is_here(self.console, phone) for phone in holders)
        if self._seats and not self._phones:  # A party knows its pads again when they wake.
            is_back = self._table.devices.get(self._seats[0]) in [
                one.id for one in self.console.controls.devices
            ]
        playing = {one.seat for one in self._table.present if not one.bot}
        if is_back or (self._seats and playing.isdisjoint(self._seats)):
            self.back()

    def draw_between(self, canvas: Canvas) -> None:
        piece = self._table.people[self._seats[0] if self._seats else 0].piece
        draw_alive(canvas, self.timeline, piece, 240, theme.MIDDLE - 190, 590, "sulk")
        if self._room:
            return
        canvas.draw(
            Emoji("📱" if self._phones else "🎮", 220), theme.MIDDLE + 170, 470 + 8 * self.timeline.wave(1.5)
        )
        canvas.draw(Emoji("❓", 100), theme.MIDDLE + 310, 380)
