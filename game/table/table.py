"""A match with its players around it: who controls each seat, and the bots' turns."""

from collections import Counter
from collections.abc import Callable, Collection, Mapping, Sequence
from concurrent.futures import Future
from dataclasses import replace
from typing import Any, Generic

from game.engine import chance
from game.engine.match import Match
from game.engine.protocol import Action, Answer, Event, Prompt, StateT, ViewT_co
from game.packs.pack import Pack
from game.rules.people import Person
from game.table.seating import Entry


class Table(Generic[StateT, ViewT_co]):
    pack: Pack

    def __init__(
        self, options: Mapping[str, str], match: Match[StateT, ViewT_co], opening: Sequence[Event]
    ) -> None:
        self.options = options
        self.match = match
        self.events = list(opening)
        """All that the room has been shown, or is about to be."""
        self.claims: dict[int, int] = {}
        """The device that holds each claimed seat. Any device can answer for the others."""
        self._decisions: Counter[int] = Counter()

    @property
    def people(self) -> tuple[Person, ...]:
        raise NotImplementedError

    def result(self) -> dict[str, Any] | None:
        """The outcome as plain data, or None while the game goes on."""
        raise NotImplementedError

    def entries_for_a_rematch(self, signed_up: Sequence[Entry]) -> list[Entry]:
        """Each keeps the device that holds its seat now, which the host may have changed."""
        return [replace(entry, device=self.claims.get(seat)) for seat, entry in enumerate(signed_up)]

    def _bot_job(self, seat: int, seed: int) -> Callable[[], str]:
        """Gives the option that this seat's bot chooses. It holds that seat's view and nothing else."""
        raise NotImplementedError

    def view(self, seat: int | None = None) -> ViewT_co:
        return self.match.view(seat)

    def act(self, action: Action) -> None:
        self.events += (event for event in self.match.act(action) if event.visible_to(None))
        if isinstance(action, Answer):
            self._decisions[action.seat] += 1

    def seat_for(self, prompt: Prompt, device: int) -> int | None:
        """The seat that this device may answer as, its own before an unclaimed one."""
        seats = [
            seat
            for seat in prompt.seats
            if not self.people[seat].bot and self.claims.get(seat, device) == device
        ]
        return min(seats, key=lambda seat: seat not in self.claims, default=None)

    def release_all_but(self, devices: Collection[int]) -> list[int]:
        """Frees and returns the seats of a pad that is gone, so that the game never waits for it."""
        freed = [seat for seat, device in self.claims.items() if device not in devices]
        for seat in freed:
            del self.claims[seat]
        return freed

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
        seat = prompt.seats[0]
        return self._bot_job(seat, chance.derive(self.match.state.seed, "bot", seat, self._decisions[seat]))


AnyTable = Table[Any, Any]
