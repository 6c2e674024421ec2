"""Keys to buttons."""

import pygame

from game.arcade.input.bindings import FULL_SCREEN_KEY, STANDARD, Bindings
from game.arcade.input.buttons import KEYBOARD, Button, Edge

_FIRST_PRINTABLE, _FIRST_SPECIAL = ord(" "), 1 << 30


def key_edges(event: pygame.Event, bindings: Bindings, typing: bool) -> list[Edge]:
    key, down = event.key, event.type == pygame.KEYDOWN
    button = bindings.meaning("keyboard", key)
    if typing:
        # Letters are only letters here, so the standard keys stand in for any that are bound to them.
        printable = _FIRST_PRINTABLE <= key < _FIRST_SPECIAL
        button = None if printable else STANDARD.meaning("keyboard", key) or button
    if key == FULL_SCREEN_KEY or (key == pygame.K_RETURN and getattr(event, "mod", 0) & pygame.KMOD_ALT):
        button = Button.FULL_SCREEN
    return [Edge(KEYBOARD, f"key {key}", button, down, key)]
