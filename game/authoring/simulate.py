"""Bots play many games with no window."""

import math
import os
from collections.abc import Iterator, Mapping
from dataclasses import dataclass
from functools import cache, partial
from typing import NamedTuple

from game.engine import chance
from game.engine.protocol import Answer, Prompt
from game.packs.loader import load_pack
from game.rules.partners.board import SEATS, team_of
from game.rules.partners.state import Discarded, Played
from game.rules.race.events import Thrown
from game.rules.race.questions import AGREE, DIFFER
from game.table.opening import open_table
from game.table.partners import PartnersTable
from game.table.race import RaceTable
from game.table.seating import sign_up
from game.table.worker import pool

# Fewer games than this are over before a second process has started.
_WORTH_A_POOL = 40
_MILLION = 10**6
_Z_95 = 1.96
_load_once = cache(load_pack)


@dataclass(frozen=True)
class Experiment:
    game: str
    players: int
    seed: int
    options: Mapping[str, str]
    agree: float | None = None
    """How often two players give the same answer."""
    levels: tuple[str, ...] = ()
    """Of the two teams, which change seats after every game."""


class Tally(NamedTuple):
    winner: int | None
    """A token, or a team. A race that all win together counts as token 0's, and a lost one as nobody's."""
    actions: int
    turns: int


def play_many(experiment: Experiment, games: int) -> Iterator[Tally]:
    """Each game has a seed of its own, so the results do not depend on how many cores share the work."""
    play, cores = partial(play_one, experiment), os.cpu_count() or 1
    if games < _WORTH_A_POOL or cores == 1:
        yield from map(play, range(games))
        return
    workers = pool(cores)
    try:
        yield from workers.map(play, range(games), chunksize=max(1, min(50, games // 100)))
    finally:
        workers.shutdown(cancel_futures=True)


def play_one(experiment: Experiment, number: int) -> Tally:
    pack, seed = _load_once(experiment.game), chance.derive(experiment.seed, "game", number)
    table = open_table(pack, sign_up(pack, (), experiment.players), experiment.options, seed)
    shift = number % 2 if experiment.levels else 0
    if isinstance(table, PartnersTable) and experiment.levels:
        table.strengths = [experiment.levels[team_of(seat + shift)] for seat in SEATS]
    while prompts := table.view().prompts:
        if experiment.agree is not None and prompts[0].kind in ("answer", "judge"):
            for answer in _answers(prompts, experiment.agree, seed):
                table.act(answer)
        else:
            table.act(table.bot_answer(prompts[0]))
    turns = sum(isinstance(event, Thrown | Played | Discarded) for event in table.events)
    return Tally(_winner(table, shift), len(table.match.log), turns)


def _answers(prompts: tuple[Prompt, ...], agree: float, seed: int) -> list[Answer]:
    """Stands in for a table of friends, who agree this often whatever they are asked."""
    first = prompts[0]
    alike = chance.below(_MILLION, seed, "agree", first.id) < agree * _MILLION
    if first.kind == "judge":
        return [Answer(first.id, first.seats[0], (AGREE if alike else DIFFER).id)]
    picks = (first.options[0], first.options[0 if alike else 1])
    return [Answer(prompt.id, prompt.seats[0], pick.id) for prompt, pick in zip(prompts, picks, strict=True)]


def _winner(table: RaceTable | PartnersTable, shift: int) -> int | None:
    result = table.result() or {}
    if "team" in result:
        return team_of(result["team"] + shift)
    if "won" in result:
        return 0 if result["won"] else None
    return int(result["ranking"][0]["token"])


def interval(wins: int, games: int) -> tuple[float, float]:
    """The 95% Wilson interval of a win rate, which stays honest near 0% and 100%."""
    rate, spread = wins / games, _Z_95**2 / games
    middle = (rate + spread / 2) / (1 + spread)
    margin = _Z_95 * math.sqrt(rate * (1 - rate) / games + spread / (4 * games)) / (1 + spread)
    return max(0.0, middle - margin), min(1.0, middle + margin)
