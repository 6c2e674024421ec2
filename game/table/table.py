"""A match with its players around it."""

import secrets
from collections.abc import Mapping, Sequence
from typing import Any

from game.bots import race as race_bot
from game.engine import chance
from game.engine.match import Match
from game.engine.protocol import Action, Answer, Event, Prompt
from game.packs.pack import Pack
from game.rules.race.rules import RaceRules, RaceView
from game.rules.race.state import Party, Token
from game.table import options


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
