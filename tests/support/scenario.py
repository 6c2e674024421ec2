"""A race of Coppie, set up at will. Couple n is called An and Bn, so a swap is easy to read."""

import dataclasses
from itertools import count

from game.engine.chance import derive
from game.engine.match import Match
from game.engine.protocol import Answer
from game.engine.records import replace
from game.rules.people import Entrant, UnseatedPerson
from game.rules.race.rules import RaceRules
from game.rules.race.state import Settings
from game.rules.race.track import Track
from game.rules.race.turns import Thrown
from game.table.seating import PIECES


def party(*names, piece="bat", bot=False):
    return Entrant(tuple(UnseatedPerson(derive(0, name) >> 16, name, name) for name in names), piece, bot)


class Scenario:
    def __init__(self, pack, couples=3, squares=None, cards=None, bots=(), trio=None, seed=1, **settings):
        """Every square is plain unless `squares` names its kind. `cards` replaces the cards of decks."""
        race = pack.boards["long"].race
        track = tuple((squares or {}).get(n, "transito") for n in range(race.track.goal))
        decks = {
            id: dataclasses.replace(deck, cards=(cards or {}).get(id, deck.cards))
            for id, deck in race.decks.items()
        }
        self.race = dataclasses.replace(race, track=Track.line(track, race.track.goal), decks=decks)
        self.rules = RaceRules(self.race)
        parties = [
            party(f"A{n}", f"B{n}", *([f"C{n}"] if n == trio else []), piece=PIECES[n], bot=n in bots)
            for n in range(couples)
        ]
        state, _ = self.rules.set_up(parties, Settings(**{"swaps": "on", **settings}), seed)
        self.match = Match(self.rules, state)
        self.events = ()

    @property
    def standing(self):
        return self.match.view().standing

    @property
    def prompt(self):
        (prompt,) = self.match.view().prompts
        return prompt

    @property
    def option_ids(self):
        return [option.id for option in self.prompt.options]

    @property
    def couples(self):
        return ["+".join(self.standing.labels(token.seats)) for token in self.standing.tokens]

    @property
    def squares(self):
        return [token.square for token in self.standing.tokens]

    @property
    def places(self):
        return [token.place for token in self.standing.tokens]

    def seat(self, label):
        return next(person.seat for person in self.standing.people if person.label == label)

    def put(self, *squares, round=2):
        tokens = list(self.standing.tokens)
        tokens[: len(squares)] = (replace(t, square=n) for t, n in zip(tokens, squares, strict=False))
        standing = replace(self.standing, tokens=tuple(tokens), round=round)
        self.match.state = replace(self.match.state, standing=standing)
        return self

    def act(self, action):
        self.events = self.match.act(action)
        return self

    def answer(self, option):
        return self.act(Answer(self.prompt.id, self.prompt.seats[0], option))

    def throw(self, *throws):
        """Loads the die, by moving its counter on to a throw that gives these pips."""
        for pips in throws:
            action = Answer(self.prompt.id, self.prompt.seats[0], "throw")
            for counter in count(self.match.state.throws):
                loaded = replace(self.match.state, throws=counter)
                if self.rules.apply(loaded, action)[1][0] == Thrown(self.standing.turn, (pips,)):
                    self.match.state = loaded
                    break
            self.act(action)
        return self

    def happened(self, kind):
        return [event for event in self.events if isinstance(event, kind)]
