"""A match with its people around it: its actions and tallies, who comes and goes, and the bots' turns."""

from collections import Counter
from collections.abc import Callable, Collection, Iterable, Iterator, Mapping, Sequence
from concurrent.futures import Future
from contextlib import contextmanager, suppress
from dataclasses import replace
from functools import partial
from typing import Any, Generic

from game.engine import chance
from game.engine.match import Match
from game.engine.people import SeatedPerson
from game.engine.prompts import Prompt
from game.engine.protocol import Action, Answer, Event, Refused, Standing, StateT, Undo, ViewT_co
from game.engine.sideshows import Puzzle, Sideshow
from game.engine.text import text
from game.language.catalog import Catalog
from game.packs.pack import Pack
from game.rules.guest_cards import GuestCard
from game.rules.host import Rename, TakeDown, TakeSeat
from game.rules.people import Comfort, Entrant
from game.storage.notes import RoomRecord
from game.storage.seen_cards import SeenCards
from game.table import seating
from game.table.guesses import Guesses, GuessesShown
from game.table.names import introduce
from game.table.party import Party, Person
from game.table.seating import Entry
from game.table.seats import Seats
from game.table.tallies import Counted, Tallies


class Table(Seats, Generic[StateT, ViewT_co]):
    """A family's table sets up its rules, and says what the rest of the program may ask of any game."""

    def __init__(
        self, pack: Pack, entrants: Sequence[Entrant], options: Mapping[str, str], seed: int, party: Party
    ) -> None:
        super().__init__(party)
        self.pack, self.entrants, self.options = pack, tuple(entrants), options
        self.match, opening = self._set_up(seed)
        self.events = list(opening)
        """All that the room has been shown, or is about to be."""
        self.shown_from = 0
        """Where in `events` a new screen starts. An undo leads to a state that no events do."""
        self.opening_standing: Any = self._before_the_opening()
        """How things stood before the event at `shown_from`."""
        self.room: RoomRecord | None = None
        """The phones' room, as it was when this game last had one."""
        self.hands_seen: set[int] = set()
        """The seats whose cards somebody has looked at. A phone gets one only if the TV allows it."""
        self.tallies = Tallies()
        self.guesses = Guesses()
        self.by_program = False
        """A program answers for everybody, so each person counts as having a device of their own."""
        self._sideshow: tuple[object, Sideshow | None] = (None, None)
        self.on_action: Callable[[Action, Sequence[Event]], None] | None = None
        self.on_change: Callable[[], None] | None = None
        """Called for what is saved, though it is no action."""
        self.on_reseat: Callable[[], None] | None = None
        """Called when `arrive` or `depart` has changed the game, which they may do under an open prompt."""
        self.reseating = False
        """One of those two is at work. Undo passes over their actions, since it brings nobody back."""
        self._decisions: Counter[int] = Counter()

    # What a family provides.

    def _set_up(self, seed: int) -> tuple[Match[StateT, ViewT_co], Sequence[Event]]:
        raise NotImplementedError

    def _before_the_opening(self) -> Standing:
        """What a screen starts from, to play the events of the set-up."""
        return self.match.state.standing

    @classmethod
    def likely_minutes(cls, pack: Any, options: Mapping[str, str], entries: Sequence[Entry]) -> float:
        raise NotImplementedError

    def _bot_job(self, prompt: Prompt, seat: int, seed: int) -> Callable[[], Answer]:
        """Gives the answer of this seat's bot. It holds what that seat may see, and nothing else."""
        raise NotImplementedError

    def result(self) -> dict[str, Any] | None:
        """The outcome as plain data, or None while the game goes on."""
        raise NotImplementedError

    def summary(self) -> dict[str, Any]:
        """What `--exit-at-end` prints."""
        return {"game": self.pack.id, "actions": len(self.match.log), "result": self.result()}

    def _let_go(self, seats: Sequence[int]) -> None:
        """Does the work of `depart`, for seats that are being played."""
        raise NotImplementedError

    def _let_in(self, entry: Entry, language: str) -> None:
        """Does the work of `arrive`, for people who have no seat. It may raise `Refused`."""
        raise NotImplementedError

    def _tally(self, event: Event, standing: Any, people_in: Callable[[Iterable[int]], list[int]]) -> None:
        """Adds to `tallies`. `standing` is from before the event, and `people_in` says whom seats credit."""
        raise NotImplementedError

    @property
    def is_for_teams(self) -> bool:
        """Whether a team wins or loses, and there are no places."""
        raise NotImplementedError

    @property
    def options_now(self) -> Mapping[str, str]:
        """The options, with whatever the host has changed during the game."""
        return self.options

    def note_seen(self, seat: int) -> None:
        """Somebody has been shown this seat's own view. That matters only where it holds a hand."""

    def deal_unseen_first(self, memory: SeenCards) -> None:
        """Called before the first action. It matters only where cards have something to read."""

    def go_on_remembering(self, memory: SeenCards) -> None:
        """Called after a resume. It does nothing for a game that began without that memory."""

    def remember_cards(self, events_shown: int) -> None:
        """The room has seen so many of the events, and after the last of them, the open prompts."""

    def deal_guests_cards(self, cards: tuple[GuestCard, ...], spared: tuple[int, ...]) -> None:
        """All that may come up, and the people who must get none. It may be called again and again."""

    @property
    def guests_cards_played(self) -> tuple[int, ...]:
        return ()

    def is_taken_down(self, words: str) -> bool:
        """The rules have let go of such words, but events that are still being shown may hold them."""
        return False

    @property
    def heeds_limits(self) -> bool:
        return False

    def set_comfort(self, seat: int, comfort: Comfort) -> None:
        raise Refused(text("refused.command"))

    def fits(self, state: StateT) -> bool:
        """Whether a saved state can be played with the pack as it is read today."""
        return True

    def _deciders(self, action: Action) -> Sequence[int]:
        """The seats that it answers for. A bot's luck goes by how many answers it has given."""
        return (action.seat,) if isinstance(action, Answer) else ()

    def wake_bots(self) -> None:
        """Starts whatever the bots think with, so that their first turn does not have to."""

    # The match.

    @property
    def people(self) -> tuple[SeatedPerson, ...]:
        return self.match.state.standing.people

    def view(self, seat: int | None = None) -> ViewT_co:
        return self.match.view(seat)

    @property
    def sideshow(self) -> Sideshow | None:
        if self._sideshow[0] is not (state := self.match.state):
            self._sideshow = state, self.match.rules.sideshow(state)
        return self._sideshow[1]

    @property
    def puzzle(self) -> Puzzle | None:
        return self.sideshow.puzzle if self.sideshow else None

    def act(self, action: Action) -> None:
        puzzle = self.puzzle
        earlier = self.match.earlier if isinstance(action, Undo) else ()
        before = (earlier[-1] if earlier else self.match.state).standing
        events = self.match.act(action)
        if earlier:
            self.tallies.undo()
        elif self.match.made_an_undo_step(action):
            self.tallies.begin_step()
        self._tally_up(events, before)
        events = self._with_guesses(puzzle, events) if puzzle else events
        if earlier:
            self.shown_from, self.opening_standing = len(self.events), earlier[-1].standing
        self.events += events
        self._decisions.update(self._deciders(action))
        if self.on_action:
            self.on_action(action, events)

    def take_down(self, words: Collection[str]) -> None:
        with self.in_passing():
            self.act(TakeDown(tuple(sorted(words))))

    def _with_guesses(self, puzzle: Puzzle, events: tuple[Event, ...]) -> tuple[Event, ...]:
        """Right guesses are tallied with the action that shows them to be, so its undo takes them back."""
        for count, event in enumerate(events, 1):
            if event.tells_a_secret:
                self.guesses.close(puzzle)
            right = event.right_guesses()
            if backings := self.guesses.marked(puzzle, right, self.pack.strings) if right else ():
                winners = [person for backing in backings if backing.right for person in backing.people]
                self.tallies.add(winners, Counted.GUESSED_RIGHT)
                shown = GuessesShown(backings, self.tallies.everybodys(Counted.GUESSED_RIGHT))
                return (*events[:count], shown, *events[count:])
        return events

    def _tally_up(self, events: Sequence[Event], standing: Standing) -> None:
        for event in events:
            self._tally(event, standing, partial(self._credited, standing))
            standing = event.after(standing)

    def _credited(self, standing: Standing, seats: Iterable[int]) -> list[int]:
        """What a bot does in somebody's place is not to their credit."""
        people = standing.people
        return [people[seat].person for seat in seats if not people[seat].stand_in]

    def keep(self) -> None:
        if self.on_change:
            self.on_change()

    def restore(self, state: Any, log: Sequence[Action], earlier: Sequence[Any]) -> None:
        self.match.restore(state, log, earlier)
        self.events, self.opening_standing = [], state.standing
        for person in self.people:
            self.note_seen(person.seat)
        self._decisions = Counter(seat for action in log for seat in self._deciders(action))

    def resume(self) -> None:
        """Has the rules ask their prompts afresh after `restore`: the save may be an older release's."""
        self.match.state, events = self.match.rules.go_back(self.match.state, self.match.state)
        self.events += events

    # People and their devices.

    def rename(self, seat: int, name: str, device: int | None) -> None:
        """Another name may be another person. The one who was there keeps what is theirs, for an undo."""
        # Whoever an undo could put back in another seat is not moved here, or their device would change.
        states = (*self.match.earlier, self.match.state)
        elsewhere = {one.person for state in states for one in state.standing.people if one.seat != seat}
        seated = [
            *self.everybody_but(seat),
            *(one for id, one in self.people_by_id.items() if id in elsewhere),
        ]
        person = self.party.find_or_add(Person(name, device), seated)
        person.device = device
        others = (one.label for one in self.people if one.seat != seat)
        self.act(Rename(seat, person.id, *introduce(name, others)))

    def claim(self, seats: Iterable[int], device: int | None) -> None:
        """Gives the people in these seats a device. With None, any device can answer for them."""
        for seat in seats:
            self.person(seat).device = device
        self.keep()

    def keep_room(self, room: RoomRecord) -> None:
        self.room = room
        self.keep()

    # Coming and going.

    def depart(self, seats: Sequence[int]) -> None:
        """These people go. Those who have gone already are ignored. Raises `Refused` if they cannot."""
        going = [one.seat for one in self.present if one.seat in seats and not one.stand_in]
        if going and self.match.state.prompts:
            with self.in_passing():
                self._let_go(going)

    def arrive(self, entry: Entry, language: str) -> bool:
        """Seats latecomers who are in the party, and says whether it did. It may be asked again and again."""
        waiting = tuple(person for person in entry.people if self.seat_of(person) is None)
        groups = [waiting[:2], waiting[2:]] if self.pack.couples else [(person,) for person in waiting]
        for group in filter(None, groups) if self.match.state.prompts else ():
            with self.in_passing(), suppress(Refused):
                self._let_in(replace(entry, people=group), language)
        return any(self.seat_of(person) is not None for person in waiting)

    @contextmanager
    def in_passing(self) -> Iterator[None]:
        """For a change of who sits where, or under what name, that is none of the game's doing."""
        before, self.reseating = self.match.state, True
        try:
            yield
        finally:
            self.reseating = False
        if self.on_reseat and self.match.state is not before:
            self.on_reseat()

    def _take_a_bots_seat(self, entry: Entry, language: str, seats: Collection[int]) -> bool:
        """Their own if a bot minds it, or else one of these. Says whether there was one."""
        own = [one for one in self.present if one.stand_in and one.person == entry.people[0].id]
        bots = own or [one for one in self.present if one.bot and one.seat in seats]
        if not bots:
            return False
        # A leaver may yet come back. And a bot with the newcomer's character must not stay as their double.
        bot = min(bots, key=lambda one: (one.stand_in, one.piece != entry.piece))
        others = (one for one in self.people if one.seat != bot.seat and one.person != entry.people[0].id)
        labels = (one.label for one in others)
        (entrant,) = seating.seat([entry], Catalog(language), labels)
        self.act(TakeSeat(bot.seat, entrant.people[0], entry.piece))
        return True

    # The clock and the bots.

    def seconds_for(self, prompt: Prompt) -> int:
        """People who all share one device need no clock: nobody is waited for, and no refusal is hidden."""
        if not (prompt.each and prompt.seconds):
            return prompt.seconds
        seats = next((one.seats for one in self.match.state.prompts if one.id == prompt.id), prompt.seats)
        if prompt.by_sides:
            return prompt.seconds * max(map(len, self.lines_for(seats).values()), default=1)
        sharing = Counter(self.person(seat).device for seat in seats if not self.people[seat].bot)
        if len(sharing) < 2:
            return 0
        # Unless they decide together, those on one device take turns.
        return prompt.seconds * (1 if prompt.consent else max(sharing.values()))

    def bot_answer(self, prompt: Prompt) -> Answer:
        """`prompt` is from a view, and so lists only the seats that have yet to answer."""
        return self._job_for(prompt)()

    def think(self, prompt: Prompt) -> Future[Answer]:
        """As `bot_answer`, without making the caller wait for a slow bot."""
        decided: Future[Answer] = Future()
        decided.set_result(self.bot_answer(prompt))
        return decided

    def _job_for(self, prompt: Prompt) -> Callable[[], Answer]:
        seat = next((seat for seat in prompt.seats if self.people[seat].bot), prompt.seats[0])
        if len(prompt.options) == 1 and prompt.input == "choice":
            return lambda: Answer(prompt.id, seat, prompt.options[0].id)
        return self._bot_job(
            prompt, seat, chance.derive(self.match.state.seed, "bot", seat, self._decisions[seat])
        )


AnyTable = Table[Any, Any]
