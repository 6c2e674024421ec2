"""Devices as people know them: the keyboard, pads by number, and phones."""

from game.arcade.input.buttons import KEYBOARD
from game.scenes.kit.console import Console, Screen
from game.table.party import is_phone


def phone_is_here(console: Console, device: int) -> bool:
    return console.phones is not None and device in console.phones.here


def device_name(screen: Screen, device: int | None, short: bool = False) -> str:
    if device is not None and is_phone(device):
        here = phone_is_here(screen.console, device)
        return ("📱" if here else "📵") + (
            "" if short else " " + screen.say("phones.phone" if here else "phones.gone")
        )
    ids = [device.id for device in screen.console.controls.devices]
    if device not in ids:
        return "" if short else screen.say("devices.any")
    if device == KEYBOARD.id:
        return "⌨️" if short else screen.say("devices.keyboard")
    return screen.say("devices.short_pad" if short else "devices.pad", number=ids.index(device))
