"""Devices as people know them: the keyboard, and pads by number."""

from game.arcade.input.buttons import KEYBOARD
from game.scenes.kit.console import Screen


def device_name(screen: Screen, device: int | None, short: bool = False) -> str:
    ids = [device.id for device in screen.console.controls.devices]
    if device not in ids:
        return "" if short else screen.say("devices.any")
    if device == KEYBOARD.id:
        return "⌨️" if short else screen.say("devices.keyboard")
    return screen.say("devices.short_pad" if short else "devices.pad", number=ids.index(device))
