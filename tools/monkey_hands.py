"""Seeded random input, as real events: keys, text, the mouse, pads and the window."""

import random
from collections import Counter
from collections.abc import Callable
from functools import partial

import pygame

from game.arcade.graphics.canvas import WIDTH
from game.arcade.input.buttons import DIRECTIONS, Button
from game.arcade.loop import STEP
from game.scenes.kit.menu import Menu
from tools.fast_driver import FastDriver
from tools.virtual_pad import VirtualPad

# Weighted so that it goes into menus more often than it backs out of them.
_BUTTONS = [*[Button.CONFIRM] * 7, *[*DIRECTIONS] * 3, Button.BACK, Button.BACK, Button.PAUSE, Button.PAUSE]
_BUTTONS += [Button.PEEK, Button.HURRY, Button.HELP]
_KEYS = [
    *b"\0\b\t\r\x1b 019aqz\x7f",
    *(pygame.K_F1, pygame.K_F4, pygame.K_F11, pygame.K_LALT, pygame.K_LGUI, pygame.K_RSHIFT),
    *(pygame.K_KP_ENTER, pygame.K_HOME, pygame.K_POWER, pygame.K_AC_BACK, ord("ø")),
]
_MODIFIERS = (0, 0, pygame.KMOD_LALT, pygame.KMOD_LCTRL, pygame.KMOD_LSHIFT)
_TEXTS = (*"aZ 079-'{%<&\\", "Åse", "e\u0301", "\u200d", "👩‍👩‍👧", "李", "مرحبا", "{name}", "W" * 40, "\t")
_SIZES = ((480, 270), (320, 180), (640, 360), (300, 500), (700, 200), (33, 21), (1, 1))
_TILTS = (0, 0, 0, 1, -1, 1, -1, 0.3, -0.45, 0.6, -0.7)
# Just past each of a kiosk's timers, and short of the next.
_IDLES = (6, 6, 6, 21, 21, 21, 31, 31, 31, 55, 95, 183, 200, 320)
_MOST_PADS = 5


def _post(kind: int, **attributes: object) -> None:
    pygame.event.post(pygame.Event(kind, attributes))


