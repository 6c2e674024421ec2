from statistics import fmean

from game.rules.contests.clock import HiddenClock
from game.rules.contests.contest import NO_PRESS, TOP_SCORE

CLOCKS = [HiddenClock(seed, 2) for seed in range(40)]


def test_the_closer_the_better_on_either_side() -> None:
    for clock in CLOCKS:
        scores = clock.scores([[clock.target + off] for off in (0, -0.1, 0.3, -1, 2)])
        assert scores == sorted(set(scores), reverse=True)
        assert scores[0] == TOP_SCORE


def test_no_press_and_mashing_score_nothing() -> None:
    for clock in CLOCKS:
        assert clock.scores([[], [n / 8 for n in range(90)]]) == [0, 0]
        assert clock.figure(0, [[]]) == NO_PRESS


def test_a_slip_while_the_hand_shows_is_forgiven() -> None:
    clock = CLOCKS[0]
    assert clock.scores([[0.2, clock.target]]) == [TOP_SCORE]


def test_it_waits_for_the_mark_and_for_everybody_but_not_for_ever() -> None:
    for clock in CLOCKS:
        assert not clock.is_over(clock.target - 0.1, [[4], [5]])
        assert not clock.is_over(clock.target + 1, [[4], []])
        assert clock.is_over(clock.target, [[4], [5]])
        assert clock.is_over(clock.seconds, [[], []])


def test_bots_are_neither_perfect_nor_hopeless() -> None:
    assert 700 < fmean(one.scores([one.bots_presses(bot)])[0] for one in CLOCKS for bot in range(5)) < 900
