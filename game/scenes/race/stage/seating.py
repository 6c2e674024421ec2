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
_SIZE = (470, 132)
_OFFSETS = {"you": (0, 190), "left": (-436, 0), "opposite": (0, -190), "right": (436, 0)}
# Each die lies clockwise of its owner, so that none covers a name or lies beside another.
_DIE_OFFSETS = {"you": (-312, 0), "left": (0, -142), "opposite": (312, 0), "right": (0, 142)}
_CHAIRS = {2: ("you", "opposite"), 3: ("you", "left", "right"), 4: ("you", "left", "opposite", "right")}


def chairs(standing: RaceStanding) -> dict[int, str]:
    """Where each seat is, seen from the one that plays or is next to. Clockwise from there is to the left."""
    from_here = sorted(standing.tokens, key=lambda token: token.id < standing.turn)
    return {token.holder: chair for token, chair in zip(from_here, _CHAIRS[len(from_here)], strict=True)}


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
    notes = {seat: text(f"seating.{chair}") for seat, chair in chairs(standing).items()}
    return notes | {seat: text("seating.barred", place=notes[seat]) for seat in barred}
