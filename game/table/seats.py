"""Who sits in each seat of a game and with which device, and so who may answer a prompt."""

from collections.abc import Collection, Iterable, Sequence

from game.engine.people import SeatedPerson
from game.engine.prompts import Prompt
from game.engine.protocol import Answer
from game.table.names import tidy
from game.table.party import KEYBOARD_ID, Party, Person, is_phone


class Seats:
    """The part of a table that needs no match. Nothing here changes a game."""

    def __init__(self, party: Party) -> None:
        self.party = party
        self.people_by_id: dict[int, Person] = {}
        """Everybody who has had a seat, by the id that the rules know them by."""

    @property
    def people(self) -> tuple[SeatedPerson, ...]:
        raise NotImplementedError

    def companions(self, seat: int) -> tuple[int, ...]:
        """The others of this seat's couple or team."""
        raise NotImplementedError

    @property
    def present(self) -> Sequence[SeatedPerson]:
        """The seated people, without those who have left."""
        return self.people

    def person(self, seat: int) -> Person:
        seated = self.people[seat]
        if seated.person not in self.people_by_id:
            known = self.party.with_id(seated.person)
            self.people_by_id[seated.person] = known or self.party.find_or_add(
                Person(seated.name, id=seated.person), self.people_by_id.values()
            )
        return self.people_by_id[seated.person]

    def stands_for(self, id: int, person: Person) -> bool:
        """The rules have another id for somebody whom a continued game has recognised by their name."""
        return id == person.id or self.people_by_id.get(id) is person

    def everybody_but(self, seat: int | None = None) -> list[Person]:
        return [self.person(one.seat) for one in self.present if one.seat != seat]

    def seat_of(self, person: Person) -> int | None:
        """None if they have no seat, have left it, or have a bot standing in."""
        theirs = (one for one in self.present if self.stands_for(one.person, person))
        return next((one.seat for one in theirs if not one.stand_in), None)

    # Devices.

    @property
    def devices(self) -> dict[int, int]:
        """The device of each seat that has one. Any device can answer for the other seats."""
        held = ((one.seat, self.person(one.seat).device) for one in self.people)
        return {seat: device for seat, device in held if device is not None}

    def on_a_phone(self, seat: int) -> bool:
        return self.person(seat).phone is not None

    def seats_without(self, devices: Collection[int]) -> list[int]:
        """The seats of one pad that is not among these, if there is such a pad."""
        if all(
            one.device is None or one.phone or one.device in devices for one in self.people_by_id.values()
        ):
            return []  # This is asked in every frame.
        held = {seat: one for seat, one in self.devices.items() if one not in devices and not is_phone(one)}
        playing = [one.seat for one in self.present if one.seat in held and not one.bot]
        return [seat for seat in playing if held[seat] == held[playing[0]]]

    # Who answers a prompt.

    def seat_for(self, prompt: Prompt, device: int) -> int | None:
        """The seat that this device may answer as, its own before an unclaimed one."""
        held = {seat: self.person(seat).device for seat in prompt.seats if not self.people[seat].bot}
        seats = [seat for seat, holder in held.items() if holder in (None, device)]
        return min(seats, key=lambda seat: held[seat] is None, default=None)

    def is_for_phones(self, prompt: Prompt) -> bool:
        """Whether everybody who is asked has a phone, so that nobody can answer at the TV."""
        people = self.people
        asked = [seat for seat in prompt.seats if not people[seat].bot]
        return bool(asked) and all(map(self.on_a_phone, asked))

    def is_for_bots(self, prompt: Prompt) -> bool:
        """Whether a bot is to answer it now. Bots leave to people whatever one answer settles."""
        return (any if prompt.separate else all)(self.people[seat].bot for seat in prompt.seats)

    def asks_several_devices(self, prompt: Prompt) -> bool:
        """Whether a consent is asked of people on several devices. Unclaimed seats count as one device's."""
        return prompt.consent and len({self.person(seat).device for seat in prompt.seats}) > 1

    def voice_of(self, seat: int, seats: Iterable[int]) -> tuple[int, ...]:
        """Those of `seats` that answer as one with this seat: its companions on the same device."""
        side, device = (seat, *self.companions(seat)), self.person(seat).device
        return tuple(one for one in seats if one in side and self.person(one).device == device)

    def lines_for(self, seats: Sequence[int]) -> dict[int, list[tuple[int, ...]]]:
        """By device, the voices that take turns on it. Those who have none line up at the keyboard."""
        lines: dict[int, list[tuple[int, ...]]] = {}
        people = [seat for seat in seats if not self.people[seat].bot]
        for voice in dict.fromkeys(self.voice_of(seat, people) for seat in people):
            device = self.person(voice[0]).device
            lines.setdefault(KEYBOARD_ID if device is None else device, []).append(voice)
        return lines

    def answer_from(
        self, seat: int, prompt: Prompt, option: str = "", text: str | None = None, score: int | None = None
    ) -> Answer:
        """An answer from the device that holds this seat, which in a consent speaks for all its seats."""
        device = self.person(seat).device
        own = tuple(other for other in prompt.seats if self.person(other).device == device)
        only_for = own if self.asks_several_devices(prompt) else ()
        if prompt.by_sides:
            only_for = self.voice_of(seat, prompt.seats)
        return Answer(prompt.id, seat, option, only_for, text and tidy(text), score)
