"""The settings screen."""

import json

import pygame
import pytest

from game.arcade.input.buttons import Button
from game.scenes.front.shelf import ShelfScreen
from game.scenes.party.gathering import Gathering
from game.scenes.people.text_entry import TextEntry
from game.scenes.settings.rebinding import ControlsOverlay, Listening
from tests.support.probe import Probe
from tests.support.screen import labels_on, words_on
from tools.virtual_pad import VirtualPad


def tap(driver, key):
    for kind in (pygame.KEYDOWN, pygame.KEYUP):
        pygame.event.post(pygame.Event(kind, key=key, mod=0))
        driver.frame()


def push(driver, pad, number):
    for down in (True, False):
        pad.button(number, down)
        driver.frame()


@pytest.mark.parametrize("mapped", [True, False], ids=["gamepad", "two-button stick"])
def test_all_of_it_is_set_with_a_pad_and_remembered(console, mapped):
    driver = console()
    with VirtualPad(mapped) as driver.device:
        driver.wait(0.1)
        driver.choose("settings", "language", "speed", "music", "effects", "effects", "larger_text")
        driver.choose("reduced_motion", "screen", "resolution", "windowed", "overscan", "margin", "margin")
    driver = console()
    settings = driver.flow.console.settings
    assert (settings.language, settings.speed, settings.music, settings.effects) == ("it", "fast", 8, 10)
    assert (settings.larger_text, settings.reduced_motion, driver.loop.display.windowed) == (True,) * 3
    assert pygame.display.get_window_size() == (1280, 720)
    assert driver.picture().get_size() == (1229, 691)


def test_a_flag_stands_in_for_a_setting_without_changing_it(console):
    driver = console("--speed", "instant", "--resolution", "720p")
    driver.choose("settings", "music")
    settings = console().flow.console.settings
    assert (settings.speed, settings.resolution, settings.music) == ("normal", None, 8)


def test_music_and_effects_have_a_volume_each(console):
    driver = console()
    driver.choose("settings")
    driver.go_to("music")
    driver.press(*[Button.LEFT] * 7)
    assert pygame.mixer.music.get_volume() == 0 < pygame.mixer.Channel(0).get_sound().get_volume()


def test_overscan_leaves_a_black_margin_and_the_mouse_still_hits(console):
    driver = console()
    driver.flow.console.change(overscan=5)
    driver.picture()
    window = pygame.display.get_surface()
    assert [window.get_at((x, 540))[:3] == (0, 0, 0) for x in (95, 97, 1822, 1825)] == [1, 0, 0, 1]
    x, y = driver.menu.items[-1].area.midright
    pygame.event.post(pygame.Event(pygame.MOUSEMOTION, pos=(96 + x * 0.9 - 4, 54 + y * 0.9)))
    driver.frame()
    assert driver.menu.focus.id == "quit"


@pytest.mark.parametrize("game", ["coppie", "venner", "partners"])
def test_larger_text_is_larger(console, game):
    driver = console("play", game, "--players", "Anna+Bo,Cy+Dan" if game == "coppie" else "Anna,Bo,Cy,Dan")
    driver.await_turn()
    sizes = []
    for larger in (False, True):
        driver.flow.console.change(larger_text=larger)
        sizes.append([label.setting(driver.loop.display.canvas).size for label, _, _ in labels_on(driver)])
    assert all(large >= usual for usual, large in zip(*sizes, strict=True))
    assert sum(sizes[1]) > sum(sizes[0]) * 1.08


def test_a_key_is_rebound_shown_in_the_hints_and_remembered(console):
    driver = console()
    driver.choose("settings", "controls", "confirm")
    tap(driver, pygame.K_e)
    driver = console()
    assert {"E", "OK"} <= set(words_on(driver).splitlines())
    tap(driver, pygame.K_RETURN)
    assert not driver.showing(Gathering)
    tap(driver, pygame.K_e)
    driver.top(Gathering)


def test_a_key_that_is_taken_changes_places_and_the_standard_comes_back(console):
    driver = console()
    driver.choose("settings", "controls", "help")
    tap(driver, pygame.K_ESCAPE)
    assert "That one is “Menu”" in words_on(driver)
    tap(driver, pygame.K_ESCAPE)
    driver.top(ControlsOverlay)
    keys = driver.loop.controls.bindings.layouts["keyboard"]
    assert (keys[Button.HELP], keys[Button.PAUSE]) == ((pygame.K_ESCAPE,), (pygame.K_F1,))
    driver.choose("reset")
    assert driver.flow.console.settings.bindings == {}


