"""Which squares of a map follow which. Each leads to the next in number, unless it says otherwise."""

import re
from collections.abc import Mapping, Sequence

from game.packs import limits
from game.packs.boards import MapObjects
from game.packs.race.squares import FINISH
from game.packs.schema.base import fold
from game.rules.race.track import Track
from game.tiled.model import Shape

_BETWEEN_NUMBERS = re.compile(r"[\s,;]+")


class Ways:
    def __init__(self, squares: Mapping[int, Shape], objects: MapObjects) -> None:
        self._squares, self._objects = squares, objects
        self._by_id = {shape.id: number for number, shape in squares.items()}
        self._has_mistakes = False

    @property
    def end(self) -> int | None:
        """The square that nothing follows. Only where the numbers do not tell does its class matter."""
        squares, last = self._squares, max(self._squares, default=0)
        if not any(shape.onward for shape in squares.values()):
            return last
        marked = (n for n, shape in squares.items() if n and fold(shape.kind) == FINISH and not shape.onward)
        return next(marked, None if squares[last].onward else last)

    def track(self, kinds: Sequence[str], has_podium: bool) -> Track | None:
        """None if a mistake has been reported."""
        end, podium = self.end, len(kinds) if has_podium else None
        successors = [self._after(number) if number != end else () for number in self._squares]
        if podium and end is not None:
            successors[end], end = (podium,), podium
            successors.append(())
        return None if self._has_mistakes else Track(tuple(kinds), tuple(successors), end)

    def _after(self, number: int) -> tuple[int, ...]:
        if not (written := self._squares[number].onward):
            if number + 1 not in self._squares:
                self._complain(number, "check.no_next")
            return (number + 1,)
        onward: dict[int, None] = {}
        for value in written:
            for target in [self._by_id.get(value)] if isinstance(value, int) else self._numbers_in(value):
                if target is None or target == number:
                    self._complain(number, "check.bad_next", value=str(value or ""))
                else:
                    onward[target] = None
        if len(onward) > limits.WAYS:
            self._complain(number, "check.many_ways", most=limits.WAYS)
        return tuple(onward)

    def _numbers_in(self, typed: str) -> list[int | None]:
        parts = _BETWEEN_NUMBERS.split(typed.strip())
        return [int(one) if one.isdecimal() and int(one) in self._squares else None for one in parts]

    def _complain(self, number: int, key: str, **details: str | int) -> None:
        self._has_mistakes = True
        origin = self._objects.origin(self._squares[number])
        self._objects.report.add(origin.problem(key, number=number, **details))
