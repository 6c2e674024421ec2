"""All that is wrong with a pack: what stops it from loading, and what would only show in play."""

from collections.abc import Iterator
from pathlib import Path
from typing import NamedTuple

import regex

from game.arcade.graphics.emoji import emoji_file
from game.arcade.graphics.map_render import unreadable_pictures
from game.packs.errors import Origin, PackError, Report
from game.packs.loader import load_pack
from game.packs.pack import Board, Pack, RacePack, Salvaged, switched
from game.packs.routes import Routes, endless_decks
from game.problems import Problem

_MOST_LISTED = 12


class Findings(NamedTuple):
    pack: Pack | None
    """If it can be played, in spite of any problems."""
    problems: tuple[Problem, ...]


def check(file: Path) -> Findings:
    report, playable = Report(), None
    try:
        try:
            pack = playable = load_pack(file)
        except Salvaged as error:
            report.add(*error.problems)
            pack = error.remains
        for problem in _further_problems(pack):
            report.add(problem)
    except PackError as error:
        return Findings(playable, error.problems)
    return Findings(playable, report.problems)


def _further_problems(pack: Pack) -> Iterator[Problem]:
    # It brings in the scenes, which a pack that is refused outright need not wait for.
    from game.authoring.fitting import texts_that_do_not_fit

    for icon, origin in pack.icons.items():
        if emoji_file(icon) is None or not regex.fullmatch(r"\X", icon):
            yield origin.problem("check.icon", value=icon)
    yield from texts_that_do_not_fit(pack)
    drawn = (picture for map in pack.maps for picture in map.pictures)
    yield from unreadable_pictures([*pack.pictures.values(), *drawn])
    if isinstance(pack, RacePack):
        yield from _endless_turns(pack)


def _endless_turns(pack: RacePack) -> Iterator[Problem]:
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
