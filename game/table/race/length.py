"""How long a race is likely to take these people."""

import math
from collections.abc import Mapping, Sequence

from game.packs.race.pack import Board, RacePack
from game.rules.race.turns import DIE_SIDES
from game.table.race.set_up import between_rounds, board_for, round_limit, settings_for

_BOT_SECONDS_PER_TURN = 7
_HASTE_OF_A_TEAM = 0.115


def likely_rounds(board: Board, entrants: int) -> float:
    """The walk to the finish, plus the wait for exact throws, which more entrants shorten.

    A team's race ends with its first piece, which is the sooner there the more there are. The factors are
    fitted to simulated games of Coppie and Venner, and tests hold them to those.
    """
    race = board.race
    walk = race.track.to_go[0] / (race.dice * (DIE_SIDES + 1) / 2)
    if race.endings:
        return walk * 0.93 * math.pow(2 / entrants, _HASTE_OF_A_TEAM)
    return walk * 0.93 + 5.0 * min(race.places, entrants - 1) / entrants


def likely_minutes(
    pack: RacePack, options: Mapping[str, str], bots: Sequence[bool], heats: int = 1, turns: int = 1
) -> float:
    """`bots` says of each entrant whether it is one."""
    count = len(bots)
    board, limit = board_for(pack, options, count), round_limit(pack, options, count, heats, turns)
    rounds = pack.rounds or (limit if board.race.track.goal is None else likely_rounds(board, count))
    if pack.meter:  # A taller meter counts for less than in proportion, since the finish also ends games.
        chosen, usual = (settings_for(pack, some, count).meter_top for some in (options, {}))
        rounds *= math.sqrt(chosen / usual)
    round_seconds = sum(_BOT_SECONDS_PER_TURN if bot else pack.seconds_per_turn for bot in bots)
    return min(rounds, limit or rounds) * (round_seconds + between_rounds(board, heats, turns)) / 60
