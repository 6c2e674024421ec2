from itertools import pairwise
from statistics import fmean

from game.rules.contests.contest import TOP_SCORE
from game.rules.contests.geese import GOOSE, OTHERS, Geese

FLOCKS = [Geese(seed, 1) for seed in range(40)]


def counting(count: int) -> list[float]:
    return [n / 10 for n in range(count)]


def test_a_nearer_count_scores_better_and_the_same_in_every_heat() -> None:
    scores = {
        tuple(flock.scores([counting(flock.geese + off) for off in (0, 1, -1, 2, -3)])) for flock in FLOCKS
    }
    ((exact, over, under, two_off, three_off),) = scores
    assert TOP_SCORE == exact > over == under > two_off > three_off > 0


def test_no_press_and_mashing_score_nothing() -> None:
    assert all(flock.scores([[], counting(33)]) == [0, 0] for flock in FLOCKS)


def test_the_answer_varies_and_is_the_geese_that_cross_in_time() -> None:
    assert len({flock.geese for flock in FLOCKS}) > 4
    for flock in FLOCKS:
        assert sum(one.animal == GOOSE for one in flock.runners) == flock.geese
        assert {one.animal for one in flock.runners} == {GOOSE, *OTHERS}
        assert max(one.start + one.seconds for one in flock.runners) < flock.length <= Geese.seconds <= 13.5


def test_none_runs_hidden_behind_another() -> None:
    for flock in FLOCKS:
        for track in {one.track for one in flock.runners}:
            file = [one for one in flock.runners if one.track == track]
            assert all((back.start - front.start) / front.seconds > 0.12 for front, back in pairwise(file))


def test_bots_are_neither_perfect_nor_hopeless() -> None:
    assert 500 < fmean(flock.scores([flock.bots_presses(0)])[0] for flock in FLOCKS) < 850
