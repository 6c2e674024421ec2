"""A phone that was locked shows its prompt within a second of waking, by the page's own clock."""

import time

import pytest

from game.arcade.input.buttons import Button
from tests.support import needs, several_loopbacks

pytestmark = [needs("chromium-headless-shell"), several_loopbacks]
PROMPT = "body.asked:not(.idle) .huge"


def dies_unnoticed(anna):
    anna.lock()
    anna.wifi_goes()
    anna.page.clock.set_system_time(anna.page.evaluate("Date.now()") / 1000 + 300)


def dies_just_before_it_wakes(anna):
    """Some phones keep a locked page running, and so it has heard from the console a moment ago."""
    anna.lock()
    anna.wifi_goes()


def waits_long_to_try_again(anna):
    anna.lock()
    anna.wifi_goes()
    while not anna.has("#notice:has-text('same Wi-Fi')"):
        anna.page.clock.run_for(100)


@pytest.fixture
def anna(party, handset):
    """She is first in each game. Her page's timers run only when a test says so."""
    one = party("party", "--seed", "1", "--speed", "instant")
    phone = handset(one).arrive("Anna")
    one.driver.choose("add")
    one.driver.type("Bo")
    one.driver.press(Button.CONFIRM)
    phone.page.clock.install()
    phone.page.clock.pause_at(time.time() + 60)
    phone.page.reload()
    phone.wait_for("header .me")
    return phone


def assert_a_second_is_enough(anna):
    assert not anna.has(PROMPT)
    anna.wake()
    anna.page.clock.run_for(700)  # The rest is for the network.
    anna.wait_for(PROMPT)
    assert anna.page.inner_text("#notice") == "" and anna.errors == []


@pytest.mark.parametrize("sleep", [dies_unnoticed, dies_just_before_it_wakes, waits_long_to_try_again])
def test_across_a_change_of_game_and_a_restart(party, anna, sleep):
    anna.party.start("partners")
    anna.wait_for(".card")
    sleep(anna)
    anna.party.driver.press(Button.PAUSE)
    anna.party.driver.choose("abandon", "yes")
    anna.party.start("oca")
    anna.party.play_until(lambda: anna.party.is_asking("Anna"))
    assert_a_second_is_enough(anna)

    anna.party.driver.press(Button.PAUSE)
    anna.wait_for(".idle")
    sleep(anna)
    anna.party = party("resume", "--speed", "instant", phones=False)
    assert_a_second_is_enough(anna)


def test_after_a_restart_at_which_it_was_told_that_it_is_a_stranger(party, anna):
    anna.party.start("oca")
    anna.party.play_until(lambda: anna.party.is_asking("Anna"))
    anna.party = one = party("--port", str(anna.party.room.port))
    anna.page.reload()
    anna.wait_for("text=Join with the code on the TV")
    anna.lock()
    one.driver.wait(1)
    one.driver.choose("continue")
    assert_a_second_is_enough(anna)


def test_a_phone_that_never_slept_takes_its_seat_back_with_a_tap(party, handset):
    one = party("party", "--seed", "1", "--speed", "instant")
    anna = handset(one).arrive("Anna")
    one.start("oca")
    one.card_of("Anna")
    one.driver.choose("device")
    one.back_to_the_game()
    anna.tap("[data-id=play_here]")
    anna.wait_for("[data-screen=race]")
    assert one.member("Anna").phone
