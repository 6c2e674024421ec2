"""Actions a second: `simulate oca` beside a pure-Python game of OpenSpiel's, under random play."""

import json
import os
import random
import statistics
import subprocess
import sys
import time
from typing import NamedTuple

_ROUNDS, _OUR_GAMES, _THEIR_GAMES = 5, 8000, 3000


class Speeds(NamedTuple):
    oca: float
    oca_on_one_core: float
    dominoes: float
    """OpenSpiel uses one core."""


def ours(cores: set[int]) -> float:
    """The command itself, with the start of its worker processes and its tallying."""
    command = [sys.executable, "-m", "game", "simulate", "oca", "--games", str(_OUR_GAMES), "--json"]
    done = subprocess.run(
        command, stdout=subprocess.PIPE, check=True, preexec_fn=lambda: os.sched_setaffinity(0, cores)
    )
    report = json.loads(done.stdout)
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


def measure() -> Speeds:
    """The medians of rounds taken in turn, so that all meet the same noise."""
    cores = os.sched_getaffinity(0)
    rounds = [(ours(cores), ours({min(cores)}), theirs()) for _ in range(_ROUNDS)]
    return Speeds(*map(statistics.median, zip(*rounds, strict=True)))
