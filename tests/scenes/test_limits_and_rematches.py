"""Limits at the TV, and who plays again with whom."""

import random
import time

import pygame
import pytest

from game.arcade.input.buttons import Button
from game.rules.host import HandOver
from game.rules.people import Comfort, strictest
from game.rules.race.host import Join, Leave, SetComfort
from game.scenes.front.lobby import LobbyScreen
from game.scenes.people.comfort import WhoseComfort
from game.scenes.people.text_entry import TextEntry
from tests.support.scenario import party
from tests.support.screen import play_until, words_on
from tools.tour import set_limits

COPPIE = ("play", "coppie", "--players", "Anna+Bo,Carla+Dan,Eva+Finn", "--seed", "1", "--mute")
QUICK = ("--speed", "instant", "--resolution", "720p")


def table_of(driver):
    return driver.flow.games.session.table


def skipping_kisses(driver):
    table = table_of(driver)
    return [one.name for one in table.people if strictest(table.comforts(one.seat)).skip_kisses]


def couples(driver):
    standing = table_of(driver).view().standing
    return ["+".join(standing.labels(token.seats)) for token in standing.tokens]


def start_again(driver):
    driver.press(Button.PAUSE)
    driver.choose("restart", "yes")


def test_limits_are_set_in_the_lobby_and_stay_with_a_person_who_then_types_a_name(console):
    driver = console("play", "coppie", "--mute", *QUICK)
    driver.choose("comfort")
    set_limits(driver, "fox-1", "comfort.no_kisses")
    driver.press(Button.BACK)
    driver.choose("couple-0")
    driver.go_to("name-1")
    driver.type("B")
    driver.top(TextEntry)
    driver.type("o")
    driver.choose("done", "done", "start", "next")
    assert skipping_kisses(driver) == ["Bo"]


def test_only_the_same_sign_lifts_a_limit(console):
    driver = console(*COPPIE, *QUICK)
    driver.press(Button.PAUSE)
    driver.choose("comfort")
    set_limits(driver, "seat-1", "comfort.no_kisses", sign=Button.LEFT)
    set_limits(driver, "seat-1", sign=Button.DOWN)
    assert skipping_kisses(driver) == ["Bo"]
    set_limits(driver, "seat-1", sign=Button.LEFT)
    assert skipping_kisses(driver) == []


@pytest.mark.exhaustive
def test_the_screen_is_the_same_whichever_way_one_presses(console):
    def film(way):
        driver = console(*COPPIE, *QUICK)
        driver.flow.console.change(reduced_motion=True)
        driver.press(Button.PAUSE)
        driver.choose("comfort")
        random.seed(0)
        driver.choose("seat-1")
        for _ in range(7):
            driver.wait(0.9)
            driver.press(way)
            yield pygame.image.tobytes(driver.picture(), "RGB")

    left = list(film(Button.LEFT))
    assert left == list(film(Button.RIGHT)) and len(set(left)) == 7


def test_another_pad_cannot_answer_for_somebody(with_pads):
    driver, pads = with_pads("coppie", *QUICK)
    driver.device = pads[1]
    driver.choose("comfort", "fox-0")
    driver.top(WhoseComfort)
    driver.choose("frog-0")
    driver.wait(1)
    before, driver.device = words_on(driver), pads[0]
    driver.press(Button.LEFT)
    assert words_on(driver) == before


def test_limits_last_through_the_shelf_and_a_restart_but_not_until_the_next_day(console, monkeypatch, home):
    driver = console(*COPPIE, *QUICK)
    table_of(driver).act(SetComfort(3, Comfort(skip_kisses=True)))
    driver.press(Button.PAUSE)
    driver.choose("abandon", "yes", "play", "start", "next")
    assert skipping_kisses(driver) == ["Dan"]
    assert skipping_kisses(console("play", "coppie", "--players", "Dan+Gry,Anna+Bo", "--mute")) == ["Dan"]
    tomorrow = time.time() + 13 * 3600
    monkeypatch.setattr(time, "time", lambda: tomorrow)
    assert skipping_kisses(console(*COPPIE)) == []
    console("--mute")
    assert not (home / "limits.json").exists()


def test_somebody_who_leaves_and_comes_back_has_their_limits(console):
    driver = console(*COPPIE, *QUICK)
    for action in (SetComfort(5, Comfort(skip_kisses=True)), Leave((4, 5))):
        table_of(driver).act(action)
    start_again(driver)
    table_of(driver).act(Join(party("Eva", "Finn")))
    assert skipping_kisses(driver) == ["Finn"]


def test_a_kiosks_next_visitors_inherit_no_limits(console, home):
    home.mkdir()
    (home / "kiosk.yaml").write_text("games: [coppie]")
    driver = console("kiosk", "--mute")
    driver.choose("play", "players-2")
    table_of(driver).act(SetComfort(0, Comfort(skip_kisses=True)))
    start_again(driver)
    assert skipping_kisses(driver) == ["Salt"]
    driver.flow.games.clear()
    driver.choose("play", "players-2")
    assert skipping_kisses(driver) == [] and not list(home.rglob("limits.json"))


