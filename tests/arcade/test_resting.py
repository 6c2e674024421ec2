"""What the console leaves undone while nothing happens, and how long it keeps the computer awake."""

import pygame
import pytest

from game.arcade.awake import PATIENCE
from game.arcade.input.buttons import Button
from game.arcade.pacing import Pacer
from tests.support.probe import Probe
from tools.virtual_pad import VirtualPad


@pytest.fixture
def still(console):
    """A console whose menu has stood still for a while."""
    driver, menu = console("--resolution", "720p", "--mute"), Probe("red")
    menu.overlay = driver.draw_every_frame = True
    driver.loop.stage.push(Probe(), menu)
    driver.wait(1.5)
    return driver


def presented_in(driver, frames):
    before = driver.loop.display.frames_presented
    for _ in range(frames):
        driver.frame()
    return driver.loop.display.frames_presented - before


def test_a_still_menu_is_seldom_drawn_and_never_presented_but_its_time_runs_on(still):
    menu, tended = still.top(Probe), []
    still.loop.chores.append(tended.append)
    drawn, stepped = len(menu.drawn_at), len(menu.steps)
    assert presented_in(still, 60) == 0
    assert (len(menu.drawn_at) - drawn, len(menu.steps) - stepped) == (12, 60)
    assert sum(tended) == pytest.approx(1)
    menu.color = "blue"
    assert presented_in(still, 5) == 1


def test_it_wakes_half_as_often_until_somebody_presses(still):
    loop, sleeps = still.loop, []

    def frame(elapsed):
        if len(sleeps) == 30:
            still.device(Button.DOWN, True)
        loop.frame(elapsed)
        if len(sleeps) == 39:
            loop.stage.quit()

    loop.run(frame, Pacer(lambda: sum(sleeps), sleeps.append))
    assert sleeps == pytest.approx([1 / 30] * 30 + [1 / 60] * 10)


@pytest.mark.parametrize("frames", [0, 1])
@pytest.mark.parametrize("by", ["a key", "a phone"])
def test_input_is_answered_in_the_next_frame_of_a_nap(still, by, frames):
    presented_in(still, frames)
    still.top(Probe).color = "blue"
    if by == "a key":
        still.device(Button.DOWN, True)
    else:
        still.loop.doorbells.append(lambda: True)
    assert presented_in(still, 1) == 1


@pytest.mark.parametrize("kind", [pygame.WINDOWEXPOSED, pygame.WINDOWRESTORED, pygame.RENDER_TARGETS_RESET])
def test_a_window_that_has_lost_its_picture_gets_it_again(still, kind):
    pygame.display.get_surface().fill("black")
    pygame.event.post(pygame.Event(kind))
    assert (presented_in(still, 1), presented_in(still, 20)) == (1, 0)
    assert pygame.display.get_surface().get_at((640, 360)) == pygame.Color("red")


def test_so_does_one_whose_graphics_device_was_lost(still):
    pygame.event.post(pygame.Event(pygame.RENDER_DEVICE_RESET))
    still.wait(1.2)
    assert pygame.display.get_surface().get_at((640, 360)) == pygame.Color("red")


def test_margins_cost_no_second_copy_of_the_frame_and_survive_a_resize(still):
    still.flow.console.change(overscan=5)
    still.frame()
    assert still.loop.display.canvas.surface.get_parent() is pygame.display.get_surface()
    pygame.display.set_mode((640, 480))
    still.wait(0.5)
    window = pygame.display.get_surface()
    assert [window.get_at((320, y)).r for y in (77, 78, 401, 402)] == [0, 255, 255, 0]


def may_sleep_after(driver, seconds):
    driver.frame()
    driver.loop.update(seconds)
    return pygame.display.get_allow_screensaver()


def test_the_computer_may_sleep_only_when_nobody_has_played_for_long(console):
    driver = console("--mute", "--resolution", "720p")
    with VirtualPad(mapped=True) as driver.device:
        assert not may_sleep_after(driver, PATIENCE - 60)
        driver.press(Button.DOWN)
        assert not may_sleep_after(driver, PATIENCE - 60)
        assert may_sleep_after(driver, 120)
        driver.flow.console.change(windowed=True)
        assert may_sleep_after(driver, 1)
        driver.flow.console.stir()  # As a phone's answer does.
        assert not may_sleep_after(driver, 1)


@pytest.mark.exhaustive
def test_a_kiosk_never_lets_it_sleep(console):
    assert not may_sleep_after(console("kiosk", "--mute", "--resolution", "720p"), 10 * PATIENCE)


def test_the_pointer_stays_hidden_until_it_is_moved(console):
    driver, visible = console("--mute", "--resolution", "720p"), []
    for moved in ((0, 0), (1, 0)):
        pygame.event.post(pygame.Event(pygame.MOUSEMOTION, pos=(640, 360), rel=moved))
        driver.frame()
        visible.append(pygame.mouse.get_visible())
    assert visible == [False, True]
