"""The kiosk's file, its PIN and its supervisor, as real processes."""

import io
import os
import re
import signal
import subprocess
import sys
import time
from contextlib import contextmanager

import pytest

from game import data
from game.arcade.input.buttons import Button
from game.cli import main
from game.kiosk import config, pin, reporting
from game.kiosk.supervisor import Patience, Supervisor, log
from game.storage.error_log import describe
from game.storage.files import latest_save
from tests.support import eventually

KIOSK = [sys.executable, data.ROOT / "main.py", "kiosk", "--resolution", "720p", "--mute"]
posix = pytest.mark.skipif(os.name != "posix", reason="needs signals and a pseudo-terminal")


@pytest.mark.parametrize(
    ("content", "message"),
    [
        ("games: [ludo]", "line 1: There is no game “ludo”"),
        ("volume:\n  musik: 3", "line 2: Unknown key “musik”. Did you mean “music”?"),
        (
            "games:\n  venner:\n    options:\n      difficulty: silly",
            "line 4: The option “difficulty” cannot be",
        ),
        ("games: {coppie: {options: {level: daring}}}", "above highest_level"),
        ("games: {coppie: {options: {own-letters: [off, on]}}}", "free_text does not allow"),
        ("games: {partners: {options: {bounce: on, exact-goal: [off, on]}}}", "cannot be combined"),
        ("event: {logo: gone.png}", "There is no file “gone.png”"),
        ("event: {logo: kiosk.yaml}", "cannot be read"),
        ("languages: [de]", "Choose from: en, it, da"),
        ("pin: abc", "--set-pin"),
        ("format: 2", "needs a newer Tabellone"),
    ],
)
def test_a_mistake_in_the_file_is_named(tmp_path, capsys, content, message):
    (tmp_path / "kiosk.yaml").write_text(content, encoding="utf-8")
    assert main(["kiosk", "--config", str(tmp_path / "kiosk.yaml")]) == 2
    assert message in capsys.readouterr().err


def test_no_pin_ships_and_setting_one_keeps_the_comments_and_spares_the_shipped_file(monkeypatch, capsys):
    shipped = config.DEFAULT_FILE.read_text(encoding="utf-8")
    assert config.read_config(config.DEFAULT_FILE).spec.pin == ""
    for typed, status in (("12", 2), ("0042", 0), ("007007", 0)):
        monkeypatch.setattr(sys, "stdin", io.StringIO(typed + "\n"))
        assert main(["kiosk", "--set-pin"]) == status
    stored = config.read_config(config.file_in_use(None)).spec.pin
    assert [pin.matches(guess, stored) for guess in ("007007", "0042", "7007")] == [True, False, False]
    assert config.own_file().read_text(encoding="utf-8").replace(stored, "") == shipped
    assert config.DEFAULT_FILE.read_text(encoding="utf-8") == shipped


@contextmanager
def running(*command, **options):
    process = subprocess.Popen(command, start_new_session=True, **options)
    try:
        yield process
    finally:
        process.terminate()
        process.wait(20)


def games_started(home):
    file = home / "logs" / "tabellone.log"
    return [int(pid) for pid in re.findall(r"as process (\d+)", file.read_text())] if file.exists() else []


def alive(pid):
    return subprocess.run(
        ["ps", "-o", "stat=", "-p", str(pid)], capture_output=True, check=False
    ).stdout.strip()[:1] not in (b"", b"Z")


@pytest.mark.exhaustive
@posix
def test_a_first_start_in_a_terminal_offers_a_pin_and_ctrl_c_stops_it_cleanly(home):
    ours, theirs = os.openpty()

    def answer(question, words):
        heard = b""
        while question not in heard:
            heard += os.read(ours, 1000)
        os.write(ours, words)

    def in_that_terminal():
        os.login_tty(theirs)

    with subprocess.Popen(KIOSK, preexec_fn=in_that_terminal) as kiosk:
        try:
            for question, words in ((b"now?", b"\n"), (b"digits:", b"2468\n"), (b"more:", b"2468\n")):
                answer(question, words)
            (game,) = eventually(lambda: games_started(home))
            eventually((home / "kiosk" / "lock").exists)
            time.sleep(2)
            os.write(ours, b"\x03")
            assert kiosk.wait(20) == 0
        finally:
            kiosk.kill()
    assert b"Traceback" not in os.read(ours, 10000)
    assert not alive(game)
    assert pin.matches("2468", config.read_config(config.own_file()).spec.pin)
    assert "2468" not in (home / "logs" / "tabellone.log").read_text()