def test_swaps_that_are_turned_off_stay_off(console):
    driver = console(*COPPIE, *QUICK)
    driver.press(Button.PAUSE)
    driver.choose("host", "swaps", "swaps", "done", "restart", "yes")
    assert table_of(driver).view().standing.swaps == "off"
    driver = console(*COPPIE, *QUICK)
    driver.press(Button.PAUSE)
    driver.choose("host", "swaps", "swaps", "done", "abandon", "yes", "play", "start", "next")
    assert table_of(driver).view().standing.swaps == "off"


@pytest.mark.parametrize(
    ("change", "undone", "again"),
    [
        (Join(party("Gry", "Hans")), True, ["Anna+Bo", "Carla+Dan", "Eva+Finn"]),
        (Join(party("Gry", "Hans")), False, ["Anna+Bo", "Carla+Dan", "Eva+Finn", "Gry+Hans"]),
        (Leave((1, 4)), False, ["Anna+Finn", "Carla+Dan"]),
        (Leave((1,)), False, ["Carla+Dan", "Eva+Finn+Anna"]),
    ],
)
def test_c20_a_rematch_starts_from_the_couples_that_people_came_in(console, change, undone, again):
    driver = console(*COPPIE, *QUICK)
    table_of(driver).act(change)
    if undone:
        driver.flow.games.session.undo()
        driver.flow.games.exits().rewound()
    before = couples(driver)
    play_until(driver, lambda _: couples(driver) != before)
    start_again(driver)
    assert couples(driver) == again


def test_a_rematch_gives_no_third_to_a_couple_that_stays_together(console):
    driver = console(*COPPIE, *QUICK)
    for action in (Leave((1,)), *(SetComfort(seat, Comfort(stay_together=True)) for seat in (2, 4))):
        table_of(driver).act(action)
    start_again(driver)
    names = [entry.names for entry in driver.top(LobbyScreen).sheet.entries]
    assert names == [("Anna", ""), ("Carla", "Dan"), ("Eva", "Finn")]


@pytest.mark.parametrize(("players", "bots", "to_bot"), [("Anna", "3", False), ("Anna,Bo", "2", True)])
def test_in_a_rematch_people_keep_their_seats_and_hands_stay_hidden(console, players, bots, to_bot):
    driver = console("play", "partners", "--players", players, "--bots", bots, "--mute", *QUICK)
    table_of(driver).act(HandOver(1, to_bot))
    people = table_of(driver).people
    for _ in range(2):
        start_again(driver)
        assert table_of(driver).people == people
        assert driver.await_turn().peek is None and "look away" in words_on(driver)


def test_in_a_rematch_everybody_keeps_their_own_pad(with_pads):
    driver, pads = with_pads("coppie", *QUICK)
    driver.choose("start", "next")
    table_of(driver).act(Leave((1, 3)))
    start_again(driver)
    assert [table_of(driver).devices[seat] for seat in (0, 1)] == [pads[0].id, pads[1].id]


def test_back_on_the_opening_rules_goes_back(console):
    driver = console("play", "oca", "--mute")
    driver.choose("start")
    driver.press(Button.BACK)
    assert driver.showing(LobbyScreen) and driver.flow.games.session is None


def test_removing_somebody_with_a_name_asks_first(console):
    driver = console("play", "oca", "--mute")
    sheet = driver.top(LobbyScreen).sheet
    driver.choose("add", "couple-2")
    driver.type("Eva")
    driver.choose("done", "remove")
    assert "Remove Eva?" in words_on(driver) and len(sheet.entries) == 3
    driver.choose("yes")
    assert driver.showing(LobbyScreen) and len(sheet.entries) == 2


def test_with_pads_each_couple_answers_a_swap_blind(with_pads):
    driver, pads = with_pads("coppie", *QUICK)
    driver.choose("start", "next")
    table = table_of(driver)
    claims = table.devices
    table.claim(claims, None)
    race = play_until(driver, lambda race: race.prompt and race.prompt.kind == "swap")
    for seat, device in claims.items():
        table.claim([seat], device)
    seats, before = race.prompt.seats, couples(driver)
    first, second = (next(pad for pad in pads if pad.id == claims[seat]) for seat in (seats[0], seats[2]))
    driver.press(Button.PAUSE, Button.BACK)
    driver.wait(1)
    assert not race.menu.items
    first(Button.LEFT, True)
    second(Button.RIGHT, True)
    driver.wait(13)
    assert race.prompt.kind == "swap"
    driver.wait(1.5)
    assert couples(driver) == before and race.prompt.kind != "swap"
    first(Button.LEFT, False)
    second(Button.RIGHT, False)
    driver.press(Button.PAUSE)
    driver.choose("undo")
    driver.await_turn()
    for pad in (first, second):
        pad(Button.LEFT, True)
    driver.wait(0.1)
    assert couples(driver) != before


def test_a_new_seat_in_the_lobby_comes_with_nobodys_pad(with_pads):
    driver, pads = with_pads("oca")
    driver.choose("couple-3", "remove")
    driver.choose("add")
    assert [entry.device for entry in driver.top(LobbyScreen).sheet.entries] == [
        *(pad.id for pad in pads[:3]),
        None,
    ]
