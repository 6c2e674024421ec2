"""Transitions paint over the old screen in place, and must leave nothing of it behind."""

import random

import pygame
import pytest

from game.arcade.graphics.label import Label
from game.arcade.graphics.lighting import Wash
from game.arcade.scene import Scene
from game.scenes.kit import theme


class Card(Scene):
    """It stands still, so that any two frames of it are alike."""

    def __init__(self, color, overlay=False):
        super().__init__()
        self.color, self.overlay = color, overlay

    def draw(self, canvas):
        if not self.overlay:
            canvas.paint(Wash((0, 0, *canvas.size), self.color))
        canvas.draw(theme.sheet(1500 if self.overlay else 900, 700), 960, 540)
        canvas.draw(Label(self.color, theme.TITLE), 960, 540)


def pixels(surface):
    return pygame.image.tobytes(surface, "RGB")


@pytest.fixture(params=[False, True], ids=["lively", "reduced motion"])
def driver(request, console):
    driver = console("--resolution", "720p", "--mute")
    driver.flow.console.change(reduced_motion=request.param)
    driver.draw_every_frame = True
    driver.loop.stage.reset(Card("orange"))
    driver.until(lambda: driver.loop.stage.settled)
    return driver


def test_however_they_interrupt_each_other_they_end_in_the_true_picture(driver):
    chance, stage, canvas = random.Random(1), driver.loop.stage, driver.loop.display.canvas
    for _ in range(12):
        for _ in range(chance.randint(1, 3)):
            color = f"#{chance.randrange(2**24):06x}"
            if stage.top.overlay and chance.random() < 0.5:
                stage.pop()
            elif chance.random() < 0.6:
                stage.push(Card(color, overlay=True))
            else:
                stage.reset(Card(color))
            driver.wait(chance.randint(1, 14) / 60)
        driver.until(lambda: stage.settled)
        driver.frame()
        seen = pixels(canvas.surface)
        canvas.retarget(canvas.surface)
        assert seen == pixels(driver.picture())


def test_each_change_of_scene_shows_in_the_very_next_frame(driver):
    stage, screen = driver.loop.stage, driver.loop.display.canvas.surface
    for change in (
        lambda: stage.push(Card("one", overlay=True)),
        lambda: stage.push(Card("two", overlay=True)),
        stage.pop,
        stage.pop,
        lambda: stage.replace(Card("blue")),
    ):
        before = pixels(screen)
        change()
        driver.frame()
        assert pixels(screen) != before
        driver.until(lambda: stage.settled)
        driver.frame()
