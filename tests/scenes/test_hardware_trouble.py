"""Pads, screens and sound that come and go, or misbehave."""

import ctypes
import os
import subprocess
import sys

import pygame
import pytest

from game import data
from game.arcade.input.buttons import KEYBOARD, Button
from game.scenes.host.pad_gone import PadGone
from game.scenes.play.scene import TableScene
from game.scenes.settings.pad_test import PadTest
from tests.support.probe import Probe
from tests.support.screen import words_on
from tools.driver import keyboard
from tools.virtual_pad import VirtualPad


def press_on(driver, device, button):
    driver.device = device
    driver.wait(0.5)
    driver.press(button)


@pytest.fixture
def party(with_pads):
    driver, pads = with_pads("partners")
    driver.choose("start", "next")
    return driver, pads, driver.await_turn().table


def test_losing_a_seats_pad_pauses_and_only_a_free_device_takes_over(party):
    driver, pads, table = party
    pads[1].unplug()
    driver.wait(60)
    assert "No controller for Frog" in words_on(driver)
    press_on(driver, pads[0], Button.CONFIRM)
    assert "has a seat already" in words_on(driver)
    press_on(driver, keyboard, Button.CONFIRM)
    driver.top(TableScene)
    assert table.devices == {0: pads[0].id, 1: KEYBOARD.id, 2: pads[2].id, 3: pads[3].id}


def test_pads_that_return_in_another_order_change_no_seat_by_themselves(party):
    driver, pads, table = party
    for pad in pads[:2]:
        pad.unplug()
    driver.wait(0.1)
    with VirtualPad(mapped=True) as frogs, VirtualPad(mapped=True) as foxs:
        driver.wait(5)
        for name, pad in (("Fox", foxs), ("Frog", frogs)):
            assert f"No controller for {name}" in words_on(driver)
            press_on(driver, pad, Button.CONFIRM)
        assert [table.devices[seat] for seat in range(4)] == [foxs.id, frogs.id, pads[2].id, pads[3].id]


def test_with_no_free_device_the_seat_can_be_shared(party):
    driver, pads, table = party
    pads[0].unplug()
    press_on(driver, pads[1], Button.BACK)
    driver.await_turn()
    assert sorted(table.devices) == [1, 2, 3]


@pytest.mark.exhaustive
def test_after_a_restart_each_pad_claims_its_seat_again(party, console):
    _, pads, _ = party
    driver = console("resume", "--mute")
    for name, pad in zip(("Fox", "Frog", "Octopus", "Whale"), reversed(pads), strict=True):
        driver.wait(0.1)
        assert f"No controller for {name}" in words_on(driver)
        press_on(driver, pad, Button.CONFIRM)
    assert driver.await_turn().table.devices == {seat: pad.id for seat, pad in enumerate(reversed(pads))}


def test_losing_the_pad_that_is_passed_round_pauses_the_bots_too(console):
    driver = console("play", "venner", "--players", "Anna", "--bots", "1", "--mute")
    with VirtualPad(mapped=False) as pad:
        press_on(driver, pad, Button.CONFIRM)
    driver.wait(0.1)
    driver.top(PadGone)
    press_on(driver, keyboard, Button.CONFIRM)
    driver.top(TableScene)


def test_a_pad_rumbles_when_its_turn_comes_and_not_otherwise(with_pads):
    driver, pads = with_pads("coppie", "--speed", "instant")
    driver.choose("start", "next")
    race = driver.await_turn()
    assert [pad.rumbles for pad in pads] == [1, 0, 0, 0]
    driver.device = pads[0]
    while race.show.standing.turn == 0:
        driver.play_a_press()
        driver.await_turn()
    assert [pad.rumbles for pad in pads] == [1, 1, 0, 0]


@pytest.fixture
def probed(console):
    driver, probe = console(), Probe()
    driver.loop.stage.push(probe)
    return driver, probe


@pytest.mark.parametrize("mapped", [True, False])
def test_a_pad_that_is_plugged_in_with_a_stuck_button_and_a_bent_stick_drives_nothing(probed, mapped):
    driver, probe = probed
    with VirtualPad(mapped) as pad:
        pad(Button.CONFIRM, True)
        pad.axis(0, 0.9)
        driver.wait(10)
        assert (probe.buttons, driver.loop.controls.hurrying) == ([], False)
        pad.axis(1, 1)
        driver.wait(0.1)
        assert probe.buttons == [Button.DOWN]


def test_a_stick_that_drifts_drives_nothing_and_can_still_be_pushed(probed):
    driver, probe = probed
    with VirtualPad(mapped=True) as pad:
        for step in range(140):
            pad.axis(0, step / 200)
            driver.wait(0.1)
        assert probe.buttons == []
        for value in (1, 0.5, -1, 0.5):
            pad.axis(0, value)
            driver.wait(0.2)
        driver.wait(5)
        assert probe.buttons == [Button.RIGHT, Button.LEFT]


def test_a_control_that_sticks_during_play_soon_stops_counting(probed):
    driver, probe = probed
    with VirtualPad(mapped=True) as pad:
        driver.wait(0.1)
        pad(Button.HURRY, True)
        pad(Button.DOWN, True)
        pad.axis(0, 1)
        driver.wait(31)
        probe.inputs.clear()
        driver.wait(10)
        assert (probe.buttons, driver.loop.controls.hurrying) == ([], False)


