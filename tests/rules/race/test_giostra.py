"""Giostra as it is shipped: whole games, with all that a host can do to them."""

import random
import re
from contextlib import suppress

import pytest

from game import api, data
from game.engine.match import Match
from game.engine.protocol import Answer, Refused, Undo
from game.engine.records import from_json, to_json
from game.rules.host import SkipTurn
from game.rules.race.host import CallLastRound, PutToken, StepOut
from game.rules.race.state import RaceState
from game.storage.library import open_game
from game.table.opening import open_table
from game.table.seating import sign_up
from tools import balance


@pytest.fixture(scope="module")
def giostra():
    return open_game("giostra")


def test_no_python_names_it():
    """Nor does the phones' page, and neither knows what is collected in it."""
    code = [
        file for file in (data.ROOT / "game").rglob("*") if file.suffix in (".py", ".js", ".css", ".html")
    ]
    naming = re.compile(r"""giostra|["'](rosettes|fortunes|barker|pickpocket)["']""", re.IGNORECASE)
    assert code and [file.name for file in code if naming.search(file.read_text("utf-8"))] == []


def test_the_loop_in_the_manual_plays_it_to_its_end():
    match = api.load_game("giostra").start(["Anna+Bo", "Cy"], bots=2, seed=3, options={"length": "short"})
    kinds = set()
    while match.prompts:
        prompt = match.prompts[0]
        kinds.add(prompt.kind)
        match.answer(prompt, prompt.options[0])
    assert kinds >= {"throw", "way", "buy", "contest"}
    held = [(one["counters"]["rosettes"], one["counters"]["tickets"]) for one in match.result["ranking"]]
    assert held == sorted(held, reverse=True) and held[0][0] > 0


@pytest.mark.exhaustive("plays enough games for luck to even out")
def test_choosing_well_beats_choosing_at_random(giostra):
    wins = sum(balance.share_of(n % 4, balance.play(giostra, "short", n, n % 4)) for n in range(100))
    assert wins >= 100 * 0.4


@pytest.mark.parametrize("seed", range(6))
def test_whatever_the_room_does_it_ends_and_replays(giostra, seed):
    dice = random.Random(seed)
    names = [["A"], ["A", "B"], ["A+B+C", "D+E", "F"]][seed % 3]
    table = open_table(giostra, sign_up(giostra, names, seed // 3 * 2), {"length": "short"}, seed, "en")
    first, shown = table.match.state, table.match.state.standing
    while prompts := table.view().prompts:
        prompt, told = prompts[0], len(table.events)
        seat = dice.choice(prompt.seats)
        action = Answer(prompt.id, seat, dice.choice(prompt.options).id)
        if prompt.input == "score" and dice.random() < 0.9:
            action = Answer(prompt.id, seat, score=dice.choice((0, 500, 1000)))
        if dice.random() < 0.08:
            last_round = CallLastRound(dice.random() < 0.1)
            action = dice.choice(
                [Undo(), SkipTurn(), PutToken(0, dice.randrange(46)), last_round, StepOut((1,))]
            )
        with suppress(Refused):
            table.act(action)
            shown = table.opening_standing if action == Undo() else shown
        for event in table.events[told:]:
            event.log_lines(shown)
            shown = event.after(shown)
        state = table.match.state
        assert shown == state.standing and shown.round <= shown.round_limit
        assert all(0 <= count <= 999 for token in shown.tokens for _, count in token.counters)
        if dice.random() < 0.1:
            assert from_json(to_json(state), RaceState) == state
    assert table.match.outcome.winners
    assert Match(table.rules, first, table.match.log).state == table.match.state
