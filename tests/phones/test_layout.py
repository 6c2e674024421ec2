"""What the TV shows of the phones fits, in every language and with larger text."""

import os

import pygame
import pytest

from game.arcade.input.buttons import Button
from game.language.catalog import LANGUAGES
from game.phones import limits
from game.phones.service import PhoneService
from game.scenes.play.scene import TableScene
from tests.phones.test_playing import QUICK, at_an_open_question, begun
from tests.scenes.test_layout import WIDEST, faults_on

pytestmark = [pytest.mark.parametrize("code", LANGUAGES), pytest.mark.usefixtures("tireless")]


def assert_it_fits(one, name):
    one.driver.wait(0.5)
    if folder := os.environ.get("PHONE_PICTURES"):
        one.driver.loop.display.canvas.forget_sprites()  # The last check left invisible words there.
        pygame.image.save(one.driver.picture(), f"{folder}/tv-{one.driver.flow.console.language}-{name}.png")
    assert faults_on(one.driver) == [], name


def hang_up(one, phones):
    for phone in phones:
        phone.close()
    one.until(lambda: sum(not guest.here for guest in one.room.guests) == len(phones))


def test_a_full_lobby_and_the_hosts_switches(party, code, monkeypatch):
    monkeypatch.setattr(PhoneService, "address", "192.168.100.200:48765")
    one = party("play", "coppie", "--lang", code)
    one.driver.wait(26)
    assert_it_fits(one, "unheard")
    phones = [one.seat(f"{n}{WIDEST}") for n in range(18)]
    assert_it_fits(one, "lobby-9")
    phones += [one.seat(f"{n}{WIDEST}") for n in range(18, 20)]
    for n in range(20, limits.GUESTS):
        one.join(f"{n}{WIDEST}")
    hang_up(one, phones[:3])
    one.room.lock(True)
    one.driver.press(Button.UP)
    assert_it_fits(one, "lobby-10")
    for way in ("phones", "guests"):
        one.driver.choose(way)
        assert_it_fits(one, way)


@pytest.mark.parametrize("game", ["oca", "partners"])
def test_phones_that_are_away(party, code, game):
    one, phones = begun(party, game, ",".join(f"{n}{WIDEST}" for n in range(4)), *QUICK, "--lang", code)
    one.driver.wait(4)
    assert_it_fits(one, f"{game}-asking")
    hang_up(one, phones)
    assert_it_fits(one, f"{game}-away")
    one.driver.press(Button.CONFIRM)
    assert_it_fits(one, f"{game}-take-over")
    one.driver.press(Button.BACK, Button.PAUSE)
    assert_it_fits(one, f"{game}-pause")


def test_an_open_question(party, code):
    one, (phone,) = begun(party, "venner", f"1{WIDEST},2{WIDEST}", *QUICK, "--lang", code, on_phones=1)
    at_an_open_question(one)
    one.driver.wait(4)
    assert_it_fits(one, "typing")
    phone.send(**phone.answer_with("Mmm, a wide answer with as many letters as a phone may send!"))
    one.play_until(lambda: one.driver.top(TableScene).show.panel.counting)
    assert_it_fits(one, "counting")
    one.driver.wait(3)
    assert_it_fits(one, "revealed")
