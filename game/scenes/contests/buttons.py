"""The one button that each player has: any on a pad, a phone's screen, or one key."""

import pygame

from game.arcade.graphics.canvas import Sprite
from game.arcade.graphics.sprites import Emoji
from game.arcade.input.buttons import KEYBOARD, Button, Input, Point, Press, RawPress
from game.rules.contests.programme import CONTESTS, fits
from game.scenes.kit.console import Console, Screen
from game.scenes.kit.glyphs import Legend
from game.table.heats import Heat, Player, Starter, in_heats
from game.table.party import is_phone

# From left to right, and far enough apart for four people's hands.
_KEYS = {
    1: (pygame.K_SPACE,),
    2: (pygame.K_a, pygame.K_l),
    3: (pygame.K_a, pygame.K_SPACE, pygame.K_l),
    4: (pygame.K_a, pygame.K_SPACE, pygame.K_l, pygame.K_RETURN),
}
_THE_CONSOLES = (Button.PAUSE, Button.HELP, Button.FULL_SCREEN)


def button_of(console: Console, device: int | None) -> int | None:
    """Somebody whose pad has gone shares a button. A phone that is only locked can be woken in time."""
    is_there = console.phones if is_phone(device) else device in [one.id for one in console.controls.devices]
    return device if is_there else None


def heats_at(console: Console, players: list[Player], turn: int = 0) -> list[Heat]:
    """The keyboard may be out of reach, so it counts only once touched, or if there is no other way."""
    pads = [pad.id for pad in console.controls.pads.devices]
    heats = in_heats(players, pads, KEYBOARD in console.controls.used, turn)
    if console.visiting or any(fits(kind, len(players), len(heats)) for kind in CONTESTS.values()):
        return heats
    return in_heats(players, pads, True, turn)


def _keys_of(heat: Heat) -> tuple[int, ...]:
    return _KEYS.get(sum(one.device == KEYBOARD.id for one in heat), ())


def lane_of(heat: Heat, event: Input) -> int | None:
    """Somebody who has the keyboard to themselves can press any key, or click."""
    keys = _keys_of(heat)
    if isinstance(event, Point) and event.clicked and len(keys) == 1:
        event = RawPress(KEYBOARD, keys[0])
    if not isinstance(event, Press | RawPress) or (
        isinstance(event, Press) and event.button in _THE_CONSOLES
    ):
        return None
    for lane, one in enumerate(heat):
        if one.device == event.device.id and (
            event.device != KEYBOARD or len(keys) == 1 or keys[one.key] == event.code
        ):
            return lane
    return None


def picture_of(screen: Screen, heat: Heat, starter: Starter) -> Sprite:
    controls = screen.console.controls
    if starter.device == KEYBOARD.id:
        return Legend("keyboard", controls.bindings).cap(_keys_of(heat)[starter.key], screen.say)
    if pad := next((one for one in controls.pads.devices if one.id == starter.device), None):
        return Legend(pad.family, controls.bindings).control(Button.CONFIRM, screen.say)
    return Emoji("📱" if is_phone(starter.device) else "🤖" if starter.player.bot else "🎮", 40)
