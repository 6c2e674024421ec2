"""The host's menu."""

import pygame
import pytest

from game.arcade.input.buttons import Button
from game.engine.match import Match
from game.rules.partners.board import HOME
from game.rules.race.turns import Thrown
from game.scenes.kit.screens import Confirm
from game.scenes.play.scene import TableScene
from game.scenes.race.board.layout import lay_out
from game.scenes.race.endings.team import TeamEnding
from tests.support.screen import play_to_the_end, play_until, words_on

QUICK = ("--seed", "1", "--speed", "instant", "--mute")
COPPIE = ("play", "coppie", "--players", "Anna+Bo,Carla+Dan,Eva+Finn", *QUICK)
VENNER = ("play", "venner", "--players", "Anna,Bo,Cy", *QUICK)
PARTNERS = ("play", "partners", "--players", "Anna,Bo,Cy,Dan", *QUICK)


def menu(driver, *way):
    driver.press(Button.PAUSE)
    driver.choose(*way)


def asking(kind):
    return lambda scene: scene.prompt and scene.prompt.kind == kind and not getattr(scene, "picker", None)


def move_a_piece(driver):
    menu(driver, "host", "move")
    driver.press(Button.RIGHT, Button.CONFIRM, Button.UP, Button.RIGHT, Button.CONFIRM)


def move_the_barometer(driver):
    menu(driver, "host")
    driver.go_to("meter")
    driver.press(*[Button.RIGHT] * 3, Button.CONFIRM)


def skip_a_turn(driver):
    menu(driver, "host", "skip")


def rename(driver):
    menu(driver, "host", "rename", "seat-1")
    driver.type("anna")
    driver.choose("done")
    driver.press(*[Button.BACK] * 3)


def hand_over(driver):
    menu(driver, "host", "bots", "seat-3")
    driver.press(*[Button.BACK] * 3)


@pytest.mark.parametrize(
    ("game", "kind", "settle", "changed"),
    [
        (COPPIE, "card", move_a_piece, lambda now: now.token(1).square == 6),
        (COPPIE, "card", skip_a_turn, lambda now: now.turn == 1),
        (COPPIE, "card", rename, lambda now: now.people[1].label == "anna 2"),
        (VENNER, "answer", move_a_piece, lambda now: now.token(1).square > 11),
        (VENNER, "answer", move_the_barometer, lambda now: now.meter == 3),
        (VENNER, "answer", skip_a_turn, lambda now: now.turn == 2),
        (VENNER, "answer", rename, lambda now: now.people[1].label == "anna 2"),
        (PARTNERS, "play", move_a_piece, lambda now: now.position[0] == (HOME, HOME, HOME, 4)),
        (PARTNERS, "play", skip_a_turn, lambda now: now.turn != 0),
        (PARTNERS, "give", rename, lambda now: now.people[1].label == "anna 2"),
        (PARTNERS, "play", hand_over, lambda now: now.people[3].bot),
    ],
)
def test_what_the_host_settles_is_shown_saved_replayed_and_undoable(
    console, thorough, game, kind, settle, changed
):
    driver = console(*game)
    match = driver.top(TableScene).table.match
    opening = match.state
    before = play_until(driver, asking(kind)).show.standing
    settle(driver)
    scene = driver.await_turn()
    assert changed(scene.show.standing) and not changed(before)
    assert scene.show.standing == scene.table.view().standing
    assert Match(match.rules, opening, match.log).state == match.state
    driver = console("resume", *QUICK[2:])
    assert driver.await_turn().table.match.state == match.state
    menu(driver, "undo")
    if driver.showing(Confirm):
        driver.choose("yes")
    scene = driver.await_turn()
    assert (scene.show.standing, scene.prompt.kind) == (before, kind)
    if thorough or settle is move_a_piece:
        play_to_the_end(driver)


def test_a_new_name_reaches_the_card_on_screen_the_result_and_a_rematch(console):
    driver = console(*COPPIE)
    play_until(driver, asking("card"))
    assert "Bo" in words_on(driver)
    rename(driver)
    driver.await_turn()
    assert "Bo " not in words_on(driver).replace("Bo is now called", "")
    menu(driver, "restart", "yes")
    race = driver.await_turn()
    assert (race.table.people[1].name, race.table.match.log) == ("anna 2", [])


