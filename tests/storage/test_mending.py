"""A save that fails is shown, and mended where it can be."""

import errno
import os
import shutil
import subprocess
import sys
import threading
import time
from pathlib import Path

import pytest

from game import data
from game.arcade.input.buttons import Button
from game.cli import main
from game.scenes.front.shelf import ShelfScreen
from game.scenes.play.scene import TableScene
from game.storage import pack_copy
from game.storage.files import generations
from game.storage.writer import Writer
from tests.storage.playing import QUICK, full_disk, match_of, only_game, play_a_move, started
from tests.support.screen import play_to_the_end, words_on

FULL = "Not saved: the disk is full"


def left_alone(driver):
    driver.wait(3.1)
    driver.flow.games.saves.writer.flush()
    return words_on(driver)


def test_a_job_that_raises_is_logged_and_the_later_ones_are_done(home):
    writer, gate, done = Writer(), threading.Event(), []
    for key, job in enumerate((gate.wait, lambda: 1 / 0, sys.exit, lambda: done.append("last"))):
        writer.submit(key, job)
    gate.set()
    writer.flush()
    assert done == ["last"]
    assert "ZeroDivisionError" in (home / "logs" / "errors.log").read_text(encoding="utf-8")


def test_a_save_is_decoded_by_a_process_that_has_imported_nothing_else():
    (file,) = Path(__file__).parent.glob("saves-format-1/coppie/saves/*/*.json")
    script = (
        "import sys, game.storage.save_format as f; print(len(f.decode(sys.stdin.buffer.read()).actions))"
    )
    command = [sys.executable, "-c", script]
    done = subprocess.run(command, input=file.read_bytes(), cwd=data.ROOT, capture_output=True, check=True)
    assert int(done.stdout) == 27


@pytest.mark.exhaustive
def test_the_warning_shows_under_the_menu_and_at_the_ending_and_goes_with_no_further_action(console):
    driver = started(console, "venner", presses=0)
    with full_disk():
        play_a_move(driver)
        driver.press(Button.PAUSE)
        assert FULL in words_on(driver)
        driver.press(Button.BACK)
        play_to_the_end(driver)
        assert FULL in left_alone(driver)
    assert FULL not in left_alone(driver)


def test_keeping_a_game_for_later_saves_it_again(console):
    driver = started(console)
    driver.press(Button.PAUSE)
    driver.choose("abandon")
    driver.go_to("keep")
    driver.wait(0.5)
    session = driver.flow.games.session
    with full_disk():
        session.undo()
        driver.flow.games.saves.writer.flush()
    driver.press(Button.CONFIRM)
    driver.top(ShelfScreen)
    assert match_of(console("resume")).state == session.table.match.state


@pytest.mark.exhaustive
def test_if_it_cannot_be_kept_the_host_is_told_and_may_stay_or_leave(console):
    driver = started(console)
    saved = match_of(driver).state
    with full_disk():
        play_a_move(driver)
        driver.press(Button.PAUSE)
        driver.choose("abandon", "keep")
        assert FULL in words_on(driver) and "Leave without saving" in words_on(driver)
        driver.choose("stay")
        driver.top(TableScene)
        driver.press(Button.PAUSE)
        driver.choose("abandon", "keep", "leave")
        driver.top(ShelfScreen)
        assert match_of(console("resume")).state == saved


@pytest.mark.exhaustive
def test_room_that_is_made_while_the_host_is_asked_is_used(console):
    driver = started(console)
    with full_disk():
        play_a_move(driver)
        latest = match_of(driver).state
        driver.press(Button.PAUSE)
        driver.choose("abandon", "keep")
    left_alone(driver)
    driver.frame()
    assert "Now it is saved" in words_on(driver)
    driver.choose("leave")
    assert match_of(console("resume")).state == latest


@pytest.mark.exhaustive
def test_closing_saves_again_or_says_on_the_terminal_that_it_cannot(console, capsys):
    driver = started(console)
    with full_disk():
        play_a_move(driver)
    latest = match_of(driver).state
    driver = console("resume", *QUICK)
    assert (match_of(driver).state, capsys.readouterr().err) == (latest, "")
    with full_disk():
        play_a_move(driver)
        driver.flow.console.change(music=1)
        console()
    said = capsys.readouterr().err
    assert FULL in said and "settings could not be saved" in said


def test_settings_that_cannot_be_written_are_said_where_they_are_changed(console):
    driver = console()
    driver.choose("settings")
    with full_disk():
        driver.choose("speed")
        assert "Settings are not saved" in words_on(driver)
    assert "Settings are not saved" not in left_alone(driver)
    assert console().flow.console.speed == "fast"


