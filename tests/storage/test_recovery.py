"""A scene that raises does not end the party."""

import subprocess
import sys
from contextlib import ExitStack

import pytest

from game import data
from game.arcade.input.buttons import Button
from game.arcade.loop import STEP
from game.cli.arguments import parse
from game.cli.launch import launch
from game.scenes.front.mishap import MishapScreen
from game.scenes.front.shelf import ShelfScreen
from game.scenes.front.title import TitleScreen
from game.scenes.play.scene import TableScene
from game.scenes.race.scene import RaceScene
from game.scenes.recovery import Recovery
from game.storage.files import latest_save
from game.table.session import Session
from tests.storage.playing import QUICK, full_disk, match_of, play_a_move, started
from tests.support.screen import faults_of, labels_on, words_on
from tools.driver import Driver


def fault(*_):
    raise RuntimeError("Anna holds a seven")


@pytest.fixture
def forgiving():
    """Opens the console as the command does for a host."""
    with ExitStack() as stack:

        def open_console(*arguments):
            stack.close()
            recovery = Recovery()
            driver = Driver(*stack.enter_context(launch(parse(arguments), recovery)))
            frame = recovery.around(driver.loop.update)
            driver.frame, driver.draw = lambda: frame(STEP), lambda: recovery.around(driver.loop.frame)(STEP)
            return driver

        yield open_console


@pytest.mark.exhaustive
@pytest.mark.parametrize(("code", "method"), [("en", "step"), ("it", "handle"), ("da", "prepare")])
def test_it_is_logged_and_said_and_the_game_goes_on(forgiving, home, code, method):
    driver = started(lambda *arguments: forgiving(*arguments, "--lang", code))
    state = match_of(driver).state
    with pytest.MonkeyPatch.context() as patch:
        patch.setattr(RaceScene, method, fault)
        driver.press(Button.DOWN)
        driver.draw()
    driver.press(Button.CONFIRM, Button.BACK)  # These were meant for the game.
    driver.top(MishapScreen)
    assert "errors.log" in words_on(driver)
    assert list(faults_of(driver.loop.display.canvas, labels_on(driver))) == []
    logged = (home / "logs" / "errors.log").read_text(encoding="utf-8")
    assert "RuntimeError" in logged and "in fault" in logged and "Anna" not in logged
    driver.choose("continue")
    assert match_of(driver).state == state
    play_a_move(driver)
    assert match_of(driver).state == match_of(forgiving("resume")).state


def test_a_game_that_could_not_be_saved_goes_on_all_the_same(forgiving):
    driver = started(forgiving)
    with full_disk():
        play_a_move(driver)
        state = match_of(driver).state
        driver.top(TableScene).step = fault
        driver.frame()
        assert "cannot be saved just now" in words_on(driver)
        driver.choose("continue")
        assert match_of(driver).state == state


def test_a_fault_that_comes_back_can_be_stepped_back_from(forgiving, monkeypatch):
    driver, step = started(forgiving), RaceScene.step
    match = match_of(driver)
    fatal, before = match.state, match.earlier[-1]
    monkeypatch.setattr(
        RaceScene,
        "step",
        lambda race, seconds: (fault if race.table.match.state == fatal else step)(race, seconds),
    )
    driver.frame()
    for _ in range(4):
        driver.choose("continue")
        driver.top(MishapScreen)
    driver.choose("undo")
    driver.await_turn()
    assert match_of(driver).state.standing == before.standing


def test_a_game_that_always_raises_can_be_left_and_thrown_away(forgiving, home, monkeypatch):
    driver = started(forgiving)
    monkeypatch.setattr(RaceScene, "step", fault)
    driver.frame()
    driver.choose("continue", "keep")
    driver.top(TitleScreen)
    driver.choose("saved", "discard-0", "yes", "play")
    driver.top(ShelfScreen)
    assert latest_save(home) is None


@pytest.mark.exhaustive
def test_a_fault_while_resuming_leaves_the_game_saved_and_free(forgiving):
    state = match_of(started(forgiving)).state
    with pytest.MonkeyPatch.context() as patch:
        patch.setattr(Session, "resumed", fault)
        driver = forgiving("resume", *QUICK)
    assert "Your saved games are as they were" in words_on(driver)
    driver.choose("title", "continue")
    assert match_of(driver).state == state


def test_a_driven_console_fails_loudly(console):
    driver = started(console, presses=0)
    driver.top(TableScene).step = fault
    with pytest.raises(RuntimeError):
        driver.frame()


@pytest.mark.exhaustive
@pytest.mark.parametrize("unattended", [False, True])
def test_when_nothing_can_be_drawn_the_command_ends_with_the_game_saved(home, unattended):
    script = "import game.cli, game.arcade.stage as s; s.Stage.draw = None; raise SystemExit(game.cli.main())"
    command = [sys.executable, "-c", script, "play", "oca", "--bots", "2", *["--exit-at-end"] * unattended]
    done = subprocess.run(command, cwd=data.ROOT, capture_output=True, text=True, check=False, timeout=120)
    assert done.returncode == 1 and latest_save(home)
    assert ("Traceback" in done.stderr, "errors.log" in done.stderr) == (unattended, not unattended)
