"""Nothing is lost: saving, continuing, and what can go wrong on a disk."""

import errno
import json
import os
import random
import shutil
import subprocess
import sys
import threading
from pathlib import Path

import pygame
import pytest

from game import data
from game.arcade.input.buttons import Button
from game.cli import main
from game.engine.protocol import Refused
from game.scenes.front.title import TitleScreen
from game.scenes.front.unfinished import UnfinishedGames
from game.scenes.play.scene import TableScene
from game.storage import save_format
from game.storage.files import generations
from game.storage.saves import Saves
from game.storage.writer import Writer
from tests.storage.playing import QUICK, TABLES, match_of, only_game, started
from tests.support import edit
from tests.support.screen import play_to_the_end, play_until, words_on


@pytest.mark.exhaustive
@pytest.mark.parametrize("game", TABLES)
def test_resume_returns_to_the_very_prompt_wherever_it_was_left(console, game):
    driver, kinds = started(console, game, presses=0), set()
    while len(kinds) < {"coppie": 5, "venner": 4, "partners": 2}[game]:
        scene = driver.await_turn()
        kind = scene.prompt and (scene.prompt.kind, len(scene.prompts) == 1 and game == "venner")
        if kind and kind not in kinds and not getattr(scene, "picker", None):
            kinds.add(kind)
            before = match_of(driver)
            driver = console("resume", *QUICK)
            assert driver.await_turn().prompts == scene.prompts
            after = match_of(driver)
            assert (after.state, after.log, after.earlier) == (before.state, before.log, before.earlier)
        driver.play_a_press()


def test_every_action_is_saved_and_not_by_the_thread_that_draws(console, home, monkeypatch):
    driver, threads, fsync = started(console, presses=0), set(), os.fsync
    monkeypatch.setattr(os, "fsync", lambda file: (threads.add(threading.current_thread()), fsync(file)))
    for _ in range(6):
        driver.play_a_press()
        driver.flow.games.saves.writer.flush()
        assert (
            save_format.decode(generations(only_game(home))[0].read_bytes()).state == match_of(driver).state
        )
        driver.await_turn()
    assert threads and threading.main_thread() not in threads
    assert len(generations(only_game(home))) == 3


@pytest.mark.exhaustive
def test_a_hand_that_was_open_and_an_answer_that_was_given_are_hidden_again(console):
    driver = started(console, "partners")
    while driver.await_turn().picker:
        driver.play_a_press()
    driver.press(Button.CONFIRM)
    assert driver.top(TableScene).peek
    driver = console("resume", *QUICK)
    assert driver.await_turn().peek is None
    assert "look away" in words_on(driver)

    films = []
    for direction in (Button.LEFT, Button.RIGHT):
        driver = started(console, "venner", presses=0)
        play_until(driver, lambda race: race.mode == "answering")
        driver.press(direction)
        driver = console("resume", *QUICK)
        assert len(driver.await_turn().show.panel.locked) == 1
        films.append(pygame.image.tobytes(driver.picture(), "RGB"))
    assert films[0] == films[1]


def test_the_title_offers_continue_and_another_game_does_not_destroy_the_first(console):
    assert "Continue" not in words_on(console())
    first = match_of(started(console)).state
    driver = console()
    driver.press(Button.CONFIRM)
    assert match_of(driver).state == first
    second = match_of(started(console, "venner")).state
    for line, state in (("game-1", first), ("game-0", second)):
        driver = console()
        driver.choose("continue")
        driver.top(UnfinishedGames)
        assert "Anna, Bo, Cy" in words_on(driver)
        driver.choose(line)
        assert match_of(driver).state == state


@pytest.mark.exhaustive
def test_leaving_keeps_a_game_or_throws_it_away_as_asked(console):
    driver = started(console)
    for way, offered in (("keep", True), ("yes", False)):
        driver.press(Button.PAUSE)
        driver.choose("abandon", way)
        driver.press(Button.BACK)
        assert ("Continue" in words_on(driver)) == offered
        if offered:
            driver.choose("continue")


