"""Which games Continue offers, in what order, and how they are thrown away."""

import os
import shutil
from pathlib import Path

import pygame
import pytest

from game.arcade.input.buttons import Button
from game.scenes.front.title import TitleScreen
from game.scenes.front.unfinished import ThrowAway, UnfinishedGames
from game.scenes.play.ending import GuardedScreen
from game.scenes.play.scene import TableScene
from game.scenes.race.endings.ceremony import PodiumScreen
from game.storage.files import generations, latest_save
from game.storage.saves import Saves
from game.storage.writer import Writer
from tests.storage.playing import QUICK, match_of, only_game, play_a_move, started
from tests.support.screen import faults_of, labels_on, play_to_the_end, words_on
from tools.virtual_pad import VirtualPad


def date(folder, seconds):
    for path in (folder, *folder.iterdir()):
        os.utime(path, (seconds, seconds))


def click(driver, item_id):
    (item,) = (item for item in driver.menu.items if item.id == item_id)
    place = [side * driver.loop.display.canvas.scale for side in item.area.center]
    pygame.event.post(pygame.Event(pygame.MOUSEBUTTONDOWN, pos=place, button=1))
    driver.frame()


@pytest.mark.parametrize("game", ["oca", "venner"])
@pytest.mark.parametrize("way", ["keep", "close"])
def test_a_game_left_during_its_final_move_continues_to_its_ending(console, home, game, way):
    driver = console("play", game, "--bots", "2", "--seed", "1", "--mute")
    table = driver.top(TableScene).session.table
    while prompts := table.view().prompts:
        table.act(table.bot_answer(prompts[0]))
    driver.press(Button.PAUSE)
    if way == "keep":
        driver.choose("abandon", "keep")
    driver = console("resume", *QUICK)
    driver.until(lambda: driver.showing(GuardedScreen))
    assert driver.flow.games.finished.result() == table.result()
    console()
    assert latest_save(home) is None


@pytest.mark.exhaustive
def test_a_ceremony_that_is_broken_off_is_held_again(console):
    driver = console("play", "coppie", "--bots", "2", "--seed", "1", *QUICK)
    driver.until(lambda: driver.showing(PodiumScreen), seconds=3600)
    driver = console("resume", *QUICK)
    driver.until(lambda: driver.showing(PodiumScreen))


def test_a_game_that_is_kept_from_its_ending_is_kept(console, home):
    driver = started(console, "venner", presses=0)
    play_to_the_end(driver)
    driver.press(Button.PAUSE)
    driver.choose("abandon", "keep")
    console()
    assert latest_save(home)


def test_the_game_played_last_comes_first_whatever_the_clock_says(console, home):
    first = started(console, "coppie").flow.slot.folder
    second = started(console, "venner", presses=0).flow.slot.folder
    driver = console(*QUICK)
    date(second, 1000)
    assert latest_save(home).parent == second
    driver.choose("continue", "game-1")
    play_a_move(driver)
    console()
    date(first, 10)
    assert latest_save(home).parent == first == console("resume").flow.slot.folder


def test_saves_with_no_mark_of_their_order_go_by_their_time_and_after_the_others(console, home):
    for seconds, game in enumerate(("partners", "coppie", "venner"), 2_000_000_000):
        source = Path(__file__).with_name("saves-format-1") / game
        shutil.copytree(source, home, dirs_exist_ok=True)
        date(home / "saves" / only_game(source).name, seconds)
    console("play", "oca", "--bots", "2", "--mute")
    console()
    listed = [game.heading.game for game in Saves(home, Writer()).unfinished()]
    assert listed == ["oca", "venner", "coppie", "partners"]


@pytest.mark.parametrize("device", ["keyboard", "pad", "mouse"])
def test_a_single_game_is_thrown_away_after_asking(console, home, device):
    def choose(*item_ids):
        for item_id in item_ids:
            driver.wait(0.45)
            click(driver, item_id) if device == "mouse" else driver.choose(item_id)

    started(console, presses=0)
    driver = console("--mute", "--resolution", "720p")
    with VirtualPad(mapped=True) as pad:
        driver.device = pad if device == "pad" else driver.device
        choose("saved", "discard-0")
        assert "Throw this game away?" in words_on(driver) and "Anna, Bo" in words_on(driver)
        choose("no")
        assert latest_save(home)
        choose("discard-0", "yes")
    driver.top(TitleScreen)
    assert list((home / "saves").iterdir()) == [] and "Continue" not in words_on(driver)


def test_a_double_press_or_click_throws_nothing_away(console, home):
    started(console, presses=0)
    driver = console("--mute", "--resolution", "720p")
    driver.choose("saved", "discard-0")
    driver.press(Button.CONFIRM)
    click(driver, "yes")
    driver.top(ThrowAway)
    assert latest_save(home)
    driver.wait(0.45)
    click(driver, "yes")
    assert latest_save(home) is None


@pytest.mark.parametrize("content", ["", '{"format": 99}'])
def test_a_single_game_that_cannot_be_continued_can_be_thrown_away(console, home, content):
    started(console, presses=0)
    driver = console()
    for file in generations(only_game(home)):
        file.write_text(content)
    driver.choose("continue", "discard", "yes")
    driver.top(TitleScreen)
    assert list((home / "saves").iterdir()) == []


@pytest.mark.exhaustive
@pytest.mark.parametrize("code", ["en", "it", "da"])
def test_only_the_chosen_game_goes_from_a_long_list(console, home, code):
    state = match_of(started(console, presses=0)).state
    for number in range(6):
        (home / "saves" / f"damaged-{number}").mkdir()
        (home / "saves" / f"damaged-{number}" / "000001.json").touch()
    driver = console("--lang", code)
    for item_id in ("continue", "more", "discard-0", "yes", "game-5", "done"):
        driver.choose(item_id)
        assert list(faults_of(driver.loop.display.canvas, labels_on(driver))) == []
    driver.top(UnfinishedGames)
    assert len(list((home / "saves").iterdir())) == 6
    driver.choose("game-0")
    assert match_of(driver).state == state


@pytest.mark.exhaustive
def test_a_game_that_another_window_has_opened_meanwhile_is_not_thrown_away(console, home):
    started(console, presses=0)
    driver = console()
    driver.choose("saved", "discard-0")
    slot, *_ = Saves(home, Writer()).open(only_game(home))
    driver.choose("yes")
    assert "another Tabellone window" in words_on(driver) and generations(slot.folder)
