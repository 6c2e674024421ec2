"""The `simulate` command."""

import json
import secrets
import statistics
import time
from argparse import Namespace
from collections import Counter
from collections.abc import Iterator
from pathlib import Path
from typing import Any

from tqdm import tqdm

from game.authoring.families import tools_for
from game.authoring.family import Experiment, Tally
from game.authoring.simulate import interval, load_once, play_many
from game.engine.protocol import Refused
from game.engine.text import text
from game.language.catalog import Catalog
from game.language.system import system_language
from game.packs.pack import Pack
from game.storage.library import find_game
from game.table import options
from game.table.seating import sign_up

USUAL_PLAYERS = 4
USUAL_AGREEMENT = USUALLY_CORRECT = 0.6


def run(arguments: Namespace) -> None:
    file = find_game(arguments.game)
    pack, catalog = load_once(file), Catalog(arguments.lang or system_language())
    experiment = _experiment(arguments, file, pack)
    if arguments.heatmap:
        from game.authoring import pictures

        pictures.check_destination(arguments.heatmap, pack.every_file)
    started = time.perf_counter()
    # With `disable=None` the bar shows on a terminal only. Its monitor is a thread, which a fork would lose.
    tqdm.monitor_interval = 0
    tallies = list(
        tqdm(play_many(experiment, arguments.games), total=arguments.games, leave=False, disable=None)
    )
    sides = tools_for(pack).sides(experiment, catalog)
    report = _report(pack, experiment, tallies, len(sides), time.perf_counter() - started)
    print(
        json.dumps(report) if arguments.json else "\n".join(_told(report, pack, experiment, sides, catalog))
    )
    if arguments.heatmap:
        pictures.save_picture(pictures.heat_map(pack, experiment, tallies, catalog), arguments.heatmap)
        if not arguments.json:
            print(catalog.say("authoring.wrote", file=str(arguments.heatmap)))


def _experiment(arguments: Namespace, file: Path, pack: Pack) -> Experiment:
    usual = min(pack.entrants, key=lambda count: abs(count - USUAL_PLAYERS))
    players = usual if arguments.players is None else arguments.players
    sign_up(pack, (), max(0, players))
    flags, agree, correct = tools_for(pack).flags(), arguments.agree, arguments.correct
    levels = (
        tuple(level.strip() for level in arguments.levels.split(",")) if arguments.levels is not None else ()
    )
    for flag, is_given, refusal in (
        ("agree", agree is not None, text("refused.flag", flag="--agree", game="venner")),
        ("correct", correct is not None, text("refused.no_quiz")),
        ("heatmap", arguments.heatmap, text("refused.flag", flag="--heatmap", game="oca")),
        ("levels", levels, text("refused.flag", flag="--levels", game="partners")),
    ):
        if is_given and flag not in flags:
            raise Refused(refusal)
    agree = USUAL_AGREEMENT if agree is None and "agree" in flags else agree
    correct = USUALLY_CORRECT if correct is None and "correct" in flags else correct
    if levels and (len(levels) != 2 or not set(levels) <= set(pack.options["bots"])):
        raise Refused(text("refused.levels", allowed=", ".join(pack.options["bots"])))
    seed = secrets.randbits(32) if arguments.seed is None else arguments.seed
    chosen = options.complete(pack, dict(arguments.option))
    return Experiment(file, players, seed, chosen, agree, correct, levels, bool(arguments.heatmap))


def _report(
    pack: Pack, experiment: Experiment, tallies: list[Tally], sides: int, seconds: float
) -> dict[str, Any]:
    winners, draws = Counter(tally.winner for tally in tallies), sum(tally.drawn for tally in tallies)
    turns, tail = sorted(tally.turns for tally in tallies), len(tallies) // 20
    mean = statistics.fmean(turns)
    return {
        "game": pack.id,
        "players": experiment.players,
        "seed": experiment.seed,
        "games": len(tallies),
        "wins": [winners[side] for side in range(sides)],
        "losses": winners[None] - draws,
        "draws": draws,
        "actions": sum(tally.actions for tally in tallies),
        "mean_turns": round(mean, 2),
        "usual_turns": [turns[tail], turns[-1 - tail]],
        "mean_rounds": round(statistics.fmean(tally.rounds for tally in tallies), 2),
        "minutes": tools_for(pack).minutes(mean, experiment.options),
        "seconds": round(seconds, 3),
    }


def _told(
    report: dict[str, Any], pack: Pack, experiment: Experiment, sides: list[str], catalog: Catalog
) -> Iterator[str]:
    say, games, (low, high) = catalog.say, report["games"], report["usual_turns"]
    yield say(
        "simulate.played", games=games, game=pack.id, seconds=f"{report['seconds']:.1f}", seed=report["seed"]
    )
    for key, share in (("simulate.agree", experiment.agree), ("simulate.correct", experiment.correct)):
        if share is not None:
            yield say(key, percent=f"{share * 100:g}")
    yield say("simulate.length", mean=f"{report['mean_turns']:.1f}", low=low, high=high)
    yield say(tools_for(pack).length_in_words(report))
    yield say("simulate.wins")
    rows = [
        *zip(sides, report["wins"], strict=True),
        *[(say("simulate.draws"), report["draws"])] * bool(report["draws"]),
    ]
    for side, won in rows:
        least, most = interval(won, games)
        rate = f"{won / games:6.1%} ± {(most - least) / 2:.1%}  [{least:.1%}, {most:.1%}]"
        yield f"  {side:{max(len(name) for name, _ in rows)}}  {rate}  ({won})"
