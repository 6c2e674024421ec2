"""Tabellone as its icon starts it, with no terminal. Only the system's own box is stood in for."""

import socket
import subprocess
import sys

import pygame
import pytest

from game import data
from game.cli import desktop
from game.cli.arguments import parse


@pytest.fixture
def start(monkeypatch):
    """Returns the exit status, and the text of each window."""

    def run(*arguments):
        boxes = []
        with monkeypatch.context() as patch:
            patch.setattr(pygame.display, "message_box", lambda _, words, *__, **___: boxes.append(words))
            for stream in ("stdin", "stdout", "stderr"):
                patch.setattr(sys, stream, None)
            return desktop.main(arguments), boxes

    return run


def test_a_refusal_is_shown_in_the_users_language_with_the_log(start, home, monkeypatch):
    monkeypatch.setenv("LANGUAGE", "da")
    status, (words,) = start("resume")
    log = home / "logs" / "errors.log"
    assert status == 2
    assert words.startswith("Der er intet")
    assert words.endswith(f"Detaljer til en fejlrapport: {log}")
    assert words.splitlines()[0] in log.read_text(encoding="utf-8")


def test_a_fault_is_shown_and_logged_without_its_message(start, home, monkeypatch):
    monkeypatch.setattr(pygame.image, "load", lambda _: {}["Anna’s secret"])
    status, (words,) = start("--lang", "it")
    logged = (home / "logs" / "errors.log").read_text(encoding="utf-8")
    assert status == 1
    assert words.startswith("Tabellone si è chiuso")
    assert "KeyError" in logged
    assert "secret" not in logged + words


def test_a_wrong_argument_is_shown(start):
    status, (words,) = start("play", "oca", "--port", "many")
    assert status == 2
    assert "“many” is not a port" in words


def test_what_a_command_prints_is_shown(start, home):
    status, (words,) = start("check", "oca")
    assert status == 0
    assert "no problems found" in words
    assert not (home / "logs").exists()


def test_a_game_that_is_closed_leaves_no_window(start):
    pygame.display.init()
    pygame.event.post(pygame.Event(pygame.QUIT))
    assert start("--mute", "--resolution", "720p") == (0, [])


@pytest.mark.exhaustive("starts a kiosk")
def test_what_stops_the_kiosks_game_is_shown_by_its_supervisor(start):
    with socket.create_server(("127.0.0.1", 0)) as busy:
        port = str(busy.getsockname()[1])
        status, (words,) = start("kiosk", "--windowed", "--phones", "--host", "127.0.0.1", "--port", port)
    assert status == 2
    assert port in words


def test_a_file_alone_is_opened_unless_it_is_named_like_a_command(tmp_path, monkeypatch):
    monkeypatch.chdir(tmp_path)
    for name in ("my game.tabellone", "party"):
        (tmp_path / name).touch()
    assert [file.name for file in parse(["my game.tabellone"]).files] == ["my game.tabellone"]
    assert parse(["party"]).command == "party"


def test_the_bundles_program_runs_a_worker_as_python_would():
    worker = ["-m", "game.phones.photo_worker", "32", "10000000"]
    photo = (data.ROOT / "tests" / "support" / "pictures" / "portrait.heic").read_bytes()
    command = [sys.executable, "-m", "game.cli.frozen", *worker]
    done = subprocess.run(command, input=photo, cwd=data.ROOT, capture_output=True, check=True)
    assert done.stdout.startswith(b"\xff\xd8")
