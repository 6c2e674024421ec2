import json
import os
import subprocess
import sys
from pathlib import Path

import pytest

from game import data
from game.cli import main

ELEVEN = ",".join(f"A{n}+B{n}" for n in range(11))


def run(*arguments, folder, **environment):
    command = [sys.executable, str(data.ROOT / "main.py"), *arguments]
    variables = {name: value for name, value in {**os.environ, **environment}.items() if value is not None}
    return subprocess.run(
        command, cwd=folder, env=variables, capture_output=True, text=True, timeout=120, check=False
    )


@pytest.mark.parametrize(
    ("arguments", "allowed"),
    [
        (["ludo"], "Choose from: coppie"),
        (["coppie", "--players", "Anna+Bo"], "2 to 10 couples"),
        (["coppie", "--players", ""], "2 to 10 couples"),
        (["coppie", "--players", ELEVEN], "2 to 10 couples"),
        (["coppie", "--players", "A+B", "--bots", "10"], "2 to 10 couples"),
        (["coppie", "--bots", "99999999999"], "2 to 10 couples"),
        (["coppie", "--bots", "-1"], "0 or more"),
        (["coppie", "--players", "Anna+Bo,Carla"], "“Carla” has no partner"),
        (["coppie", "--players", "Anna+Bo,Carla+ "], "lacks a name"),
        (["coppie", "--players", "A+B,C+D+E+F"], "a trio A+B+C"),
        (["coppie", "--players", "A+B+C,D+E+F"], "Only one trio"),
        (["coppie", "--option", "colour=red"], "board, level, swaps, last-declaration"),
        (["coppie", "--option", "level=wild"], "friendly, romantic, daring"),
        (["coppie", "--bots", "1", "--lang", "da"], "2 til 10 par"),
    ],
)
def test_a_mistake_exits_2_and_says_what_is_allowed(arguments, allowed, capsys, home):
    assert main(["play", *arguments]) == 2
    assert allowed in capsys.readouterr().err
    assert not home.exists()


@pytest.mark.parametrize("arguments", [["--speed", "warp"], ["--option", "level"], ["--seed", "x"]])
def test_a_malformed_argument_exits_2(arguments, capsys):
    with pytest.raises(SystemExit, match="2"):
        main(["play", "coppie", *arguments])
    assert arguments[0] in capsys.readouterr().err


def test_window_flags_count_before_or_after_the_command(console):
    for arguments in (("--windowed", "play", "coppie"), ("play", "coppie", "--windowed")):
        assert console(*arguments).loop.display.windowed


@pytest.mark.exhaustive
def test_bots_play_to_the_end_from_any_folder_and_print_one_line(tmp_path):
    arguments = ["play", "coppie", "--bots", "4", "--seed", "3", "--speed", "instant", "--exit-at-end"]
    done = run(*arguments, "--resolution", "720p", "--option", "board=short", folder=tmp_path)
    assert (done.returncode, done.stderr) == (0, "")
    line = json.loads(done.stdout)
    assert (line["game"], [row["place"] for row in line["result"]["ranking"]]) == ("coppie", [1, 2, 3, None])
    assert line["actions"] > 30


@pytest.mark.skipif(
    sys.platform != "linux" or Path("/dev/dri").exists(), reason="a display is always at hand"
)
def test_with_no_display_it_says_so(tmp_path):
    done = run(
        folder=tmp_path,
        SDL_VIDEODRIVER=None,
        DISPLAY=None,
        WAYLAND_DISPLAY=None,
        XDG_RUNTIME_DIR=str(tmp_path),
    )
    assert done.returncode == 2
    assert "There is no display" in done.stderr
    assert "Traceback" not in done.stderr
