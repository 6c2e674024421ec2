"""The seats that phones hold and may take: on the lobby's sheet, or at a game under way."""

from collections.abc import Collection, Iterator
from typing import NamedTuple

from game.engine.text import Text, text
from game.language.catalog import Catalog
from game.phones.messages import Refusal
from game.rules.host import Rename
from game.rules.partners.board import partner_of
from game.table.names import introduce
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
                entries[index] = entries[index].with_phone(position, None, "")


class TableSeats:
    def __init__(self, table: AnyTable) -> None:
        self._table = table

    def held(self) -> set[int]:
        return set(filter(is_phone, self._table.claims.values()))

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
            )
            for person in table.present
            if not person.bot and person.seat not in table.claims
        ]

    def take(self, place: str, device: int, name: str) -> Text | None:
        """Nobody changes seats during a game, which would be a look at another hand. The room is told."""
        table = self._table
        free = any(one.id == place and one.free for one in self.places("en"))
        if not free or self.seat_of(device) is not None or not table.view().prompts:
            raise Refusal("taken")
        person = table.people[int(place)]
        self.release({device})
        table.claim([person.seat], device)
        if name.casefold() == person.name.casefold():
            return text("phones.sat", name=person.label)
        guest = introduce(name, (other.label for other in table.people if other.seat != person.seat))
        table.act(Rename(person.seat, guest.name, guest.label))
        return text("phones.sat_for", name=guest.label, was=person.label)

    def release(self, devices: Collection[int]) -> None:
        if seats := [seat for seat, device in self._table.claims.items() if device in devices]:
            self._table.claim(seats, None)


Seats = LobbySeats | TableSeats
