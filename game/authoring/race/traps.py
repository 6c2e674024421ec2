"""Finds the loops and dead ends of a race."""

from collections.abc import Iterator

from game.packs.errors import Origin
from game.packs.race.pack import Board, RacePack, switched
from game.packs.race.routes import Routes, endless_decks
from game.problems import Problem

_MOST_LISTED = 12


def endless_turns(pack: RacePack) -> Iterator[Problem]:
    for board in pack.boards.values():
        for deck in endless_decks(board.race):
            title = pack.decks[deck].title
            assert title is not None
            yield pack.origins[title.key].problem("check.endless_deck", name=deck)
        for variant in (board, *(switched(board, switch) for switch in pack.switches.values())):
            yield from _traps(variant, can_win_by_meter=bool(pack.meter) and not board.race.endings)


def _traps(board: Board, can_win_by_meter: bool) -> Iterator[Problem]:
    def origin(square: int) -> Origin:
        return Origin(board.file, object=board.squares[square].id)

    routes = Routes(board.race)
    for loop in routes.loops():
        numbers = " → ".join(map(str, (*loop[:_MOST_LISTED], loop[0])))
        yield origin(loop[0]).problem("check.loop", numbers=numbers)
    whole = all(deck.cards for deck in board.race.decks.values())
    # With the start among them, loading has reported it.
    if whole and not can_win_by_meter and (ends := routes.dead_ends()) and ends[0]:
        yield origin(ends[0]).problem("check.dead_end", numbers=", ".join(map(str, ends[:_MOST_LISTED])))
