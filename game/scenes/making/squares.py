"""Lets somebody click the squares of a race on their own picture."""

import math
from collections.abc import Callable, Iterator, Sequence
from functools import partial

import pygame

from game.arcade.graphics.canvas import Canvas, Placed
from game.arcade.graphics.label import Label
from game.arcade.graphics.sprites import Panel
from game.arcade.input.buttons import DIRECTIONS, Button, Input, Point, Press, Release
from game.making.game_file import CARD_SQUARES
from game.making.length import PLAYERS, likely_minutes
from game.making.track import FEWEST_SQUARES, MOST_SQUARES, Place, deal, square_size, winding_path
from game.scenes.board.layout import ROSTER, STAGE
from game.scenes.kit import theme
from game.scenes.kit.console import Console
from game.scenes.kit.hints import Hint
from game.scenes.kit.menu import Item
from game.scenes.kit.pictures import OwnPicture
from game.scenes.making.draft import Draft
from game.scenes.making.errands import Latest, problems_of
from game.scenes.making.markers import CROSS_HAIRS, FOOTPRINT, marker
from game.scenes.making.screen import MakerScreen, choice, over_the_stage, side_area

_ROOM = pygame.FRect(STAGE.left + 8, 134, STAGE.width - 16, 826)
_STRIDE, _BETWEEN_FOOTPRINTS, _MOST_FOOTPRINTS, _SIZE_STEP = 28, 22, 6, 8


def _advice_at(count: int) -> str:
    if count < FEWEST_SQUARES:
        return "more" if count else "first"
    return "enough" if count < MOST_SQUARES else "full"


