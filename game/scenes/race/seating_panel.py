"""The players round a table, as they sit."""

from collections.abc import Callable, Collection, Mapping, Sequence

import pygame

from game.arcade.graphics.canvas import Canvas, Placed
from game.arcade.graphics.sprites import Drawing
from game.arcade.tween import Tween
from game.engine.text import Text, text
from game.rules.race.state import Standing
from game.scenes.kit import theme, widgets
from game.scenes.kit.console import Screen, marked
from game.scenes.kit.die import tumbling
from game.scenes.kit.menu import Item
from game.scenes.play.layout import STAGE
from game.scenes.race.panel import StagePanel

_CENTRE = (STAGE.centerx, 546)
_SIZE = (470, 132)
_OFFSETS = {"you": (0, 190), "left": (-436, 0), "opposite": (0, -190), "right": (436, 0)}
# Each die lies clockwise of its owner, so that none covers a name or lies beside another.
_DIE_OFFSETS = {"you": (-312, 0), "left": (0, -142), "opposite": (312, 0), "right": (0, 142)}
_CHAIRS = {2: ("you", "opposite"), 3: ("you", "left", "right"), 4: ("you", "left", "opposite", "right")}
_ARROW = f'd="M-10-16 16 0-10 16Z" fill="{theme.CREAM}" {theme.svg_outline(4)}'
TABLE = Drawing(
    f'<ellipse cx="400" cy="200" rx="392" ry="186" fill="#a8622f" stroke="{theme.INK}" stroke-width="8"/>'
    '<ellipse cx="400" cy="196" rx="366" ry="162" fill="#d9944a"/>'
    f'<ellipse cx="400" cy="200" rx="140" ry="76" fill="none" stroke="{theme.CREAM}" stroke-width="8"/>'
    + "".join(
        f'<path transform="translate({x} {y}) rotate({degrees})" {_ARROW}/>'
        for x, y, degrees in ((400, 124, 0), (540, 200, 90), (400, 276, 180), (260, 200, 270))
    ),
    800,
    400,
)


def chairs(standing: Standing, viewpoint: int) -> dict[int, str]:
    """Where each seat is, seen from one of them. Clockwise from there is to the left."""
    seats = [token.holder for token in standing.tokens]
    return {
        seat: _CHAIRS[len(seats)][(n - seats.index(viewpoint)) % len(seats)] for n, seat in enumerate(seats)
    }


class SeatingPanel(StagePanel):
    def __init__(
        self,
        screen: Screen,
        standing: Standing,
        words: tuple[Text, Text | None],
        notes: Mapping[int, Text],
        offered: Sequence[int] = (),
        lit: int | None = None,
    ) -> None:
        """The menu draws the `offered` seats, from `item`; the rest are drawn here."""
        super().__init__(screen, None, *words)
        self._standing, self._notes, self._offered, self._lit = standing, notes, offered, lit
        self._chairs = chairs(standing, standing.token(standing.turn).holder)
        self.throws: tuple[dict[int, int], Tween] | None = None
        self._fixed: dict[str, list[Placed]] = {}

    def area(self, seat: int) -> pygame.FRect:
        across, down = _OFFSETS[self._chairs[seat]]
        return widgets.box(_CENTRE[0] + across, _CENTRE[1] + down, *_SIZE)

    def item(self, seat: int, choose: Callable[[], None]) -> Item:
        person, note = self._standing.people[seat], self._notes.get(seat)
        color = theme.VIOLET if seat in self._offered else theme.NIGHT
        words = (marked(person.label), self._screen.say(note) if note else "")
        return widgets.person_tile(f"seat-{seat}", self.area(seat), person.piece, *words, choose, color=color)

    def draw(self, canvas: Canvas) -> None:
        super().draw(canvas)
        canvas.draw(TABLE, *_CENTRE)
        language = self._screen.console.language
        if language not in self._fixed:
            items = {
                seat: self.item(seat, lambda: None) for seat in self._chairs if seat not in self._offered
            }
            self._fixed[language] = [
                Placed(item.focused if seat == self._lit else item.normal, *item.area.center)
                for seat, item in items.items()
            ]
        for placed in self._fixed[language]:
            canvas.draw(*placed)
        for seat, pips in self.throws[0].items() if self.throws else ():
            assert self.throws
            (x, y), (across, down) = self.area(seat).center, _DIE_OFFSETS[self._chairs[seat]]
            canvas.draw(
                tumbling(pips, 170, 1 if self._screen.calm else self.throws[1].value), x + across, y + down
            )


def seat_notes(standing: Standing, barred: Collection[int]) -> dict[int, Text]:
    notes = {
        seat: text(f"seating.{chair}")
        for seat, chair in chairs(standing, standing.token(standing.turn).holder).items()
    }
    return notes | {seat: text("seating.barred", place=notes[seat]) for seat in barred}
