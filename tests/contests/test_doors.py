from statistics import fmean

import pytest

from game.rules.contests.contest import TOP_SCORE
from game.rules.contests.doors import SECONDS_A_DOOR, Doors


def picking(*doors: int | None) -> list[list[float]]:
    return [[] if door is None else [(door + 0.1) * SECONDS_A_DOOR] for door in doors]


def test_a_richer_door_pays_more_unless_it_is_shared() -> None:
    doors = Doors(1, 6)
    assert doors.coins(picking(4, 4, 3, 1, 0, None)) == [40, 40, 60, 30, 20, 0]
    assert doors.scores(picking(4, 3, 3, 1, 0, None))[::5] == [TOP_SCORE, 0]


def test_two_who_both_grab_the_richest_get_nothing() -> None:
    doors = Doors(1, 2)
    assert doors.scores(picking(2, 2)) == [0, 0]
    bold, modest = doors.scores(picking(2, 1))
    assert bold > modest > 0


def test_in_a_crowd_a_quiet_poor_door_beats_a_busy_rich_one() -> None:
    scores = Doors(1, 32).scores(picking(0, 0, *[5] * 15, *[4] * 15))
    assert scores[0] > scores[2] > scores[-1] > 0


def test_only_the_first_press_counts_so_mashing_gets_the_poorest() -> None:
    assert Doors(1, 2).coins([[n / 8 for n in range(60)], *picking(1)]) == [20, 30]


def test_a_press_knocks_at_once_and_in_place_of_a_false_knock() -> None:
    doors, presses = Doors(1, 2), picking(1, None)
    false, heard = doors.knocks([[], []]), doors.knocks(presses)
    assert {doors.lit_at(at) for at in false if at < doors.lap} == {0, 1, 2}
    assert presses[0][0] in heard
    assert len(heard) == len(false)


def test_nothing_is_told_and_nothing_ends_before_the_lap_does() -> None:
    doors, presses = Doors(1, 2), picking(0, 1)
    assert not doors.has_picked(doors.lap - 0.01, presses[0])
    assert not doors.is_over(doors.lap - 0.01, presses)
    assert doors.is_over(doors.lap + 0.01, presses)
    assert not doors.is_over(doors.lap + 0.01, picking(0, None))


@pytest.mark.parametrize("players", [2, 4, 10, 32])
def test_bots_pick_every_door_in_time_and_win_something(players: int) -> None:
    picks, scores = set(), []
    for seed in range(20):
        doors = Doors(seed, players)
        presses = [doors.bots_presses(bot) for bot in range(players)]
        assert max(own[0] for own in presses) < doors.length <= Doors.seconds
        picks |= set(map(doors.picked, presses))
        scores += doors.scores(presses)
    assert picks == set(range(len(doors.prizes)))
    assert 50 < fmean(scores) < 800
