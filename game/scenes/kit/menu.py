"""Things to choose between, anywhere on the screen, by directions or by pointer."""

from collections.abc import Callable, Sequence
from dataclasses import dataclass

import pygame

from game.arcade.audio import Audio
from game.arcade.graphics.canvas import Canvas, Sprite
from game.arcade.input.buttons import DIRECTIONS, Button, Input, Point, Press
from game.arcade.tween import Timeline, Tween, arc


@dataclass(frozen=True)
class Item:
    id: str
    area: pygame.FRect
    normal: Sprite
    focused: Sprite
    choose: Callable[[], None]
    adjust: Callable[[int], None] | None = None
    """Takes over left and right, as -1 and +1."""
    previous_until: float = 0
    """A click left of this, on an item that adjusts, counts as left."""


class Menu:
    def __init__(self, audio: Audio, timeline: Timeline) -> None:
        self._audio = audio
        self._timeline = timeline
        self.items: Sequence[Item] = ()
        self.focus: Item | None = None
        self._hop = Tween(timeline, 0)
        self._ahead: list[Sprite] = []

    def offer(self, items: Sequence[Item], focus: str | None = None) -> None:
        """Replaces the items. Unless told otherwise, the focus keeps its id, or else goes to the first."""
        wanted = focus or (self.focus and self.focus.id)
        self.items, self._ahead = items, [item.focused for item in items]
        self.focus = next((item for item in items if item.id == wanted), items[0] if items else None)

    def chooses(self, event: Input) -> bool:
        """Whether handling this would choose an item."""
        if isinstance(event, Point):
            return event.clicked and self._item_at(event) is not None
        return isinstance(event, Press) and event.button is Button.CONFIRM and self.focus is not None

    def handle(self, event: Input) -> None:
        if isinstance(event, Point):
            self._move_to(self._item_at(event))
        if self.focus is None:
            return
        if self.chooses(event):
            self._audio.play("confirm")
            if isinstance(event, Point) and self.focus.adjust and event.x < self.focus.previous_until:
                self.focus.adjust(-1)
            else:
                self.focus.choose()
        elif isinstance(event, Press) and event.button in DIRECTIONS:
            across, down = DIRECTIONS[event.button]
            if across and self.focus.adjust:
                self._audio.play("move")
                self.focus.adjust(across)
            else:
                self._move_to(self.neighbour(self.focus, across, down))

    def draw(self, canvas: Canvas, ready: bool = True) -> None:
        for item in self.items:
            if item is not self.focus:
                canvas.draw(item.normal, *item.area.center)
        if self.focus:
            x, y = self.focus.area.center
            canvas.draw(self.focus.focused, x, y - self.bob, alpha=1 if ready else 0.6)
        if self._hop.finished:  # The frame of a press has enough to do.
            canvas.work_ahead(self._ahead)

    @property
    def bob(self) -> float:
        """How far the item in focus is lifted."""
        return 2 + 2 * self._timeline.wave(1.1) + (0 if self._timeline.calm else 9 * arc(self._hop.value))

    def _item_at(self, point: Point) -> Item | None:
        return next((item for item in self.items if item.area.collidepoint(point.x, point.y)), None)

    def _move_to(self, item: Item | None) -> None:
        if item and item is not self.focus:
            self.focus, self._hop = item, Tween(self._timeline, 0.16)
            self._audio.play("move")

    def neighbour(self, origin: Item, across: int, down: int) -> Item | None:
        """The nearest item that way. Past the edge, the focus wraps round."""

        def ahead(item: Item) -> float:
            return (item.area.centerx - origin.area.centerx) * across + (
                item.area.centery - origin.area.centery
            ) * down

        def aside(item: Item) -> float:
            one, other = item.area, origin.area
            return abs(one.centery - other.centery) if across else abs(one.centerx - other.centerx)

        def reach(item: Item) -> float:
            return (
                item.area.width + origin.area.width if across else item.area.height + origin.area.height
            ) / 4

        others = [item for item in self.items if abs(ahead(item)) > reach(item)]
        if across:
            others = [item for item in others if aside(item) < (item.area.height + origin.area.height) / 2]
        beyond = [item for item in others if ahead(item) > 0]
        # Up and down visit every row, however far aside its items lie.
        return min(beyond or others, key=lambda item: ahead(item) + aside(item) * 0.1, default=None)
