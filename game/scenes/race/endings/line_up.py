"""Everybody on a stage, side by side, each under a stack of what they have won."""

import math
from collections.abc import Iterator
from dataclasses import replace
from functools import lru_cache

from game.arcade.graphics.canvas import BOTTOM, Canvas, Placed, Sprite
from game.arcade.graphics.label import Label
from game.arcade.graphics.sprites import Drawing, Pill
from game.arcade.tween import Timeline, Tween, ease_out, overshoot
from game.packs.pack import Look
from game.rules.race.standing import RaceStanding, Token
from game.scenes.kit import theme
from game.scenes.kit.characters import character, draw_alive, halo
from game.scenes.kit.console import Screen
from game.scenes.kit.pictures import picture_or_icon
from game.scenes.race.endings.count import Count

FLOOR_Y = 790
_WIDTH, _STRIPES = 1760, 22
_ROOM, _WIDEST_PITCH = 1540, 380
_CEILING, _TALLY_HEIGHT = 290, 56
_ON_ONE_LINE = 5
"""With more tokens than this, their names take turns on two lines."""


def _platform() -> Drawing:
    """Boards, and a striped skirt with a row of bulbs."""
    width, each, line = _WIDTH, (_WIDTH - 16) / _STRIPES, theme.svg_outline(6)
    stripes = (
        f'<path d="M{8 + n * each} 84h{each}v136a{each / 2} 22 0 0 1 {-each} 0Z" '
        f'fill="{(theme.BERRY, "#d9366f")[n % 2]}" {theme.svg_outline(4)}/>'
        for n in range(_STRIPES)
    )
    planks = (f"M{70 + (width - 140) * n / 16} 8L{8 + (width - 16) * n / 16} 76" for n in range(1, 16))
    bulbs = (
        f'<circle cx="{8 + (n + 0.5) * each}" cy="84" r="8" fill="#fffbe0" {theme.svg_outline(3)}/>'
        for n in range(_STRIPES)
    )
    return Drawing(
        f'{"".join(stripes)}<path d="M70 6H{width - 70}L{width - 8} 76H8Z" fill="#d99a52" {line}/>'
        f'<path d="{"".join(planks)}" stroke="#a96a30" stroke-width="3"/>'
        f'<rect x="3" y="70" width="{width - 6}" height="28" rx="14" fill="{theme.GOLD}" {line}/>'
        + "".join(bulbs),
        width,
        248,
    )


PLATFORM = Placed(_platform(), theme.MIDDLE, FLOOR_Y - 50, (0.5, 0))


@lru_cache(maxsize=128)
def _tally(count: int, icon: str, width: float, is_in: bool) -> Pill:
    style = replace(theme.HEADING, smallest=theme.SMALLEST_TEXT)
    label = Label(f"{count} {icon}".strip(), theme.inked(style) if is_in else style, width - 24, 52)
    return Pill(label, theme.chip(_TALLY_HEIGHT, 70, theme.CREAM if is_in else theme.NIGHT), 10)


