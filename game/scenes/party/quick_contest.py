"""A contest between two games, for everybody who is here."""

import random
from collections.abc import Callable, Sequence

from game.engine import chance
from game.engine.protocol import Refused
from game.engine.text import text
from game.rules.contests.contest import place_of
from game.scenes.contests.buttons import button_of, heats_at
from game.scenes.contests.results import Result
from game.scenes.contests.screen import ContestScreen
from game.scenes.kit.console import Console
from game.table.evening.contests import next_that_fits, played_contest
from game.table.evening.evening import Evening
from game.table.evening.roster import Member
from game.table.heats import Player


def _player(console: Console, member: Member) -> Player:
    return Player(member.id, member.label, member.piece, button_of(console, member.device), member.bot)


def quick_contest(
    console: Console, evening: Evening, paid: Callable[[], None], give_up: Callable[[], None]
) -> ContestScreen:
    """The next that fits. Raises `Refused` if none does."""
    players = [_player(console, one) for one in evening.ready_to_play]
    if not players:
        raise Refused(text("quick_contest.nobody"))
    played, heats = evening.record.contests, heats_at(console, players)
    seed = random.getrandbits(48) if evening.record.seed is None else evening.record.seed
    kind = next_that_fits(played, seed, len(players), len(heats))
    if kind is None:
        raise Refused(text("quick_contest.too_few_buttons"))

    def finished(results: Sequence[Result]) -> None:
        scores = [one.score for one in results]
        places = {one.player.id: place_of(one.score, scores) for one in results}
        evening.change(contests=(*played, played_contest(len(played), kind, places)))
        paid()

    is_new = all(one.game != kind.id for one in played)
    seed = chance.derive(seed, "contest", len(played))
    return ContestScreen(console, kind, heats, seed, is_new, finished, give_up)
