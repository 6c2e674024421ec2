"""`doctor`."""

import io
import json
import os
import shutil
import subprocess
import sys
import tempfile
from functools import cache
from itertools import pairwise
from pathlib import Path
from types import SimpleNamespace
from unittest.mock import Mock

import pygame
import pytest

from game import data
from game.cli import main
from game.cli.doctor import devices, installation
from game.kiosk import config, pin
from game.language.catalog import PLACEHOLDER
from game.language.files import LANGUAGES
from game.packs.loader import load_pack, shipped_games
from game.storage import save_format
from game.storage.content import Content
from game.storage.notes import Notes
from game.storage.save_format import Encoder, Heading, SavedGame
from game.table.opening import open_table
from game.table.seating import sign_up
from tools.virtual_pad import VirtualPad

MAPPING = "03000000aaaa0000bbbb000000000000,Mine,a:b0,b:b1,"
# Loading the games is most of a run, and their files do not change.
load_once = cache(load_pack)


class Report:
    def __init__(self, status, output):
        self.status, self.output, self.lines = status, output, output.splitlines()

    def says(self, verdict, words, remedy=None):
        return any(
            line.startswith(verdict) and words in line and (not remedy or remedy in beneath)
            for line, beneath in pairwise(self.lines)
        )


def snapshot(folder):
    return {
        path: (path.lstat().st_mtime_ns, path.is_file() and path.read_bytes()) for path in folder.rglob("*")
    }


@pytest.fixture
def doctor(tmp_path, monkeypatch, capsys):
    """Every run also shows that nothing on disk has changed, and that no window was opened."""
    scratch = tmp_path / "scratch"
    scratch.mkdir()
    monkeypatch.setattr(tempfile, "tempdir", str(scratch))
    monkeypatch.setattr(installation, "load_pack", load_once)
    monkeypatch.setattr(config, "open_game", load_once)
    monkeypatch.setattr(devices, "INPUT_DEVICES", tmp_path / "input")
    monkeypatch.setattr(pygame.display, "set_mode", lambda *_, **__: pytest.fail("a window was opened"))

    def examine(*arguments):
        before = snapshot(tmp_path) | {scratch: None}
        status = main(["doctor", *map(str, arguments)])
        assert snapshot(tmp_path) | {scratch: None} == before
        return Report(status, capsys.readouterr().out)

    return examine


def write(file, content):
    file.parent.mkdir(parents=True, exist_ok=True)
    file.write_bytes(content if isinstance(content, bytes) else content.encode())
    return file


def a_save(folder, pack):
    table = open_table(pack, sign_up(pack, (), 4), {}, 1, "en")
    heading = Heading(pack.id, {"en": pack.id}, Content(folder / "content").store(pack), 0, [])
    state = table.match.state
    return Encoder().encode(heading, SavedGame({}, state, (), (), Notes((), (), (), ())))


@pytest.mark.parametrize("code", LANGUAGES)
def test_a_healthy_installation_passes_and_no_folder_is_made(doctor, home, code):
    report = doctor("--lang", code)
    assert report.status == 0 and not home.exists()
    assert not PLACEHOLDER.search(report.output)
    for words in (f"pygame-ce {pygame.version.ver}", "--display 1", *shipped_games(), str(home / "logs")):
        assert report.says("ok", words)
    assert report.says("ok", {"en": "opens no port", "it": "nessuna porta", "da": "ingen port"}[code])


@pytest.mark.parametrize(
    ("content", "verdict", "words"),
    [
        ('{"format": 1, "cards": {"a": 1, "b": 2}}', "ok", "2 seen cards"),
        ('{"format": 1, "cards"', "note", "seen.json is damaged"),
        ('{"format": 2}', "note", "seen.json is from a newer"),
    ],
)
def test_the_seen_cards(doctor, home, content, verdict, words):
    write(home / "seen.json", content)
    assert doctor().says(verdict, words)


@pytest.mark.parametrize(
    ("name", "spoil", "verdict", "words"),
    [
        ("parties/*/party.json", lambda old: old, "ok", "parties: 1"),
        ("parties/*/party.json", lambda old: old.replace("Anna", "Anne"), "problem", "party.json is damaged"),
        ("parties/*/party.json", lambda _: '{"format": 2}', "note", "party.json was saved by a newer"),
        ("people.json", lambda old: old, "ok", "people.json: 5"),
        ("people.json", lambda old: old[:-9], "note", "people.json is damaged"),
        ("people.json", lambda _: '{"format": 2}', "note", "people.json is from a newer"),
    ],
)
def test_a_partys_files(doctor, home, name, spoil, verdict, words):
    shutil.copytree(data.ROOT / "tests" / "storage" / "party-format-1", home)
    (file,) = home.glob(name)
    file.write_text(spoil(file.read_text()))
    assert doctor().says(verdict, words)


