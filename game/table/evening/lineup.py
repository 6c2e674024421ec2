"""Who sits where in the next game: a proposal, which follows the party until the host changes it."""

from collections import Counter
from collections.abc import Mapping
from itertools import chain

from game.engine.text import Text, text
from game.language.catalog import Catalog
from game.packs.pack import Pack
from game.table import options
from game.table.evening import teams
from game.table.evening.evening import Evening
from game.table.evening.roster import Member
from game.table.names import introduce
from game.table.party import Person
from game.table.pieces import PIECES
from game.table.seating import TRIO, Entry, blank_entry, nickname
from game.table.sign_up_sheet import SignUpSheet

Unit = tuple[Member, ...]
"""One player, a couple or a team. An empty one stands for a bot that fills a seat."""


def units(evening: Evening, pack: Pack) -> list[Unit]:
    """All who could enter, with those who have waited longest first. Singles are never made a couple."""
    people = evening.ready_to_play
    found: list[Unit] = [(one,) for one in people]
    if pack.couples:
        couples = dict.fromkeys(one.couple for one in people if one.couple)
        groups = (tuple(one for one in people if one.couple == couple) for couple in couples)
        found = [group[:TRIO] for group in groups if group[1:]]
    return sorted(found, key=lambda unit: (unit[0].bot, -max(one.missed for one in unit)))


def willing(evening: Evening, pack: Pack) -> list[Unit]:
    return [unit for unit in units(evening, pack) if not pack.couples or all(one.opted_in for one in unit)]


def misfit(evening: Evening, pack: Pack) -> Text | None:
    """Why this party cannot play it. That tells nobody who has opted in."""
    people = evening.ready_to_play
    sizes = Counter(one.couple for one in people if one.couple).values() if pack.couples else ()
    if pack.couples and sum(size > 1 for size in sizes) < pack.entrants[0]:
        return text("party.needs_couples", count=pack.entrants[0])
    return None if people else text("party.needs_somebody")


