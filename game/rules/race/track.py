"""A board's shape: its squares, and which follow which."""

from collections.abc import Callable, Sequence
from dataclasses import dataclass
from functools import cache, cached_property
from typing import Literal, Self

from game.engine.records import Record

Finish = Literal["reach", "bounce", "stay"]
MOST_SQUARES = 1_000


class Route(Record):
    path: tuple[int, ...]
    """Every square stepped on, after the one that was left."""
    bounced: bool = False


class WithCachedProperties:
    """Room for them in a dataclass with slots. In one without, they slow the reading of every field."""


@dataclass(frozen=True, slots=True)
class Track(WithCachedProperties):
    kinds: tuple[str, ...]
    """The kind of each square, by its number. Everybody starts on 0."""
    successors: tuple[tuple[int, ...], ...]
    """For each square, the goal included, those that are one step on. A fork has several."""
    goal: int | None
    """A podium is the one square that has no kind: it is numbered after the others. A loop has no goal."""

    @classmethod
    def line(cls, kinds: Sequence[str], goal: int) -> Self:
        """Each square leads to the next in number."""
        return cls(tuple(kinds), (*((square + 1,) for square in range(goal)), ()), goal)

    @cached_property
    def predecessors(self) -> tuple[tuple[int, ...], ...]:
        before: list[list[int]] = [[] for _ in self.successors]
        for square, onward in enumerate(self.successors):
            for reached in onward:
                before[reached].append(square)
        return tuple(map(tuple, before))

    @cached_property
    def behind(self) -> tuple[tuple[int, ...], ...]:
        """For each square, the one step back, if there is any. Where ways meet, it follows the numbers."""
        return tuple(
            () if square == 0 else (square - 1,) if square - 1 in before else before[:1]
            for square, before in enumerate(self.predecessors)
        )

    @property
    def between(self) -> tuple[int, ...]:
        """The squares that are neither the start nor the goal."""
        return tuple(square for square in range(1, len(self.kinds)) if square != self.goal)

    @cached_property
    def has_forks(self) -> bool:
        return any(len(onward) > 1 for onward in self.successors)

    @cached_property
    def to_go(self) -> tuple[int, ...]:
        """For each square, the fewest steps to the goal. On a loop, no square is ahead of another."""
        return (0,) * len(self.successors) if self.goal is None else self.steps_to(self.goal)

    @cached_property
    def steps_to(self) -> Callable[[int], tuple[int, ...]]:
        return cache(self._steps_to)

    def _steps_to(self, target: int) -> tuple[int, ...]:
        """For each square, the fewest. One that has no way there is the furthest."""
        steps, frontier, count = {target: 0}, [target], len(self.successors)
        for square in frontier:
            for earlier in self.predecessors[square]:
                if earlier not in steps:
                    steps[earlier] = steps[square] + 1
                    frontier.append(earlier)
        return tuple(steps.get(square, count) for square in range(count))

    def progress(self, square: int) -> float | None:
        """From 0 at the start to 1 at the goal."""
        return None if self.goal is None else max(0, 1 - self.to_go[square] / self.to_go[0])

    def roads(self) -> list[list[int]]:
        """Runs of squares that between them take every step of the track once, for drawing it."""
        roads: list[list[int]] = []
        for square, onward in enumerate(self.successors):
            for reached in onward:
                if road := next((road for road in roads if road[-1] == square), None):
                    road.append(reached)
                else:
                    roads.append([square, reached])
        return roads

    @cached_property
    def routes(self) -> Callable[[int, int, Finish], tuple[Route, ...]]:
        return cache(self._routes)

    def _routes(self, square: int, steps: int, finish: Finish) -> tuple[Route, ...]:
        """One for each square on which a walk can end, backwards if `steps` is negative.

        A dead end is a wall, and `finish` says what becomes of the steps that are left at the goal.
        """
        # Routes that meet go on as one, so that a run of forks does not multiply them.
        walking, ended = {(square, False): Route(())}, []
        for _ in range(abs(steps)):
            before, walking = walking, {}
            for (here, _), route in before.items():
                past_the_goal = here == self.goal and steps > 0
                bounced = route.bounced or (past_the_goal and finish == "bounce")
                onward = (self.behind if bounced or steps < 0 else self.successors)[here]
                if not onward and not (past_the_goal and finish == "stay"):
                    ended.append(route)
                for reached in onward:
                    walking.setdefault((reached, bounced), Route((*route.path, reached), bounced))
        by_end = {route.path[-1]: route for route in (*ended, *walking.values()) if route.path}
        return tuple(by_end.values())
