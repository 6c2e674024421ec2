"""With only bots, a seed decides everything, however the game is watched."""

import pytest

import game
from game.packs.loader import load_pack
from game.rules.contests.programme import CONTESTS, scores_of_bots
from game.rules.race.effects.contest import Bout, ContestDecided, ContestPlayed
from game.table.opening import open_table
from game.table.seating import sign_up
from tools.fast_driver import FastDriver


@pytest.mark.exhaustive
@pytest.mark.parametrize(
    ("speed", "bots"),
    [("instant", 3), ("instant", 10), ("fast", 3), ("normal", 3)],
)
def test_every_speed_gives_the_result_of_the_api(console, speed, bots):
    length = "short" if bots == 3 else "long"
    match = game.load_game("giostra").start([], bots=bots, seed=4, options={"length": length})
    flags = ("--bots", str(bots), "--seed", "4", "--option", f"length={length}", "--speed", speed)
    driver = FastDriver(console("play", "giostra", *flags, "--mute"), seconds_between_frames=600)
    table = driver.flow.games.session.table
    while table.result() is None:
        assert driver.seconds < 7200
        driver.wait(1)
    watched = [one for one in table.events if isinstance(one, ContestDecided)]
    computed = [one.data for one in match.events if one.kind == "contest_decided"]
    assert [(one.contest, [each.score for each in one.finishers]) for one in watched] == [
        (one["contest"], [each["score"] for each in one["finishers"]]) for one in computed
    ]
    assert table.result() == match.result
    assert {one.contest for one in watched} == set(CONTESTS)


@pytest.mark.parametrize("seed", range(3))
def test_scores_that_come_all_at_once_leave_bots_to_choose_as_in_the_api(seed):
    """Bots vote at random, by a count of their decisions, of which a contest is one either way."""
    pack = load_pack("giostra")
    table = open_table(pack, sign_up(pack, [], 4), {"length": "normal"}, seed=seed)
    while prompts := table.view().prompts:
        if isinstance(bout := prompts[0].subject, Bout):
            scores = scores_of_bots(bout.with_a_button_each, bout.seed, bout.bots)
            table.act(ContestPlayed(bout.with_a_button_each, tuple(scores.items())))
        else:
            table.act(table.bot_answer(prompts[0]))
    match = game.load_game("giostra").start([], bots=4, seed=seed, options={"length": "normal"})
    assert table.result() == match.result
