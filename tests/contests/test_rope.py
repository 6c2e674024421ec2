from statistics import fmean

import pytest

from game.rules.contests.contest import LONGEST_DELAY, TOP_SCORE
from game.rules.contests.rope import LIVES, Rope

SEEDS = range(20)


def skipping(rope: Rope, but_for: tuple[int, ...] = ()) -> list[float]:
    return [at - 0.2 for number, at in enumerate(rope.passes) if number not in but_for]


def test_skipping_for_longer_scores_better_and_a_trip_costs_one_skip() -> None:
    rope = Rope(1, 1)
    runs = [[], skipping(rope, (2, 3)), skipping(rope, (2, 15)), skipping(rope, (2,)), skipping(rope)]
    assert [rope.skipped(run) for run in runs] == [0, 2, 14, len(rope.passes) - 1, len(rope.passes)]
    scores = rope.scores(runs)
    assert scores == sorted(set(scores))
    assert (scores[0], scores[-1]) == (0, TOP_SCORE)


def test_every_heat_has_as_many_turns_and_fits_its_time() -> None:
    ropes = [Rope(seed, 1 + seed) for seed in SEEDS]
    assert len({len(rope.passes) for rope in ropes}) == 1
    assert max(rope.length for rope in ropes) <= Rope.seconds <= 23.5


@pytest.mark.parametrize("a_second", [2, 2.5, 3, 4, 6, 10])
def test_mashing_does_far_worse_than_a_bot(a_second: float) -> None:
    mashers, bots = [], []
    for seed in SEEDS:
        rope = Rope(seed, 2)
        mashers.append(rope.skipped([(n + seed / len(SEEDS)) / a_second for n in range(int(24 * a_second))]))
        bots.append(rope.skipped(rope.bots_presses(0)))
    assert fmean(mashers) < fmean(bots) / 2
    assert max(mashers) < fmean(bots)


def test_one_nervous_press_too_many_is_forgiven() -> None:
    rope = Rope(1, 1)
    assert rope.scores([sorted([*skipping(rope), rope.passes[5] - 0.1])]) == [TOP_SCORE]


def test_it_ends_when_all_are_out_but_waits_for_a_late_press() -> None:
    rope = Rope(1, 2)
    out_at = rope.passes[LIVES - 1]
    assert not rope.is_over(out_at + LONGEST_DELAY, [[], []])
    assert rope.is_over(out_at + 1, [[], []])
    assert not rope.is_over(out_at + 1, [[], skipping(rope)])


def test_nobody_is_out_in_a_practice_go() -> None:
    rope = Rope(1, 1, practice=True)
    assert not rope.is_over(rope.passes[-1], [[]])


def test_bots_are_neither_perfect_nor_hopeless() -> None:
    ropes = [Rope(seed, 1) for seed in SEEDS]
    assert 350 < fmean(rope.scores([rope.bots_presses(0)])[0] for rope in ropes) < 750
