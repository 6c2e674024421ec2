"""The way in."""

import pygame
import pytest

from game.arcade.input.buttons import Button
from game.scenes.front.lobby import LobbyScreen
from game.scenes.front.title import TitleScreen
from game.scenes.people.text_entry import KEYS, TextEntry
from tests.support.screen import words_on
from tools.virtual_pad import VirtualPad


def names(race):
    return [person.name for person in race.show.standing.people]


def test_a_name_is_entered_with_a_pad_alone(console):
    assert set("æøåàèéìòù") <= set(KEYS)
    driver = console("play", "coppie")
    with VirtualPad(mapped=True) as driver.device:
        driver.wait(0.1)
        driver.press(Button.CONFIRM)  # A pad's first press in the lobby claims a seat.
        driver.choose("couple-0", "name-0", "key-å", "key-s", "key-x")
        driver.press(Button.BACK)
        driver.choose("key-è", "space", "key-ø", "done", "done", "start", "next")
        assert names(driver.await_turn())[:2] == ["Åsè Ø", "Pepper"]


def test_space_types_a_space_and_a_held_backspace_stays_in_the_field(console):
    driver = console("play", "coppie")
    driver.choose("couple-0", "name-0")
    driver.type("Wrong")
    driver.device(Button.BACK, True)
    driver.wait(3)
    driver.device(Button.BACK, False)
    driver.type("Bo")
    pygame.event.post(pygame.Event(pygame.KEYDOWN, key=pygame.K_SPACE, mod=0))
    driver.type(" {x} and far too much")
    driver.top(TextEntry)
    driver.choose("done", "done", "start", "next")
    assert names(driver.await_turn())[0] == "Bo {x} and far"


def test_the_last_party_is_remembered_but_not_its_level_or_a_bot_game(console):
    console(
        "play",
        "coppie",
        "--players",
        "Åse+Bo+Cy,Dan+Eva",
        "--option",
        "level=daring",
        "--option",
        "swaps=off",
    )
    console("play", "coppie", "--bots", "4")
    driver = console()
    driver.choose("play", "play", "start", "next")
    race = driver.await_turn()
    assert names(race) == ["Åse", "Bo", "Cy", "Dan", "Eva"]
    assert (race.table.options["level"], race.table.options["swaps"]) == ("friendly", "off")


def test_the_lobby_takes_two_to_ten_couples(console):
    driver = console("play", "coppie")
    driver.choose("couple-1")
    assert "remove" not in [item.id for item in driver.menu.items]
    driver.choose("done", *["add"] * 7, "add_bots")
    assert "add" not in [item.id for item in driver.menu.items]
    assert "10 couples · 30 squares" in words_on(driver)
    driver.choose("couple-0", "remove", "start", "next")
    assert [person.bot for person in driver.await_turn().show.standing.people] == [False] * 16 + [True] * 2


@pytest.mark.exhaustive
def test_the_language_follows_the_system_until_it_is_changed(console, monkeypatch):
    monkeypatch.setenv("LANGUAGE", "it")
    driver = console()
    assert "Festa!" in words_on(driver)
    driver.choose("language")
    assert "Indstillinger" in words_on(driver)
    assert "Settings" in words_on(console("--lang", "en"))
    assert "Indstillinger" in words_on(console())


def test_the_mouse_is_enough(console):
    driver = console()

    def click(position):
        driver.picture()
        pygame.event.post(pygame.Event(pygame.MOUSEBUTTONDOWN, button=1, pos=position))
        driver.wait(0.6)

    for item_id in ("play", "play", "add"):
        click(next(item.area.center for item in driver.menu.items if item.id == item_id))
    driver.top(LobbyScreen)
    for item_id in ("start", "next"):
        click(next(item.area.center for item in driver.menu.items if item.id == item_id))
    click((1650, 970))
    assert len(driver.await_turn().table.match.log) == 1
    click((700, 80))
    assert "Paused" in words_on(driver)


def test_quitting_asks_first(console):
    driver = console()
    driver.press(Button.PAUSE, Button.CONFIRM)
    driver.top(TitleScreen)
    driver.choose("quit", "yes")
    assert not driver.loop.running


def test_damaged_settings_are_reported_on_the_title(console, home):
    home.mkdir()
    (home / "settings.json").write_text("{")
    assert "set aside as settings.json.damaged-1" in words_on(console())