def test_the_hints_give_a_letter_for_peek(console):
    driver = console(
        "play", "partners", "--players", "Anna,Bo,Carla,Dan", "--seed", "1", "--speed", "instant"
    )
    driver.await_turn()
    lines = words_on(driver).splitlines()
    assert ("X" in lines, "Shift" in lines) == (True, False)


SHIFTS = [pygame.K_LSHIFT, pygame.K_RSHIFT]


@pytest.mark.parametrize(
    ("keys", "letter", "shift"),
    [
        ({}, [Button.PEEK], [Button.PEEK]),
        ({"back": [pygame.K_z], "peek": SHIFTS}, [Button.PEEK], [Button.PEEK]),
        ({"back": [pygame.K_x], "peek": SHIFTS}, [Button.BACK], [Button.PEEK]),
        ({"confirm": [pygame.K_x]}, [Button.CONFIRM], [Button.PEEK]),
        ({"peek": [pygame.K_LSHIFT]}, [], [Button.PEEK]),
        ({"peek": [pygame.K_q]}, [], []),
    ],
)
def test_x_and_shift_peek_unless_other_keys_were_chosen(console, home, keys, letter, shift):
    home.mkdir()
    (home / "settings.json").write_text(json.dumps({"format": 1, "bindings": {"keyboard": keys}}))
    driver, probe = console(), Probe()
    driver.loop.stage.push(probe)
    tap(driver, pygame.K_x)
    assert probe.buttons == letter
    tap(driver, pygame.K_LSHIFT)
    assert probe.buttons == letter + shift


def test_a_letter_that_is_bound_is_still_a_letter_in_a_name(console):
    driver = console("play", "coppie")
    driver.flow.console.change(bindings={"keyboard": {"pause": [pygame.K_p]}})
    driver.choose("couple-0", "name-0")
    for letter in "xp":
        tap(driver, ord(letter))
        driver.type(letter)
    driver.top(TextEntry)
    assert "xp" in words_on(driver).lower()
    tap(driver, pygame.K_ESCAPE)
    assert not driver.showing(TextEntry)


def test_a_pad_rebinds_its_own_buttons(console):
    driver = console()
    with VirtualPad(mapped=True) as pad:
        driver.device = pad
        driver.wait(0.1)
        driver.choose("settings", "controls", "confirm")
        push(driver, pad, pygame.CONTROLLER_BUTTON_Y)
        driver.press(Button.BACK, Button.BACK)
        assert "Y" in words_on(driver).splitlines()
        driver.go_to("play")
        push(driver, pad, pygame.CONTROLLER_BUTTON_Y)
        driver.top(ShelfScreen)


def test_a_two_button_stick_can_swap_its_buttons_but_never_give_one_away(console):
    driver = console()
    with VirtualPad(mapped=False) as pad:
        driver.device = pad
        driver.wait(0.1)
        driver.choose("settings", "controls", "peek")
        push(driver, pad, 0)
        assert "needed for OK or Back" in words_on(driver)
        driver.wait(5.1)
        driver.choose("confirm")
        push(driver, pad, 1)
        push(driver, pad, 1)
        layout = driver.loop.controls.bindings.layouts["stick"]
        assert [layout[button] for button in (Button.CONFIRM, Button.BACK, Button.PEEK)] == [(1,), (0,), (2,)]


def test_a_pad_that_asks_for_a_key_by_mistake_gets_out_again(console):
    driver = console()
    with VirtualPad(mapped=True) as driver.device:
        driver.wait(0.1)
        driver.choose("settings", "controls")
        driver.press(Button.LEFT)
        driver.choose("back")
        driver.top(Listening)
        driver.press(Button.BACK)
        driver.top(ControlsOverlay)


@pytest.mark.parametrize("keys", [{"confirm": []}, {"confirm": [pygame.K_UP]}, {"nonsense": [1]}])
def test_bindings_edited_into_nonsense_leave_the_standard_keys(console, home, keys):
    home.mkdir()
    (home / "settings.json").write_text(json.dumps({"format": 1, "bindings": {"keyboard": keys}}))
    driver = console()
    driver.press(Button.CONFIRM)
    driver.top(Gathering)
