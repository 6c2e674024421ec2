"""The seats that phones hold and may take: on the lobby's sheet, or at a game under way."""

from collections.abc import Collection, Iterator, Set
from typing import NamedTuple

from game.engine.text import Text, text
from game.language.catalog import Catalog
from game.phones.messages import Refusal
from game.rules.host import Rename
from game.rules.partners.board import partner_of
from game.rules.people import Comfort, Comforts
from game.rules.race.host import SetComfort
from game.table.names import introduce
from game.table.remote import Moment
from game.table.seating import free_piece, is_phone, seat
from game.table.sign_up_sheet import SignUpSheet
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
                yield index, position, f"{entry.piece}-{position}", entry.phone_at(position)

    def held(self) -> set[int]:
        return {phone for *_, phone in self._all() if phone}

    def places(self, language: str) -> list[Place]:
        sheet, places = self._sheet, []
        labels = [[guest.label for guest in party.guests] for party in seat(sheet.entries, Catalog(language))]
        for index, position, id, phone in self._all():
            entry, own = sheet.entries[index], labels[index]
            others = (
                labels[partner_of(index)]
                if sheet.fixed_size and len(labels) == 4
                else own[:position] + own[position + 1 :]
            )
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
        self.release({device})
        entries = self._sheet.entries
        if place == NEW:
            self._sheet.add(bot=False)
            place = f"{entries[-1].piece}-0"
        index, position = next((index, position) for index, position, id, _ in self._all() if id == place)
        entries[index] = entries[index].with_phone(position, device, name)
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

    def release(self, devices: Collection[int]) -> None:
        entries = self._sheet.entries
        for index, position, _, phone in list(self._all()):
            if phone in devices:
                self._sheet.set_comforts(index, position)  # So that they follow the name, wherever it sits.
                entries[index] = entries[index].with_phone(position, None, "").with_comforts(position, ())

    def _own(self, device: int) -> tuple[int, int] | None:
        own = ((index, position) for index, position, _, phone in self._all() if phone == device)
        return next(own, None) if self._sheet.pack.couples else None

    def comforts_of(self, device: int) -> Comforts | None:
        """None if it can set none."""
        return self._sheet.comforts_of(*own) if (own := self._own(device)) else None

    def set_comfort(self, device: int, comfort: Comfort) -> None:
        if own := self._own(device):
            self._sheet.set_comforts(*own, comfort)


class TableSeats:
    def __init__(self, table: AnyTable, here: Set[int]) -> None:
        self._table, self._here = table, here

    def held(self) -> set[int]:
        return set(filter(is_phone, self._table.claims.values()))

    def note_hands_seen(self) -> None:
        for held in filter(self._table.on_a_phone, self._table.claims):
            self._table.note_seen(held)

    def seat_of(self, device: int) -> int | None:
        table = self._table
        return next(
            (person.seat for person in table.present if table.claims.get(person.seat) == device), None
        )

    def places(self, language: str) -> list[Place]:
        """The free ones. A phone that has a seat is shown the game instead."""
        table = self._table
        return [
            Place(
                str(person.seat),
                person.piece,
                person.label,
                tuple(table.people[seat].label for seat in table.companions(person.seat)),
                phone=None,
                free=True,
                on_request=person.seat in table.claims or person.seat in table.hands_seen,
            )
            for person in table.present
            if not person.bot and (person.seat not in table.claims or self._is_away(person.seat))
        ]

    def _is_away(self, seat: int) -> bool:
        return self._table.on_a_phone(seat) and self._table.claims[seat] not in self._here

    def offered(self, place: str, device: int) -> Place:
        """Nobody changes seats during a game, which would be a look at another hand."""
        found = next((one for one in self.places("en") if one.id == place), None)
        if found is None or self.seat_of(device) is not None or not self._table.view().prompts:
            raise Refusal("taken")
        return found

    def take(self, place: str, device: int, name: str) -> Text | None:
        """Returns what the room is told."""
        table = self._table
        person = table.people[int(self.offered(place, device).id)]
        news = text("phones.sat", name=person.label)
        if name.casefold() != person.name.casefold():
            # Before the claim, so that undoing the name takes the seat from the phone again.
            guest = introduce(name, (other.label for other in table.people if other.seat != person.seat))
            table.act(Rename(person.seat, guest.name, guest.label))
            news = text("phones.sat_for", name=guest.label, was=person.label)
        self.release({device})
        table.claim([person.seat], device)
        return news

    def comforts_of(self, device: int) -> Comforts | None:
        """None if it can set none."""
        table, seat = self._table, self.seat_of(device)
        return (
            table.comforts(seat) if seat is not None and table.pack.couples and table.view().prompts else None
        )

    def set_comfort(self, device: int, comfort: Comfort) -> None:
        if (seat := self.seat_of(device)) is not None:
            self._table.act(SetComfort(seat, comfort))

    def release(self, devices: Collection[int]) -> None:
        if seats := [seat for seat, device in self._table.claims.items() if device in devices]:
            self._table.claim(seats, None)


Seats = LobbySeats | TableSeats


def seats_at(now: SignUpSheet | Moment, here: Set[int]) -> Seats:
    return LobbySeats(now) if isinstance(now, SignUpSheet) else TableSeats(now.table, here)


def comfort_set_by(device: int, seats: Seats) -> Comfort | None:
    """A phone is shown only what it has set itself. None if it can set nothing."""
    if (comforts := seats.comforts_of(device)) is None:
        return None
    key = f"phone {device}"
    return next((comfort for comfort in comforts if comfort.key == key), Comfort(key=key))
