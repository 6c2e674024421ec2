"""What `party` opens with. All that can be wrong with it is found before a window opens."""

from argparse import Namespace
from collections.abc import Callable

from game.engine.protocol import Refused
from game.engine.text import text
from game.packs.loader import shipped_games
from game.packs.pack import Pack
from game.scenes.flow import Flow
from game.storage.library import open_game
from game.table.evening.roster import MOST_PRESENT, Member
from game.table.names import tidy
from game.table.party import random_id
from game.table.seating import TRIO


def party_beginning(arguments: Namespace) -> Callable[[Flow], None]:
    members = _members(arguments.players or "", arguments.bots)
    packs = [open_game(game) for game in _listed(arguments.games or "")]
    if members and all(one.bot for one in members):
        packs = _for_bots(packs)

    def begin(flow: Flow) -> None:
        party, language = flow.open_party(), flow.console.language
        party.evening.change(seed=arguments.seed, plan=tuple(str(pack.file) for pack in packs) or None)
        party.evening.roster.admit_all(members, language)
        party.gather()

    return begin


def _listed(argument: str) -> list[str]:
    return [one.strip() for one in argument.split(",") if one.strip()]


def _members(players: str, bots: int) -> list[Member]:
    if bots < 0:
        raise Refused(text("refused.bots"))
    members = []
    groups = {entry: [tidy(name) for name in entry.split("+")] for entry in _listed(players)}
    if sum(len(groups[entry]) == TRIO for entry in _listed(players)) > 1:
        raise Refused(text("refused.trios"))
    for entry in _listed(players):
        names = groups[entry]
        if not all(names):
            raise Refused(text("refused.no_name", entry=entry))
        if len(names) > TRIO:
            raise Refused(text("refused.crowd", entry=entry))
        couple = random_id() if names[1:] else 0
        members += [Member(name, couple=couple) for name in names]
    if len(members) + bots > MOST_PRESENT:
        raise Refused(text("party.full", count=MOST_PRESENT))
    return members + [Member(named=False, bot=True) for _ in range(bots)]


def _for_bots(packs: list[Pack]) -> list[Pack]:
    """Nobody is there to choose a game, or to make a couple."""
    if for_couples := next((pack for pack in packs if pack.couples), None):
        raise Refused(text("party.bots_are_single", game=for_couples.id))
    return packs or [pack for pack in map(open_game, shipped_games()) if not pack.couples]