def test_it_looks_for_everything_that_is_shipped():
    folders = {name.split("/")[0] for name in installation.ASSET_FILES}
    shipped = [f"{folder}/{file.name}" for folder in folders for file in (data.ASSETS / folder).glob("[!.]*")]
    assert sorted(installation.ASSET_FILES) == sorted(shipped)
    assert list(installation.GAMES) == shipped_games()


def test_missing_assets_fonts_icons_and_games(doctor, tmp_path, monkeypatch):
    for name in set(installation.ASSET_FILES) - {"sounds/tick.ogg"}:
        write(tmp_path / "assets" / name, "" if name == "ui/star.svg" else "x")
    write(tmp_path / "games" / "venner" / "game.yaml", "title: [")
    monkeypatch.setattr(data, "ASSETS", tmp_path / "assets")
    monkeypatch.setattr(installation, "SHIPPED", tmp_path / "games")
    monkeypatch.setattr(installation, "main_file", lambda face: tmp_path / "gone.ttf")
    monkeypatch.setattr(installation, "emoji_file", lambda letter: None)
    report = doctor()
    assert report.status == 1
    assert report.says("problem", "sounds/tick.ogg, ui/star.svg", "install Tabellone again")
    assert report.says("problem", "venner does not load", "install Tabellone again")
    assert report.says("problem", "partners does not load", "install Tabellone again")
    assert report.says("problem", "A font cannot be read", "pip install")
    assert report.says("problem", "icons are missing", "pip install")


@pytest.mark.exhaustive
def test_a_missing_library(tmp_path):
    write(tmp_path / "fontpkg_poppins.py", "raise ImportError('no fontpkg_poppins')")
    command, environment = [sys.executable, data.ROOT / "main.py", "doctor"], {"PYTHONPATH": str(tmp_path)}
    done = subprocess.run(command, env=os.environ | environment, capture_output=True, text=True, check=False)
    assert (done.returncode, done.stderr) == (1, "")
    assert Report(1, done.stdout).says("problem", "fontpkg_poppins", "pip install")


def test_no_display_and_no_sound(doctor, monkeypatch):
    pygame.display.quit()
    pygame.mixer.quit()
    monkeypatch.setenv("SDL_VIDEODRIVER", "absent")
    monkeypatch.setenv("SDL_AUDIODRIVER", "absent")
    report = doctor()
    assert report.status == 1 and report.lines[-1] == "1 problem found."
    assert report.says("problem", "no display", "Plug in a screen")
    assert report.says("note", "No sound device", "Switch on the TV")


def test_an_unseen_driver_that_nobody_asked_for_is_no_display(doctor, monkeypatch):
    pygame.display.init()
    monkeypatch.delenv("SDL_VIDEODRIVER")
    assert doctor().says("problem", "no display", "Plug in a screen")


def test_pads_mappings_and_a_screen_that_has_gone(doctor, home):
    write(home / "gamecontrollerdb.txt", f"# mine\n{MAPPING}\nnonsense\n")
    write(home / "settings.json", '{"format": 1, "display": 2}')
    pygame.joystick.init()
    with VirtualPad(mapped=True), VirtualPad(mapped=False):
        guids = [pygame.Joystick(n).get_guid() for n in range(pygame.joystick.get_count())][-2:]
        report = doctor()
    assert report.status == 0
    assert report.says("ok", f"has a mapping. GUID {guids[0]}")
    assert report.says("note", f"plain stick. GUID {guids[1]}", "gamecontrollerdb.txt")
    assert report.says("ok", "gamecontrollerdb.txt: 1")
    assert report.says("note", "skipped: 3", "Correct or delete")
    assert report.says("note", "screen, 2, is not there", "--display N")


@pytest.mark.skipif(sys.platform != "linux", reason="only Linux has /dev/input")
def test_input_devices_that_cannot_be_read(doctor, tmp_path, monkeypatch):
    for name in ("event0", "event1", "event2"):
        write(tmp_path / "input" / name, "")
    (tmp_path / "input" / "by-id").mkdir()
    (tmp_path / "input" / "by-id" / "usb-pad-event-joystick").symlink_to("../event2")
    # Permissions would not stop root, who runs the tests in CI.
    monkeypatch.setattr(os, "access", lambda path, mode: path.name not in ("event1", "event2"))
    report = doctor()
    assert report.says("problem", "cannot read: event2", "usermod -aG input")
    assert report.says("note", "cannot read: event1", "usermod -aG input")


def test_a_folder_that_cannot_be_made(doctor, home):
    write(home, "a file in the way")
    report = doctor()
    assert report.status == 1 and report.lines[-1] == "3 problems found."
    assert report.says("problem", f"{home / 'logs'} cannot be written", f"Make {home} a folder")


@pytest.mark.parametrize(("free", "verdict"), [(0, "problem"), (50, "note")])
def test_a_disk_with_little_room(doctor, monkeypatch, free, verdict):
    monkeypatch.setattr(shutil, "disk_usage", lambda path: SimpleNamespace(free=free * 10**6))
    assert doctor().says(verdict, f"only {free} MB free", "Make room")


