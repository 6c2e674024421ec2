"""The seats that phones hold and may take: on the lobby's sheet, or at a game under way."""

from collections.abc import Collection, Iterator, Set
from dataclasses import replace
from typing import NamedTuple, Protocol

from game.engine.text import Text, text
from game.phones.messages import Refusal
from game.rules.people import Comfort, Comforts
from game.table.party import Person, is_phone
from game.table.remote import GameOnScreen
from game.table.seating import free_piece, seat
from game.table.sign_up_sheet import SignUpSheet
from game.table.skins import naming
from game.table.table import AnyTable

NEW = "new"


class Place(NamedTuple):
    id: str
    piece: str
    label: str | Text
    companions: tuple[str, ...]
    """The others of its couple or team."""
    phone: int | None
    free: bool
    on_request: bool = False
    """It takes the TV's consent."""


class LobbySeats:
    def __init__(self, sheet: SignUpSheet) -> None:
        self._sheet = sheet

    def _all(self) -> Iterator[tuple[int, int, str, int | None]]:
        """Each with its entry, its position in that, its id and its phone. An id survives reordering."""
        for index, entry in enumerate(self._sheet.entries):
            for position in range(len(entry.names)):
                yield index, position, f"{entry.piece}-{position}", entry.people[position].phone

    def held(self) -> set[int]:
        return {phone for *_, phone in self._all() if phone}

    def places(self, language: str) -> list[Place]:
        sheet, places = self._sheet, []
        labels = [
            [one.label for one in entrant.people]
            for entrant in seat(sheet.entries, naming(sheet.pack, language))
        ]
        for index, position, id, phone in self._all():
            entry, own = sheet.entries[index], labels[index]
            team = [
                name
                for seats in sheet.pack.teams
                if index in seats
                for n in seats
                if n != index
                for name in labels[n]
            ]
            others = [*team, *own[:position], *own[position + 1 :]]
            # A couple's pad stays with whichever of them has no phone.
            taken = phone or (entry.device is not None and not sheet.pack.couples)
            label = text("phones.bots_seat", name=own[position]) if entry.bot else own[position]
            places.append(
                Place(
                    id,
                    entry.piece,
                    label,
                    tuple(others),
                    phone,
                    not taken and not (entry.bot and sheet.has_room),
                )
            )
        if sheet.has_room:
            piece = free_piece(entry.piece for entry in sheet.entries)
            places.append(Place(NEW, piece, text("phones.new_seat"), (), None, True))
        return places

    def take(self, place: str, device: int, name: str) -> Text | None:
        if not any(one.id == place and one.free for one in self.places("en")):
            raise Refusal("taken")
        self._vacate({device})
        entries = self._sheet.entries
        if place == NEW:
            self._sheet.add(bot=False)
            place = f"{entries[-1].piece}-0"
        index, position = next((index, position) for index, position, id, _ in self._all() if id == place)
        # They may be the one who has set limits for this place at the TV.
        person = Person(name, device, entries[index].people[position].comforts)
        self._sheet.put(index, replace(entries[index].with_person(position, person), bot=False))
        self._sheet.party.release(device.__eq__, but=entries[index].people[position])
        return None

    def known_as(self, name: str) -> str | None:
        """A free place that has this name, from the party before."""
        entries = self._sheet.entries
        named = (
            id
            for index, position, id, phone in self._all()
            if entries[index].names[position] == name
            and not (phone or entries[index].bot or entries[index].device is not None)
        )
        return next(named, None)

    def _vacate(self, devices: Collection[int]) -> None:
        for index, position, _, phone in list(self._all()):
            if phone in devices:
                self._sheet.put(index, self._sheet.entries[index].without_phone(position))

    def release(self, devices: Collection[int]) -> None:
        self._vacate(devices)
        self._sheet.party.release(devices.__contains__)

    def _owner(self, device: int) -> Person | None:
        people = (person for entry in self._sheet.entries for person in entry.people)
        return (
            next((one for one in people if one.phone == device), None) if self._sheet.pack.couples else None
        )

    def comforts_of(self, device: int) -> Comforts | None:
        """The limits of this phone's owner, or None where no limits can be set."""
        return owner.comforts if (owner := self._owner(device)) else None

    def set_comfort(self, device: int, comfort: Comfort) -> None:
        if owner := self._owner(device):
            self._sheet.set_comfort(owner, comfort)


class TableSeats:
    def __init__(self, table: AnyTable, here: Set[int]) -> None:
        self._table, self._here = table, here

    def held(self) -> set[int]:
        return set(filter(is_phone, self._table.devices.values()))

    def note_hands_seen(self) -> None:
        for held in filter(self._table.on_a_phone, self._table.devices):
            self._table.note_seen(held)

    def seat_of(self, device: int) -> int | None:
        table = self._table
        return next((one.seat for one in table.present if table.person(one.seat).device == device), None)

    def places(self, language: str) -> list[Place]:
        """The seats that a phone could take."""
        table = self._table
        return [
            Place(
                str(person.seat),
                person.piece,
                person.label,
                tuple(table.people[seat].label for seat in table.companions(person.seat)),
                phone=None,
                free=True,
                on_request=person.seat in table.devices or person.seat in table.hands_seen,
            )
            for person in table.present
            if not person.bot and (person.seat not in table.devices or self._is_away(person.seat))
        ]

    def _is_away(self, seat: int) -> bool:
        return self._table.on_a_phone(seat) and self._table.devices[seat] not in self._here

    def offered(self, place: str, device: int, name: str) -> Place:
        """The place, if this phone may have it. One that has a seat may not: it would see another hand."""
        found = next((one for one in self.places("en") if one.id == place), None)
        if found is None or self.seat_of(device) is not None or not self._table.view().prompts:
            raise Refusal("taken")
        return found

    def take(self, place: str, device: int, name: str, language: str) -> Text | None:
        """Seats the phone, under its own name, and returns the news for the TV."""
        table = self._table
        person = table.people[int(self.offered(place, device, name).id)]
        news = text("phones.sat", name=person.label)
        if name and name.casefold() != person.name.casefold():
            table.rename(person.seat, name, device)
            news = text("phones.sat_for", name=table.people[person.seat].label, was=person.label)
        table.party.release(device.__eq__)
        table.claim([person.seat], device)
        return news

    def comforts_of(self, device: int) -> Comforts | None:
        """The limits of this phone's owner, or None where no limits can be set."""
        table, seat = self._table, self.seat_of(device)
        can_set = table.pack.couples and table.view().prompts
        return table.person(seat).comforts if seat is not None and can_set else None

    def set_comfort(self, device: int, comfort: Comfort) -> None:
        if (seat := self.seat_of(device)) is not None:
            self._table.set_comfort(seat, comfort)

    def release(self, devices: Collection[int]) -> None:
        if seats := [seat for seat, device in self._table.devices.items() if device in devices]:
            self._table.claim(seats, None)


Seats = LobbySeats | TableSeats


def seats_at(now: SignUpSheet | GameOnScreen, here: Set[int]) -> Seats:
    return LobbySeats(now) if isinstance(now, SignUpSheet) else TableSeats(now.table, here)


class KeepsComforts(Protocol):
    def comforts_of(self, device: int) -> Comforts | None: ...


def comfort_set_by(device: int, seats: KeepsComforts) -> Comfort | None:
    """The limits that this phone has set itself, which are all that it may see. None if it cannot set any."""
    if (comforts := seats.comforts_of(device)) is None:
        return None
    key = f"phone {device}"
    return next((comfort for comfort in comforts if comfort.key == key), Comfort(key=key))