class Contender:
    """One token's place on the stage. The ceremony tells it what is being counted, and how far."""

    def __init__(self, timeline: Timeline, standing: RaceStanding, token: Token) -> None:
        self._timeline, self._standing, self.token = timeline, standing, token
        count, self._index = len(standing.tokens), standing.tokens.index(token)
        self._pitch = min(_WIDEST_PITCH, _ROOM / count)
        self._size = round(min(220, self._pitch * 0.98))
        self._pin_size = min(136, self._size * 0.75)
        self.x = theme.MIDDLE + (self._index - (count - 1) / 2) * self._pitch
        self.is_in, self.has_won = True, False
        self._count: Count | None = None
        self._first: Count | None = None
        """Once a tie has put it by. Its figure stays in view."""
        self._called = 0
        self._pinning = self._leaving = Tween(timeline, 0)

    def begin(self, count: Count) -> None:
        self._first = self._first or self._count
        self._count, self._called = count if self.is_in else None, 0

    def hear(self, number: int) -> None:
        """Whoever has fewer than that is out."""
        if self._count and self.is_in:
            has = self._count.measure.of(self.token.id)
            if has > self._called:
                self._pinning = Tween(self._timeline, 0.25, overshoot)
            if has < number:
                self.is_in, self._leaving = False, Tween(self._timeline, 0.3, ease_out)
            self._called = number

    def name_tag(self, screen: Screen) -> Placed:
        standing = self._standing
        lines = 1 + (len(standing.tokens) > _ON_ONE_LINE)
        tall = any(token.partners for token in standing.tokens)
        name = screen.say("option.name", name=standing.name_of(self.token))
        height = 72 if tall or lines == 1 else 54
        style = replace(theme.NAME, size=42 if lines == 1 else 30)
        label = Label(name, style, min(360, self._pitch * lines) - 40, height - 6)
        plate = replace(theme.chip(height), radius=24, shadow=0)
        down = 106 if lines == 1 else (80, 150)[self._index % 2] + 6 * tall * (self._index % 2)
        return Placed(Pill(label, plate, 14), self.x, FLOOR_Y + down)

    def _pin(self, look: Look) -> Sprite:
        return picture_or_icon(look.picture, look.icon, self._pin_size * (1 if look.picture else 0.72))

    def _tally(self, count: Count, called: int, is_in: bool) -> Pill:
        return _tally(min(called, count.measure.of(self.token.id)), count.measure.icon, self._pitch, is_in)

    def sprites(self, count: Count) -> Iterator[Sprite]:
        yield from map(self._pin, count.measure.parts)
        yield from (self._tally(count, number, True) for number in (0, *count.calls, count.top))
        yield self._tally(count, count.top, False)
        yield halo("#ffe98a", self._size * 2, 0.8)

    def draw(self, canvas: Canvas) -> None:
        timeline, size, x = self._timeline, self._size, self.x
        if self.has_won:
            canvas.draw(halo("#ffe98a", size * 2, 0.8), x, FLOOR_Y - size / 2)
        for side, seat in zip((1, -1), self.token.partners, strict=False):
            mate = character(self._standing.people[seat].piece, round(size * 0.5))
            canvas.draw(mate, x + side * min(size * 0.52, self._pitch * 0.3), FLOOR_Y - 22, BOTTOM)
        if self.is_in:
            draw_alive(
                canvas, timeline, self.token.piece, size, x, FLOOR_Y, "cheer" if self.has_won else "idle"
            )
        else:
            gone = 1 if timeline.calm else self._leaving.value
            piece = character(self.token.piece, size, "sulk")
            canvas.draw(piece, x, FLOOR_Y - 16 * gone, BOTTOM, zoom=1 - 0.25 * gone)
        self._draw_stack(canvas, FLOOR_Y - size * 1.08)

    def _draw_stack(self, canvas: Canvas, y: float) -> None:
        if self._first:
            canvas.draw(self._tally(self._first, self._first.top, self.is_in), self.x, y, BOTTOM)
            y -= _TALLY_HEIGHT + 4
        if (count := self._count) is None:
            return
        pins = [self._pin(look) for look in count.pins(self.token.id, self._called)]
        side, room = self._pin_size * 0.8, y - _CEILING
        # Side by side where there is room, so that they can be counted.
        highest = len(count.pins(count.leaders[0], count.top))
        columns = max(1, min(int(self._pitch / side), math.ceil(highest * side / room)))
        rise = min(side, (room - side) / max(1, math.ceil(highest / columns) - 1))
        for number, pin in enumerate(pins):
            row, column = divmod(number, columns)
            across = (column - (min(columns, len(pins) - row * columns) - 1) / 2) * side
            zoom = self._pinning.value if number == len(pins) - 1 and not self._timeline.calm else 1
            canvas.draw(pin, self.x + across, y - row * rise - side / 2, zoom=zoom)
        top = y - (side + 8 + (len(pins) - 1) // columns * rise if pins else 0)
        canvas.draw(self._tally(count, self._called, self.is_in), self.x, top, BOTTOM)