class Lineup:
    def __init__(
        self, evening: Evening, pack: Pack, chosen: Mapping[str, str], hopeful: bool = False
    ) -> None:
        """A `hopeful` one counts on every couple to opt in. It is for the shelf's figures."""
        self._evening, self.pack, self._hopeful = evening, pack, hopeful
        self.options = options.complete(pack, chosen)
        self.seats: list[Unit] = []
        self._offered: list[Unit] = []
        self._is_the_hosts = False
        self.follow()

    def follow(self) -> None:
        """Keeps up with those who come, go or change their minds."""
        before, most = self._offered, self.pack.entrants[-1]
        self._offered = offered = (units if self._hopeful else willing)(self._evening, self.pack)
        if not self._is_the_hosts:
            self.seats = self._proposal(self._in_teams(offered)[:most])
        else:
            staying = [(unit, self._still_offered(unit)) for unit in self.seats]
            self.seats = [now for unit, now in staying if now or not unit or self.pack.teams]
            for newcomer in (unit for unit in offered if unit not in before):
                if len(self.seats) < most:
                    self.seats.append(newcomer)
                elif () in self.seats:
                    self.seats[self.seats.index(())] = newcomer
                elif self.pack.takes_teams and not newcomer[0].bot:
                    self._squeeze_in(newcomer)
        if not self.pack.couples:
            self.seats += [()] * (self.fewest - len(self.seats))

    def _in_teams(self, offered: list[Unit]) -> list[Unit]:
        """As they are, unless teams are called for. A bot is in none, and plays only if a piece is left."""
        people = [unit[0] for unit in offered if not unit[0].bot]
        count = teams.how_many(self.pack, len(people))
        return [*teams.split(people, count), *offered[len(people) :]] if count else offered

    def _still_offered(self, unit: Unit) -> Unit:
        if self.pack.takes_teams:
            return tuple(one for one in unit if (one,) in self._offered)
        return unit if unit in self._offered else ()

    def _squeeze_in(self, newcomer: Unit) -> None:
        """In place of a bot, or else into the smallest team."""
        unit = min(self.seats, key=lambda unit: (not unit[0].bot, len(unit)))
        self.seats[self.seats.index(unit)] = newcomer if unit[0].bot else unit + newcomer

    def _proposal(self, chosen: list[Unit]) -> list[Unit]:
        if not self.pack.teams:
            return chosen
        # People who came together play together. So do two people, against the bots.
        couples = [unit[0].couple for unit in chosen]
        chosen.sort(key=lambda unit: -unit[0].couple if couples.count(unit[0].couple) > 1 else 0)
        by_seat = dict(zip(chain(*self.pack.teams), chosen, strict=False))
        return [by_seat.get(seat, ()) for seat in range(self.pack.entrants[-1])]

    @property
    def fewest(self) -> int:
        """Nobody plays alone."""
        return max(self.pack.entrants[0], min(2, self.pack.entrants[-1]))

    @property
    def is_ready(self) -> bool:
        return any(self.seats) and len(self.seats) >= self.pack.entrants[0]

    @property
    def has_room(self) -> bool:
        return len(self.seats) < self.pack.entrants[-1]

    @property
    def has_teams(self) -> bool:
        return self.pack.takes_teams and any(unit[1:] for unit in self.seats)

    def unit_of(self, member: Member) -> Unit:
        """Empty if they have no seat."""
        return next((unit for unit in self.seats if member in unit), ())

    @property
    def unseated(self) -> list[Unit]:
        return [unit for unit in self._offered if not self.unit_of(unit[0])]

    @property
    def no_room(self) -> list[Member]:
        """They go first next time."""
        return [] if self.has_room else list(chain(*self.unseated))

    @property
    def to_ask(self) -> list[Unit]:
        """The couples that have to opt in at the TV, since somebody in them has no phone."""
        couples = units(self._evening, self.pack) if self.pack.couples else ()
        return [unit for unit in couples if any(not (one.opted_in or one.phone) for one in unit)]

    def put(self, seat: int, unit: Unit | None) -> None:
        """Those who sit elsewhere change places. None gives the seat up. One past the last is a new seat."""
        self._is_the_hosts = True
        if unit and unit in self.seats and seat < len(self.seats):
            self.seats[self.seats.index(unit)] = self.seats[seat]
        self.seats[seat : seat + 1] = [] if unit is None else [unit]
        self.follow()

    def move(self, member: Member, mate: Member | None) -> None:
        """To the team that `mate` is in, or else to a piece of their own."""
        self.follow()
        if not self.unit_of(member) or not (self.unit_of(mate) if mate else self.has_room):
            return  # People have come or gone since the host was asked.
        self._is_the_hosts = True
        without = [
            tuple(one for one in unit if one is not member) for unit in self.seats if unit != (member,)
        ]
        self.seats = [(*unit, member) if mate in unit else unit for unit in without]
        self.seats += [] if mate else [(member,)]
        self.follow()

    def entries(self, language: str) -> list[Entry]:
        """A bot that fills a seat has a character and a name that nobody at the party has."""
        roster, catalog = self._evening.roster, Catalog(language)
        playing = {one.piece for unit in self.seats for one in unit}
        spare = iter(dict.fromkeys([*roster.free_pieces(), *(one for one in PIECES if one not in playing)]))
        labels, entries = [one.label for one in roster.members], []
        for unit in self.seats:
            entry = (
                Entry(unit[0].piece, unit, unit[0].bot) if unit else blank_entry(self.pack, next(spare), True)
            )
            for position in range(0 if unit else len(entry.people)):
                name, label = introduce(nickname(entry, position, catalog), labels)
                entry = entry.with_person(position, Person(name, label=label))
                labels.append(label)
            entries.append(entry)
        return entries

    def sheet(self, language: str) -> SignUpSheet:
        sheet = SignUpSheet(self.pack, self.entries(language))
        sheet.options = self.options
        return sheet
