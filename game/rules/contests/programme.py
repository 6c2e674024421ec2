"""The six contests: which of them fit a room, and which is next."""

from collections.abc import Sequence
from functools import lru_cache
from statistics import fmean

from game.engine import chance
from game.rules.contests.balloon import Balloon
from game.rules.contests.clock import HiddenClock
from game.rules.contests.contest import Contest
from game.rules.contests.doors import Doors
from game.rules.contests.geese import Geese
from game.rules.contests.quick_draw import QuickDraw
from game.rules.contests.rope import Rope

CONTESTS: dict[str, type[Contest]] = {
    kind.id: kind for kind in (QuickDraw, HiddenClock, Balloon, Rope, Geese, Doors)
}
SECONDS_FOR_ALL_HEATS, SECONDS_ROUND_A_HEAT = 60, 6.5
"""The second is for finding the buttons, counting in, and seeing how it went."""
_SECONDS_ROUND_A_CONTEST = 12


def fits(kind: type[Contest], players: int, heats: int) -> bool:
    if kind.against_each_other:
        return heats == 1 and players > 1
    return heats * (kind.seconds + SECONDS_ROUND_A_HEAT) <= SECONDS_FOR_ALL_HEATS


def usual_seconds(heats: int) -> float:
    """From the first word of its rule to the last of its results."""
    playable = [kind for kind in CONTESTS.values() if fits(kind, 2, heats)] or CONTESTS.values()
    return _SECONDS_ROUND_A_CONTEST + heats * (
        fmean(kind.seconds for kind in playable) + SECONDS_ROUND_A_HEAT
    )


def next_up(played: Sequence[str], seed: int) -> tuple[str, ...]:
    """All of them, for the first that fits to be played. The one that has waited longest comes first."""
    latest = {id: number for number, id in enumerate(played, 1)}
    return tuple(sorted(CONTESTS, key=lambda id: (latest.get(id, 0), chance.derive(seed, "contest", id))))


def first_that_fits(candidates: Sequence[str], players: int, heats: int) -> str:
    """If the room has so few buttons that none does, it is the one that is over soonest."""
    fitting = (id for id in candidates if fits(CONTESTS[id], players, heats))
    in_heats = (id for id in candidates if not CONTESTS[id].against_each_other)
    return next(fitting, None) or min(in_heats, key=lambda id: CONTESTS[id].seconds)


@lru_cache(maxsize=1)  # Each of them asks in turn.
def scores_of_bots(id: str, seed: int, bots: tuple[int, ...]) -> dict[int, int]:
    contest = CONTESTS[id](seed, len(bots))
    return dict(zip(bots, contest.scores([contest.bots_presses(bot) for bot in bots]), strict=True))
