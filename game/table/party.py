"""The people in the room. They outlast a game, and so do their devices and their limits."""

import secrets
from collections.abc import Callable, Collection, Sequence
from dataclasses import dataclass, replace
from itertools import count

from game.rules.people import Comfort, Comforts, merged, tightened
from game.storage.limits_file import LimitsFile, StoredPerson

FIRST_PHONE = 1_000_000
"""A phone has a device id, as a pad does. Unlike a pad's, it outlives a restart."""
KEYBOARD_ID = -1


def is_phone(device: int | None) -> bool:
    return device is not None and device >= FIRST_PHONE


def after_a_restart(device: int | None) -> int | None:
    """A pad's id means nothing then, so it becomes one that no pad has."""
    if device is None or device == KEYBOARD_ID or is_phone(device):
        return device
    return KEYBOARD_ID - 1 - abs(device)


@dataclass(eq=False)
class Person:
    name: str = ""
    """As it was typed. With none, they go by a nickname."""
    device: int | None = None
    """With None, any device can answer for them. A pad may be several people's."""
    comforts: Comforts = ()
    nickname: str = ""
    """Which nickname they have had, in no language: the piece, and in a couple their position."""
    id: int = 0
    """0 until they are in a party."""
    label: str = ""
    piece: str = ""
    """These two are set only at an evening, where they stay the same from game to game."""

    @property
    def phone(self) -> int | None:
        return self.device if is_phone(self.device) else None


class Party:
    """Everybody who has played this evening. It is kept in memory only, and by default counts ids from 1."""

    def __init__(self, new_id: Callable[[], int] | None = None) -> None:
        self._people: dict[int, Person] = {}
        self._new_id = new_id or count(1).__next__
        self.onlookers: Sequence[Person] = ()
        """The owners of phones that have no seat in a single game."""

    @property
    def people(self) -> Collection[Person]:
        return self._people.values()

    @property
    def audience(self) -> Sequence[Person]:
        """Those who play along even without a seat."""
        return self.onlookers

    def with_id(self, id: int) -> Person | None:
        return self._people.get(id)

    def add(self, person: Person) -> Person:
        """As somebody new, whatever they are called."""
        person.id = person.id or self._new_id()
        self._people[person.id] = person
        return person

    def find_or_add(self, arrival: Person, seated: Collection[Person] = ()) -> Person:
        """The person whom the party knows by this id, name or nickname, or else this one as a new member.

        Those who are `seated` elsewhere in the game are not taken for them, so two Annas stay two.
        """
        known = self._people.get(arrival.id) or self._recognise(arrival, seated) or arrival
        if not arrival.id:
            # A name does not say which Anna this is, so she gets the limits of each one that she may be.
            namesakes = self._namesakes(arrival, arrival.phone or known.phone)
            # A nickname is one seat's, so whoever sits elsewhere with it is somebody else.
            theirs = (one.comforts for one in namesakes if arrival.name or one not in seated)
            known.comforts = tightened(known.comforts, *theirs)
        if known is not arrival:
            known.name, known.comforts = arrival.name, tightened(known.comforts, arrival.comforts)
            # A phone comes with its owner. A pad may be in other hands by now.
            brings_a_phone = known.phone and all(one.phone != known.phone for one in seated)
            if arrival.device is not None or not brings_a_phone:
                known.device = arrival.device
        known.nickname = arrival.nickname
        return self.add(known)

    def take_back(self, saved: Person, seated: Collection[Person]) -> Person:
        """Somebody from a game that is continued, with the device that its save has for them."""
        person = self.find_or_add(replace(saved, device=None), seated)
        person.device = saved.device
        return person

    def _recognise(self, arrival: Person, seated: Collection[Person]) -> Person | None:
        free = (one for one in self._namesakes(arrival, arrival.phone) if one not in seated)
        return max(free, key=lambda one: bool(arrival.phone and one.phone), default=None)

    def _namesakes(self, arrival: Person, phone: int | None) -> list[Person]:
        """Those who are called the same, unless they have another phone than this."""

        def is_called_the_same(one: Person) -> bool:
            if arrival.name:
                return one.name.casefold() == arrival.name.casefold()
            return bool(arrival.nickname) and not one.name and one.nickname == arrival.nickname

        alike = filter(is_called_the_same, self._people.values())
        return [one for one in alike if not (phone and one.phone and one.phone != phone)]

    def set_comforts(self, person: Person, comforts: Comforts) -> None:
        person.comforts = comforts
        self.save()

    def set_comfort(self, person: Person, comfort: Comfort) -> None:
        self.set_comforts(person, merged(person.comforts, (comfort,)))

    def release(self, devices: Callable[[int], bool], but: Person | None = None) -> None:
        """Takes from their owners all the devices that pass this test."""
        for person in self._people.values():
            if person.device is not None and devices(person.device) and person is not but:
                person.device = None

    def save(self) -> None:
        """Called whenever there is something that a restart must not lose."""


def random_id() -> int:
    """For people who go into saves, where those of different evenings must not be taken for each other."""
    return 1 + secrets.randbits(48)


class StoredParty(Party):
    """A party whose limits also outlast a restart, as the names in the lobby do."""

    def __init__(self, file: LimitsFile) -> None:
        super().__init__(random_id)
        self._file = file
        for one in file.people:
            self.add(Person(one.name, None, one.comforts, one.nickname, one.id))

    def save(self) -> None:
        with_limits = (one for one in self._people.values() if one.comforts)
        self._file.keep([StoredPerson(one.id, one.name, one.nickname, one.comforts) for one in with_limits])

    def forget_a_past_evening(self) -> None:
        if self._file.is_of_a_past_evening:
            self._people.clear()
            self.save()
