"""What the TV shows of the phones fits, in every language and with larger text."""

import os

import pygame
import pytest

from game.arcade.input.buttons import Button
from game.phones import limits
from game.phones.service import PhoneService
from game.rules.people import Comfort
from game.rules.race.host import Join, SetComfort
from game.scenes.play.scene import TableScene
from tests.phones.test_playing import QUICK, at_an_open_question, begun
from tests.phones.test_privacy import ask_for, at_prompt, quiz_game
from tests.scenes.test_layout import CODES, WIDEST, faults_on
from tests.support.scenario import party as arriving
from tests.support.screen import words_on

pytestmark = [pytest.mark.parametrize("code", CODES), pytest.mark.usefixtures("tireless")]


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


@pytest.mark.exhaustive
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


@pytest.mark.exhaustive
def test_a_swap_and_a_third_are_asked_for_blind(party, code):
    players = ",".join(f"{n}{WIDEST}+{n + 1}{WIDEST}" for n in (0, 2))
    one, phones = begun(party, "coppie", players, *QUICK, "--lang", code, on_phones=3)
    at_prompt(one, "swap")
    one.driver.wait(4)
    assert_it_fits(one, "swap")
    for seat in range(4):
        one.table.act(SetComfort(seat, Comfort(stay_together=True)))
    one.table.act(Join(arriving(WIDEST)))
    one.driver.press(Button.PAUSE, Button.BACK)
    for couple in range(2):
        assert at_prompt(one, "third")
        assert_it_fits(one, f"third-{couple}")
        one.pass_time(15)
    assert_it_fits(one, "no-room")
    one.driver.press(Button.PAUSE)
    one.driver.choose("comfort")
    assert_it_fits(one, "comfort")
    one.driver.press(Button.BACK)
    one.driver.choose("phones", "off")
    assert_it_fits(one, "off")
    one.driver.choose("no", "guests", f"guest-{one.room.guests[0].device}")
    assert_it_fits(one, "remove")
    hang_up(one, phones[:1])
    ask_for(one, one.join(WIDEST), "0")
    assert_it_fits(one, "request")


@pytest.mark.exhaustive
@pytest.mark.parametrize("picture", ["", "picture: rome.png, "])
def test_a_timed_question_with_six_choices_and_an_explanation(party, code, tmp_path, picture):
    card = (
        f"{{text: Which lie in Italy, {picture}seconds: 20, answer: [Rome, Castelfranco Veneto], "
        f"wrong: [Aarhus, Lugano, San Marino, Nice], explanation: {'All roads lead there. ' * 9}}}"
    )
    one, _ = begun(party, quiz_game(tmp_path / "own", card), "Anna,Bo", "--lang", code, on_phones=0)
    at_prompt(one, "quiz")
    one.driver.wait(2)
    assert_it_fits(one, f"quiz-{bool(picture)}")
    one.until(lambda: one.driver.top(TableScene).director.reading)
    assert_it_fits(one, f"explanation-{bool(picture)}")
    assert "All roads lead there." in words_on(one.driver)


@pytest.mark.exhaustive
def test_an_open_question(party, code):
    one, (phone,) = begun(party, "venner", f"1{WIDEST},2{WIDEST}", *QUICK, "--lang", code, on_phones=1)
    one.play_until(lambda: (phone.view["ask"] or {}).get("kind") == "question")
    one.driver.wait(4)
    assert_it_fits(one, "reading")
    at_an_open_question(one)
    one.driver.wait(4)
    assert_it_fits(one, "typing")
    phone.send(**phone.answer_with(text="Mmm, a wide answer with as many letters as a phone may send!"))
    one.play_until(lambda: one.driver.top(TableScene).show.panel.counting)
    assert_it_fits(one, "counting")
    one.driver.wait(3)
    assert_it_fits(one, "revealed")
