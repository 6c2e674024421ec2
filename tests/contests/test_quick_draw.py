from itertools import pairwise
from statistics import fmean

from game.engine.text import text
from game.rules.contests.contest import NO_PRESS, in_seconds
from game.rules.contests.quick_draw import SECONDS_A_FEINT, QuickDraw

DRAWS = [QuickDraw(seed, 2) for seed in range(40)]


def reacting(draw: QuickDraw, seconds: float) -> list[float]:
    return [shot.signal + seconds for shot in draw.shots]


def test_the_quicker_the_better() -> None:
    for draw in DRAWS:
        quick, slow, asleep = draw.scores([reacting(draw, seconds) for seconds in (0.25, 0.5, 1.2)])
        assert quick > slow > asleep == 0


def test_no_press_mashing_and_guessing_score_nothing() -> None:
    for draw in DRAWS:
        presses = [[], [n / 8 for n in range(108)], reacting(draw, 0.05)]
        assert draw.scores(presses) == [0, 0, 0]
        assert draw.figure(0, presses) == NO_PRESS
        assert draw.figure(1, presses) == text("contests.quick_draw.early")


def test_falling_for_a_feint_costs_that_shot_and_shows_in_the_figure() -> None:
    for draw in DRAWS:
        feint = next(at for shot in draw.shots for at in shot.feints)
        assert draw.figure(0, [sorted([feint + 0.3, *reacting(draw, 0.4)])]) == in_seconds(0.6)


def test_one_thing_is_up_at_a_time_and_all_of_it_fits() -> None:
    for draw in (*DRAWS, QuickDraw(1, 2, practice=True)):
        assert draw.length <= draw.seconds
        for shot in draw.shots:
            assert all(b - a > SECONDS_A_FEINT for a, b in pairwise((shot.start, *shot.feints, shot.signal)))


def test_bots_are_neither_perfect_nor_hopeless() -> None:
    assert 400 < fmean(one.scores([one.bots_presses(bot)])[0] for one in DRAWS for bot in range(5)) < 650
