"""Names and faces stay legible when there are many."""

from itertools import combinations

import pygame
import pytest

from game.arcade.graphics.sprites import Group
from game.engine.text import text
from game.rules.contests.programme import CONTESTS
from game.scenes.contests.results import Result, Results
from game.scenes.kit.characters import Character
from game.scenes.kit.faces import side_by_side
from game.table.heats import Player
from game.table.pieces import PIECES
from tests.support.screen import faults_of, labels_in, sprites_on

NAMES = (
    "Massimiliano", "Anne-Margrethe", "Bo", "Gianfrancesco", "Bartholomew",
    "Christopher", "Wilhelmina", "Konstantinos", "Pierfrancesco", "Mariagrazia",
)  # fmt: skip


def squares_of(parts):
    faces = (one for one in parts if isinstance(one.sprite, Character) and one.sprite.size <= 44)
    return [pygame.FRect(one.x, one.y, one.sprite.size, one.sprite.size) for one in faces]


def overlap(squares):
    return any(one.colliderect(other) for one, other in combinations(squares, 2))


def test_the_results_of_ten_show_long_names_whole(console):
    driver = console("--mute")
    players = [Player(n, name, PIECES[n], None) for n, name in enumerate(NAMES)]
    scores = [Result(one, 10 - n, text("contests.percent", count=n)) for n, one in enumerate(players)]
    results = Results(driver.loop.stage.top, CONTESTS["geese"], scores)
    canvas = driver.loop.display.canvas
    driver.loop.stage.top.draw = lambda canvas: results.draw(canvas, 1)
    driver.wait(1)
    canvas.trace = trace = []
    driver.picture()
    labels = [found for one in trace for found in labels_in(canvas, *one)]
    shown = {"".join(run.text for run in label.setting(canvas).lines[0]) for label, _, _ in labels}
    assert set(NAMES) <= shown
    assert list(faults_of(canvas, labels)) == []


def test_two_teams_of_sixteen_show_every_face_apart(console):
    teams = ",".join("+".join(f"{team}{n}" for n in range(16)) for team in "AB")
    driver = console("play", "oca", "--players", teams, "--mute", "--speed", "instant")
    driver.await_turn()
    drawn = (getattr(one, "sprite", one) for one in sprites_on(driver))
    rows = [faces for one in drawn if isinstance(one, Group) and (faces := squares_of(one.parts))]
    assert [len(faces) for faces in rows] == [16, 16]
    assert not any(map(overlap, rows))


@pytest.mark.parametrize(("count", "shown", "more"), [(6, 6, []), (12, 4, ["+8"])])
def test_faces_that_have_no_room_are_counted(count, shown, more):
    parts = side_by_side(PIECES[:count], 42, 0, 0, 160)
    assert len(squares_of(parts)) == shown and not overlap(squares_of(parts))
    assert [one.sprite.text for one in parts[shown:]] == more
