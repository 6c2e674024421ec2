from statistics import fmean

from game.rules.contests.balloon import Balloon

BALLOONS = [Balloon(seed, 2) for seed in range(40)]


def sparing(balloon: Balloon, seconds: float) -> list[float]:
    return [one.bursts - seconds for one in balloon.fillings]


def test_the_later_the_better_until_it_bursts() -> None:
    for balloon in BALLOONS:
        bold, shy, burst = balloon.scores([sparing(balloon, seconds) for seconds in (0.05, 1, -0.01)])
        assert bold > shy > burst == 0


def test_no_press_scores_nothing_and_mashing_little() -> None:
    for balloon in BALLOONS:
        idle, masher = balloon.scores([[], [n / 8 for n in range(108)]])
        assert idle == 0
        assert masher < 150


def test_both_warnings_come_before_the_burst_and_all_of_it_fits() -> None:
    for balloon in (*BALLOONS, Balloon(1, 2, practice=True)):
        assert balloon.length <= balloon.seconds
        assert all(one.start < one.strains < one.last_gasp < one.bursts < one.end for one in balloon.fillings)


def test_waiting_for_the_last_warning_is_a_gamble() -> None:
    fillings = [(balloon, one) for balloon in BALLOONS for one in balloon.fillings]
    assert 0.3 < fmean(balloon.share(one, [one.last_gasp + 0.3]) > 0 for balloon, one in fillings) < 0.75


def test_bots_are_neither_perfect_nor_hopeless() -> None:
    assert 550 < fmean(one.scores([one.bots_presses(bot)])[0] for one in BALLOONS for bot in range(5)) < 800
