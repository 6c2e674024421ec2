"""Bots play many games with no window."""

import math
from collections.abc import Iterator
from functools import cache, partial
from pathlib import Path

from game.authoring.families import tools_for
from game.authoring.family import Experiment, Tally
from game.engine import chance
from game.language.catalog import Catalog
from game.packs.loader import load_pack
from game.packs.pack import Pack
from game.rules.people import Entrant
from game.table.families import TABLES
from game.table.party import Party
from game.table.seating import seat, sign_up
from game.table.worker import pool, useful_workers

# Fewer games than this are over before a second process has started.
_WORTH_A_POOL = 40
_Z_95 = 1.96
load_once = cache(load_pack)


def play_many(experiment: Experiment, games: int) -> Iterator[Tally]:
    """Each game has a seed of its own, so the results do not depend on how many cores share the work."""
    play, cores = partial(play_one, experiment), min(useful_workers(), games)
    if games < _WORTH_A_POOL or cores == 1:
        yield from map(play, range(games))
        return
    _seated(experiment.file, experiment.players)
    workers = pool(cores, fork=True)
    try:
        yield from workers.map(play, range(games), chunksize=max(1, min(200, games // (cores * 16))))
    finally:
        workers.shutdown(cancel_futures=True)


@cache
def _seated(file: Path, players: int) -> tuple[Pack, list[Entrant]]:
    pack = load_once(file)
    return pack, seat(sign_up(pack, (), players), Catalog("en"))


def play_one(experiment: Experiment, number: int) -> Tally:
    (pack, entrants), seed = (
        _seated(experiment.file, experiment.players),
        chance.derive(experiment.seed, "game", number),
    )
    table = TABLES[pack.family](pack, entrants, experiment.options, seed, Party())
    return tools_for(pack).play(table, experiment, number)


def interval(wins: int, games: int) -> tuple[float, float]:
    """The 95% Wilson interval of a win rate, which stays honest near 0% and 100%."""
    rate, spread = wins / games, _Z_95**2 / games
    middle = (rate + spread / 2) / (1 + spread)
    margin = _Z_95 * math.sqrt(rate * (1 - rate) / games + spread / (4 * games)) / (1 + spread)
    return max(0.0, middle - margin), min(1.0, middle + margin)
