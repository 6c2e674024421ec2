"""Keys to buttons."""

import pygame

from game.arcade.input.buttons import KEYBOARD, Button, Edge

KEYS = {
    pygame.K_UP: Button.UP,
    pygame.K_DOWN: Button.DOWN,
    pygame.K_LEFT: Button.LEFT,
    pygame.K_RIGHT: Button.RIGHT,
    pygame.K_RETURN: Button.CONFIRM,
    pygame.K_KP_ENTER: Button.CONFIRM,
    pygame.K_SPACE: Button.CONFIRM,
    pygame.K_BACKSPACE: Button.BACK,
    pygame.K_LSHIFT: Button.PEEK,
    pygame.K_RSHIFT: Button.PEEK,
    pygame.K_TAB: Button.HURRY,
    pygame.K_ESCAPE: Button.PAUSE,
    pygame.K_F1: Button.HELP,
    pygame.K_F11: Button.FULL_SCREEN,
}


def key_edges(event: pygame.Event, typing: bool) -> list[Edge]:
    button, down = KEYS.get(event.key), event.type == pygame.KEYDOWN
    if button is None or (typing and down and event.key == pygame.K_SPACE):
        return []
    if event.key == pygame.K_RETURN and getattr(event, "mod", 0) & pygame.KMOD_ALT:
        button = Button.FULL_SCREEN
    return [Edge(KEYBOARD, f"key {event.key}", button, down)]
