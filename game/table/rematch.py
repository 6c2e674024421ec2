"""Who plays again, and with whom, after a game in which people came, went and changed couples."""

from game.engine.people import SeatedPerson
from game.rules.host import HandOver
from game.rules.people import strictest
from game.table.party import Person
from game.table.seating import TRIO, Entry, free_piece
from game.table.sign_up_sheet import SignUpSheet
from game.table.table import AnyTable

Group = list[SeatedPerson]


def sheet_for_a_rematch(table: AnyTable) -> tuple[SignUpSheet, bool]:
    """The same people as couples, teams or players again, and whether they can start without the lobby."""
    groups: dict[frozenset[int], Group] = {}
    for person in table.present:
        others = table.companions(person.seat) if table.pack.takes_teams else person.came_with
        groups.setdefault(frozenset((person.seat, *others)), []).append(person)
    entries: list[Entry] = []
    at_the_start = [entrant.bot for entrant in table.entrants for _ in entrant.people]
    for group in _with_singles_paired(table, list(groups.values())):
        taken = [entry.piece for entry in entries]
        first = group[0]
        piece = table.view().standing.piece_of(first.seat) if table.pack.takes_teams else first.piece
        piece = free_piece(taken) if piece in taken else piece
        began_as_a_bot = at_the_start[first.seat] if first.seat < len(at_the_start) else first.bot
        bot = first.bot and began_as_a_bot and not first.stand_in
        people = tuple(table.person(one.seat) for one in group)
        if began_as_a_bot and not bot and not people[0].name:
            people[0].name = first.name  # They took over from a bot, and have gone by its name since.
        entries.append(Entry(piece, people, bot))
    pack = table.pack
    is_complete = pack.can_start_with(len(entries))
    for index, entry in enumerate(entries):
        if pack.couples and len(entry.people) == 1:  # No couple can take a third, so the room must decide.
            entries[index], is_complete = entry.with_person(1, Person(device=entry.device)), False
    return SignUpSheet(pack, entries, table.options_now), is_complete


def keep_stand_ins(before: AnyTable, table: AnyTable) -> None:
    """A bot that was minding somebody's seat goes on doing so, and the other hands stay as hidden."""
    minded = [before.person(one.seat) for one in before.present if one.bot]
    for one in table.people:
        if not one.bot and table.person(one.seat) in minded:
            table.act(HandOver(one.seat, bot=True))


def _with_singles_paired(table: AnyTable, groups: list[Group]) -> list[Group]:
    for single in groups if table.pack.couples else ():
        if len(single) != 1:
            continue
        alike = [group for group in groups if group and group is not single and group[0].bot == single[0].bot]
        willing = [
            group
            for group in alike
            if not any(strictest(table.person(person.seat).comforts).stay_together for person in group)
        ]
        if other := next((group for group in alike if len(group) == 1), None):
            single.append(other.pop())
        elif trio := next((group for group in willing if len(group) == TRIO), None):
            single.append(trio.pop())
        elif willing:
            willing[-1].append(single.pop())
    return [group for group in groups if group]
