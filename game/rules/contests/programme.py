"""The six contests: which of them fit a room, and which is next."""

from collections.abc import Sequence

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


def fits(kind: type[Contest], players: int, heats: int) -> bool:
    if kind.against_each_other:
        return heats == 1 and players > 1
    return heats * (kind.seconds + SECONDS_ROUND_A_HEAT) <= SECONDS_FOR_ALL_HEATS


def next_up(played: Sequence[str], seed: int) -> tuple[str, ...]:
    """All of them, for the first that fits to be played. The one that has waited longest comes first."""
    latest = {id: number for number, id in enumerate(played, 1)}
    return tuple(sorted(CONTESTS, key=lambda id: (latest.get(id, 0), chance.derive(seed, "contest", id))))


def scores_of_bots(id: str, seed: int, bots: Sequence[int]) -> dict[int, int]:
    contest = CONTESTS[id](seed, len(bots))
    return dict(zip(bots, contest.scores([contest.bots_presses(bot) for bot in bots]), strict=True))
