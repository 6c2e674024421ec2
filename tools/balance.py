"""Measures whether Giostra is fair, whether its choices matter, and whether the last can hope.

python -m tools.balance --games 2000
"""

import argparse
from collections import Counter
from functools import partial
from typing import NamedTuple

from game.authoring.simulate import interval
from game.engine import chance
from game.engine.protocol import Answer
from game.packs.pack import Pack
from game.rules.race.finish import lead_of
from game.storage.library import open_game
from game.table.opening import open_table
from game.table.race.table import RaceTable
from game.table.seating import sign_up

PLAYERS = 4


class Played(NamedTuple):
    winners: tuple[int, ...]
    last_at_half_time: int | None
    """If one was alone there."""
    last_before_the_last_round: int | None
    winning_count: int
    """Of the counter that wins."""


def play(pack: Pack, length: str, seed: int, only_thinker: int | None = None) -> Played:
    """With `only_thinker`, the other bots choose their way at random. They still buy whenever they can."""
    table = open_table(pack, sign_up(pack, (), PLAYERS), {"length": length}, seed, "en")
    assert isinstance(table, RaceTable)
    race, alone_in_last = table.board.race, dict[int, int | None]()
    while prompts := table.view().prompts:
        prompt, standing = prompts[0], table.match.state.standing
        if prompt.kind == "throw" and standing.round not in alone_in_last:
            (worst, token), (next_worst, _), *_ = sorted(
                (lead_of(one, race), one.id) for one in standing.tokens
            )
            alone_in_last[standing.round] = token if worst < next_worst else None
        if prompt.kind == "way" and only_thinker not in (None, *prompt.seats):
            way = prompt.options[chance.below(len(prompt.options), seed, "way", prompt.id)]
            table.act(Answer(prompt.id, prompt.seats[0], way.id))
        else:
            table.act(table.bot_answer(prompt))
    winners, rounds = [one for one in table.ranking() if one.place == 1], table.settings.round_limit
    return Played(
        tuple(one.id for one in winners),
        alone_in_last[rounds // 2 + 1],
        alone_in_last[rounds],
        winners[0].has(race.most_wins[0]),
    )


def share_of(token: int | None, game: Played) -> float:
    """A shared win is split."""
    return (token in game.winners) / len(game.winners)


def in_percent(shares: list[float]) -> str:
    low, high = interval(round(sum(shares)), len(shares))
    return f"{sum(shares) / len(shares):.1%} ({low:.1%} to {high:.1%}) of {len(shares)}"


def report(pack: Pack, length: str, count: int) -> None:
    seeds = [chance.derive(1, "balance", number) for number in range(count)]
    games = list(map(partial(play, pack, length), seeds))
    print(f"{length}: the winner has {Counter(one.winning_count for one in games).most_common(3)}")
    for token in range(PLAYERS):
        print(f"  seat {token + 1} wins {in_percent([share_of(token, one) for one in games])}")
    # The thinker takes each seat in turn.
    thinking = [share_of(n % PLAYERS, play(pack, length, seed, n % PLAYERS)) for n, seed in enumerate(seeds)]
    print(f"  choosing well against three at random wins {in_percent(thinking)}")
    for field in ("last_at_half_time", "last_before_the_last_round"):
        hopes = [share_of(token, one) for one in games if (token := getattr(one, field)) is not None]
        print(f"  {field.replace('_', ' ')} wins {in_percent(hopes)}")


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("--games", type=int, default=2000)
    parser.add_argument("--length", nargs="+", default=["short", "normal", "long"])
    arguments = parser.parse_args()
    for length in arguments.length:
        report(open_game("giostra"), length, arguments.games)


if __name__ == "__main__":
    main()
