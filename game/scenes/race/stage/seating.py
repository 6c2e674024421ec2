"""The players round a table, as they sit."""

from collections.abc import Callable, Collection, Mapping, Sequence
from functools import partial

import pygame

from game.arcade.graphics.canvas import Canvas, Placed
from game.arcade.tween import Tween
from game.engine.text import Text, text
from game.rules.race.standing import RaceStanding
from game.scenes.board.furniture import TABLE
from game.scenes.board.layout import STAGE
from game.scenes.kit import theme, widgets
from game.scenes.kit.console import Screen, marked
from game.scenes.kit.die import tumbling
from game.scenes.kit.menu import Item
from game.scenes.play.panel import StagePanel
from game.scenes.race.stage.presenter import Presenter

_CENTRE = (STAGE.centerx, 546)
_SIZE, _CROWDED_SIZE = (470, 132), (432, 124)
ROOMY = 4
"""Up to so many players have a side of the table each."""
_OFFSETS = {
    "you": (0, 196), "near left": (-446, 150), "left": (-446, 0), "far left": (-446, -150),
    "opposite": (0, -196), "far right": (446, -150), "right": (446, 0), "near right": (446, 150),
}  # fmt: skip
_CHAIRS = {
    2: ("you", "opposite"),
    3: ("you", "left", "right"),
    4: ("you", "left", "opposite", "right"),
    5: ("you", "left", "far left", "far right", "right"),
    6: ("you", "near left", "far left", "opposite", "far right", "near right"),
    7: tuple(chair for chair in _OFFSETS if chair != "opposite"),
    8: tuple(_OFFSETS),
}
# Each die lies clockwise of its owner, so that none covers a name or lies beside another.
_DIE_OFFSETS = {"you": (-312, 0), "left": (0, -142), "opposite": (312, 0), "right": (0, 142)}


def chairs(standing: RaceStanding) -> dict[int, str]:
    """Where each seat is, seen from the one that plays or is next to. Clockwise from there is to the left."""
    from_here = sorted(standing.tokens, key=lambda token: token.id < standing.turn)
    return {token.holder: chair for token, chair in zip(from_here, _CHAIRS[len(from_here)], strict=True)}


def sides(standing: RaceStanding) -> dict[int, str]:
    """The seats that have a name as seen from there: itself, its two neighbours, and the one opposite."""
    seated = chairs(standing)
    named = {seat: chair for seat, chair in seated.items() if chair in ("you", "opposite")}
    seats = list(seated)
    return named | ({seats[1]: "left", seats[-1]: "right"} if len(seats) > 2 else {})


class SeatingPanel(StagePanel):
    def __init__(
        self,
        screen: Screen,
        standing: RaceStanding,
        words: tuple[Text, Text | None],
        notes: Mapping[int, Text],
        offered: Sequence[int] = (),
        lit: int | None = None,
    ) -> None:
        """The menu draws the `offered` seats, from `item`; the rest are drawn here."""
        super().__init__(screen, None, *words)
        self._standing, self._notes, self._offered, self._lit = standing, notes, offered, lit
        self._chairs = chairs(standing)
        self._is_crowded = len(self._chairs) > ROOMY
        self.throws: tuple[dict[int, int], Tween] | None = None
        self._fixed: dict[str, list[Placed]] = {}

    def area(self, seat: int) -> pygame.FRect:
        across, down = _OFFSETS[self._chairs[seat]]
        return widgets.box(
            _CENTRE[0] + across, _CENTRE[1] + down, *(_CROWDED_SIZE if self._is_crowded else _SIZE)
        )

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
            size, x, y = self._die_of(seat)
            canvas.draw(tumbling(pips, size, 1 if self._screen.calm else self.throws[1].value), x, y)

    def _die_of(self, seat: int) -> tuple[int, float, float]:
        """Its size and its place. A crowded table has no room for it but over the portrait."""
        area = self.area(seat)
        if self._is_crowded:
            return 150, area.left + 60, area.centery - 4
        across, down = _DIE_OFFSETS[self._chairs[seat]]
        return 170, area.centerx + across, area.centery + down


class ChoosingASeat(Presenter):
    """One of the people round the table."""

    def barred(self) -> dict[int, Text] | None:
        """Those who cannot be chosen, and why. With None, the chairs are not named either."""
        return None

    def panel(self) -> StagePanel:
        standing, barred = self.show.standing, self.barred()
        notes = {} if barred is None else seat_notes(standing, barred)
        note = next(iter((barred or {}).values()), text(f"prompt.{self.prompt.kind}_note"))
        offered = [option.seat for option in self.prompt.options if option.seat is not None]
        self._panel = SeatingPanel(self.scene, standing, (self.prompt.text, note), notes, offered)
        return self._panel

    def tiles(self) -> list[Item]:
        options = self.prompt.options
        return [
            self._panel.item(one.seat, partial(self.choose, one.id))
            for one in options
            if one.seat is not None
        ]


def seat_notes(standing: RaceStanding, barred: Collection[int]) -> dict[int, Text]:
    notes = {seat: text(f"seating.{chair}") for seat, chair in sides(standing).items()}
    return notes | {seat: text("seating.barred", place=notes[seat]) for seat in barred}
