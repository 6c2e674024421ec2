"""A table for Partners."""

from collections.abc import Callable, Iterable, Mapping, Sequence
from concurrent.futures import Future
from functools import partial
from typing import Any

from game.bots.partners.choose import answer
from game.engine.match import Match
from game.engine.prompts import Prompt
from game.engine.protocol import Answer, Event
from game.engine.records import replace
from game.packs.partners.pack import PartnersPack
from game.rules.host import HandOver
from game.rules.partners.board import (
    OPENING,
    SEATS,
    SHORT_OPENING,
    Position,
    partner_of,
    team_of,
    write_position,
)
from game.rules.partners.definition import VARIANTS, Variant
from game.rules.partners.rules import PartnersRules, PartnersView
from game.rules.partners.state import PartnersStanding, PartnersState
from game.table.partners import length, tallying
from game.table.seating import Entry
from game.table.table import Table
from game.table.thinker import submit


class PartnersTable(Table[PartnersState, PartnersView]):
    pack: PartnersPack

    def _set_up(self, seed: int) -> tuple[Match[PartnersState, PartnersView], Sequence[Event]]:
        options, rules = self.options, PartnersRules(self.pack.deck)
        self._dealt_to: set[tuple[int, int, int]] = set()
        """Rounds, each with somebody's id and a seat that they had in it, whatever has been undone since."""
        self.strengths = [options["bots"]] * len(SEATS)
        variant = Variant(*(options[name] == "on" for name in VARIANTS))
        state, opening = rules.set_up(self.entrants, variant, seed, self._opening)
        return Match(rules, state), opening

    def _before_the_opening(self) -> PartnersStanding:
        return PartnersStanding(self.people, self._opening)

    @property
    def _opening(self) -> Position:
        return SHORT_OPENING if self.options["length"] == "short" else OPENING

    @classmethod
    def likely_minutes(
        cls, pack: PartnersPack, options: Mapping[str, str], entries: Sequence[Entry]
    ) -> float:
        return length.likely_minutes(pack, options, entries)

    @property
    def needs_peeks(self) -> bool:
        """One person against bots has nobody to hide a hand from, unless a bot is minding somebody's seat."""
        people = {person.seat for person in self.people if not person.bot}
        if len(people) == 1:
            people.update(action.seat for action in self.match.log if isinstance(action, HandOver))
        return self.options["hands"] == "hidden" and len(people) > 1

    def _tally(
        self, event: Event, standing: PartnersStanding, people_in: Callable[[Iterable[int]], list[int]]
    ) -> None:
        tallying.tally(self.tallies, event, people_in)

    @property
    def is_for_teams(self) -> bool:
        return True

    def note_seen(self, seat: int) -> None:
        if not self.people[seat].bot:
            self.hands_seen.add(seat)

    def _let_go(self, seats: Sequence[int]) -> None:
        for seat in seats:
            if not self.people[seat].bot:
                self.act(HandOver(seat, bot=True))

    def _let_in(self, entry: Entry, language: str) -> None:
        """Whoever knows one seat's cards gets no other seat until the next deal."""
        self._note_who_was_dealt_to()
        now = (self.match.state.standing.round, entry.people[0].id)
        known = [seat for seat in SEATS if (*now, seat) in self._dealt_to]
        self._take_a_bots_seat(entry, language, known or SEATS)
        self._note_who_was_dealt_to()

    def _note_who_was_dealt_to(self) -> None:
        for state in (*self.match.earlier, self.match.state):
            self._dealt_to.update(
                (state.standing.round, one.person, one.seat) for one in state.standing.people
            )

    def companions(self, seat: int) -> tuple[int, ...]:
        return (partner_of(seat),)

    def _bot_job(self, prompt: Prompt, seat: int, seed: int) -> Callable[[], Answer]:
        # Without the prompts, whose hundreds of options would be slow to send to the worker.
        return partial(
            answer, prompt.id, seat, replace(self.view(seat), prompts=()), seed, self.strengths[seat]
        )

    def wake_bots(self) -> None:
        if any(person.bot and self.strengths[person.seat] == "strong" for person in self.people):
            submit(partial(callable, answer))

    def think(self, prompt: Prompt) -> Future[Answer]:
        if self.strengths[prompt.seats[0]] == "strong" and prompt.secret:
            return submit(self._job_for(prompt))
        return super().think(prompt)

    def result(self) -> dict[str, Any] | None:
        standing = self.view().standing
        if standing.winners is None:
            return None
        return {
            "team": standing.winners,
            "winners": [person.name for person in self.people if team_of(person.seat) == standing.winners],
            "position": write_position(standing.position),
        }
