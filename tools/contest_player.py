"""Plays a contest with real presses, about as well as a person."""

import pygame

from game.arcade.input.buttons import KEYBOARD, Button, RawPress
from game.scenes.contests.buttons import lane_of
from game.scenes.contests.screen import ContestScreen
from game.table.heats import Heat
from tools.driver import Driver

_KEYS = (pygame.K_SPACE, pygame.K_a, pygame.K_l, pygame.K_RETURN)


def play_contest(driver: Driver) -> None:
    """Everybody at the keys plays, and whoever has the driver's pad. It returns when the screen has gone."""
    screen = driver.top(ContestScreen)
    arena = screen.arena
    while driver.loop.stage.top is screen:
        driver.frame()
        if arena.phase == "playing" and not arena.go.contest.practice:
            go, start = arena.go, arena.timeline.time
            people = [(lane, one.player) for lane, one in enumerate(go.heat) if not one.player.bot]
            due = sorted((at, lane) for lane, one in people for at in go.contest.bots_presses(one.id))
            while arena.phase == "playing":
                while due and start + due[0][0] <= arena.timeline.time:
                    _press(driver, go.heat, due.pop(0)[1])
                driver.frame()


def _press(driver: Driver, heat: Heat, lane: int) -> None:
    if key := next((key for key in _KEYS if lane_of(heat, RawPress(KEYBOARD, key)) == lane), None):
        for kind in (pygame.KEYDOWN, pygame.KEYUP):
            pygame.event.post(pygame.Event(kind, key=key, mod=0))
    elif heat[lane].device == getattr(driver.device, "id", None):
        driver.press(Button.CONFIRM)