@pytest.mark.parametrize(
    ("content", "words", "remedy"),
    [('{"format": 1, "mus', "damaged", "Correct or delete"), ('{"format": 99}', "newer", "Update Tabellone")],
)
def test_faulty_settings_are_left_where_they_are(doctor, home, content, words, remedy):
    write(home / "settings.json", content)
    report = doctor()
    assert report.status == 1 and report.says("problem", words, remedy)


def test_saves(doctor, home):
    good, saves = a_save(home, load_once("partners")), home / "saves"
    write(saves / "whole" / "000001.json", good)
    write(saves / "whole" / "000002.json.damaged-1", "")
    write(saves / "cut" / "000001.json", good)
    write(saves / "cut" / "000002.json", good[:200])
    write(saves / "lost" / "000001.json", good[:200])
    write(saves / "future" / "000001.json", json.dumps({"format": save_format.FORMAT + 1}))
    write(home / "kiosk" / "saves" / "bare" / "000001.json", good)
    write(home / "kiosk" / "crashed" / "fatal" / "000001.json", good)
    report = doctor()
    assert report.status == 1 and report.lines[-1] == "1 problem found."
    assert report.says("ok", f"{saves}: 4") and report.output.count(str(saves / "whole")) == 1
    assert report.says("note", "000002.json.damaged-1", "can be deleted")
    assert report.says("note", "cut cannot be read: 000002.json", "the save before")
    assert report.says("problem", str(saves / "lost"), "delete its folder")
    assert report.says("note", "future was saved by a newer", "Update Tabellone")
    assert report.says("note", "bare has lost its copy", "mends the copy")
    assert report.says("note", "crashed: fatal", "bug report")


@pytest.mark.exhaustive
def test_in_a_process_of_its_own_it_finds_healthy_saves_healthy(console, home):
    for game in ("coppie", "venner", "partners"):
        shutil.copytree(Path(__file__).parents[1] / "storage/saves-format-1" / game, home, dirs_exist_ok=True)
    console("play", "oca", "--players", "Anna,Bo", "--mute").flow.games.saves.writer.flush()
    command = [sys.executable, data.ROOT / "main.py", "doctor"]
    done = subprocess.run(command, capture_output=True, text=True, check=False)
    assert Report(done.returncode, done.stdout).says("ok", f"{home / 'saves'}: 4")
    assert (done.returncode, done.stderr, done.stdout.count(str(home / "saves"))) == (0, "", 1)


def test_a_save_that_cannot_be_read_is_not_called_lost(doctor, home):
    (home / "saves" / "game" / "000001.json").mkdir(parents=True)
    report = doctor()
    assert report.says("problem", "000001.json cannot be read", "may well be whole")
    assert "delete" not in report.output


def test_a_kiosk_that_is_ready(doctor, home):
    shutil.copy(data.ASSETS / "ui" / "icon.svg", write(home / "logo.svg", ""))
    file = write(
        home / "kiosk.yaml", f"games: partners\nevent: {{logo: logo.svg}}\npin: {pin.hashed('2468')}"
    )
    report = doctor()
    assert report.status == 0 and report.says("ok", f"{file}. It is valid")
    assert report.says("ok", "logo.svg can be read") and report.says("ok", "PIN is set")


def test_a_kiosk_with_a_bad_logo_a_plain_pin_and_coppie(doctor, tmp_path):
    write(tmp_path / "logo.png", "not a picture")
    file = write(tmp_path / "fair.yaml", "games: coppie\nevent: {logo: logo.png}\npin: 918273645")
    report = doctor("--config", file)
    assert report.status == 1 and "918273645" not in report.output
    assert report.says("problem", "logo.png cannot be read", "Use a PNG")
    assert report.says("note", "plain digits", f'--set-pin --config "{file}"')
    assert report.says("note", "for adults", "take it out")


def test_a_kiosk_file_with_a_mistake(doctor, tmp_path):
    report = doctor("--config", write(tmp_path / "fair.yaml", "format: 1\nsped: fast"))
    assert report.status == 1 and report.says("problem", "fair.yaml, line 2", "Correct it")


def test_a_terminal_that_knows_only_ascii(monkeypatch):
    terminal = io.TextIOWrapper(io.BytesIO(), "ascii")
    monkeypatch.setattr(sys, "stdout", terminal)
    assert main(["doctor", "--lang", "da"]) == 0
    report = Report(0, terminal.buffer.getvalue().decode())
    assert report.says("bem?rk", "ingen pinkode", "tabellone kiosk --set-pin")


def test_pads_that_the_system_cannot_start(doctor, monkeypatch):
    monkeypatch.setattr(pygame.joystick, "init", Mock(side_effect=pygame.error("Could not initialize UDEV")))
    assert doctor().says("problem", "Pads cannot be used (Could not initialize UDEV)", "Unplug")
