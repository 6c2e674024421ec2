"""A die that really turns: a cube, projected afresh for each step of its tumble."""

from collections.abc import Iterator
from dataclasses import dataclass, replace

import pygame

from game.arcade.graphics.canvas import Canvas, Sprite
from game.arcade.graphics.picture import Picture
from game.arcade.graphics.sprites import Drawing, mix
from game.scenes.kit import theme

_TUMBLE_STEPS, _READABLE_STEPS = 24, 4
FULL_SIZE = 310
"""A smaller die is scaled from one of this size."""

_CORNERS = ((-1, -1), (1, 1), (-1, 1), (1, -1))
_PIPS = {
    1: ((0, 0),),
    2: _CORNERS[2:],
    3: ((0, 0), *_CORNERS[2:]),
    4: _CORNERS,
    5: ((0, 0), *_CORNERS),
    6: ((-1, 0), (1, 0), *_CORNERS),
}
_X, _Y, _Z = pygame.Vector3(1, 0, 0), pygame.Vector3(0, 1, 0), pygame.Vector3(0, 0, 1)
_LIGHT = pygame.Vector3(-0.25, -0.45, 0.86)


def tumbling(pips: int, size: float, progress: float) -> "Die":
    """The die on its way to `pips`. All throws share the fast part of the tumble, and so its pictures."""
    unsettled = round((1 - progress) ** 1.6 * _TUMBLE_STEPS)
    return Die(pips if unsettled <= _READABLE_STEPS else 5, size, unsettled)


def every_throw() -> Iterator["Die"]:
    yield from (Die(5, FULL_SIZE, step) for step in range(_READABLE_STEPS + 1, _TUMBLE_STEPS + 1))
    yield from (Die(pips, FULL_SIZE, step) for pips in _PIPS for step in range(_READABLE_STEPS + 1))


@dataclass(frozen=True)
class Die(Sprite):
    pips: int
    size: float
    unsettled: int = 0
    """Steps of the tumble still to go. At 0 it lies with `pips` to the front."""

    @property
    def is_dear(self) -> bool:
        return self.size == FULL_SIZE

    def render(self, canvas: Canvas) -> Picture:
        if self.size != FULL_SIZE:
            share = self.size / FULL_SIZE
            return canvas.picture(replace(self, size=FULL_SIZE)).scaled(share, share, smooth=True)
        top, side = [n for n in (1, 2, 3) if n not in (self.pips, 7 - self.pips)]
        faces = [(self.pips, _Z, _X, _Y), (top, -_Y, _X, _Z), (side, _X, _Z, _Y)]
        faces += [(7 - pips, -normal, across, down) for pips, normal, across, down in faces]
        outlines, sides = [], []
        for pips, *axes in faces:
            normal, across, down = (self._turn(axis) for axis in axes)
            if normal.z > 0.02:
                corners = (normal + across * u + down * v for u, v in ((-1, -1), (1, -1), (1, 1), (-1, 1)))
                outlines.append(" ".join(f"{corner.x * 88:.1f},{corner.y * 88:.1f}" for corner in corners))
                sides.append(_side(pips, normal, across, down))
        body = "".join(
            f'<polygon points="{points}" fill="{color}" stroke="{color}" stroke-width="{width}" '
            'stroke-linejoin="round"/>'
            for color, width in ((theme.INK, 56), ("#c3b2e8", 32))
            for points in outlines
        )
        place = f"translate({self.size / 2} {self.size / 2}) scale({self.size / 370})"
        cube = Drawing(f'<g transform="{place}">{body}{"".join(sides)}</g>', self.size, self.size)
        return Picture.trimmed(cube.render(canvas))

    def _turn(self, axis: pygame.Vector3) -> pygame.Vector3:
        spin = self.unsettled / _TUMBLE_STEPS
        return axis.rotate_x(spin * 540).rotate_y(spin * 360 - 13).rotate_x(-15).rotate_z(spin * 140 - 4)


def _side(pips: int, normal: pygame.Vector3, across: pygame.Vector3, down: pygame.Vector3) -> str:
    color = mix("#b5a2e0", "#fffdf6", min(1.0, max(0.0, normal.dot(_LIGHT)) * 1.2))
    radius, ink = (30, theme.PINK) if pips == 1 else (18, theme.INK)
    dots = "".join(f'<circle cx="{u * 48}" cy="{v * 48}" r="{radius}" fill="{ink}"/>' for u, v in _PIPS[pips])
    matrix = (
        f"{across.x:.3f} {across.y:.3f} {down.x:.3f} {down.y:.3f} {normal.x * 98:.1f} {normal.y * 98:.1f}"
    )
    square = f'<rect x="-90" y="-90" width="180" height="180" rx="30" fill="{color}"/>'
    return f'<g transform="matrix({matrix})">{square}{dots}</g>'