STICK_PROGRAM = """
import pygame
from tools.driver import drive
from tools.virtual_pad import VirtualPad
with drive("--mute") as driver, VirtualPad(mapped=False) as pad:
    driver.wait(0.1)
    pad.button(1, True)
    driver.wait(0.1)
    print(pygame.Joystick(0).get_guid(), type(driver.loop.stage.top).__name__, driver.flow.console.family)
"""


@pytest.mark.exhaustive
def test_a_mapping_among_thousands_in_the_users_file_makes_a_stick_a_pad(tmp_path):
    home = tmp_path / "Søren è 家"

    def second_button():
        """In a process of its own, since SDL never forgets a mapping."""
        command, environment = (
            [sys.executable, "-c", STICK_PROGRAM],
            os.environ | {"TABELLONE_HOME": str(home)},
        )
        return subprocess.run(
            command, cwd=data.ROOT, env=environment, capture_output=True, text=True, check=True
        ).stdout.split()[-3:]

    guid, *meaning = second_button()
    assert meaning == ["Confirm", "stick"]  # As Back, it asks whether to quit.
    home.mkdir()
    others = [
        f"03000000{number:024x},Pad {number},a:b0,b:b1,x:b2,y:b3,platform:{platform},"
        for platform in ("Windows", "Mac OS X", "Linux")
        for number in range(900)
    ]
    mine = f"{guid},Bornholms PS4-stik på ø,a:b1,b:b0,guide:,leftx:a0,lefty:a1,"
    for_a_phone = f"{guid},Arcade,a:b0,b:b1,platform:Android,"
    for encoding, lines in (
        ("utf-16", ["# Mine", "nonsense", *others, mine, for_a_phone]),
        ("utf-8-sig", [mine]),
    ):
        home.chmod(0o700)
        (home / "gamecontrollerdb.txt").write_bytes("\r\n".join(lines).encode(encoding))
        home.chmod(0o500)
        assert second_button()[1:] == ["Gathering", "playstation"]


def test_pads_are_heard_without_the_windows_focus_and_may_rumble_over_bluetooth(probed):
    with VirtualPad(mapped=True) as pad:
        hint = pad.sdl.SDL_GetHint
        hint.restype = ctypes.c_char_p
        for name in (b"ALLOW_BACKGROUND_EVENTS", b"HIDAPI_PS4_RUMBLE", b"HIDAPI_PS5_RUMBLE"):
            assert hint(b"SDL_JOYSTICK_" + name) == b"1"
    assert not pygame.display.get_allow_screensaver()


def test_the_pad_test_shows_each_press_and_is_left_by_holding_back(console):
    driver = console()
    with VirtualPad(mapped=False) as pad:
        press_on(driver, pad, Button.UP)
        driver.choose("settings", "pad_test")
        resting = pygame.image.tobytes(driver.picture(), "RGB")
        pad(Button.BACK, True)
        driver.wait(0.2)
        assert "Back" in words_on(driver).splitlines()
        assert pygame.image.tobytes(driver.picture(), "RGB") != resting
        driver.top(PadTest)
        driver.wait(1)
        assert not driver.showing(PadTest)


def test_the_display_that_was_asked_for_is_remembered_even_while_it_is_absent(console, capsys):
    assert console("--display", "2").loop.display.screen == 0
    assert "There is no display 2 just now" in capsys.readouterr().err
    assert console().loop.display.setup.screen == 1


@pytest.mark.exhaustive
def test_a_screen_that_goes_away_does_not_end_the_game(console):
    def gone(*_, **__):
        raise pygame.error("no screen")

    driver = console("play", "venner", "--bots", "3", "--seed", "1", "--resolution", "720p", "--mute")
    race, driver.draw_every_frame = driver.top(TableScene), True
    driver.until(lambda: driver.loop.stage.settled)
    with pytest.MonkeyPatch.context() as patch:
        for name in ("flip", "update", "set_mode"):
            patch.setattr(pygame.display, name, gone)
        driver.press(Button.HURRY)
        driver.wait(4)
        assert driver.loop.display.lost
    driver.wait(1.2)
    assert (driver.loop.display.lost, driver.top(TableScene)) == (False, race)
    assert pygame.transform.average_color(pygame.display.get_surface())[:3] != (0, 0, 0)


@pytest.mark.parametrize("told", [True, False], ids=["with an event", "without a word"])
def test_sound_that_is_lost_does_not_end_the_game_and_comes_back(console, monkeypatch, told):
    driver = console("play", "venner", "--bots", "3", "--seed", "1")
    driver.wait(1)
    monkeypatch.setenv("SDL_AUDIODRIVER", "no such driver")
    if told:
        pygame.event.post(pygame.Event(pygame.AUDIODEVICEREMOVED, which=2, iscapture=False))
    else:
        pygame.mixer.quit()
    driver.wait(10)
    assert (driver.loop.audio.available, driver.showing(TableScene)) == (False, True)
    monkeypatch.setenv("SDL_AUDIODRIVER", "dummy")
    driver.wait(30)
    assert pygame.mixer.music.get_busy()


def test_unplugging_a_sound_device_that_is_not_in_use_does_not_cut_the_sound(console):
    driver = console()
    driver.until(pygame.mixer.music.get_busy)
    for microphone in (False, True):
        pygame.event.post(pygame.Event(pygame.AUDIODEVICEREMOVED, which=0, iscapture=microphone))
    driver.frame()
    assert pygame.mixer.music.get_busy()
