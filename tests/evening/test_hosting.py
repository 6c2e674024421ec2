"""A host who has read nothing: double presses, changes of mind, and the mouse."""

import pygame
import pytest

from game.arcade.input.buttons import Button
from game.scenes.party.gathering import Gathering
from game.scenes.party.person import PersonCard
from game.scenes.party.picker import Picker
from game.scenes.party.shelf import PartyShelf
from tests.support.screen import words_on
from tools.virtual_pad import VirtualPad


def test_a_guest_who_keeps_pressing_neither_turns_phones_on_nor_goes_on(gather):
    party = gather("party")
    with VirtualPad(mapped=True) as party.driver.device:
        for _ in range(5):
            party.driver.wait(0.4)
            party.driver.press(Button.CONFIRM)
        party.driver.top(Gathering)
        party.driver.wait(1)
        party.driver.press(Button.CONFIRM)
        party.driver.top(PersonCard)
    assert party.here == ["Fox"] and party.room is None


def test_the_hosts_pad_is_asked_about_once_another_has_joined(gather):
    party = gather()
    driver = party.driver
    with VirtualPad(mapped=True) as hosts, VirtualPad(mapped=True) as guests:
        for driver.device in (hosts, guests, hosts):
            driver.wait(0.5)
            driver.press(Button.CONFIRM)
        driver.choose("new")
        assert [one.device for one in party.evening.roster.present] == [guests.id, hosts.id]


def test_backing_out_of_a_name_adds_nobody(gather):
    party = gather("party")
    party.driver.choose("add")
    party.driver.type("An")
    party.driver.press(Button.PAUSE)
    party.driver.top(Gathering)
    assert party.here == []


def test_a_double_press_opts_in_one_couple(gather):
    party = gather("party", "--players", "Anna+Bo,Carla+Dan")
    party.set_up("coppie")
    party.driver.wait(0.5)
    party.driver.press(Button.CONFIRM, Button.CONFIRM)
    assert [one.label for one in party.evening.roster.present if one.opted_in] == ["Anna", "Bo"]


@pytest.mark.exhaustive
def test_a_card_does_not_tell_that_a_phone_sits_out(gather):
    party = gather("party", "--phones")
    phone = party.join("Anna")
    party.card_of("Anna")
    before = words_on(party.driver)
    party.change(phone, sits_out=True)
    party.driver.wait(0.1)
    assert party.evening.sits_out(party.member("Anna")) and words_on(party.driver) == before
    party.driver.choose("sit_out", "sit_out")
    assert not party.evening.sits_out(party.member("Anna"))


def test_a_picker_follows_those_who_come(gather):
    party = gather("party", "--phones")
    party.join("Anna")
    party.card_of("Anna")
    party.driver.choose("partner")
    party.join("Bo")
    party.driver.wait(0.1)
    party.driver.top(Picker)
    assert "Bo" in words_on(party.driver).split()


def test_the_shelf_leads_back_by_back_and_by_a_click_on_its_button(gather):
    party = gather("party", "--players", "Anna,Bo")
    driver = party.driver
    driver.choose("ready")
    driver.press(Button.BACK)
    driver.choose("ready")
    shelf = driver.top(PartyShelf)
    while not shelf.game or shelf.game.id != "venner":  # Its box stands under the button.
        driver.press(Button.RIGHT)
    driver.wait(0.5)
    (button,) = (item for item in driver.menu.items if item.id == "who")
    at = driver.loop.display.canvas.rect(button.area).center
    pygame.event.post(pygame.Event(pygame.MOUSEBUTTONDOWN, pos=at, button=1))
    driver.frame()
    driver.top(Gathering)


def test_back_from_set_up_finds_the_shelf_where_it_was(gather):
    party = gather("party", "--players", "Anna,Bo")
    party.set_up("partners")
    party.driver.press(Button.BACK)
    shelf = party.driver.top(PartyShelf)
    assert shelf.packs[shelf.index].id == "partners"


def test_ok_at_the_title_continues_a_party_that_was_just_kept(gather):
    party = gather()
    party.driver.choose("party", "add")
    party.driver.press(Button.CONFIRM, Button.PAUSE)
    party.driver.choose("leave", "keep")
    party.driver.press(Button.CONFIRM)
    assert party.here == ["Fox"]


@pytest.mark.parametrize("is_calm", [False, True])
def test_an_arrival_moves_unless_motion_is_reduced(gather, is_calm):
    party = gather("party", "--players", "Anna")
    driver = party.driver
    driver.flow.console.change(reduced_motion=is_calm)
    driver.choose("add")
    driver.press(Button.CONFIRM)
    area = driver.loop.display.canvas.rect(driver.menu.items[-1].area.inflate(-60, -60))
    pictures = set()
    for _ in range(3):
        driver.wait(0.2)
        pictures.add(pygame.image.tobytes(driver.picture().subsurface(area), "RGB"))
    assert len(pictures) == (1 if is_calm else 3)


def test_the_shelf_tells_of_a_short_game_where_there_is_one(gather):
    driver = gather("party", "--players", "Anna,Bo,Carla,Dan").driver
    driver.choose("ready")
    shelf = driver.top(PartyShelf)
    shelf.turn_to("partners")
    assert "45 min · short game 20" in words_on(driver)
    shelf.turn_to("venner")
    assert "short game" not in words_on(driver)
