"""Actions a second: `simulate oca` beside a pure-Python game of OpenSpiel's, under random play."""

import json
import random
import statistics
import subprocess
import sys
import time

_ROUNDS, _OUR_GAMES, _THEIR_GAMES = 5, 8000, 3000


def ours() -> float:
    """The command itself, with the start of its worker processes and its tallying."""
    command = [sys.executable, "-m", "game", "simulate", "oca", "--games", str(_OUR_GAMES), "--json"]
    report = json.loads(subprocess.run(command, stdout=subprocess.PIPE, check=True).stdout)
    return float(report["actions"] / report["seconds"])


def theirs() -> float:
    """Dealing a domino counts as an action too."""
    import open_spiel.python.games  # noqa: F401  It registers the games written in Python.
    import pyspiel

    dominoes, chance = pyspiel.load_game("python_team_dominoes"), random.Random(1)
    actions, started = 0, time.perf_counter()
    for _ in range(_THEIR_GAMES):
        state = dominoes.new_initial_state()
        while not state.is_terminal():
            dealing = state.is_chance_node()
            state.apply_action(
                chance.choice(state.chance_outcomes())[0] if dealing else chance.choice(state.legal_actions())
            )
            actions += 1
    return actions / (time.perf_counter() - started)


def measure() -> tuple[float, float]:
    """The medians of rounds taken in turn, so that both meet the same noise."""
    oca, dominoes = zip(*((ours(), theirs()) for _ in range(_ROUNDS)), strict=True)
    return statistics.median(oca), statistics.median(dominoes)
