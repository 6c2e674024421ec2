"""The people who come by a kiosk during a soak."""

import random
from collections import Counter

from game.arcade.input.buttons import Button
from game.kiosk.circus.best import BestScores
from game.kiosk.circus.initials import Initials
from game.kiosk.lock import KioskLock
from game.kiosk.shelf import KioskShelf
from game.scenes.host.pause import PauseMenu
from game.scenes.people.text_entry import TextEntry
from game.scenes.play.scene import TableScene
from tools.fast_driver import FastDriver
from tools.sensible_player import SensiblePlayer
from tools.virtual_pad import VirtualPad

_LETTERS = "abcdefghijklmnopqrstuvwxyzæøåàèé"
_LONGEST_GAME, _LONGEST_CLEARING = 3 * 3600, 400


class Stuck(Exception):
    pass


class Visitors:
    def __init__(self, driver: FastDriver, seed: int) -> None:
        assert isinstance(driver.flow, KioskLock)
        self._driver, self._kiosk, self._chance = driver, driver.flow, random.Random(seed)
        self._pads: list[VirtualPad] = []
        self._player = SensiblePlayer(driver, self._pads)
        self.tally = Counter[str]()

    def come_and_go(self) -> None:
        """A lull with attract games, one party's visit, and the wait until the kiosk has forgotten them."""
        driver, chance = self._driver, self._chance
        self._await_attract_mode()
        driver.wait(chance.uniform(10, 240))
        self.tally["visits"] += 1
        try:
            if chance.random() < 0.5:
                self._pads.append(VirtualPad(mapped=chance.random() < 0.5))
                driver.wait(1)
            self._player.holding = next(iter(self._pads), None)
            self._start_a_game()
            if self._kiosk.games.circus.outing:
                self._go_to_the_circus()
                return
            self._play_for(chance.uniform(10, 90))
            if chance.random() < 0.3 and driver.showing(TableScene):
                self._rename_somebody()
            if self._pads and chance.random() < 0.4:
                self._unplug()
                self.tally["pads pulled out in play"] += 1
            finishing = chance.random() < 0.2
            self._play_for(_LONGEST_GAME if finishing else chance.uniform(10, 180))
            if finishing and not self._kiosk.games.finished:
                raise Stuck(f"a game did not end in {_LONGEST_GAME} seconds")
            self.tally["finished" if self._kiosk.games.finished else "walked away"] += 1
            if self._kiosk.games.finished:
                driver.wait(10)
                self._player.go_on()
            self._await_attract_mode()
        finally:
            self._unplug()

    def _unplug(self) -> None:
        while self._pads:
            self._pads.pop().unplug()

    def _await_attract_mode(self) -> None:
        for _ in range(_LONGEST_CLEARING):
            if self._kiosk.attracting:
                return
            self._driver.wait(1)
        raise Stuck(f"no attract mode, but {type(self._driver.loop.stage.top).__name__}")

    def _start_a_game(self) -> None:
        driver, chance = self._driver, self._chance
        presses = [Button.CONFIRM, *[Button.RIGHT] * chance.randrange(6)]
        if chance.random() < 0.4:
            presses += [Button.BACK] * chance.randint(1, 2)
            self.tally["changed language"] += 1
        for button in presses:
            driver.press(button)
            driver.wait(1)
            driver.draw()
        driver.top(KioskShelf)
        driver.choose("play")
        counts = [item.id for item in driver.menu.items if item.id.startswith("players-")]
        driver.choose(chance.choice(counts[:1] * 3 + counts))
        session = self._kiosk.games.session
        self.tally[session.table.pack.id if session else "circo"] += 1

    def _go_to_the_circus(self) -> None:
        """One button is all that it takes, in the contests and between them."""
        driver, end = self._driver, self._driver.seconds + _LONGEST_GAME
        while not driver.showing(BestScores):
            if driver.seconds > end:
                raise Stuck(f"Circo did not end, but shows {type(driver.loop.stage.top).__name__}")
            driver.wait(self._chance.uniform(0.3, 1.5))
            if driver.showing(Initials):
                driver.choose("done")
            elif not driver.showing(BestScores):
                driver.press(Button.CONFIRM)
        self.tally["finished"] += 1
        self._await_attract_mode()

    def _play_for(self, seconds: float) -> None:
        end = self._driver.seconds + seconds
        while self._driver.seconds < end and not self._kiosk.games.finished:
            self._player.go_on()

    def _rename_somebody(self) -> None:
        driver, player = self._driver, self._player
        # On the keyboard, which the name is typed on.
        pad, player.holding = player.holding, None
        driver.press(Button.PAUSE)
        driver.top(PauseMenu)
        if any(item.id == "host" for item in driver.menu.items):  # Not once the last move has been made.
            driver.choose("host", "rename")
            driver.choose(self._chance.choice(driver.menu.items).id)
            driver.top(TextEntry)
            for letter in self._chance.choices(_LETTERS, k=self._chance.randint(3, 10)):
                driver.type(letter)
                driver.draw()
            driver.choose("done")
            self.tally["renamed somebody"] += 1
        player.holding = pad
