"""A table for Partners."""

from collections.abc import Callable, Mapping, Sequence
from concurrent.futures import Future
from functools import partial
from typing import Any

from game.bots.partners.choose import choose
from game.engine.match import Match
from game.engine.protocol import Prompt
from game.engine.records import replace
from game.packs.pack import PartnersPack
from game.rules.partners.board import SEATS, partner_of, team_of, write_position
from game.rules.partners.definition import Variant
from game.rules.partners.host import HandOver
from game.rules.partners.rules import PartnersRules, PartnersView
from game.rules.partners.state import PartnersStanding, PartnersState, after
from game.rules.people import Party
from game.table.table import Table
from game.table.worker import submit


class PartnersTable(Table[PartnersState, PartnersView]):
    pack: PartnersPack
    after = staticmethod(after)

    def __init__(
        self, pack: PartnersPack, parties: Sequence[Party], options: Mapping[str, str], seed: int
    ) -> None:
        self.pack = pack
        self.strengths = [options["bots"]] * len(SEATS)
        rules = PartnersRules(pack.deck)
        state, opening = rules.set_up(
            parties, Variant(options["spare-partner"] == "on", options["bounce"] == "on"), seed
        )
        self.opening_standing = PartnersStanding(state.standing.people)
        super().__init__(options, Match(rules, state), opening)

    @property
    def needs_peeks(self) -> bool:
        """One person against bots has nobody to hide a hand from, unless a bot is minding somebody's seat."""
        people = {person.seat for person in self.people if not person.bot}
        if len(people) == 1:
            people.update(action.seat for action in self.match.log if isinstance(action, HandOver))
        return self.options["hands"] == "hidden" and len(people) > 1

    def note_seen(self, seat: int) -> None:
        if not self.people[seat].bot:
            self.hands_seen.add(seat)

    def companions(self, seat: int) -> tuple[int, ...]:
        return (partner_of(seat),)

    def _bot_job(self, seat: int, seed: int) -> Callable[[], str]:
        # Without the prompts, whose hundreds of options would be slow to send to the worker.
        return partial(choose, replace(self.view(seat), prompts=()), seed, self.strengths[seat])

    def wake_bots(self) -> None:
        if any(person.bot and self.strengths[person.seat] == "strong" for person in self.people):
            submit(partial(callable, choose))

    def think(self, prompt: Prompt) -> Future[str]:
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
