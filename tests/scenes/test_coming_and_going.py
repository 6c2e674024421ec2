"""People who come and go, as the TV shows it."""

import pytest

from game.arcade.input.buttons import Button
from game.scenes.play.scene import TableScene
from game.table.party import Person
from game.table.seating import Entry
from tests.support.screen import play_until, words_on

QUICK = ("--seed", "1", "--speed", "instant", "--mute")


def table_of(driver):
    return driver.top(TableScene).session.table


def host(driver, *way):
    driver.press(Button.PAUSE)
    driver.choose("host", *way)


def who(driver):
    return [(one.label, one.bot) for one in table_of(driver).present]


def test_the_host_lets_somebody_leave_a_race_come_back_and_join(console):
    driver = console("play", "oca", "--players", "Anna,Bo", *QUICK)
    driver.await_turn()
    host(driver, "leave", "seat-1")
    assert "A bot will play for" in words_on(driver)
    driver.choose("done")
    assert who(driver) == [("Anna", False), ("Bo", True)]
    host(driver, "join", "back-1")
    host(driver, "join", "done")
    assert who(driver) == [("Anna", False), ("Bo", False), ("Octopus", False)]
    driver.await_turn()
    assert "Octopus" in words_on(driver)


def test_the_host_lets_somebody_leave_a_team_and_can_undo_it(console):
    driver = console("play", "venner", "--players", "Anna,Bo,Cy", *QUICK)
    driver.await_turn()
    host(driver, "join")
    assert "play in the next game" in words_on(driver)
    driver.choose("leave", "seat-0")
    assert "The goal is now 10" in words_on(driver)
    driver.choose("done")
    assert driver.await_turn().prompt.seats == (1, 2)
    driver.press(Button.PAUSE)
    driver.choose("undo")
    assert driver.await_turn().prompt.seats == (0, 1, 2)


@pytest.mark.parametrize("kind", ["throw", "friend", "question", "answer"])
def test_the_tv_goes_on_when_the_one_who_is_asked_leaves(console, kind):
    driver = console("play", "venner", "--players", "Anna,Bo,Cy,Dan", *QUICK)
    play_until(driver, lambda scene: scene.prompt and scene.prompt.kind == kind)
    (seat,) = driver.top(TableScene).prompt.seats
    table_of(driver).depart([seat])
    driver.wait(0.1)
    scene = driver.await_turn()
    assert seat not in scene.prompt.seats and scene.show.standing == table_of(driver).view().standing


def test_the_hosts_tools_close_when_a_piece_goes(console):
    driver = console("play", "venner", "--players", "Anna,Bo,Cy", *QUICK)
    table = driver.await_turn().table
    host(driver, "move")
    table.depart([0])
    assert driver.showing(TableScene)


def test_a_newcomer_to_partners_closes_the_open_hand_and_has_their_own_pieces(console):
    driver = console("play", "partners", "--players", "Anna", "--bots", "3", *QUICK)
    scene = driver.await_turn()
    assert scene.peek
    scene.table.arrive(Entry("bat", (scene.table.party.add(Person("Eva")),)), "en")
    assert scene.peek is None
    driver.wait(0.1)
    driver.await_turn()
    assert "look away" in words_on(driver) and scene.show.board.pieces[1] == "bat"