class SquaresScreen(MakerScreen):
    hints = (
        Hint(Button.UP, "making.path.move"),
        Hint(Button.CONFIRM, "making.path.put"),
        Hint(Button.BACK, "making.path.undo"),
        Hint(Button.PAUSE, "hint.back"),
    )

    def __init__(
        self, console: Console, draft: Draft, onward: Callable[[], None], leave: Callable[[], None]
    ) -> None:
        super().__init__(console, leave)
        assert draft.recipe.board
        self._draft, self._onward, self._photo = draft, onward, draft.recipe.board
        self.area = pygame.FRect((0, 0), self._photo.size).fit(_ROOM)
        """Of the picture, on screen."""
        self._zoom = self.area.width / self._photo.size[0]
        self._earlier: list[tuple[Place, ...]] = []
        self._held: int | None = None
        """The square that follows the cursor."""
        self._cursor = pygame.Vector2(self.area.center)
        self._grip = pygame.Vector2()
        self._on_the_picture, self._by_keys = True, False
        self._lengths = Latest[object, int](lambda _: likely_minutes(draft.recipe))
        self._minutes: int | None = None
        self._is_reckoning = False

    @property
    def _squares(self) -> tuple[Place, ...]:
        return self._draft.recipe.squares

    @property
    def _size(self) -> float:
        """Of a square on screen. It changes in steps, since each new size draws them all again."""
        size = square_size(self._squares, self._photo.size) * self._zoom
        return max(4, round(size / _SIZE_STEP)) * _SIZE_STEP

    @property
    def is_busy(self) -> bool:
        return self._is_reckoning

    def prepare(self, canvas: Canvas) -> Iterator[None]:
        yield from super().prepare(canvas)
        yield from canvas.prepare((CROSS_HAIRS, FOOTPRINT))

    def step(self, seconds: float) -> None:
        super().step(seconds)
        count, before = len(self._squares), self._minutes
        self._is_reckoning = count >= FEWEST_SQUARES
        if count < FEWEST_SQUARES:
            self._minutes = None
        elif length := self._lengths.result_for((count, self._draft.recipe.deck)):
            self._is_reckoning = False
            # With too few squares left by the time that it looked, it has found a mistake.
            self._minutes = None if problems_of(length) else length.result()
        if self._minutes != before:
            self.refresh()

    def refresh(self, focus: str | None = None) -> None:
        # Another picture takes this one's place only while no clicks would be lost with it.
        self.purpose = None if self._squares else "board"
        super().refresh(focus)
        if self._on_the_picture:
            self.menu.focus = None

    def build(self) -> tuple[Sequence[Placed], Sequence[Item]]:
        say, count, recipe = self.say, len(self._squares), self._draft.recipe
        if self._minutes:
            length = say("making.path.length", minutes=self._minutes, players=PLAYERS)
        else:
            length = say("making.path.length_from", count=FEWEST_SQUARES) if count < FEWEST_SQUARES else "…"
        fixed = [
            Placed(Panel(*self.area.inflate(16, 16).size, theme.CREAM, theme.INK, 12), *self.area.center),
            Placed(OwnPicture(self._photo.preview, *self.area.size), *self.area.center),
            over_the_stage("👆 " + say(f"making.path.{_advice_at(count)}", count=FEWEST_SQUARES - count)),
            Placed(theme.sheet(ROSTER.width, 230, 28), ROSTER.centerx, 240),
            Placed(Label(say("making.path.squares", count=count), theme.HEADING, 310), ROSTER.centerx, 178),
            Placed(Label(f"⏱️ {length}", theme.SMALL, 310, 120), ROSTER.centerx, 274),
        ]
        road = partial(self._draft.change, road=not recipe.road)
        lines: Sequence[tuple[str, str, str, Callable[[], None]]] = (
            ("undo", "undo", "↩️", self._undo),
            ("clear", "clear", "🧹", partial(self._change_to, ())),
            ("lay", "lay", "🪄", partial(self._change_to, winding_path(self._photo.size))),
            ("road", "road" if recipe.road else "no_road", "🛣️" if recipe.road else "🚫", road),
        )
        items = [
            choice(id, say(f"making.path.{key}"), side_area(430 + 92 * n), choose, icon, False)
            for n, (id, key, icon, choose) in enumerate(lines)
        ]
        if count >= FEWEST_SQUARES:
            items.insert(0, self.next_button(self._onward, side_area(900, 120)))
        return fixed, items

    def handle(self, event: Input) -> None:
        if isinstance(event, Release):
            self._held = None
        elif isinstance(event, Point) and (
            self._held is not None or self.area.collidepoint(event.x, event.y)
        ):
            self._on_the_picture, self._by_keys, self.menu.focus = True, False, None
            self._move_cursor(pygame.Vector2(event.x, event.y))
            # A double click on the file's name must not put down the start.
            if event.clicked and not self.is_an_echo(event):
                self._held = self._take_up_or_put()
        elif (
            isinstance(event, Press)
            and self._on_the_picture
            and event.button in (Button.CONFIRM, *DIRECTIONS)
        ):
            self._steer(event.button)
        elif event == Press(Button.RIGHT, self.console.controls.last_device):
            self._on_the_picture, self._by_keys, self.menu.focus = True, True, None
        else:
            self._on_the_picture &= not isinstance(event, Point)
            super().handle(event)

    def _steer(self, button: Button) -> None:
        self._by_keys = True
        if button is Button.CONFIRM:
            count, was_holding = len(self._squares), self._held is not None
            self._held = None if was_holding else self._take_up_or_put()
            if len(self._squares) > count:
                self._held = None
        elif button is Button.LEFT and self._cursor.x <= self.area.left and self._held is None:
            self._on_the_picture = False
            self.refresh()
        else:
            self._move_cursor(self._cursor + pygame.Vector2(DIRECTIONS[button]) * _STRIDE)

    def press(self, button: Button) -> None:
        if button is Button.BACK and (self._earlier or self._squares):
            self.console.audio.play("back")
            self._undo()
        else:
            super().press(button)

    def _move_cursor(self, to: pygame.Vector2) -> None:
        self._cursor = self._within(to)
        if self._held is not None:
            squares = list(self._squares)
            squares[self._held] = self._place_at(self._within(to + self._grip))
            self._draft.change(squares=tuple(squares))

    def _within(self, point: pygame.Vector2) -> pygame.Vector2:
        area = self.area
        return pygame.Vector2(
            pygame.math.clamp(point.x, area.left, area.right),
            pygame.math.clamp(point.y, area.top, area.bottom),
        )

    def _place_at(self, point: pygame.Vector2) -> Place:
        x, y = (point - self.area.topleft) / self._zoom
        return x, y

    def _on_screen(self, place: Place) -> pygame.Vector2:
        return pygame.Vector2(place) * self._zoom + self.area.topleft

    def _take_up_or_put(self) -> int | None:
        """The square under the cursor, which is a new one if there was none."""
        squares = self._squares
        distances = [self._cursor.distance_to(self._on_screen(one)) for one in squares]
        # The first is drawn large, before the next has shown how far apart they are to be.
        if min(distances, default=math.inf) < (self._size / 2 if squares[1:] else _STRIDE):
            self.console.audio.play("move")
            self._earlier.append(squares)
            self._grip = self._on_screen(squares[distances.index(min(distances))]) - self._cursor
            return distances.index(min(distances))
        if len(squares) == MOST_SQUARES:
            self.console.audio.play("deny")
            return None
        self.console.audio.play("type")
        self._grip = pygame.Vector2()
        self._change_to((*squares, self._place_at(self._cursor)))
        return len(squares)

    def _change_to(self, squares: tuple[Place, ...]) -> None:
        self._earlier.append(self._squares)
        self._draft.change(squares=squares)
        self.refresh()

    def _undo(self) -> None:
        now, self._held = self._squares, None
        while self._earlier and self._earlier[-1] == now:  # One was taken up and put back.
            self._earlier.pop()
        self._draft.change(squares=self._earlier.pop() if self._earlier else now[:-1])

    def draw_between(self, canvas: Canvas) -> None:
        recipe, size = self._draft.recipe, self._size
        points = [self._on_screen(place) for place in recipe.squares]
        for start, end in zip(points, points[1:] if recipe.road else (), strict=False):
            steps = min(_MOST_FOOTPRINTS, int(start.distance_to(end) / _BETWEEN_FOOTPRINTS)) + 1
            for n in range(1, steps):
                canvas.draw(FOOTPRINT, *start.lerp(end, n / steps))
        kinds = deal(len(points) + (len(points) < FEWEST_SQUARES), CARD_SQUARES.get(recipe.kind))
        for number, (point, kind) in enumerate(zip(points, kinds, strict=False)):
            face = marker(kind, number, size, held=number == self._held)
            if not canvas.attempt(partial(canvas.draw, face, *point)):
                canvas.draw(FOOTPRINT, *point)
        if self._on_the_picture and self._by_keys:
            canvas.draw(CROSS_HAIRS, *self._cursor)