@pytest.mark.exhaustive
def test_a_finished_game_is_kept_until_its_ending_is_left(console, home, capsys):
    driver = started(console, "venner")
    play_to_the_end(driver)
    driver.flow.games.saves.writer.flush()
    shutil.copytree(home, home.with_name("cut off"))
    result = driver.flow.games.finished.result()
    driver.choose("shelf")
    console()
    assert list((home / "saves").iterdir()) == []
    os.environ["TABELLONE_HOME"] = str(home.with_name("cut off"))
    assert main(["resume", "--exit-at-end", *QUICK]) == 0
    assert json.loads(capsys.readouterr().out)["result"] == result
    assert main(["resume"]) == 2
    assert "no unfinished game" in capsys.readouterr().err


@pytest.mark.exhaustive
def test_a_damaged_save_is_set_aside_the_one_before_is_used_and_the_screen_says_so(console, home):
    before = match_of(started(console)).earlier[-1]
    console()
    latest = generations(only_game(home))[0]
    damaged = latest.read_bytes().replace(b'"square":', b'"square":1', 1)
    latest.write_bytes(damaged)
    driver = console("resume", *QUICK)
    assert match_of(driver).state == before
    assert "The latest save was damaged" in words_on(driver)
    assert latest.with_name(latest.name + ".damaged-1").read_bytes() == damaged


@pytest.mark.parametrize("game", TABLES)
def test_a_save_cut_at_any_length_or_with_any_byte_changed_is_known_for_damaged(console, home, game):
    started(console, game, presses=2)
    whole, chance = generations(only_game(home))[0].read_bytes(), random.Random(1)
    flipped = (
        whole[:at] + bytes([whole[at] ^ 1 << chance.randrange(8)]) + whole[at + 1 :]
        for at in chance.sample(range(12, len(whole)), 500)
    )
    for content in (*(whole[:length] for length in range(len(whole))), *flipped):
        with pytest.raises(save_format.Damaged):
            save_format.decode(content)


def test_with_every_generation_damaged_it_says_so_and_opens_no_other_game(console, home, capsys):
    started(console, "venner")
    started(console)
    console()
    for file in generations(max((home / "saves").iterdir(), key=lambda folder: folder.stat().st_mtime)):
        file.write_bytes(b"")
    assert main(["resume"]) == 2
    assert "Every save of that game is damaged" in capsys.readouterr().err


def test_a_newer_save_is_refused_and_left_untouched(console, home, capsys):
    started(console)
    driver = console()
    generations(only_game(home))[0].write_text('{"format": 99, "shape": "unknown"}')
    before = {file: file.read_bytes() for file in generations(only_game(home))}
    driver.choose("continue")
    assert "newer Tabellone" in words_on(driver)
    driver.choose("done")
    driver.top(TitleScreen)
    assert main(["resume"]) == 2
    assert "newer Tabellone" in capsys.readouterr().err
    assert {file: file.read_bytes() for file in generations(only_game(home))} == before


@pytest.mark.exhaustive
@pytest.mark.parametrize(
    ("number", "warning"), [(errno.ENOSPC, "the disk is full"), (errno.EROFS, "cannot write to disk")]
)
def test_when_the_disk_fails_play_goes_on_under_a_warning_until_it_is_mended(console, home, number, warning):
    def fail(_):
        raise OSError(number, os.strerror(number))

    def play_on():
        driver.play_a_press()
        driver.await_turn()
        driver.flow.games.saves.writer.flush()
        return words_on(driver)

    driver = started(console)
    good = {file: file.read_bytes() for file in generations(only_game(home))}
    with pytest.MonkeyPatch.context() as patch:
        patch.setattr(os, "fsync", fail)
        assert all(warning in play_on() for _ in range(3))
    assert {file: file.read_bytes() for file in only_game(home).glob("*.json*")} == good
    assert warning not in play_on()
    assert match_of(driver).state == match_of(console("resume")).state


