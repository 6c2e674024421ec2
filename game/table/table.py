"""A match with its players around it."""

import secrets
from collections.abc import Mapping, Sequence
from dataclasses import replace
from typing import Any

from game.bots import race as race_bot
from game.engine import chance
from game.engine.match import Match
from game.engine.protocol import Action, Answer, Event, Prompt
from game.packs.pack import Pack
from game.rules.people import Comfort, Party
from game.rules.race.events import Regrouped
from game.rules.race.rules import RaceRules, RaceView
from game.rules.race.state import Standing, Token
from game.table import options
from game.table.seating import Entry


class Table:
    def __init__(
        self, pack: Pack, parties: Sequence[Party], chosen: Mapping[str, object], seed: int | None = None
    ) -> None:
        self.pack = pack
        self.options = options.complete(pack, chosen)
        self.board = options.board_for(pack, self.options, len(parties))
        self._rules = RaceRules(self.board.race)
        state, opening = self._rules.set_up(
            parties, options.settings_for(self.options), secrets.randbits(48) if seed is None else seed
        )
        self.match = Match(self._rules, state)
        self.events: list[Event] = list(opening)
        """All that the room has been shown, or is about to be."""

    def view(self, seat: int | None = None) -> RaceView:
        return self.match.view(seat)

    def act(self, action: Action) -> None:
        self.events += (event for event in self.match.act(action) if event.visible_to(None))

    def is_for_bots(self, prompt: Prompt) -> bool:
        people = self.view().standing.people
        return all(people[seat].bot for seat in prompt.seats)

    def bot_answer(self, prompt: Prompt) -> Answer:
        seat = prompt.seats[0]
        decisions = sum(isinstance(action, Answer) and action.seat == seat for action in self.match.log)
        seed = chance.derive(self.match.state.seed, "bot", seat, decisions)
        return race_bot.choose(self.view(seat), seat, seed)

    def preview(self, action: Action) -> Standing:
        """How things would stand after a command of the host. It raises `Refused` as the command would."""
        return Match(self._rules, self.match.state, [action]).view().standing

    def comfort(self, seat: int) -> Comfort:
        return self.view(seat).comfort or Comfort()

    def entries_for_a_rematch(self, signed_up: Sequence[Entry]) -> list[Entry]:
        """Those who signed up or, if people came or went, those who finished. Limits carry over."""
        standing = self.view().standing
        people, groups = standing.people, [token.seats for token in standing.tokens]
        entries = [
            Entry(token.piece, tuple(people[seat].name for seat in token.seats), people[token.holder].bot)
            for token in standing.tokens
        ]
        if not any(isinstance(event, Regrouped) for event in self.events):
            entries, groups = list(signed_up), [(seats[0], *people[seats[0]].came_with) for seats in groups]
        return [
            replace(entry, comforts=tuple(map(self.comfort, seats)))
            for entry, seats in zip(entries, groups, strict=True)
        ]

    def ranking(self) -> tuple[Token, ...]:
        """The podium in order and then the rest; empty while the game goes on."""
        outcome = self._rules.outcome(self.match.state)
        return outcome.ranking if outcome else ()

    def result(self) -> dict[str, Any] | None:
        """The outcome as plain data, or None while the game goes on."""
        if not self.view().standing.over:
            return None
        people = self.view().standing.people
        return {
            "ranking": [
                {
                    "token": token.id,
                    "place": token.place,
                    "square": token.square,
                    "holder": people[token.holder].name,
                    "partners": [people[seat].name for seat in token.partners],
                    "came_with": [people[seat].name for seat in people[token.holder].came_with],
                }
                for token in self.ranking()
            ]
        }
