"""The `simulate` command."""

import json
import secrets
import statistics
import time
from argparse import Namespace
from collections import Counter

from tqdm import tqdm

from game.authoring.simulate import Experiment, Tally, interval, play_many
from game.engine.protocol import Refused
from game.engine.text import text
from game.language.catalog import Catalog
from game.language.system import system_language
from game.packs.loader import load_pack
from game.packs.pack import Pack, PartnersPack, RacePack
from game.table import options
from game.table.seating import sign_up

USUAL_PLAYERS = 4
USUAL_AGREEMENT = 0.6


def run(arguments: Namespace) -> None:
    pack = load_pack(arguments.game)
    experiment = _experiment(arguments, pack)
    started = time.perf_counter()
    # With `disable=None` the bar shows on a terminal only.
    tallies = list(
        tqdm(play_many(experiment, arguments.games), total=arguments.games, leave=False, disable=None)
    )
    seconds = time.perf_counter() - started

    catalog = Catalog(arguments.lang or system_language())
    sides, winners = _sides(pack, experiment, catalog), Counter(tally.winner for tally in tallies)
    wins = [winners[side] for side in range(len(sides))]
    if arguments.json:
        report = {
            "game": pack.id,
            "players": experiment.players,
            "seed": experiment.seed,
            "games": len(tallies),
            "wins": wins,
            "losses": winners[None],
            "draws": 0,  # No game so far can end in one.
            "actions": sum(tally.actions for tally in tallies),
            "mean_turns": round(statistics.fmean(tally.turns for tally in tallies), 2),
            "seconds": round(seconds, 3),
        }
        print(json.dumps(report))
        return
    print(
        catalog.say(
            "simulate.played",
            games=len(tallies),
            game=pack.id,
            seconds=f"{seconds:.1f}",
            seed=experiment.seed,
        )
    )
    if experiment.agree is not None:
        print(catalog.say("simulate.agree", percent=f"{experiment.agree * 100:g}"))
    print(_length(tallies, catalog))
    print(catalog.say("simulate.wins"))
    for side, won in zip(sides, wins, strict=True):
        low, high = interval(won, len(tallies))
        rate = f"{won / len(tallies):6.1%} ± {(high - low) / 2:.1%}  [{low:.1%}, {high:.1%}]"
        print(f"  {side:{max(map(len, sides))}}  {rate}  ({won})")


def _experiment(arguments: Namespace, pack: Pack) -> Experiment:
    usual = USUAL_PLAYERS if USUAL_PLAYERS in pack.entrants else pack.entrants[0]
    players = usual if arguments.players is None else arguments.players
    sign_up(pack, (), max(0, players))
    has_questions = isinstance(pack, RacePack) and pack.meter
    agree = USUAL_AGREEMENT if arguments.agree is None and has_questions else arguments.agree
    if agree is not None and not has_questions:
        raise Refused(text("refused.flag", flag="--agree", game="venner"))
    levels = (
        tuple(level.strip() for level in arguments.levels.split(",")) if arguments.levels is not None else ()
    )
    if levels and not isinstance(pack, PartnersPack):
        raise Refused(text("refused.flag", flag="--levels", game="partners"))
    if levels and (len(levels) != 2 or not set(levels) <= set(pack.options["bots"])):
        raise Refused(text("refused.levels", allowed=", ".join(pack.options["bots"])))
    seed = secrets.randbits(32) if arguments.seed is None else arguments.seed
    return Experiment(
        arguments.game, players, seed, options.complete(pack, dict(arguments.option)), agree, levels
    )


def _sides(pack: Pack, experiment: Experiment, catalog: Catalog) -> list[str]:
    if isinstance(pack, PartnersPack):
        levels = experiment.levels or (experiment.options["bots"],) * 2
        return [catalog.say("simulate.team", number=n, level=level) for n, level in enumerate(levels, 1)]
    if pack.couples:
        return [catalog.say("couple.title", number=n + 1) for n in range(experiment.players)]
    return [catalog.say("simulate.everybody")]


def _length(tallies: list[Tally], catalog: Catalog) -> str:
    turns = sorted(tally.turns for tally in tallies)
    low, high = turns[len(turns) // 20], turns[-1 - len(turns) // 20]
    return catalog.say("simulate.length", mean=f"{statistics.fmean(turns):.1f}", low=low, high=high)