class Hands:
    def __init__(self, driver: FastDriver, chance: random.Random, in_a_kiosk: bool) -> None:
        self._driver, self._chance = driver, chance
        self.pads: list[VirtualPad] = []
        self.sent = Counter[str]()
        self._releases: list[tuple[float, Callable[[], None]]] = []
        self._weights: dict[Callable[[], None], float] = {
            self._bound_key: 36,
            self._any_key: 4,
            self._full_screen_key: 0.15,
            self._long_hold: 0.8,
            self._text: 3,
            self._mouse_move: 4,
            self._click: 5,
            self._click_on_an_item: 10,
            self._plug: 1,
            self._unplug: 0.7,
            self._pad_button: 24,
            self._tilt: 8,
            self._resize: 0.1,
            self._window_event: 0.3,
            self._close_request: 0.5 * in_a_kiosk,
            self._idle: 0.5 if in_a_kiosk else 0.05,
        }

    def do_something(self) -> None:
        """One input. A press and its release count as one."""
        chance, driver = self._chance, self._driver
        (act,) = chance.choices(list(self._weights), list(self._weights.values()))
        if not self.pads and act in (self._unplug, self._pad_button, self._tilt):
            act = self._plug if chance.random() < 0.1 else self._bound_key
        elif act == self._plug and len(self.pads) == _MOST_PADS:
            act = self._unplug
        self.sent[act.__name__.strip("_")] += 1
        act()
        # With no gap, several land in one frame. Only a long one gets past the guard against mashing.
        if gap := chance.choices((0, STEP, 3 * STEP, 0.45, 0.85), (10, 45, 20, 17, 8))[0]:
            driver.frame()
            self._release(until=driver.seconds)
            driver.wait(gap - STEP)

    def let_go(self) -> None:
        self._release(until=float("inf"))
        for pad in self.pads:
            pad.hat(0)
            for axis in range(2):
                pad.axis(axis, 0)

    def unplug_all(self) -> None:
        while self.pads:
            self.pads.pop().unplug()

    def _release(self, until: float) -> None:
        due = [release for when, release in self._releases if when <= until]
        self._releases = [one for one in self._releases if one[0] > until]
        for release in due if self._driver.loop.running else ():
            release()

    def _release_later(self, release: Callable[[], None]) -> None:
        held = self._chance.uniform(0.3, 5) if self._chance.random() < 0.04 else 0
        self._releases.append((self._driver.seconds + held, release))

    def _key(self, key: int, modifier: int = 0) -> None:
        _post(pygame.KEYDOWN, key=key, mod=modifier)
        self._release_later(partial(_post, pygame.KEYUP, key=key, mod=modifier))

    def _key_for(self, button: Button) -> int:
        return self._chance.choice(self._driver.loop.controls.bindings.layouts["keyboard"][button])

    def _bound_key(self) -> None:
        self._key(self._key_for(self._chance.choice(_BUTTONS)))

    def _any_key(self) -> None:
        self._key(self._chance.choice(_KEYS), self._chance.choice(_MODIFIERS))

    def _full_screen_key(self) -> None:
        self._key(*self._chance.choice(((pygame.K_F11, 0), (pygame.K_RETURN, pygame.KMOD_LALT))))

    def _long_hold(self) -> None:
        """Mostly of what asks for the operator: Esc, Start, or both buttons of a stick."""
        chance = self._chance
        if self.pads and chance.random() < 0.5:
            pad = chance.choice(self.pads)
            for number in chance.choice(((0, 1), (1,), (pygame.CONTROLLER_BUTTON_START,))):
                pad.button(number, True)
                self._releases.append((0, partial(pad.button, number, False)))
        else:
            key = self._key_for(Button.PAUSE if chance.random() < 0.6 else chance.choice(_BUTTONS))
            _post(pygame.KEYDOWN, key=key, mod=0)
            self._releases.append((0, partial(_post, pygame.KEYUP, key=key, mod=0)))
        self._driver.wait(chance.uniform(2.5, 7))

    def _text(self) -> None:
        _post(pygame.TEXTINPUT, text=self._chance.choice(_TEXTS))

    def _anywhere(self) -> tuple[int, int]:
        width, height = _window_size()
        return self._chance.randint(-2, width + 2), self._chance.randint(-2, height + 2)

    def _mouse_move(self) -> None:
        _post(pygame.MOUSEMOTION, pos=self._anywhere(), rel=(1, 1), buttons=(0, 0, 0))

    def _click(self, at: tuple[int, int] | None = None) -> None:
        button = pygame.BUTTON_LEFT if at else self._chance.choice((1, 1, 1, 1, 2, 3, 4))
        at = at or self._anywhere()
        for kind in (pygame.MOUSEBUTTONDOWN, pygame.MOUSEBUTTONUP):
            _post(kind, pos=at, button=button)

    def _click_on_an_item(self) -> None:
        """Blind presses seldom get to the far end of a menu within a menu."""
        menu = getattr(self._driver.loop.stage.top, "menu", None)
        if not isinstance(menu, Menu) or not menu.items:
            self._click()
            return
        x, y = self._chance.choice(menu.items).area.center
        to_layout = self._driver.loop.display.to_layout
        (left, top), (right, _) = to_layout((0, 0)), to_layout((WIDTH, 0))
        scale = WIDTH / (right - left)
        self._click((round((x - left) * scale), round((y - top) * scale)))

    def _plug(self) -> None:
        self.pads.append(VirtualPad(mapped=self._chance.random() < 0.6))

    def _unplug(self) -> None:
        self.pads.pop(self._chance.randrange(len(self.pads))).unplug()

    def _pad_button(self) -> None:
        chance, controls = self._chance, self._driver.loop.controls
        pad = chance.choice(self.pads)
        device = next((one for one in controls.devices if one.id == pad.id), None)
        if device is None or device.kind == "stick":
            number = int(chance.random() < 0.25)
        elif chance.random() < 0.1:
            number = chance.randrange(15)
        else:
            number = controls.bindings.layouts["pad"][chance.choice(_BUTTONS)][0]
        pad.button(number, True)
        self._release_later(partial(pad.button, number, False))

    def _tilt(self) -> None:
        chance = self._chance
        pad = chance.choice(self.pads)
        if chance.random() < 0.25:
            pad.hat(chance.choice((1, 2, 4, 8, 3, 12)))
            self._release_later(partial(pad.hat, 0))
        else:
            axis = chance.choice((0, 0, 1, 1, 2, 5))
            pad.axis(axis, chance.choice(_TILTS))
            if chance.random() < 0.9:
                self._release_later(partial(pad.axis, axis, 0))

    def _resize(self) -> None:
        width, height = size = self._chance.choice(_SIZES)
        pygame.display.set_mode(size, pygame.RESIZABLE if self._driver.loop.display.windowed else 0)
        _post(pygame.WINDOWSIZECHANGED, x=width, y=height)

    def _window_event(self) -> None:
        kinds = (pygame.WINDOWFOCUSLOST, pygame.WINDOWEXPOSED, pygame.WINDOWRESTORED, pygame.WINDOWMINIMIZED)
        _post(self._chance.choice(kinds))

    def _close_request(self) -> None:
        _post(pygame.WINDOWCLOSE)
        _post(pygame.QUIT)

    def _idle(self) -> None:
        driver, usual = self._driver, self._driver.seconds_between_frames
        if self._chance.random() < 0.8:  # Otherwise something is left stuck.
            self.let_go()
        driver.seconds_between_frames = 4
        driver.wait(self._chance.choice(_IDLES))
        driver.seconds_between_frames = usual


def _window_size() -> tuple[int, int]:
    window = pygame.display.get_surface()
    return window.get_size() if window else (1, 1)
