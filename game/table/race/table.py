"""A table for a race."""

from collections import Counter
from collections.abc import Callable, Iterable, Mapping, Sequence
from functools import cached_property, partial
from typing import Any, NamedTuple

from game.bots.race.choosing import choose
from game.engine.match import Match
from game.engine.people import SeatedPerson
from game.engine.prompts import Prompt
from game.engine.protocol import Action, Answer, Event, Undo
from game.engine.records import replace
from game.engine.text import Text, joined, text
from game.packs.race.pack import RacePack
from game.rules.guest_cards import GuestCard
from game.rules.host import Rename
from game.rules.people import Comfort, Comforts, merged, tightened
from game.rules.race import teams
from game.rules.race.effects.contest import ContestPlayed
from game.rules.race.host import Join, Leave, SetComfort, SetGuestCards, SetPhones, StepOut
from game.rules.race.lineup import Arrive, Depart
from game.rules.race.rules import RaceRules, RaceView
from game.rules.race.standing import RaceStanding, Token
from game.rules.race.state import RaceState
from game.rules.race.step import Step
from game.rules.race.taking_down import is_taken_down
from game.storage.seen_cards import SeenCards
from game.table.heats import heats_for, turns_for
from game.table.race import length, refitting, seen, tallying
from game.table.race.set_up import board_for, settings_for
from game.table.seating import Entry, in_party, seat
from game.table.skins import naming
from game.table.table import Table


class Knowing(NamedTuple):
    """How often `friend` gave the same answer as `player` about `player`."""

    friend: int
    player: int
    agreed: int
    asked: int


def heats_and_turns_of(entries: Sequence[Entry]) -> tuple[int, int]:
    sides = [[one.device for one in entry.people] for entry in entries if not entry.bot]
    return heats_for(sides), turns_for(sides)


def _words_on(cards: Iterable[GuestCard], throw: int) -> set[tuple[int, str]]:
    return {(throw, words) for card in cards for words in (card.words, *card.answers)}


