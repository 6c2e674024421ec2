"""A match with its players around it: who controls each seat, and the bots' turns."""

from collections import Counter
from collections.abc import Callable, Collection, Iterable, Mapping, Sequence
from concurrent.futures import Future
from typing import Any, Generic

from game.engine import chance
from game.engine.match import Match
from game.engine.protocol import Action, Answer, Event, Prompt, StateT, Undo, ViewT_co
from game.packs.pack import Pack
from game.rules.people import Comforts, Person
from game.storage.guest_book import RoomRecord
from game.table.seating import is_phone


class Table(Generic[StateT, ViewT_co]):
    pack: Pack
    opening_standing: Any
    """How things stood before the event at `shown_from`."""
    after: Callable[[Any, Event], Any]

    def __init__(
        self, options: Mapping[str, str], match: Match[StateT, ViewT_co], opening: Sequence[Event]
    ) -> None:
        self.options = options
        self.match = match
        self.events = list(opening)
        """All that the room has been shown, or is about to be."""
        self.claims: dict[int, int] = {}
        """The device that holds each claimed seat. Any device can answer for the others."""
        self.room: RoomRecord | None = None
        """The phones' room, as it was when this game last had one."""
        self.hands_seen: set[int] = set()
        """The seats whose cards somebody has looked at. A phone gets one only if the TV allows it."""
        self.on_action: Callable[[Action, Sequence[Event]], None] | None = None
        self.on_claim: Callable[[], None] | None = None
        self.shown_from = 0
        """Where in `events` a new screen starts. An undo leads to a state that no events do."""
        self._decisions: Counter[int] = Counter()

    @property
    def _standing(self) -> Any:
        """The public part of the state, which every game has."""
        state: Any = self.match.state
        return state.standing

    @property
    def people(self) -> tuple[Person, ...]:
        return tuple(self._standing.people)

    @property
    def present(self) -> Sequence[Person]:
        """Without those who have left."""
        return self.people

    def companions(self, seat: int) -> tuple[int, ...]:
        """The others of this seat's couple or team."""
        raise NotImplementedError

    def result(self) -> dict[str, Any] | None:
        """The outcome as plain data, or None while the game goes on."""
        raise NotImplementedError

    def comforts(self, seat: int) -> Comforts:
        return ()

    @property
    def options_now(self) -> Mapping[str, str]:
        """With what the host has changed during the game."""
        return self.options

    def note_seen(self, seat: int) -> None:
        """Somebody has been shown this seat's own view. That matters only where it holds a hand."""

    def _bot_job(self, seat: int, seed: int) -> Callable[[], str]:
        """Gives the option that this seat's bot chooses. It holds that seat's view and nothing else."""
        raise NotImplementedError

    def view(self, seat: int | None = None) -> ViewT_co:
        return self.match.view(seat)

    def act(self, action: Action) -> None:
        earlier: Any = self.match.earlier if isinstance(action, Undo) else ()
        events = self.match.act(action)
        if earlier:
            self.shown_from, self.opening_standing = len(self.events), earlier[-1].standing
        self.events += events
        if isinstance(action, Answer):
            self._decisions[action.seat] += 1
        if self.on_action:
            self.on_action(action, events)

    def asks_several_devices(self, prompt: Prompt) -> bool:
        """Each then answers for its own seats. Those that nobody has claimed count as one device's."""
        return prompt.each and len({self.claims.get(seat) for seat in prompt.seats}) > 1

    def seconds_for(self, prompt: Prompt) -> int:
        """People who share one device talk it over, and need no clock to hide a refusal behind."""
        return prompt.seconds if not prompt.each or self.asks_several_devices(prompt) else 0

    def answer_from(self, seat: int, prompt: Prompt, option: str) -> Answer:
        """As the device that holds this seat may give it."""
        if not self.asks_several_devices(prompt):
            return Answer(prompt.id, seat, option)
        own = (other for other in prompt.seats if self.claims.get(other) == self.claims.get(seat))
        return Answer(prompt.id, seat, option, tuple(own))

    def restore(self, state: Any, log: Sequence[Action], earlier: Sequence[Any]) -> None:
        self.match.restore(state, log, earlier)
        self.events, self.opening_standing = [], self._standing
        for person in self.people:
            self.note_seen(person.seat)
        self._decisions = Counter(action.seat for action in log if isinstance(action, Answer))

    def seat_for(self, prompt: Prompt, device: int) -> int | None:
        """The seat that this device may answer as, its own before an unclaimed one."""
        seats = [
            seat
            for seat in prompt.seats
            if not self.people[seat].bot and self.claims.get(seat, device) == device
        ]
        return min(seats, key=lambda seat: seat not in self.claims, default=None)

    def on_a_phone(self, seat: int) -> bool:
        return is_phone(self.claims.get(seat))

    def is_for_phones(self, prompt: Prompt) -> bool:
        """Nobody can answer it at the TV."""
        people = self.people
        asked = [seat for seat in prompt.seats if not people[seat].bot]
        return bool(asked) and all(map(self.on_a_phone, asked))

    def claim(self, seats: Iterable[int], device: int | None) -> None:
        """With None, any device can answer for them."""
        for seat in seats:
            self.claims.pop(seat, None)
            if device is not None:
                self.claims[seat] = device
        if self.on_claim:
            self.on_claim()

    def keep_room(self, room: RoomRecord) -> None:
        self.room = room
        if self.on_claim:
            self.on_claim()

    def seats_without(self, devices: Collection[int]) -> list[int]:
        """The seats of one pad that is not among these, if there is such a pad."""
        if all(device in devices or is_phone(device) for device in self.claims.values()):
            return []
        playing = {person.seat for person in self.present if not person.bot}
        held = {
            seat: device for seat, device in self.claims.items() if seat in playing and not is_phone(device)
        }
        gone = next((device for device in held.values() if device not in devices), None)
        return [seat for seat, device in held.items() if device == gone]

    def is_for_bots(self, prompt: Prompt) -> bool:
        people = self.people
        return all(people[seat].bot for seat in prompt.seats)

    def wake_bots(self) -> None:
        """Starts whatever the bots think with, so that their first turn does not have to."""

    def bot_answer(self, prompt: Prompt) -> Answer:
        return Answer(prompt.id, prompt.seats[0], self._job_for(prompt)())

    def think(self, prompt: Prompt) -> Future[str]:
        """The option that `bot_answer` would give, without making the caller wait for a slow bot."""
        decided: Future[str] = Future()
        decided.set_result(self._job_for(prompt)())
        return decided

    def _job_for(self, prompt: Prompt) -> Callable[[], str]:
        if len(prompt.options) == 1:
            return lambda: prompt.options[0].id
        seat = prompt.seats[0]
        return self._bot_job(seat, chance.derive(self.match.state.seed, "bot", seat, self._decisions[seat]))


AnyTable = Table[Any, Any]
