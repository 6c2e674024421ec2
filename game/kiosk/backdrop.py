"""A dark window behind the game's own, so that no desktop shows while the game is started again."""

from contextlib import suppress

import pygame

from game.arcade.plain_window import copy_plainly
from game.scenes.kit import theme

# Without a desktop, as under KMSDRM, there is none to hide, and only one program can have the screen.
_DESKTOPS = ("x11", "wayland", "windows", "cocoa")


class Backdrop:
    def __init__(self, screen: int) -> None:
        self._open = False
        with suppress(pygame.error):
            pygame.display.init()
            if pygame.display.get_driver() in _DESKTOPS:
                screen = screen if screen < pygame.display.get_num_displays() else 0
                copy_plainly()
                pygame.display.set_mode((0, 0), pygame.FULLSCREEN, display=screen)
                pygame.display.set_caption("Tabellone")
                pygame.mouse.set_visible(False)
                self._open = True
        if not self._open:
            pygame.display.quit()

    def tend(self) -> None:
        """It ignores all input, and a request to close."""
        with suppress(pygame.error):
            if self._open and pygame.event.get() and (window := pygame.display.get_surface()):
                window.fill(theme.NIGHT)
                pygame.display.flip()
