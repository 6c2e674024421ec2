from unittest.mock import Mock

import pygame
import pytest

from game.arcade.input.bindings import DEFAULTS
from game.arcade.input.buttons import Button
from tests.support.probe import Probe
from tools.driver import keyboard
from tools.virtual_pad import VirtualPad


@pytest.fixture
def driver(console):
    driver = console()
    driver.loop.stage.push(Probe())
    return driver


def heard(driver, seconds=0.05):
    driver.wait(seconds)
    probe = driver.top(Probe)
    buttons, probe.inputs = probe.buttons, []
    return buttons


def test_a_held_direction_repeats_and_a_held_confirm_hurries_instead(driver):
    keyboard(Button.DOWN, True)
    assert heard(driver, 0.3) == [Button.DOWN]
    assert heard(driver, 0.6) == [Button.DOWN] * 5
    keyboard(Button.DOWN, False)
    for _ in range(5):  # As the system's own key repeat would.
        keyboard(Button.CONFIRM, True)
    assert heard(driver, 2) == [Button.CONFIRM]
    assert driver.loop.controls.hurrying


def test_alt_enter_is_full_screen_and_not_confirm(driver):
    pygame.event.post(pygame.Event(pygame.KEYDOWN, key=pygame.K_RETURN, mod=pygame.KMOD_LALT))
    assert heard(driver) == []
    assert driver.loop.display.windowed


def test_keys_and_pads_work_on_after_a_change_to_full_screen(driver):
    with VirtualPad(mapped=True) as pad:
        for windowed in (True, False):
            for _ in range(2):  # Still held, so the new window reports it again.
                keyboard(Button.FULL_SCREEN, True)
                heard(driver)
            heard(driver, 1)
            assert driver.loop.display.windowed == windowed
            assert driver.picture().get_width() == (1536 if windowed else 1920)
            pad(Button.CONFIRM, windowed)
            assert heard(driver) == [Button.CONFIRM] * windowed


def test_a_mapped_pad_gives_each_press_once(driver):
    with VirtualPad(mapped=True) as driver.device:
        assert heard(driver) == []
        driver.press(*DEFAULTS["pad"])
        assert heard(driver) == list(DEFAULTS["pad"])
        assert driver.loop.controls.last_device.family == "xbox"


@pytest.mark.parametrize("mapped", [True, False])
def test_a_stick_has_a_dead_zone_and_does_not_chatter(driver, mapped):
    with VirtualPad(mapped) as pad:
        heard(driver)
        pushes = []
        for value in (0.3, 0.5, 0.7, 0.45, 0.7, 0.1, -0.9):
            pad.axis(0, value)
            pushes.append(heard(driver))
        assert pushes == [[], [], [Button.RIGHT], [], [], [], [Button.LEFT]]
        pad.axis(0, 0)
        pad.axis(2, -1)
        assert heard(driver, 1) == []


def test_two_buttons_and_a_hat_reach_everything(driver):
    with VirtualPad(mapped=False) as pad:
        heard(driver)
        pad.hat(1)
        assert heard(driver) == [Button.UP]
        pad.hat(0)
        pad(Button.CONFIRM, True)
        assert (heard(driver, 1), driver.loop.controls.hurrying) == ([Button.CONFIRM], True)
        pad(Button.BACK, True)
        assert heard(driver, 2) == [Button.BACK, Button.PAUSE]


def test_a_pad_unplugged_while_held_lets_go(driver):
    with VirtualPad(mapped=True) as pad:
        heard(driver)
        pad(Button.DOWN, True)
        assert heard(driver) == [Button.DOWN]
    assert heard(driver, 2) == []
    assert driver.loop.controls.last_device.family == "keyboard"


def test_a_pad_that_is_gone_before_it_is_opened_does_no_harm(driver):
    VirtualPad(mapped=True).unplug()
    pygame.event.post(pygame.Event(pygame.JOYDEVICEADDED, device_index=0))
    assert heard(driver) == []


@pytest.mark.parametrize("module", ["pygame.joystick", "pygame._sdl2.controller"])
def test_the_keyboard_works_when_the_system_cannot_start_its_pads(console, monkeypatch, module):
    monkeypatch.setattr(f"{module}.init", Mock(side_effect=pygame.error("Could not initialize UDEV")))
    driver = console()
    driver.loop.stage.push(Probe())
    driver.press(Button.CONFIRM)
    assert heard(driver) == [Button.CONFIRM]