def test_a_disk_that_does_not_answer_is_a_warning(console, monkeypatch):
    driver, answer, later = started(console), threading.Event(), time.monotonic() + 600
    with monkeypatch.context() as patch:
        patch.setattr(os, "fsync", lambda _: answer.wait())
        driver.flow.games.session.undo()
        patch.setattr(time, "monotonic", lambda: later)
        words = words_on(driver)
        answer.set()
    assert "the disk is stuck" in words and "Not saved" not in left_alone(driver)


@pytest.mark.exhaustive
def test_other_games_spoilt_manifests_do_not_stop_saving(console, home):
    started(console)
    driver = console("resume", *QUICK)
    for number, rubbish in enumerate((b"", b"[]", b"{}", b"\xff", b'{"id": "coppie"}') * 4):
        (home / "content" / f"{number:024}.json").write_bytes(rubbish)
    play_a_move(driver)
    assert match_of(driver).state == match_of(console("resume")).state


@pytest.mark.exhaustive
@pytest.mark.skipif(sys.platform != "linux", reason="other systems allow no such name")
def test_a_pack_whose_folder_is_not_named_in_utf8_is_saved_and_continued(console, own_game):
    folder = own_game.rename(own_game.with_name(os.fsdecode(b"citt\xe0")))
    state = match_of(started(console, source=str(folder))).state
    driver = console("--mute")
    driver.choose("saved")
    assert "Coppie" in words_on(driver) and not driver.flow.console.store.warning
    driver.choose("game-0")
    assert match_of(driver).state == state


@pytest.mark.exhaustive
@pytest.mark.parametrize("resumed", [False, True])
def test_all_that_is_deleted_under_a_running_game_is_put_back(console, home, own_game, resumed):
    driver = started(console, source=str(own_game))
    if resumed:
        driver = console("resume", *QUICK)
    driver.picture()
    shutil.rmtree(own_game)
    shutil.rmtree(home)
    assert "Not saved" not in left_alone(driver)
    assert generations(only_game(home)) and not driver.flow.games.saves.unfinished()
    assert match_of(driver).state == match_of(console("resume")).state


@pytest.mark.exhaustive
def test_a_pack_too_large_for_memory_is_put_back_from_its_files_or_said_to_be_lost(
    console, home, own_game, monkeypatch
):
    monkeypatch.setattr(pack_copy, "_BYTES_IN_MEMORY", 0)
    driver = started(console, source=str(own_game))
    driver.picture()
    stored = set((home / "content").iterdir())
    shutil.rmtree(home / "content")
    assert "Not saved" not in left_alone(driver) and set((home / "content").iterdir()) == stored
    shutil.rmtree(own_game)
    shutil.rmtree(home / "content")
    assert "Not saved: game files are lost" in left_alone(driver)


@pytest.mark.exhaustive
def test_a_pack_that_is_spoilt_before_it_could_be_copied_is_not_passed_for_saved(console, own_game):
    with full_disk():
        driver = console("play", str(own_game), *QUICK)
    (own_game / "game.yaml").write_text("title: [", encoding="utf-8")
    driver.flow.games.start(driver.loop.stage.top.sheet)
    assert "Not saved: game files are lost" in left_alone(driver)


@pytest.mark.exhaustive
def test_a_lost_copy_of_a_pack_on_the_shelf_is_mended(console, home, own_game):
    shutil.copytree(own_game, home / "packs" / "mine")
    state = match_of(started(console, source="mine")).state
    console()
    shutil.rmtree(home / "content")
    assert match_of(console("resume")).state == state


def test_saves_that_cannot_be_read_today_are_left_whole_with_their_content(console, home, capsys):
    def read_bytes(path, real=Path.read_bytes):
        if path.parent.parent.name == "saves":
            raise OSError(errno.EIO, os.strerror(errno.EIO))
        return real(path)

    state = match_of(started(console)).state
    games = console().flow.games
    stored = set((home / "content").iterdir())
    for file in stored:
        os.utime(file, (0, 0))
    with pytest.MonkeyPatch.context() as patch:
        patch.setattr(Path, "read_bytes", read_bytes)
        games.saves.tidy()
        games.saves.writer.flush()
        assert main(["resume"]) == 2
    assert "cannot be read just now" in capsys.readouterr().err
    assert set((home / "content").iterdir()) == stored
    assert match_of(console("resume")).state == state


@pytest.mark.exhaustive
def test_a_clock_that_jumps_ahead_does_not_tidy_away_a_game_that_is_about_to_begin(console, home, own_game):
    saves = console("play", str(own_game), *QUICK).flow.games.saves
    stored = set((home / "content").iterdir())
    for file in stored:
        os.utime(file, (0, 0))
    saves.tidy()
    saves.writer.flush()
    assert stored and set((home / "content").iterdir()) == stored
