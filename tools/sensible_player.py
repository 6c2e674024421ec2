"""Somebody who reads the screen, and presses what takes things on, whatever the controls are bound to."""

from collections.abc import Sequence

import pygame

from game.arcade.input.bindings import STANDARD
from game.arcade.input.buttons import DIRECTIONS, KEYBOARD, Button
from game.kiosk.circus.initials import Initials
from game.scenes.contests.screen import ContestScreen
from game.scenes.front.title import TitleScreen
from game.scenes.kit.screens import Confirm
from game.scenes.partners.scene import PartnersScene
from game.scenes.party.gathering import Gathering, NewName
from game.scenes.people.text_entry import TextEntry
from game.scenes.play.ending import GuardedScreen, LastScreen
from game.scenes.play.scene import TableScene
from game.scenes.race.scene import RaceScene
from game.scenes.settings.rebinding import Listening
from tools.fast_driver import FastDriver
from tools.virtual_pad import VirtualPad

_A_GLANCE = 0.5


class SensiblePlayer:
    def __init__(self, driver: FastDriver, pads: Sequence[VirtualPad]) -> None:
        """`pads` is the caller's own list of those that are plugged in."""
        self._driver, self._pads = driver, pads
        self.holding: VirtualPad | None = None
        """With None, the keyboard."""
        driver.device = self._work

    def _work(self, button: Button, down: bool) -> None:
        controls, pad = self._driver.loop.controls, self.holding
        if pad is None or pad not in self._pads:
            key = (STANDARD if controls.typing else controls.bindings).layouts["keyboard"][button][0]
            pygame.event.post(pygame.Event(pygame.KEYDOWN if down else pygame.KEYUP, key=key, mod=0))
        elif button in DIRECTIONS:
            for number, value in enumerate(DIRECTIONS[button]):
                pad.axis(number, value * down)
        else:
            kind = next(device.kind for device in controls.devices if device.id == pad.id)
            pad.button(controls.bindings.layouts[kind][button][0], down)

    def go_on(self) -> None:
        """A glance, and then one choice at most: onward in a game, and elsewhere towards it or the shelf."""
        driver = self._driver
        driver.wait(_A_GLANCE)
        if not driver.loop.running:
            return
        scene = driver.loop.stage.top
        if isinstance(scene, TableScene):
            self._play(scene)
        elif isinstance(scene, ContestScreen):
            driver.press(Button.PAUSE)
            if driver.showing(Confirm):
                driver.choose("yes")
        elif isinstance(scene, Initials | NewName):
            driver.choose("done")
        elif isinstance(scene, LastScreen) and scene.menu.items:
            driver.choose("stars" if driver.flow.console.party else "shelf")
        elif isinstance(scene, Gathering) and not scene.overlay:
            driver.choose("ready" if scene.evening.roster.present else "add")
        elif isinstance(scene, TitleScreen):
            driver.choose("play")
        elif isinstance(scene, GuardedScreen):
            driver.press(Button.CONFIRM)
        elif isinstance(scene, TextEntry):
            driver.press(Button.PAUSE)
        elif not isinstance(scene, Listening):  # It takes any key as an answer, and closes by itself.
            driver.press(Button.BACK)

    def _play(self, scene: TableScene) -> None:
        if not scene.guard.ready:
            return
        button, seats = Button.CONFIRM, scene.prompt.seats if scene.prompt else ()
        if isinstance(scene, RaceScene) and scene.mode == "answering":
            button = Button.LEFT
        elif isinstance(scene, PartnersScene) and scene.peek and scene.prompt:
            seats = (scene.peek.seat,)
            if scene.prompt.kind == "play" and not scene.peek.hand.moves:
                button = Button.RIGHT
        table, before = scene.session.table, self.holding
        owners = [table.devices.get(seat) for seat in seats if not table.people[seat].bot]
        if owners and None not in owners:
            self.holding = next((pad for pad in self._pads if pad.id == owners[0]), None)
        elif owners:  # A device of somebody else's would only cheer.
            taken = set(table.devices.values())
            if (before.id if before else KEYBOARD.id) in taken:
                self.holding = next((pad for pad in self._pads if pad.id not in taken), None)
        self._driver.press(button)
        self.holding = before