@pytest.mark.exhaustive
def test_with_no_folder_to_write_in_a_whole_game_is_played(console, tmp_path, monkeypatch):
    (tmp_path / "file").touch()
    monkeypatch.setenv("TABELLONE_HOME", str(tmp_path / "file" / "home"))
    driver = started(console, "venner")
    assert "Not saved" in words_on(driver)
    play_to_the_end(driver)
    driver.choose("again")


@pytest.mark.exhaustive
def test_editing_or_deleting_a_game_does_not_change_one_in_progress(console, own_game):
    driver = started(console, source=str(own_game))
    edit(own_game / "game.yaml", "title: Coppie", "title: Changed")
    shutil.rmtree(own_game)
    driver.picture()
    driver = console("resume", *QUICK)
    scene = driver.await_turn()
    assert (scene.table.pack.id, scene.say(scene.table.pack.title)) == ("mine", "Coppie")
    driver.picture()
    play_to_the_end(driver)


def test_a_damaged_copy_of_a_shipped_game_is_mended(console, home):
    state = match_of(started(console)).state
    next((home / "content").glob("*.png")).write_bytes(b"rubbish")
    assert match_of(console("resume")).state == state


@pytest.mark.exhaustive
def test_content_that_no_save_needs_is_dropped_after_a_day(console, home):
    started(console, "venner")
    venner = set((home / "content").iterdir())
    driver = started(console, "partners")
    driver.press(Button.PAUSE)
    driver.choose("abandon", "yes")
    for file in (home / "content").iterdir():
        os.utime(file, (0, 0))
    console("resume").flow.games.saves.writer.flush()
    assert set((home / "content").iterdir()) == venner


@pytest.mark.exhaustive
def test_two_copies_do_not_harm_each_others_saves_or_settings(console, home):
    driver = started(console)
    mine = only_game(home)
    before = {file: file.read_bytes() for file in generations(mine)}
    other = [sys.executable, data.ROOT / "main.py"]
    refused = subprocess.run([*other, "resume"], capture_output=True, text=True, check=False)
    assert (refused.returncode, "no unfinished game" in refused.stderr) == (2, True)
    whole_game = ["play", "venner", "--bots", "2", "--exit-at-end", "--display", "2", "--resolution", "720p"]
    subprocess.run([*other, *whole_game, *QUICK], capture_output=True, check=True)
    assert {file: file.read_bytes() for file in generations(only_game(home))} == before
    with pytest.raises(Refused, match="in_use"):
        Saves(home, Writer()).open(mine)
    driver.flow.console.change(music=1)
    settings = console().flow.console.settings
    assert (settings.music, settings.display, "coppie" in settings.parties) == (1, 2, True)


@pytest.mark.exhaustive
@pytest.mark.parametrize(
    ("game", "actions", "question"),
    [
        ("coppie", 27, "Børge, which letter wins your heart?"),
        ("venner", 16, "Cy stumbles on a hidden birthday present, a week early. What does Cy do?"),
        ("partners", 45, "Åse, play a card"),
    ],
)
def test_a_save_of_format_1_opens_whole_and_plays_to_its_end(console, home, game, actions, question):
    """These files are as they were written. Never make them again: add a migration instead."""
    shutil.copytree(Path(__file__).with_name("saves-format-1") / game, home)
    driver = console("resume", *QUICK)
    scene = driver.await_turn()
    assert (len(scene.table.match.log), scene.table.people[1].name) == (actions, "Børge")
    assert scene.table.pack.catalog("en").say(scene.prompt.text) == question
    driver.press(Button.PAUSE)
    driver.choose("log")
    assert "Bo is now called Børge." in words_on(driver)
    driver.choose("done", "undo")
    assert driver.await_turn().show.standing.people[1].name == "Bo"
    play_to_the_end(driver)
    assert driver.flow.games.finished.result()
