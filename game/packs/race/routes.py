"""Where the dice and the effects can take a piece, to find boards that cannot be finished, and loops.

Other pieces are left out, and any card or answer is taken to be possible. So what is found is certain, and
what depends on luck is left to the bounds in the rules.
"""

from collections import defaultdict
from collections.abc import Iterator
from functools import cached_property
from itertools import chain, combinations_with_replacement
from typing import NamedTuple

from game.rules.race.definition import Race
from game.rules.race.effects.draw import Draw
from game.rules.race.effects.moving import Jump, RepeatThrow, Walk
from game.rules.race.step import Effect
from game.rules.race.turns import DIE_SIDES

_PATIENCE = 150_000
"""Effects to follow, after which a board is given the benefit of the doubt."""


class _Piece(NamedTuple):
    square: int
    pips: int = 0
    backwards: bool = False
    landing: bool = False
    """Its square is about to act. Otherwise it waits for a throw."""


class _GaveUp(Exception):
    pass


class Routes:
    def __init__(self, race: Race) -> None:
        self._race, self._patience = race, _PATIENCE
        self._throws = list(combinations_with_replacement(range(1, DIE_SIDES + 1), race.dice))
        self._cards = {id: {card.effects for card in deck.cards} for id, deck in race.decks.items()}

    @cached_property
    def _graph(self) -> dict[_Piece, set[_Piece]]:
        graph, frontier = dict[_Piece, set[_Piece]](), [_Piece(0)]
        try:
            while frontier:
                if (piece := frontier.pop()) not in graph:
                    graph[piece] = set(self._onward(piece))
                    frontier += graph[piece]
        except _GaveUp:
            return {}
        return graph

    def dead_ends(self) -> list[int]:
        """The squares that a piece can rest on, and never get from to the finish."""
        if self._race.track.goal is None or self._has_other_moves():
            return []
        sources = defaultdict(list)
        for piece, onward in self._graph.items():
            for reached in onward:
                sources[reached].append(piece)
        frontier = [piece for piece in self._graph if piece.square == self._race.track.goal]
        finishing = set(frontier)
        for piece in frontier:
            frontier += (fresh := set(sources[piece]) - finishing)
            finishing |= fresh
        return sorted(piece.square for piece in set(self._graph) - finishing if not piece.landing)

    def _has_other_moves(self) -> bool:
        """Those on the way, or between rounds, are not followed here."""
        race = self._race
        waiting = [
            *race.rounds.all,
            *chain(*race.passing.values()),
            *(race.prize.effects if race.prize else ()),
        ]
        for effect in waiting:
            waiting += chain(*effect.branches)
        return any(effect.moves or isinstance(effect, Draw) for effect in waiting)

    def furthest(self) -> int:
        return max((piece.square for piece in self._graph), default=0)

    def loops(self) -> list[tuple[int, ...]]:
        """Rounds of squares, each of which is sure to send a piece on to the next."""
        forced = {
            piece: after
            for piece in self._graph
            if piece.landing
            and piece.square != self._race.track.goal
            and (after := self._sure_move(piece))
            and after.square != self._race.track.goal
        }
        found, seen = set(), set()
        for piece in forced:
            way: list[_Piece] = []
            while piece in forced and piece not in seen:
                seen.add(piece)
                way.append(piece)
                piece = forced[piece]
            if piece in way:
                squares = [one.square for one in way[way.index(piece) :]]
                first = squares.index(min(squares))
                found.add((*squares[first:], *squares[:first]))
        return sorted(found)

    def _sure_move(self, piece: _Piece) -> _Piece | None:
        for effect in self._race.effects_at(piece.square) if self._race.chain else ():
            if effect.moves and (moved := self._moved(piece, effect)):
                return None if moved[1:] else moved[0]._replace(landing=True)
        return None

    def _onward(self, piece: _Piece) -> Iterator[_Piece]:
        race = self._race
        if piece.square == race.track.goal:
            return
        if piece.landing:
            yield from self._acted(piece, race.effects_at(piece.square))
            return
        for pips in self._throws:
            special, thrown = race.special_throw(piece.square, pips), piece._replace(pips=sum(pips))
            leap = Jump(special.jump) if special and special.jump is not None else Walk(sum(pips))
            ends = self._moved(thrown, leap)
            for moved in ends:
                acts = moved.square != race.track.goal and race.effects_at(moved.square)
                yield moved._replace(landing=True) if acts else _Piece(moved.square)
            if special and special.effects:
                for moved in ends or [thrown]:
                    yield from self._acted(moved, special.effects)

    def _acted(self, piece: _Piece, effects: tuple[Effect, ...]) -> Iterator[_Piece]:
        for end, moved in self._ends({(piece, False)}, effects, frozenset()):
            yield end._replace(landing=True) if moved and self._race.chain else _Piece(end.square)

    def _ends(
        self, now: set[tuple[_Piece, bool]], effects: tuple[Effect, ...], drawing: frozenset[str]
    ) -> set[tuple[_Piece, bool]]:
        """Each way that these effects can leave a piece, and whether they have moved it."""
        for effect in effects:
            self._patience -= len(now)
            if self._patience < 0:
                raise _GaveUp
            if effect.moves:
                now = {
                    end for one in now for end in [(to, True) for to in self._moved(one[0], effect)] or [one]
                }
            elif isinstance(effect, Draw) and effect.deck not in drawing:
                cards = self._cards[effect.deck]
                now = set().union(*(self._ends(now, card, drawing | {effect.deck}) for card in cards))
            elif effect.branches:
                now = set().union(*(self._ends(now, branch, drawing) for branch in effect.branches))
        return now

    def _moved(self, piece: _Piece, effect: Effect) -> list[_Piece]:
        """Every other square on which this effect can leave the piece."""
        track = self._race.track
        if piece.square == track.goal:
            return []
        if isinstance(effect, Jump):
            to = min(effect.square, len(track.successors) - 1)
            return [_Piece(to, piece.pips, track.to_go[to] > track.to_go[piece.square])] * (
                to != piece.square
            )
        assert isinstance(effect, Walk | RepeatThrow)
        steps = effect.steps if isinstance(effect, Walk) else -piece.pips if piece.backwards else piece.pips
        routes = track.routes(piece.square, steps, self._race.finish)
        return [_Piece(route.path[-1], piece.pips, steps < 0 or route.bounced) for route in routes]


def endless_decks(race: Race) -> list[str]:
    """The decks in which every card draws another card, so that a turn could never end."""
    endless = {id for id, deck in race.decks.items() if deck.cards}
    while ending := {
        id
        for id in endless
        for card in race.decks[id].cards
        if not any(isinstance(effect, Draw) and effect.deck in endless for effect in card.effects)
    }:
        endless -= ending
    return sorted(endless)
