"""Moving a piece by hand, on the board itself."""

import math
from collections.abc import Sequence
from functools import partial
from typing import NamedTuple

from game.arcade.graphics.canvas import BOTTOM, Canvas
from game.arcade.graphics.lighting import Pool, dim
from game.arcade.graphics.scenery import Scenery
from game.arcade.input.buttons import DIRECTIONS, Button, Input, Point, Press
from game.engine.protocol import Action
from game.engine.text import Text, text
from game.scenes.board import status_bar
from game.scenes.kit import theme, widgets
from game.scenes.kit.characters import character
from game.scenes.kit.console import Console, Screen
from game.table.table import AnyTable

_LEAP = 5
_REACH = 70


class Stop(NamedTuple):
    x: float
    y: float
    words: Text
    action: Action


class Movable(NamedTuple):
    piece: str
    name: str | Text
    stops: Sequence[Stop]
    """Everywhere that it may be put, in order along its way."""
    at: int


def _nearest(stops: Sequence[Stop], start: int, across: int, down: int) -> int:
    """Of those that lie more in this direction than in any other. With none, it stays."""
    offsets = ((index, stop.x - stops[start].x, stop.y - stops[start].y) for index, stop in enumerate(stops))
    that_way = [
        (math.hypot(x, y), index)
        for index, x, y in offsets
        if index != start and x * across + y * down >= abs(x * down + y * across)
    ]
    return min(that_way, default=(0, start))[1]


class MovingOverlay(Screen):
    overlay = True

    def __init__(
        self,
        console: Console,
        table: AnyTable,
        scenery: Scenery,
        size: int,
        pieces: Sequence[Movable],
        by_compass: bool = False,
    ) -> None:
        """With `by_compass` a direction leads that way on the screen, as it must where the road forks."""
        super().__init__(console, table.pack)
        self._table, self._scenery, self._size, self._pieces = table, scenery, size, pieces
        self._by_compass = by_compass
        self._piece = 0
        self._stop: int | None = None
        """None while the piece is being chosen."""

    def _choices(self) -> Sequence[Stop]:
        return (
            [one.stops[one.at] for one in self._pieces]
            if self._stop is None
            else self._pieces[self._piece].stops
        )

    def _go_to(self, index: int) -> None:
        if self._stop is None:
            self._piece = index % len(self._pieces)
        else:
            self._stop = index % len(self._choices())

    def handle(self, event: Input) -> None:
        button = (
            event.button
            if isinstance(event, Press)
            else self._point(event)
            if isinstance(event, Point)
            else None
        )
        movable, play = self._pieces[self._piece], self.console.audio.play
        if button is not None and button in DIRECTIONS:
            across, down = DIRECTIONS[button]
            if self._stop is None:
                self._go_to(self._piece + across + down)
            elif self._by_compass:
                self._go_to(_nearest(movable.stops, self._stop, across, down))
            else:
                self._go_to(self._stop + across - down * _LEAP)
            play("move")
        elif button is Button.CONFIRM and self._stop is None:
            self._stop = movable.at
            play("confirm")
        elif button is Button.CONFIRM and self._stop is not None:
            if self._stop != movable.at:
                self._table.act(movable.stops[self._stop].action)
            self.console.stage.pop_overlays()
        elif button in (Button.BACK, Button.PAUSE):
            play("back")
            if self._stop is None:
                self.console.stage.pop()
            self._stop = None

    def _point(self, point: Point) -> Button | None:
        def distance(stop: Stop) -> float:
            return math.dist((stop.x, stop.y), (point.x, point.y))

        choices = self._choices()
        nearest = min(choices, key=distance)
        if distance(nearest) > _REACH:
            return Button.BACK if point.clicked else None
        self._go_to(choices.index(nearest))
        return Button.CONFIRM if point.clicked else None

    def draw(self, canvas: Canvas) -> None:
        self._scenery.draw(canvas, None)
        chosen = self._pieces[self._piece]
        stop = chosen.stops[chosen.at if self._stop is None else self._stop]
        stand = partial(canvas.draw, anchor=BOTTOM)
        for one in self._pieces:
            x, y, *_ = one.stops[one.at]
            stand(character(one.piece, self._size), x, y + 12, alpha=0.45 if one is chosen else 1)
        dim(canvas, theme.DUSK, light=(Pool(theme.DUSK, 420), stop.x, stop.y - self._size * 0.3))
        stand(character(chosen.piece, self._size, "cheer"), stop.x, stop.y + 12)
        stand(widgets.POINTER, stop.x, max(100, stop.y - self._size + 8) + 6 * self.timeline.wave(0.7))
        headline = text("host.which_piece" if self._stop is None else "host.where_to", name=chosen.name)
        canvas.draw(*status_bar.status_bar(chosen.piece, self.say(headline), self.say(stop.words)))
        reminder = status_bar.reminder(self, (Button.UP, "hint.choose"), (Button.CONFIRM, "hint.select"))
        canvas.draw(reminder, *status_bar.ACTION.center)
