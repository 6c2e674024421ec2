"""A match with its players around it: who controls each seat, and the bots' turns."""

from collections import Counter
from collections.abc import Callable, Collection, Iterable, Mapping, Sequence
from concurrent.futures import Future
from dataclasses import replace
from typing import Any, Generic

from game.engine import chance
from game.engine.match import Match
from game.engine.protocol import Action, Answer, Event, Prompt, StateT, Undo, ViewT_co
from game.packs.pack import Pack
from game.rules.host import Rename
from game.rules.people import Person
from game.table.seating import Entry, is_phone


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

    def entries_for_a_rematch(self, signed_up: Sequence[Entry]) -> list[Entry]:
        """Each keeps the device that holds its seat now, which the host may have changed."""
        return [self._as_now(entry, (seat,)) for seat, entry in enumerate(signed_up)]

    def _as_now(self, entry: Entry, seats: Sequence[int]) -> Entry:
        """With today's devices and any changed names. A nickname stays blank, and follows the language."""
        renamed = {action.seat for action in self.match.log if isinstance(action, Rename)}
        names = zip(entry.names, seats, strict=True)
        phones = tuple(self.claims[seat] if self.on_a_phone(seat) else None for seat in seats)
        return replace(
            entry,
            names=tuple(self.people[seat].name if seat in renamed else name for name, seat in names),
            device=next((self.claims.get(seat) for seat in seats if not self.on_a_phone(seat)), None),
            phones=phones if any(phones) else (),
        )

    def _bot_job(self, seat: int, seed: int) -> Callable[[], str]:
        """Gives the option that this seat's bot chooses. It holds that seat's view and nothing else."""
        raise NotImplementedError

    def view(self, seat: int | None = None) -> ViewT_co:
        return self.match.view(seat)

    def act(self, action: Action) -> None:
        events = [event for event in self.match.act(action) if event.visible_to(None)]
        self.events += events
        if isinstance(action, Answer):
            self._decisions[action.seat] += 1
        if isinstance(action, Undo):
            self.shown_from, self.opening_standing = len(self.events), self._standing
        if self.on_action:
            self.on_action(action, events)

    def restore(self, state: Any, log: Sequence[Action], earlier: Sequence[Any]) -> None:
        self.match.restore(state, log, earlier)
        self.events, self.opening_standing = [], self._standing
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
        forced = len(prompt.options) == 1
        return Answer(prompt.id, prompt.seats[0], prompt.options[0].id if forced else self._job_for(prompt)())

    def think(self, prompt: Prompt) -> Future[str]:
        """The option that `bot_answer` would give, without making the caller wait for a slow bot."""
        decided: Future[str] = Future()
        decided.set_result(self._job_for(prompt)())
        return decided

    def _job_for(self, prompt: Prompt) -> Callable[[], str]:
        seat = prompt.seats[0]
        return self._bot_job(seat, chance.derive(self.match.state.seed, "bot", seat, self._decisions[seat]))


AnyTable = Table[Any, Any]
