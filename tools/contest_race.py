"""Takes a driven race straight to a contest, and presses in it as people would."""

from collections.abc import Callable, Iterable
from functools import partial
from itertools import count

import pygame

from game.arcade.input.buttons import KEYBOARD, Button, RawPress
from game.rules.contests.programme import next_up
from game.rules.host import SkipTurn
from game.scenes.contests.arena import Arena
from game.scenes.contests.buttons import lane_of
from game.scenes.race.scene import RaceScene
from game.table.heats import Heat
from tools.driver import Driver
from tools.virtual_pad import VirtualPad

_KEYS = (pygame.K_SPACE, pygame.K_a, pygame.K_l, pygame.K_RETURN)


def seed_that_opens_with(contest: str) -> int:
    return next(seed for seed in count(1) if next_up((), seed)[0] == contest)


def skip_to_the_playbill(driver: Driver) -> RaceScene:
    """Every turn of this round is skipped, as the host can."""
    race = driver.top(RaceScene)
    while not race.table.view().prompts[0].live:
        race.table.act(SkipTurn())
    race.drop_closed_prompts()
    driver.until(lambda: race.prompt and race.prompt.live)
    return race


def key_of(heat: Heat, lane: int) -> int:
    return next(key for key in _KEYS if lane_of(heat, RawPress(KEYBOARD, key)) == lane)


class Fingers:
    """On the keys and on these pads. Each person presses when a bot in their place would."""

    def __init__(self, pads: Iterable[VirtualPad] = ()) -> None:
        self._pads = {pad.id: pad for pad in pads}
        self._releases: list[Callable[[], None]] = []
        self._go: object = None
        self._due: list[tuple[float, int]] = []

    def press(self, heat: Heat, lane: int) -> None:
        if (device := heat[lane].device) == KEYBOARD.id:
            for kind in (pygame.KEYDOWN, pygame.KEYUP):
                pygame.event.post(pygame.Event(kind, key=key_of(heat, lane), mod=0))
        elif device in self._pads:
            self._pads[device](Button.CONFIRM, True)
            self._releases.append(partial(self._pads[device], Button.CONFIRM, False))

    def lift(self) -> None:
        while self._releases:
            self._releases.pop()()

    def play(self, arena: Arena) -> None:
        """Called before every frame."""
        go = arena.go
        if go is not self._go:
            people = [(lane, one.player.id) for lane, one in enumerate(go.heat) if not one.player.bot]
            self._go = go
            self._due = sorted((at, lane) for lane, id in people for at in go.contest.bots_presses(id))
            for lane, _ in people if arena.phase == "ready" else ():
                self.press(go.heat, lane)
            return
        self.lift()
        while arena.phase == "playing" and self._due and self._due[0][0] <= arena.time:
            self.press(go.heat, self._due.pop(0)[1])
