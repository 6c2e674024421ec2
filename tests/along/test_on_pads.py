"""Playing along on a pad of one's own."""

from contextlib import ExitStack

import pytest

from game.arcade.input.buttons import KEYBOARD, Button
from game.storage.files import packs_folder
from game.table.gallery import Gallery
from game.table.party import Party, Person
from game.table.session import Session
from tests.support.screen import cheering_on, words_on
from tools.along_tour import write_games
from tools.driver import keyboard
from tools.virtual_pad import VirtualPad


@pytest.fixture
def table_with(console):
    """The pads go to the first few players, and the game stops at the first prompt of a kind."""
    write_games(packs_folder())
    with ExitStack() as stack:

        def open_game(game, players, holders, kind):
            driver = console("play", game, "--players", players, "--seed", "1", "--mute")
            pads = [stack.enter_context(VirtualPad(mapped=True)) for _ in holders]
            scene = driver.await_turn()
            while scene.prompt is None or scene.prompt.kind != kind:
                driver.play_a_press()
                driver.await_turn()
            for pad, seats in zip(pads, holders, strict=True):
                scene.table.claim(seats, pad.id)
            scene.seats_changed(None)
            driver.frame()
            return driver, driver.await_turn(), pads

        yield open_game


@pytest.mark.exhaustive
def test_cheering_reaches_neither_the_prompt_nor_hurry_nor_the_mash_guard(table_with):
    driver, race, (performers, watcher) = table_with("forfeits", "A+B,C+D", [(0, 1), (2,)], "card")
    log, focus, hints = list(race.table.match.log), race.menu.focus.id, race.console.legend
    assert "Other pads: cheer!" in words_on(driver)
    driver.device = watcher
    driver.press(*[Button.CONFIRM, Button.RIGHT, Button.BACK] * 4)
    watcher(Button.CONFIRM, True)
    driver.wait(0.5)
    assert not race.console.controls.hurrying and race.guard.ready and cheering_on(driver) == ["frog"]
    assert (race.table.match.log, race.menu.focus.id, race.console.legend) == (log, focus, hints)
    watcher(Button.CONFIRM, False)
    driver.device = performers
    driver.choose("done")
    assert len(race.table.match.log) == len(log) + 1


@pytest.mark.exhaustive
def test_a_thumb_that_keeps_cheering_does_not_throw_its_owners_die(table_with):
    driver, race, (performers, watcher) = table_with("forfeits", "A+B,C+D", [(0, 1), (2,)], "card")
    driver.device = performers
    driver.go_to("done")
    driver.device = watcher
    driver.press(Button.CONFIRM)
    driver.device = performers
    driver.press(Button.CONFIRM)
    driver.device = watcher
    for _ in range(16):
        driver.press(Button.CONFIRM)
        driver.wait(0.5)
    assert race.prompt.kind == "throw" and race.prompt.seats == (2, 3) and not race.guard.mashed
    driver.wait(0.2)
    driver.press(Button.CONFIRM)
    assert race.prompt is None


def test_a_direction_is_a_guess_that_the_tv_does_not_show(table_with):
    def screen_after(button):
        driver, race, pads = table_with("quiz", "A,B,C", [(0,), (1,), (2,)], "quiz")
        while not race.prompt or len(race.prompt.options) != 6:
            driver.device = pads[race.prompt.seats[0] if race.prompt else 0]
            driver.play_a_press()
            driver.await_turn()
        driver.device = pads[(race.prompt.seats[0] + 1) % 3]
        driver.press(button)
        driver.wait(0.2)
        return race.table.guesses.at(race.table.puzzle), words_on(driver), cheering_on(driver)

    (one, *shown), (other, *also_shown) = screen_after(Button.UP), screen_after(Button.BACK)
    assert [*one.values(), *other.values()] == ["answer-1", "answer-5"] and shown == also_shown


@pytest.mark.exhaustive
def test_a_pad_that_two_people_share_does_not_play_along(table_with):
    driver, race, (_, shared) = table_with("letters", "A+B,C+D,E+F", [(0, 1, 2, 3), (4, 5)], "pick")
    driver.device = shared
    driver.press(Button.LEFT)
    driver.wait(0.3)
    assert not race.table.guesses.at(race.table.puzzle) and not cheering_on(driver)
    assert "Play along" not in words_on(driver)


@pytest.mark.exhaustive
def test_a_pad_is_lent_to_those_with_no_device_unless_there_is_a_spare_one(console):
    write_games(packs_folder())
    driver = console("play", "forfeits", "--players", "A+B,C+D", "--seed", "1", "--mute")
    with VirtualPad(mapped=True) as pad:
        driver.device, race = pad, driver.await_turn()
        race.table.claim([2], pad.id)
        while race.prompt.kind != "card":
            driver.play_a_press()
            driver.await_turn()
        driver.go_to("pass")
        driver.device = keyboard
        driver.go_to("done")
        driver.device, actions = pad, len(race.table.match.log)
        driver.press(Button.CONFIRM)
        assert len(race.table.match.log) == actions and "That pad is cheering" in words_on(driver)


@pytest.mark.exhaustive
def test_somebody_whom_a_continued_game_knows_only_by_name_has_their_face_and_their_part(table_with):
    driver, race, _ = table_with("letters", "A+B,C+D", [(0,), (1,), (2,), (3,)], "pick")
    games, party = driver.flow.games, Party()
    for name in "ABCD":
        party.add(Person(name))
    folder = race.session.slot.folder
    games.put_away()
    slot, saved, _ = games.saves.open(folder)
    table = Session.resumed(slot, saved, party).table
    slot.close()
    gallery, people = Gallery(table), [table.person(seat) for seat in range(4)]
    assert [one.id for one in people] == [1, 2, 3, 4]
    assert [gallery.face_of(one).piece for one in people] == [one.piece for one in table.people]
    assert {seat for seat in range(4) if not gallery.offer_for(people[seat])} == {*table.sideshow.performers}


@pytest.mark.exhaustive
def test_a_keyboard_that_is_somebodys_own_sends_others_to_the_spare_pad(table_with):
    driver, race, (spare,) = table_with("forfeits", "A+B,C+D", [()], "card")
    race.table.claim([2], KEYBOARD.id)
    actions = len(race.table.match.log)
    driver.press(Button.CONFIRM)
    assert len(race.table.match.log) == actions and "The keyboard is cheering" in words_on(driver)
    driver.device = spare
    driver.wait(1)
    driver.choose("done")
    assert len(race.table.match.log) > actions
