"""Who plays again, and with whom, after a game in which people came, went and changed couples."""

from collections.abc import Sequence
from dataclasses import replace

from game.language.catalog import Catalog
from game.language.files import LANGUAGES
from game.rules.partners.host import HandOver
from game.rules.people import Person, strictest
from game.table.seating import TRIO, Entry, free_piece, nickname
from game.table.sign_up_sheet import SignUpSheet
from game.table.table import AnyTable

Group = list[Person]


def sheet_for_a_rematch(table: AnyTable, signed_up: Sequence[Entry]) -> tuple[SignUpSheet, bool]:
    """Everybody keeps their name, device and limits. Also says whether it can start with no lobby."""
    groups: dict[frozenset[int], Group] = {}
    for person in table.present:
        groups.setdefault(frozenset((person.seat, *person.came_with)), []).append(person)
    entries: list[Entry] = []
    began_as_bots = [entry.bot for entry in signed_up for _ in entry.names]
    for group in _with_singles_paired(table, list(groups.values())):
        taken = [entry.piece for entry in entries]
        piece = group[0].piece if group[0].piece not in taken else free_piece(taken)
        bot = group[0].bot and all(began_as_bots[group[0].seat :][:1])
        entries.append(_entry(table, group, piece, bot))
    pack = table.pack
    is_complete = len(entries) in pack.entrants
    for index, entry in enumerate(entries):
        if pack.couples and len(entry.names) == 1:  # No couple can take a third, so the room must decide.
            entries[index], is_complete = replace(entry, names=(*entry.names, "")), False
    return SignUpSheet(pack, entries, table.options_now), is_complete


def carry_over(before: AnyTable, table: AnyTable) -> None:
    """What a sheet cannot say: a pad for each of a couple, and a bot that minds a person's seat.

    That seat is still a person's, so the other hands stay as hidden as they were.
    """
    earlier = {person.name: person for person in before.present}
    for person in table.people:
        if person.bot or (was := earlier.get(person.name)) is None:
            continue
        if not before.on_a_phone(was.seat):
            table.claim([person.seat], before.claims.get(was.seat))
        if was.bot:
            table.act(HandOver(person.seat, bot=True))


def _with_singles_paired(table: AnyTable, groups: list[Group]) -> list[Group]:
    for single in groups if table.pack.couples else ():
        if len(single) != 1:
            continue
        alike = [group for group in groups if group and group is not single and group[0].bot == single[0].bot]
        willing = [
            group
            for group in alike
            if not any(strictest(table.comforts(person.seat)).stay_together for person in group)
        ]
        if other := next((group for group in alike if len(group) == 1), None):
            single.append(other.pop())
        elif trio := next((group for group in willing if len(group) == TRIO), None):
            single.append(trio.pop())
        elif willing:
            willing[-1].append(single.pop())
    return [group for group in groups if group]


def _entry(table: AnyTable, group: Group, piece: str, bot: bool) -> Entry:
    seats = [person.seat for person in group]
    phones = tuple(table.claims[seat] if table.on_a_phone(seat) else None for seat in seats)
    entry = Entry(
        piece,
        tuple(person.name for person in group),
        bot,
        device=next((table.claims[n] for n in seats if n in table.claims and not table.on_a_phone(n)), None),
        comforts=tuple(map(table.comforts, seats)),
        phones=phones if any(phones) else (),
    )
    # A nickname stays blank, so that it follows the language.
    names = (
        "" if any(name == nickname(entry, position, Catalog(code)) for code in LANGUAGES) else name
        for position, name in enumerate(entry.names)
    )
    return replace(entry, names=tuple(names))
