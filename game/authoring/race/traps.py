"""Finds the loops and dead ends of a race."""

from collections.abc import Iterator

from game.packs.errors import Origin
from game.packs.race.pack import Board, RacePack, switched
from game.packs.race.routes import Routes, endless_decks
from game.problems import Problem
from game.rules.race.definition import Race
from game.rules.race.effects.moving import Jump

_MOST_LISTED = 12


def endless_turns(pack: RacePack) -> Iterator[Problem]:
    for board in pack.boards.values():
        for deck in endless_decks(board.race):
            title = pack.decks[deck].title
            assert title is not None
            yield pack.origins[title.key].problem("check.endless_deck", name=deck)
        for variant in (board, *(switched(board, switch) for switch in pack.switches.values())):
            yield from _traps(variant, pack.needs_no_finish)


def _traps(board: Board, needs_no_finish: bool) -> Iterator[Problem]:
    def origin(square: int) -> Origin:
        return Origin(board.file, object=board.squares[square].id)

    if lost := _off_the_way(board.race):
        yield origin(lost[0]).problem("check.no_way_there", numbers=", ".join(map(str, lost[:_MOST_LISTED])))
    routes = Routes(board.race)
    for loop in routes.loops():
        numbers = " → ".join(map(str, (*loop[:_MOST_LISTED], loop[0])))
        yield origin(loop[0]).problem("check.loop", numbers=numbers)
    whole = all(deck.cards for deck in board.race.decks.values())
    # With the start among them, loading has reported it.
    if whole and not needs_no_finish and (ends := routes.dead_ends()) and ends[0]:
        yield origin(ends[0]).problem("check.dead_end", numbers=", ".join(map(str, ends[:_MOST_LISTED])))


def _off_the_way(race: Race) -> list[int]:
    """The squares that no way and no jump leads to."""
    jumps = {effect.square for effect in race.every_effect if isinstance(effect, Jump)}
    jumps |= {throw.jump for throw in race.special_throws if throw.jump}
    reached = [square for square in {0, *jumps} if square < len(race.track.successors)]
    for square in reached:
        reached += [onward for onward in race.track.successors[square] if onward not in reached]
    return sorted(set(range(len(race.track.kinds))) - set(reached))
