"""The event's name and logo, small, where play leaves room for them."""

from dataclasses import replace
from functools import partial

from pygame import FRect

from game.arcade.graphics.canvas import RIGHT, Canvas, Placed, Sprite
from game.arcade.graphics.label import Label
from game.arcade.graphics.sprites import Art, Group, Panel, Pill, Row
from game.kiosk.config import Config
from game.kiosk.signs import logo_problem
from game.scenes.board.layout import MARGIN
from game.scenes.kit import theme

_CORNER_WIDTH, _CORNER_HEIGHT = 232, 144
_STYLE = replace(theme.NAME, size=28)


class EventPlates:
    """Each is laid out once, so that the compositor finds it unchanged from frame to frame."""

    def __init__(self, config: Config) -> None:
        self._name = config.spec.event.name
        self._logo = config.logo if config.logo and not logo_problem(config.logo) else None
        self._plates: dict[tuple[float, ...], list[Placed]] = {}

    def __bool__(self) -> bool:
        return bool(self._name or self._logo)

    def draw(self, canvas: Canvas, area: FRect | None) -> None:
        """With no area, it takes the two top corners, which contests leave free."""
        key = (*(area or ()), canvas.scale, canvas.larger_text)
        if key not in self._plates:
            self._plates[key] = self._within(canvas, area) if area else self._in_the_corners(canvas)
        for plate in self._plates[key]:
            canvas.attempt(partial(canvas.draw, *plate))

    def _in_the_corners(self, canvas: Canvas) -> list[Placed]:
        label = partial(Label, style=_STYLE, width=_CORNER_WIDTH - 16, height=_CORNER_HEIGHT - 8)
        parts: list[Sprite] = [Art(self._logo, _CORNER_WIDTH - 28, _CORNER_HEIGHT - 24)] if self._logo else []
        parts += [label(self._name)] * bool(self._name)
        if _is_cut(canvas, parts) and not self._logo:
            words = self._name.split()
            parts = [label(" ".join(half)) for half in (words[: len(words) // 2], words[len(words) // 2 :])]
        if _is_cut(canvas, parts):
            return self._within(canvas, MARGIN)
        corners = ((theme.SAFE_LEFT, (0, 0)), (theme.SAFE_RIGHT, (1, 0)))
        return [
            Placed(_stacked(canvas, [part], _CORNER_WIDTH, _CORNER_HEIGHT), x, theme.SAFE_TOP, anchor)
            for part, (x, anchor) in zip(parts, corners, strict=False)
        ]

    def _within(self, canvas: Canvas, area: FRect) -> list[Placed]:
        """Side by side in a strip, and otherwise one above the other. A name too long for it goes on top."""
        is_a_strip = area.width > 3 * area.height
        width, height = area.width - 24, area.height - (0 if is_a_strip else 16)
        parts: list[Sprite] = []
        if self._logo and is_a_strip:
            parts.append(Art(self._logo, height * (1.8 if self._name else 4), height - 14))
            width -= canvas.measure(parts[0])[0] + 10
        elif self._logo:
            parts.append(Art(self._logo, width, height * (0.35 if self._name else 1)))
            height -= canvas.measure(parts[0])[1]
        parts += [Label(self._name, _STYLE, width, height)] * bool(self._name)
        if _is_cut(canvas, parts) and area != MARGIN:
            return self._within(canvas, MARGIN)
        if not is_a_strip:
            return [Placed(_stacked(canvas, parts, *area.size), *area.center)]
        row = Row((parts[0], 10, parts[1])) if parts[1:] else parts[0]
        return [Placed(Pill(row, _ground(0, area.height), 12), area.right, area.centery, RIGHT)]


def _is_cut(canvas: Canvas, parts: list[Sprite]) -> bool:
    return any(isinstance(part, Label) and part.setting(canvas).cut for part in parts)


def _ground(width: float, height: float) -> Panel:
    return Panel(width, height, theme.NIGHT, theme.VIOLET, 18, 3, shadow=0)


def _stacked(canvas: Canvas, parts: list[Sprite], widest: float, tallest: float) -> Group:
    widths, heights = zip(*map(canvas.measure, parts), strict=True)
    width, height = min(widest, round(max(widths)) + 28), min(tallest, round(sum(heights)) + 20)
    top = (height - sum(heights)) / 2
    placed = (
        Placed(part, width / 2, top + sum(heights[:n]) + heights[n] / 2) for n, part in enumerate(parts)
    )
    return Group(width, height, (Placed(_ground(width, height), width / 2, height / 2), *placed))
