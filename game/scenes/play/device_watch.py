"""Keeps an eye on the devices at a table: which have gone, and whose turn it is to rumble."""

from collections.abc import Sequence

from game.engine.prompts import Prompt
from game.scenes.kit.console import Console
from game.table.party import is_phone
from game.table.table import AnyTable


class DeviceWatch:
    def __init__(self, console: Console, table: AnyTable) -> None:
        self._console, self._controls, self._table = console, console.controls, table
        self._asked_last: set[int] = set()
        self.look_afresh()

    def look_afresh(self) -> None:
        self._in_hand = self._controls.last_device

    def lost_pad(self) -> list[int] | None:
        """The seats of a pad that has gone. There are none if it was one that everybody shared."""
        in_hand, self._in_hand = self._in_hand, self._controls.last_device
        devices, table = self._controls.devices, self._table
        seats = table.seats_without([device.id for device in devices])
        is_lost = seats or (in_hand not in devices and not all(person.bot for person in table.people))
        return seats if is_lost else None

    def phones_away(self) -> list[int]:
        """The seats whose phones are not connected."""
        table, phones = self._table, self._console.phones
        here = phones.here if phones else ()
        gone = [seat for seat, device in table.devices.items() if is_phone(device) and device not in here]
        return [one.seat for one in table.present if one.seat in gone and not one.bot] if gone else []

    def rumble_for(self, prompts: Sequence[Prompt]) -> None:
        """Rumbles the pads whose turn has come, but not those that are in the middle of it."""
        controls, held = self._controls, self._table.devices
        seats = {seat for prompt in prompts for seat in prompt.seats}
        for device in {held.get(seat, controls.last_device.id) for seat in seats - self._asked_last}:
            controls.pads.rumble(device)
        self._asked_last = seats
