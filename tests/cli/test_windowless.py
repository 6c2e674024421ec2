"""`moves` and `simulate`."""

import io
import json
import sys

import pytest

from game.authoring.family import Experiment
from game.authoring.simulate import interval, play_many, play_one
from game.cli import main

EMPTY = "H,H,H,H/H,H,H,H/H,H,H,H"
GOOD = f"H,H,H,S/{EMPTY} 0 -4"


def referee(monkeypatch, content):
    monkeypatch.setattr(sys, "stdin", io.TextIOWrapper(io.BytesIO(content)))
    return main(["moves"])


def test_moves_answers_a_line_for_each_case_however_it_was_saved(monkeypatch, capsys):
    content = f"\ufeff{GOOD}\r\n\r\n{GOOD}\tan old answer\n  s,h,h,h/{EMPTY}\t1\tSWAP  bounce"
    assert referee(monkeypatch, content.encode()) == 0
    assert capsys.readouterr().out.splitlines() == [f"H,H,H,52/{EMPTY}"] * 2 + ["none"]


@pytest.mark.parametrize(
    ("line", "cause"),
    [
        ("nonsense", "POSITION SEAT CARD"),
        (f"H,H,S/{EMPTY} 0 2", "four groups of four"),
        (f"H,H,H,56/{EMPTY} 0 2", "no place “56”"),
        (f"H,H,G1,G1/{EMPTY} 0 2", "cannot all stand on G1"),
        ("H,H,H,5/H,H,H,H/H,H,H,5/H,H,H,H 0 2", "cannot all stand on 5"),
        (f"H,H,H,S/{EMPTY} 4 2", "0, 1, 2, 3"),
        (f"H,H,H,S/{EMPTY} 0 11", "8/heart"),
        (f"{GOOD} fly", "spare-partner, bounce, exact-goal"),
        (f"{GOOD} exact-goal bounce", "cannot be combined"),
    ],
)
def test_a_malformed_line_exits_2_with_its_number(monkeypatch, capsys, line, cause):
    assert referee(monkeypatch, f"{GOOD}\n{line}\n".encode()) == 2
    message = capsys.readouterr().err
    assert "line 2: " in message
    assert cause in message


@pytest.mark.parametrize(
    ("arguments", "sides"),
    [(["coppie", "--players", "3"], 3), (["partners"], 2), (["venner", "--agree", "1"], 1)],
)
def test_simulate_reports_as_json(arguments, sides, capsys):
    assert main(["simulate", *arguments, "--games", "4", "--seed", "1", "--json"]) == 0
    output = capsys.readouterr()
    report = json.loads(output.out)
    assert (report["games"], len(report["wins"]), sum(report["wins"]), report["draws"], output.err) == (
        4,
        sides,
        4,
        0,
        "",
    )
    assert report["actions"] > 4 * report["mean_turns"] / 2 > 0 < report["seconds"]


def test_simulate_gives_a_summary_and_on_a_terminal_a_progress_bar(capsys, monkeypatch):
    monkeypatch.setattr(sys.stderr, "isatty", lambda: True)
    assert main(["simulate", "partners", "--games", "4", "--seed", "1", "--levels", "normal,random"]) == 0
    output = capsys.readouterr()
    assert "Team 1 (normal)  100.0% ± 24.5%  [51.0%, 100.0%]  (4)" in output.out
    assert "turns on average" in output.out
    assert "0/4" in output.err


@pytest.mark.exhaustive
def test_the_result_does_not_depend_on_how_the_work_is_shared():
    experiment = Experiment("venner", 2, 5, {}, 0.6)
    assert list(play_many(experiment, 40)) == [play_one(experiment, n) for n in range(40)]


def test_the_margin_of_error():
    assert interval(200, 400) == pytest.approx((0.451, 0.549), abs=0.001)


@pytest.mark.parametrize(
    ("arguments", "allowed"),
    [
        (["simulate", "coppie", "--agree", "0.5"], "only for games like venner"),
        (["simulate", "venner", "--levels", "normal,random"], "only for games like partners"),
        (["simulate", "partners", "--levels", "strong"], "normal, random, strong"),
        (["simulate", "partners", "--players", "3"], "exactly 4"),
        (["simulate", "venner", "--option", "difficulty=brutal"], "normal, easy, hard"),
        (["play", "venner", "--players", "Anna"], "2 to 8 players"),
        (["play", "venner", "--players", "Anna+Bo,Cy"], "no couples"),
        (["play", "partners", "--players", "Anna,Bo"], "exactly 4 players, bots included"),
    ],
)
def test_a_mistake_exits_2_and_says_what_is_allowed(arguments, allowed, capsys):
    assert main(arguments) == 2
    assert allowed in capsys.readouterr().err