class RaceTable(Table[RaceState, RaceView]):
    pack: RacePack
    _memory: SeenCards | None = None
    _present: tuple[object, Sequence[SeatedPerson]] = (None, ())
    _events_remembered = 0
    _state_remembered: RaceState | None = None
    _withdrawn: frozenset[tuple[int, str]] = frozenset()
    """The words of guests' cards that can no longer be dealt, each with the throw in which it went."""

    def _set_up(self, seed: int) -> tuple[Match[RaceState, RaceView], Sequence[Event]]:
        self.board = board_for(self.pack, self.options, len(self.entrants))
        self.settings = settings_for(self.pack, self.options, len(self.entrants), *self._heats_and_turns())
        self.rules = RaceRules(self.board.race)
        state, opening = self.rules.set_up(self.entrants, self.settings, seed)
        return Match(self.rules, state), opening

    def _heats_and_turns(self) -> tuple[int, int]:
        def device_of(id: int) -> int | None:
            return person.device if (person := self.party.with_id(id)) else None

        sides = [
            [device_of(one.person) for one in entrant.people] for entrant in self.entrants if not entrant.bot
        ]
        return (heats_for(sides), turns_for(sides)) if self.pack.minutes else (1, 1)

    @classmethod
    def likely_minutes(cls, pack: RacePack, options: Mapping[str, str], entries: Sequence[Entry]) -> float:
        bots = [entry.bot for entry in entries]
        return length.likely_minutes(pack, options, bots, *heats_and_turns_of(entries))

    def deal_unseen_first(self, memory: SeenCards) -> None:
        if self.board.race.decks and not all(one.bot for one in self.people):
            before = seen.seen_before(self.board.race.decks, memory.begin_game())
            self._memory, self.match.state = memory, replace(self.match.state, seen=before)

    def go_on_remembering(self, memory: SeenCards) -> None:
        if self.match.state.seen is not None:
            memory.begin_game()
            self._memory = memory

    def remember_cards(self, events_shown: int) -> None:
        state, decks = self.match.state, self.board.race.decks
        if self._memory is None or state is self._state_remembered:
            return
        # Those before `shown_from` that had not been played were undone, and never will be.
        first = max(self._events_remembered, self.shown_from)
        shown: list[Event | Step] = [*self.events[first:events_shown]]
        self._events_remembered = events_shown
        if events_shown == len(self.events):
            self._state_remembered = state
            shown += state.queue[:1]
        self._memory.add([card for one in shown for card in seen.shown_by(one, decks)])

    def _tally(
        self, event: Event, standing: RaceStanding, people_in: Callable[[Iterable[int]], list[int]]
    ) -> None:
        tallying.tally(self.tallies, event, standing, self.board.race.track, people_in)

    @property
    def is_for_teams(self) -> bool:
        return bool(self.board.race.endings)

    def fits(self, state: RaceState) -> bool:
        return refitting.fits(state, self.pack)

    @property
    def present(self) -> Sequence[SeatedPerson]:
        if self._present[0] is not (standing := self.match.state.standing):  # Every phone's view asks.
            self._present = standing, standing.present
        return self._present[1]

    def companions(self, seat: int) -> tuple[int, ...]:
        # A countdown asks for every seat in every frame, which is too often to make a view.
        for token in self.match.state.standing.tokens:
            if seat == token.holder or seat in token.partners:
                return tuple(other for other in token.seats if other != seat)
        return ()

    def _bot_job(self, prompt: Prompt, seat: int, seed: int) -> Callable[[], Answer]:
        return partial(choose, prompt, seat, seed, self.board.race, self.match.state.standing)

    def _deciders(self, action: Action) -> Sequence[int]:
        """A contest's scores come all at once from the TV and one by one from a program, to the same end."""
        if isinstance(action, ContestPlayed):
            return [seat for seat, _ in action.scores]
        return super()._deciders(action)

    def join(self, entry: Entry, language: str) -> None:
        """Seats late arrivals whom the host has named. It may raise `Refused`."""
        entry = in_party(
            entry, self.party, (self.person(one.seat) for one in self.present if not one.stand_in)
        )
        for person in entry.people:
            person.device = None  # A name is too little to hand a seat to a phone that once went by it.
        self._seat(entry, language, may_share=self.view().standing.has_teams)

    def _seat(self, entry: Entry, language: str, may_share: bool = True) -> None:
        standing = self.view().standing
        if (own := self._team_named_after(entry)) is not None:
            self.act(self._joining(entry, language, own))
            return
        on_offer = () if self.board.race.endings else [token.holder for token in standing.racing]
        if self.pack.couples or not self._take_a_bots_seat(entry, language, on_offer):
            is_full = len(standing.tokens) == self.board.race.max_tokens
            sharing = teams.open_to_newcomers(standing) if is_full and may_share else []
            self.act(self._joining(entry, language, sharing[0].id if sharing else None))

    def _team_named_after(self, entry: Entry) -> int | None:
        """Somebody who comes back returns to it, or the board would have two of their character."""
        standing = self.view().standing
        had = [one for one in self.people if one.person == entry.people[0].id]
        if not (standing.takes_teams and had) or any(one in self.present for one in had):
            return None
        played = (one for one in standing.tokens if not self.people[one.holder].bot)
        return next((one.id for one in played if one.piece == entry.piece), None)

    def _joining(self, entry: Entry, language: str, team: int | None = None) -> Join:
        """Somebody who comes back goes by the same name again, and not as their own namesake."""
        ids = [person.id for person in entry.people]
        taken = (one.label for one in self.people if one.person not in ids)
        return Join(seat([entry], naming(self.pack, language), taken)[0], team)

    def _let_in(self, entry: Entry, language: str) -> None:
        state, ids = self.match.state, {person.id for person in entry.people}
        if any(
            one.person in ids
            for step in state.queue
            if isinstance(step, Arrive)
            for one in step.entrant.people
        ):
            return
        # The couples are asked only once to make room for somebody.
        if (
            ids & set(state.turned_away)
            and self.preview(self._joining(entry, language)).people == self.people
        ):
            return
        self._seat(entry, language)

    def leaving(self, seats: Sequence[int]) -> Action:
        """The command with which these people leave. A team keeps as many pieces as the game needs."""
        if self.pack.couples:
            return Leave(tuple(seats))
        count = len(self.present)
        spare = count - self.pack.entrants[0] if self.board.race.endings else 0
        removed, stand_ins = tuple(seats[:spare]), tuple(seats[spare:])
        top = settings_for(self.pack, self.options, count - len(removed)).meter_top if removed else 0
        return StepOut(stand_ins, removed, top)

    def _let_go(self, seats: Sequence[int]) -> None:
        state = self.match.state
        if self.pack.couples:
            on_their_way = {seat for step in state.queue if isinstance(step, Depart) for seat in step.seats}
            can_go = {seat for token in state.standing.racing for seat in token.seats} - on_their_way
        else:
            can_go = {person.seat for person in self.people if not person.bot}
        if going := [seat for seat in seats if seat in can_go]:
            self.act(self.leaving(going))

    @property
    def heeds_limits(self) -> bool:
        return self.board.race.heeds_limits

    def set_comfort(self, seat: int, comfort: Comfort) -> None:
        self.act(SetComfort(seat, comfort))

    def deal_guests_cards(self, cards: tuple[GuestCard, ...], spared: tuple[int, ...]) -> None:
        state, spared = self.match.state, spared if cards else ()
        if cards != state.guest_cards:
            before, now = (_words_on(some, state.throws) for some in (state.guest_cards, cards))
            self._withdrawn = (self._withdrawn | before) - now
        if state.prompts and self.board.race.decks and (cards, spared) != (state.guest_cards, state.spared):
            self.act(SetGuestCards(cards, spared))

    @property
    def guests_cards_played(self) -> tuple[int, ...]:
        return self.match.state.guests_played

    def is_taken_down(self, words: str) -> bool:
        state = self.match.state
        return (state.throws, words) in self._withdrawn or is_taken_down(state, words)

    @cached_property
    def _asks_in_private(self) -> bool:
        """Whether the game asks other things of people who have phones."""
        cards = (card for deck in self.board.race.decks.values() for card in deck.cards)
        opens_up = not self.by_program and any(one.or_open for card in cards for one in card.questions)
        return opens_up or self.settings.own_letters or self.settings.read_aloud

    def _tell_who_has_phones(self) -> None:
        people = [one.seat for one in self.present if not one.bot]
        seats = tuple(seat for seat in people if self.by_program or self.on_a_phone(seat))
        if self.match.state.prompts and seats != self.match.state.phones:
            super().act(SetPhones(seats))

    def act(self, action: Action) -> None:
        if isinstance(action, Answer) and self._asks_in_private:
            self._tell_who_has_phones()
        super().act(action)
        if isinstance(action, SetComfort):
            person = self.person(action.seat)
            self.party.set_comforts(person, merged(person.comforts, (action.comfort,)))
        elif isinstance(action, Rename | Join | Undo):
            self._share_comforts()

    def resume(self) -> None:
        super().resume()
        self._share_comforts()

    def _share_comforts(self) -> None:
        """The rules keep the limits of each seat. Seat and person both end up with whatever either had."""
        for seated in self.present if self.heeds_limits else ():
            person, of_the_seat = self.person(seated.seat), self.comforts(seated.seat)
            # A game that is over hears of no more changes, so the person's are then the later.
            combine = tightened if self.match.state.prompts else merged
            person.comforts = combine(of_the_seat, person.comforts)
            for comfort in person.comforts:
                if comfort not in of_the_seat and self.match.state.prompts:
                    super().act(SetComfort(seated.seat, comfort))
        self.party.save()

    def preview(self, action: Action) -> RaceStanding:
        """How things would stand after a command of the host. It raises `Refused` as the command would."""
        return Match(self.rules, self.match.state, [action]).view().standing

    def comforts(self, seat: int) -> Comforts:
        return self.view(seat).comforts

    @property
    def options_now(self) -> Mapping[str, str]:
        swaps = self.view().standing.swaps
        return {name: swaps if name == "swaps" else choice for name, choice in self.options.items()}

    def ranking(self) -> tuple[Token, ...]:
        """The podium in order and then the rest; empty while the game goes on."""
        return self.rules.ranking(self.match.state) if self.match.state.standing.over else ()

    def winning_words(self) -> Text:
        """For a race that has a winner. Somebody who has practised alone has beaten nobody."""
        standing, winner, key = self.view().standing, self.ranking()[0], "ceremony.winners"
        if standing.is_practice:
            made_it = winner.square == self.board.race.track.goal or 0 < standing.meter_top == winner.meter
            key = "teams.practice.finished" if made_it else "teams.practice.stopped"
        if others := [one for one in self.ranking()[1:] if one.place == 1]:
            return text("counters.shared_win", names=joined(*map(standing.name_of, (winner, *others))))
        return text(key, couple=standing.name_of(winner))

    def who_knew_whom(self) -> list[Knowing]:
        """Every pair that was asked, best first: by answers shared, and then by fewest tries."""
        guesses = self.view().standing.guesses
        asked = Counter((guess.friend, guess.player) for guess in guesses)
        agreed = Counter((guess.friend, guess.player) for guess in guesses if guess.agreed)
        return sorted(
            (Knowing(*pair, agreed[pair], n) for pair, n in asked.items()), key=lambda k: (-k.agreed, k.asked)
        )

    def result(self) -> dict[str, Any] | None:
        outcome, people, standing = self.rules.outcome(self.match.state), self.people, self.view().standing
        if outcome is None:
            return None
        if self.board.race.endings:
            knew = [
                {
                    "friend": people[one.friend].name,
                    "player": people[one.player].name,
                    "agreed": one.agreed,
                    "asked": one.asked,
                }
                for one in self.who_knew_whom()
            ]
            return {
                "won": outcome.winners is not None,
                "draw": outcome.drawn,
                "meter": standing.meter,
                "top": standing.meter_top,
                "knew": knew,
            }
        return {
            "draw": outcome.drawn,
            "ranking": [
                {
                    "token": token.id,
                    "place": token.place,
                    "square": token.square,
                    **({"counters": dict(token.counters)} if token.counters else {}),
                    "holder": people[token.holder].name,
                    "partners": [people[seat].name for seat in token.partners],
                    "came_with": [people[seat].name for seat in people[token.holder].came_with],
                }
                for token in self.ranking()
            ],
        }