@pytest.mark.exhaustive
@posix
def test_a_game_that_is_killed_or_frozen_is_started_again_with_its_save(console, home):
    driver = console("kiosk", "--mute")
    driver.press(Button.RIGHT)
    driver.choose("play", "players-1")
    console()
    lock = latest_save(home / "kiosk").with_name("lock")

    def resumed():
        held = (os.path.realpath(file) for file in os.scandir(f"/proc/{games_started(home)[-1]}/fd"))
        return str(lock) in held

    with running(*KIOSK, stderr=subprocess.PIPE) as kiosk:
        for count, blow in enumerate((signal.SIGKILL, signal.SIGSTOP), 1):
            eventually(lambda count=count: len(games_started(home)) == count and resumed())
            time.sleep(1.2)
            os.kill(games_started(home)[-1], blow)
        eventually(lambda: len(games_started(home)) == 3 and resumed())
        second = subprocess.run(KIOSK, capture_output=True, text=True, stdin=subprocess.DEVNULL, check=False)
        assert (second.returncode, "already running" in second.stderr) == (2, True)
        kiosk.terminate()
        assert (kiosk.wait(20), b"Traceback" in kiosk.stderr.read()) == (0, False)
    assert not any(map(alive, games_started(home)))
    assert "did not close" not in (home / "logs" / "tabellone.log").read_text()
    assert latest_save(home / "kiosk")


@posix
def test_the_game_does_not_outlive_its_supervisor(home):
    with running(*KIOSK, stderr=subprocess.DEVNULL) as kiosk:
        (game,) = eventually(lambda: games_started(home))
        kiosk.kill()
        eventually(lambda: not alive(game))


def supervisor_of(program, folder, **patience):
    command = [
        sys.executable,
        "-c",
        f"import sys, pathlib; home = pathlib.Path(sys.argv[1])\n{program}",
        str(folder),
    ]
    return Supervisor(command, os.environ, folder, Patience(**patience))


def supervised(program, folder, caplog, **patience):
    caplog.set_level("INFO", log.name)
    return supervisor_of(program, folder, **patience).run()


CLOSES_SLOWLY = f"""
import threading, time
sys.path.insert(0, {str(data.ROOT)!r})
from game.kiosk.reporting import when_dismissed
dismissed = threading.Event()
when_dismissed(dismissed.set)
assert sys.stdin.read() == "" and not dismissed.is_set()
(home / "up").touch()
dismissed.wait()
time.sleep(0.2)
(home / "closed").touch()
"""


@pytest.mark.parametrize(
    ("program", "seconds", "closes"),
    [(CLOSES_SLOWLY, 30, True), ("import time; (home / 'up').touch(); time.sleep(60)", 0.1, False)],
    ids=["it listens", "it has frozen"],
)
def test_a_game_is_asked_to_stop_without_a_signal_and_is_given_time(
    tmp_path, caplog, program, seconds, closes
):
    supervisor = supervisor_of(program, tmp_path, to_stop=seconds)

    def stop_once_it_is_up():
        supervisor.stop_asked = (tmp_path / "up").exists() or "starting it again" in caplog.text

    supervisor.meanwhile = stop_once_it_is_up
    assert (supervisor.run(), (tmp_path / "closed").exists()) == (0, closes)
    assert ("did not close in time" in caplog.text) != closes


def test_a_save_that_crashes_the_game_is_set_aside(tmp_path, caplog):
    (tmp_path / "saves" / "bad").mkdir(parents=True)
    (tmp_path / "saves" / "bad" / "000007.json").write_text("poison")
    assert supervised("sys.exit(any(home.glob('saves/*')))", tmp_path, caplog, first_pause=0.01) == 0
    assert (tmp_path / "crashed" / "bad" / "000007.json").read_text() == "poison"
    assert caplog.text.count("started the game") == 4


def test_a_game_that_gets_further_each_time_keeps_its_save_and_the_pauses_double_up_to_a_limit(
    tmp_path, monkeypatch, caplog
):
    (tmp_path / "saves" / "good").mkdir(parents=True)
    program = (
        "n = len(list(home.glob('saves/good/*'))); (home / f'saves/good/{n}.json').touch(); sys.exit(n < 6)"
    )
    assert supervised(program, tmp_path, caplog, first_pause=0.01, longest_pause=0.05) == 0
    pauses = [record.args[1] for record in caplog.records if "starting it again" in record.msg]
    assert (pauses, (tmp_path / "crashed").exists()) == ([0, 0.01, 0.02, 0.04, 0.05, 0.05], False)


def test_a_mistake_that_stops_the_first_start_is_not_tried_for_ever(tmp_path, caplog):
    assert supervised("sys.exit(2)", tmp_path, caplog) == 2


def test_the_log_rotates_and_a_crash_report_quotes_nothing(tmp_path):
    try:
        {}["Gwendolyn"]
    except KeyError as error:
        report = describe(error)
    assert ("KeyError" in report, "test_command.py" in report, "Gwendolyn" in report) == (True, True, False)
    handler = reporting.open_log(tmp_path)
    for _ in range(1500):
        log.info("x" * 1000)
    log.removeHandler(handler)
    handler.close()
    sizes = [file.stat().st_size for file in tmp_path.glob("*.log*")]
    assert (len(sizes), max(sizes) <= reporting.LOG_BYTES) == (reporting.OLD_LOGS + 1, True)
