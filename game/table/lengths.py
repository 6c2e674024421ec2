"""How long a game is likely to take these people, to the nearest five minutes."""

import math
from collections.abc import Mapping, Sequence

from game.packs.pack import Board, PartnersPack, RacePack
from game.rules.race.turns import DIE_SIDES
from game.table.race import board_for, settings_for
from game.table.seating import Entry

_BOT_SECONDS_PER_TURN = 7
# In Partners, as shares of the time of a turn for which everybody else must look away.
_WITHOUT_A_PEEK, _BY_A_BOT = 0.75, 0.2
# How many more cards are played, in simulated games.
_WITH_BOUNCES, _AMONG_RANDOM_BOTS = 1.07, 1.5


def _rounded(minutes: float) -> int:
    return max(1, round(minutes / 5)) * 5


def likely_rounds(board: Board, entrants: int) -> float:
    """The walk to the finish, plus the wait for exact throws, which more entrants shorten.

    The two factors are fitted to simulated games of Coppie, and a test holds them to those.
    """
    race = board.race
    walk = race.goal / (race.dice * (DIE_SIDES + 1) / 2)
    return walk * 0.93 + 5.0 * min(race.places, entrants - 1) / entrants


def race_minutes(pack: RacePack, options: Mapping[str, str], bots: Sequence[bool]) -> int:
    """`bots` says of each entrant whether it is one."""
    count = len(bots)
    rounds = pack.rounds or likely_rounds(board_for(pack, options, count), count)
    if pack.meter:  # A taller meter counts for less than in proportion, since the finish also ends games.
        chosen, usual = (settings_for(pack, some, count).meter_top for some in (options, {}))
        rounds *= math.sqrt(chosen / usual)
    round_seconds = sum(_BOT_SECONDS_PER_TURN if bot else pack.seconds_per_turn for bot in bots)
    return _rounded(rounds * round_seconds / 60)


def partners_minutes(pack: PartnersPack, options: Mapping[str, str], entries: Sequence[Entry]) -> int:
    """The pack's own figure is for four people who peek at their hands."""
    people = sum(not entry.bot for entry in entries)
    peeks = options["hands"] == "hidden" and people > 1
    shares = [_BY_A_BOT if one.bot else 1 if peeks and not one.phones else _WITHOUT_A_PEEK for one in entries]
    minutes = pack.minutes * sum(shares) / len(shares)
    minutes *= _WITH_BOUNCES if options["bounce"] == "on" else 1
    return _rounded(minutes * (_AMONG_RANDOM_BOTS if options["bots"] == "random" and not people else 1))
