"""The prize, where it stands on the board."""

from collections.abc import Iterator

from game.arcade.graphics.canvas import Canvas, Sprite
from game.arcade.tween import Timeline, Tween, arc, ease_in_out, lerp
from game.packs.pack import Look
from game.scenes.kit.characters import halo
from game.scenes.kit.pictures import picture_or_icon
from game.scenes.race.board.layout import BoardLayout

_LEAP = 220


class PrizeMarker:
    def __init__(
        self, look: Look | None, layout: BoardLayout, square: int | None, tempo: Timeline, clock: Timeline
    ) -> None:
        self._look, self._squares, self._tempo, self._clock = look, layout.squares, tempo, clock
        self._size = round(max(70, layout.usual * (1.6 if look and look.picture else 1.1)))
        self._origin = self._square = square or 0
        self._flight = Tween(tempo, 0)

    def sprites(self) -> Iterator[Sprite]:
        if self._look:
            yield halo("#fff3a0", self._size * 1.6, 0.8)
            yield picture_or_icon(self._look.picture, self._look.icon, self._size)

    def fly_to(self, square: int, seconds: float) -> None:
        self._origin, self._square = self._square, square
        self._flight = Tween(self._tempo, seconds, ease_in_out)

    def where(self) -> tuple[float, float]:
        start, end, part = self._squares[self._origin], self._squares[self._square], self._flight.value
        lift = self._size * 0.22 + (0 if self._tempo.calm else _LEAP * arc(part))
        return lerp(start.x, end.x, part), lerp(start.y, end.y, part) - lift

    def draw(self, canvas: Canvas) -> None:
        if self._look:
            (glow, picture), (x, y) = self.sprites(), self.where()
            canvas.draw(glow, x, y)
            canvas.draw(picture, x, y + 5 * self._clock.wave(1.4))
