"""Quick contests between an evening's games: whose turn it is, and what is kept of one."""

from collections.abc import Mapping, Sequence

from game.rules.contests.contest import Contest
from game.rules.contests.programme import CONTESTS, fits, next_up
from game.storage.played import Finisher, PlayedGame, Tally
from game.table.tallies import Counted


def next_that_fits(played: Sequence[PlayedGame], seed: int, players: int, heats: int) -> type[Contest] | None:
    kinds = (CONTESTS[id] for id in next_up([one.game for one in played], seed))
    return next((kind for kind in kinds if fits(kind, players, heats)), None)


def played_contest(number: int, kind: type[Contest], places: Mapping[int, int | None]) -> PlayedGame:
    """`places` is by person."""
    people = tuple(Finisher(person, place) for person, place in sorted(places.items()))
    won = tuple(Tally(one.person, Counted.CONTESTS_WON.value, 1) for one in people if one.place == 1)
    return PlayedGame(f"contest {number}", kind.id, people, won, is_a_contest=True)