def test_undo_takes_back_the_bots_moves_too_and_the_die_falls_as_before(console):
    driver = console("play", "coppie", "--players", "Anna+Bo", "--bots", "2", *QUICK)
    race = play_until(driver, lambda race: race.show.standing.round == 3 and race.mode == "throwing")
    start, throws = race.show.standing, set()
    for _ in range(3):
        told = len(race.table.events)
        driver.press(Button.CONFIRM)
        throws.add(next(event for event in race.table.events[told:] if isinstance(event, Thrown)))
        race = play_until(driver, lambda race: race.mode == "throwing" and race.show.standing.round == 4)
        while race.show.standing != start or race.mode != "throwing":
            menu(driver, "undo")
            if driver.showing(Confirm):
                driver.choose("yes")
            race = driver.await_turn()
            assert not race.table.is_for_bots(race.prompt)
    assert len(throws) == 1


@pytest.mark.parametrize(
    ("game", "kind", "presses"), [(COPPIE, "pick", 1), (VENNER, "answer", 2), (PARTNERS, "play", 2)]
)
def test_undo_warns_only_when_a_secret_has_been_seen(console, game, kind, presses):
    driver = console(*game)
    driver.await_turn()
    driver.play_a_press()
    menu(driver, "undo")
    driver.top(TableScene)
    table = play_until(driver, asking(kind)).table
    for _ in range(presses):
        driver.play_a_press()
        driver.await_turn()
    state = table.match.state
    menu(driver, "undo")
    assert "A secret has been seen" in words_on(driver)
    driver.press(Button.CONFIRM)
    assert table.match.state == state


def test_with_nothing_to_undo_it_says_so(console):
    driver = console(*COPPIE)
    menu(driver, "undo")
    assert "There is nothing to undo." in words_on(driver)


def test_the_log_has_the_latest_first_and_nothing_that_the_room_has_yet_to_see(console):
    driver = console(*COPPIE, "--speed", "normal")
    driver.await_turn()
    driver.press(Button.CONFIRM)
    menu(driver, "log")
    assert "Nothing has happened yet." in words_on(driver)
    driver.press(Button.BACK, Button.BACK)
    driver.await_turn()
    menu(driver, "log")
    assert words_on(driver).splitlines()[1:4] == [
        "Anna & Bo drew a card.",
        "Anna & Bo went 5 forward, to square 5.",
        "Anna & Bo threw 5.",
    ]


def test_starting_again_asks_first(console):
    driver = console(*COPPIE)
    table = play_until(driver, asking("card")).table
    menu(driver, "restart")
    driver.press(Button.CONFIRM, Button.BACK)
    assert driver.await_turn().table is table


def test_a_win_by_a_slip_of_the_host_can_be_undone_from_the_ending(console):
    driver = console(*VENNER)
    play_until(driver, asking("throw"))
    menu(driver, "host")
    driver.go_to("meter")
    driver.press(*[Button.RIGHT] * 20, Button.CONFIRM)
    driver.until(lambda: driver.showing(TeamEnding))
    menu(driver, "undo")
    assert (driver.await_turn().show.standing.meter, driver.flow.games.finished) == (0, None)


@pytest.mark.exhaustive
def test_a_bot_minds_a_seat_without_the_other_hand_being_laid_open(console):
    driver = console("play", "partners", "--players", "Anna,Bo", "--bots", "2", *QUICK)
    for asked in ({0}, {0, 1}):
        menu(driver, "host", "bots", "seat-1")
        driver.press(*[Button.BACK] * 3)
        seats = set()
        for _ in range(30):
            scene = driver.await_turn()
            assert scene.peek is None
            seats.update(scene.prompt.seats)
            driver.play_a_press()
        assert seats == asked


def test_a_piece_is_moved_with_the_mouse(console):
    driver = console(*VENNER)
    race = driver.await_turn()
    spots = [lay_out(race.table.board).squares[square][:2] for square in (0, 9)]
    menu(driver, "host", "move")
    for spot in spots:
        pygame.event.post(pygame.Event(pygame.MOUSEBUTTONDOWN, button=1, pos=spot))
        driver.frame()
    assert [token.square for token in driver.await_turn().show.standing.tokens] == [9, 0, 0]
