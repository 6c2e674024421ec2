"""Simulating Partners."""

from collections.abc import Mapping
from typing import Any

from game.authoring.family import AuthorsTools, Experiment, Tally
from game.engine.text import Text, text
from game.language.catalog import Catalog
from game.packs.partners.pack import PartnersPack
from game.rules.partners.board import SEATS, team_of
from game.rules.partners.events import Discarded, Played
from game.table.partners.length import share_of_turns
from game.table.partners.table import PartnersTable


class PartnersTools(AuthorsTools[PartnersPack]):
    def flags(self) -> set[str]:
        return {"levels"}

    def sides(self, experiment: Experiment, catalog: Catalog) -> list[str]:
        levels = experiment.levels or (experiment.options["bots"],) * 2
        return [catalog.say("simulate.team", number=n, level=level) for n, level in enumerate(levels, 1)]

    def play(self, table: PartnersTable, experiment: Experiment, number: int) -> Tally:
        match, shift = table.match, number % 2 if experiment.levels else 0
        if experiment.levels:
            table.strengths = [experiment.levels[team_of(seat + shift)] for seat in SEATS]
        while prompts := match.state.prompts:
            table.act(table.bot_answer(prompts[0]))
        outcome = match.outcome
        assert outcome and outcome.winners
        return Tally(
            winner=team_of(outcome.winners.side + shift),
            drawn=False,
            actions=len(match.log),
            turns=sum(isinstance(event, Played | Discarded) for event in table.events),
            rounds=match.state.standing.round,
            landings=(),
        )

    def minutes(self, turns: float, options: Mapping[str, str] = {}) -> int:
        return round(self.pack.minutes * share_of_turns(options))

    def length_in_words(self, report: Mapping[str, Any]) -> Text:
        return text("simulate.about", minutes=report["minutes"])
