"""Forks and loops, which are only other successors."""

import json
from itertools import pairwise

import pytest

from game.packs.loader import load_pack
from game.packs.race.routes import Routes
from game.rules.race.host import PutToken
from game.rules.race.movement import Moved
from game.rules.race.track import Route, Track
from game.table.seating import sign_up
from game.table.sign_up_sheet import SignUpSheet
from tests.support.packs import Playing, board, write_game
from tests.support.screen import play_to_the_end, play_until, words_on

#      3 - 4 - 5
#     /         \
# 0-1-2          8 - 9 - 10
#     \         /
#      6 ----- 7
FORK = ((1,), (2,), (3, 6), (4,), (5,), (8,), (7,), (8,), (9,), (10,), ())
RING = ((1,), (2,), (3,), (0, 4), ())


def track(successors):
    return Track(("plain",) * len(successors), successors, len(successors) - 1)


def forked_pack(folder, rules=""):
    drawn = board(range(len(FORK)), onward={2: [3, 6], 5: [8]})
    return load_pack(write_game(folder, rules, {"board.tmx": drawn}))


def ends(routes):
    return {route.path[-1] for route in routes}


def test_a_walk_has_one_route_for_each_square_that_it_can_end_on():
    assert track(FORK).routes(0, 2, "reach") == (Route((1, 2)),)
    assert track(FORK).routes(1, 3, "reach") == (Route((2, 3, 4)), Route((2, 6, 7)))
    assert ends(track(FORK).routes(9, -2, "reach")) == {7}
    assert ends(track(FORK).routes(1, -5, "reach")) == {0}


@pytest.mark.parametrize(("finish", "expected"), [("reach", {10}), ("bounce", {10, 9}), ("stay", {10})])
def test_the_finish_treats_each_route_by_itself(finish, expected):
    """Six steps from the fork are just enough by the long way, and one too many by the short."""
    assert ends(track(FORK).routes(2, 6, finish)) == expected


def test_a_loop_can_be_walked_round_and_round():
    assert ends(track(RING).routes(0, 9, "stay")) == {1}
    assert ends(track(RING).routes(0, 8, "stay")) == {0, 4}
    assert ends(track(RING).routes(1, -2, "stay")) == {0}
    assert track(RING).to_go == (4, 3, 2, 1, 0)


def test_a_run_of_forks_does_not_multiply_the_routes():
    diamonds = [onward for n in range(0, 300, 3) for onward in ((n + 1, n + 2), (n + 3,), (n + 3,))]
    assert ends(track((*diamonds, ())).routes(0, 199, "reach")) == {298, 299}


def test_the_roads_take_every_step_once():
    steps = [pair for road in track(FORK).roads() for pair in pairwise(road)]
    assert sorted(steps) == [(square, to) for square, onward in enumerate(FORK) for to in onward]


def test_a_map_says_where_its_ways_lead_with_objects_or_with_numbers(tmp_path):
    typed = board(range(len(FORK)), onward={2: [" 3,6"], 5: ["8"]})
    for pack in (
        forked_pack(tmp_path / "a"),
        load_pack(write_game(tmp_path / "b", "", {"board.tmx": typed})),
    ):
        (one,) = pack.boards.values()
        assert (one.race.track.successors, one.race.track.goal) == (FORK, 10)


def test_so_does_a_map_in_json(tmp_path):
    squares = [{"id": n + 1, "name": str(n), "x": 100 * n, "y": 0, "point": True} for n in range(4)]
    squares[0]["properties"] = [
        {"name": "Next", "type": "int", "value": 1},
        {"name": "next_2", "type": "object", "value": 3},
        {"name": "next door", "type": "string", "value": "the baker"},
    ]
    layer = {"type": "objectgroup", "name": "path", "objects": squares}
    drawn = {"width": 9, "height": 9, "tilewidth": 50, "tileheight": 50, "layers": [layer]}
    folder = write_game(tmp_path, files={"b.tmj": json.dumps(drawn)}, head="format: 1\nmap: b.tmj\n")
    (one,) = load_pack(folder).boards.values()
    assert one.race.track.successors == ((1, 2), (2,), (3,), ())


def test_a_side_road_may_be_numbered_after_the_finish(tmp_path):
    drawn = board(range(8), kinds={5: "finish"}, onward={1: [2, 6], 7: [4]})
    race = Playing(load_pack(write_game(tmp_path, "", {"board.tmx": drawn}))).put(7, 0).throw(2)
    assert race.match.outcome.winners.side == 0


def test_the_player_chooses_at_a_fork_and_the_square_then_acts(tmp_path):
    race = Playing(forked_pack(tmp_path, "at: {7: {do: [skip]}}")).put(1, 0).throw(3)
    assert (race.squares, race.prompt.kind) == ([2, 0], "way")
    assert [(one.id, one.subject.to_go) for one in race.prompt.options] == [("square-3", 6), ("square-6", 5)]
    race.answer("square-6")
    (moved,) = race.happened(Moved)
    assert (moved.path, dict(moved.line(race.standing).args)["count"]) == ((6, 7), 3)
    assert (race.squares, race.standing.token(0).skips) == ([7, 0], 1)


def test_a_walk_that_ends_on_a_fork_asks_at_the_next_throw(tmp_path):
    race = Playing(forked_pack(tmp_path)).throw(2)
    assert race.prompt.kind == "throw"
    assert race.throw(1).throw(1).prompt.kind == "way"


@pytest.mark.parametrize(("finish", "square"), [("reach", 10), ("bounce", 9)])
def test_the_finish_has_its_say_after_a_fork(tmp_path, finish, square):
    race = Playing(forked_pack(tmp_path, f"finish: {finish}")).put(2, 0).throw(6).answer("square-6")
    assert race.squares == [square, 0]


def test_a_way_that_would_overshoot_is_closed(tmp_path):
    race = Playing(forked_pack(tmp_path, "finish: stay")).put(2, 0).throw(6)
    assert race.happened(Moved)[0].path == (3, 4, 5, 8, 9, 10)


def test_a_piece_that_the_host_moves_from_a_fork_stays_where_it_is_put(tmp_path):
    race = Playing(forked_pack(tmp_path)).throw(4)
    race.match.act(PutToken(0, 7))
    assert (race.squares, race.prompt.kind, race.prompt.seats) == ([7, 0], "throw", (1,))


def test_who_is_ahead_goes_by_the_steps_that_are_left(tmp_path):
    race = Playing(forked_pack(tmp_path, "at: {1: {do: [trade: leader]}}"), players=3).put(0, 6, 5).throw(1)
    assert race.squares == [5, 6, 1]


def test_check_follows_both_ways(tmp_path):
    (one,) = forked_pack(tmp_path, "chain: yes\nat: {4: {do: [jump: 5]}, 5: {do: [jump: 4]}}").boards.values()
    assert Routes(one.race).loops() == [(4, 5)]


def test_a_forked_board_is_played_to_its_end_on_the_tv(tmp_path, console):
    driver, pack = console("--mute", "--speed", "instant"), forked_pack(tmp_path / "fork")
    driver.flow.games.seed = 1
    driver.flow.games.start(SignUpSheet(pack, sign_up(pack, ["Anna", "Bo"], 1)))
    race = play_until(driver, lambda race: race.prompt and race.prompt.kind == "way")
    assert "where will you go?" in words_on(driver) and len(race.menu.items) == 2
    play_to_the_end(driver)
    assert race.table.match.outcome.winners
