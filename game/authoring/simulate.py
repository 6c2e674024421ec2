"""Bots play many games with no window."""

import math
from collections.abc import Iterator, Mapping, Sequence
from dataclasses import dataclass
from functools import cache, partial
from pathlib import Path
from typing import Any, NamedTuple

from game.engine import chance
from game.engine.protocol import Answer, Event, Prompt
from game.language.catalog import Catalog
from game.packs.loader import load_pack
from game.packs.pack import Pack
from game.rules.partners.board import SEATS, team_of
from game.rules.partners.state import Discarded, Played
from game.rules.people import Party
from game.rules.race.events import Jumped, Moved, Thrown
from game.rules.race.questions import AGREE, DIFFER
from game.rules.race.quiz import AnswerQuiz
from game.rules.race.state import RaceState
from game.table.opening import table_for
from game.table.partners import PartnersTable
from game.table.race import RaceTable
from game.table.seating import seat, sign_up
from game.table.worker import pool, useful_workers

# Fewer games than this are over before a second process has started.
_WORTH_A_POOL = 40
_MILLION = 10**6
_Z_95 = 1.96
load_once = cache(load_pack)


@dataclass(frozen=True)
class Experiment:
    file: Path
    players: int
    seed: int
    options: Mapping[str, str]
    agree: float | None = None
    """How often two players give the same answer."""
    correct: float | None = None
    """How often a quiz is answered right."""
    levels: tuple[str, ...] = ()
    """Of the two teams, which change seats after every game."""
    counts_landings: bool = False


class Tally(NamedTuple):
    winner: int | None
    """A token, or a team. A race that all win together counts as token 0's, and a lost one as nobody's."""
    drawn: bool
    actions: int
    turns: int
    rounds: int
    landings: tuple[int, ...]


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
def _seated(file: Path, players: int) -> tuple[Pack, list[Party]]:
    pack = load_once(file)
    return pack, seat(sign_up(pack, (), players), Catalog("en"))


def play_one(experiment: Experiment, number: int) -> Tally:
    seed = chance.derive(experiment.seed, "game", number)
    table = table_for(*_seated(experiment.file, experiment.players), experiment.options, seed)
    shift = number % 2 if experiment.levels else 0
    if isinstance(table, PartnersTable) and experiment.levels:
        table.strengths = [experiment.levels[team_of(seat + shift)] for seat in SEATS]
    forced = 0
    while prompts := table.match.state.prompts:
        kind = prompts[0].kind
        if isinstance(table, RaceTable) and len(prompts) == len(prompts[0].options) == 1:
            table.match.state, events, answered = table.rules.apply_forced(table.match.state)
            table.events += events
            forced += answered
        elif experiment.agree is not None and kind in ("answer", "judge"):
            for answer in _answers(prompts, experiment.agree, seed):
                table.act(answer)
        elif experiment.correct is not None and kind in ("quiz", "verdict") and isinstance(table, RaceTable):
            table.act(_quiz_answer(table.match.state, experiment.correct))
        else:
            table.act(table.bot_answer(prompts[0]))
    kinds, result = list(map(type, table.events)), table.result() or {}
    return Tally(
        winner=_winner(result, shift),
        drawn=bool(result.get("draw")),
        actions=len(table.match.log) + forced,
        turns=sum(map(kinds.count, (Thrown, Played, Discarded))),
        rounds=table.view().standing.round,
        landings=tuple(_landings(table.events)) if experiment.counts_landings else (),
    )


def _landings(events: Sequence[Event]) -> Iterator[int]:
    for event in events:
        if isinstance(event, Moved | Jumped):
            yield event.path[-1] if isinstance(event, Moved) else event.square


def _quiz_answer(state: RaceState, correct: float) -> Answer:
    """Stands in for a player who is right this often. Unlike a bot, it may look at the solution."""
    (prompt,), step = state.prompts, state.queue[0]
    assert isinstance(step, AnswerQuiz)
    right = step.solved.right_choices or (0,)
    wrong = [n for n in range(len(prompt.options)) if n not in right]
    knows = chance.below(_MILLION, state.seed, "correct", prompt.id) < correct * _MILLION
    return Answer(prompt.id, prompt.seats[0], prompt.options[right[0] if knows else wrong[0]].id)


def _answers(prompts: tuple[Prompt, ...], agree: float, seed: int) -> list[Answer]:
    """Stands in for a table of friends, who agree this often whatever they are asked."""
    first = prompts[0]
    alike = chance.below(_MILLION, seed, "agree", first.id) < agree * _MILLION
    if first.kind == "judge":
        return [Answer(first.id, first.seats[0], (AGREE if alike else DIFFER).id)]
    picks = (first.options[0], first.options[0 if alike else 1])
    return [Answer(prompt.id, prompt.seats[0], pick.id) for prompt, pick in zip(prompts, picks, strict=True)]


def _winner(result: Mapping[str, Any], shift: int) -> int | None:
    if result.get("draw"):
        return None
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
