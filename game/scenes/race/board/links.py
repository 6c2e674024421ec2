"""Ladders, snakes and arrows, from a square to the one that it jumps to."""

import math
from collections.abc import Sequence

from pygame import Vector2

from game.arcade.graphics.canvas import TOP_LEFT, Placed
from game.arcade.graphics.sprites import Drawing, mix
from game.scenes.board.layout import Spot
from game.scenes.kit import theme

_SKINS = ("#3fb950", "#f2600c", "#a878ff", "#2fd6c3", "#ff4f93")
_WOOD = "#e8a33d"
_POINTS = 28


def course(link: str, start: Spot, end: Spot) -> list[Vector2]:
    """The line that it follows, and that a piece follows along it."""
    first, last = Vector2(start[:2]), Vector2(end[:2])
    length = first.distance_to(last)
    aside = (last - first).rotate(90) / max(1, length)
    bends = {"snake": max(2, round(length / 130)), "arrow": 1}.get(link, 0)
    sway = min(length * 0.16, start.width * (0.3 if link == "snake" else 0.6))
    return [
        first.lerp(last, n / _POINTS) + aside * sway * math.sin(n / _POINTS * bends * math.pi)
        for n in range(_POINTS + 1)
    ]


def link_sprite(link: str, start: Spot, end: Spot, number: int, rim: float) -> Placed | None:
    """It stops `rim` of their height from the squares' middles. Between neighbours there may be no room."""
    points = [
        point
        for point in course(link, start, end)
        if all(point.distance_to(spot[:2]) > spot.height * rim for spot in (start, end))
    ]
    if len(points) < 3:
        return None
    width = min(start.width, 90) * 0.2
    corner = Vector2(min(p.x for p in points), min(p.y for p in points)) - (width * 2, width * 2)
    points = [point - corner for point in points]
    size = (max(p.x for p in points) + width * 2, max(p.y for p in points) + width * 2)
    if link == "snake":
        body = _snake(points, width, _SKINS[number % len(_SKINS)])
    else:
        body = (_ladder if link == "ladder" else _arrow)(points, width)
    return Placed(Drawing(body, *size), corner.x, corner.y, TOP_LEFT)


def _path(points: Sequence[Vector2]) -> str:
    return "M" + "L".join(f"{point.x:.1f} {point.y:.1f}" for point in points)


def _stroked(path: str, color: str, width: float) -> str:
    return "".join(
        f'<path d="{path}" fill="none" stroke="{paint}" stroke-width="{thickness:.1f}" '
        'stroke-linecap="round" stroke-linejoin="round"/>'
        for paint, thickness in ((theme.INK, width + 5), (color, width))
    )


def _at(point: Vector2, towards: Vector2, scale: float, shapes: str) -> str:
    angle = math.degrees(math.atan2(towards.y, towards.x))
    place = f"translate({point.x:.1f} {point.y:.1f}) rotate({angle:.0f}) scale({scale:.1f})"
    return f'<g transform="{place}">{shapes}</g>'


def _ladder(points: Sequence[Vector2], width: float) -> str:
    foot, top = points[0], points[-1]
    aside = (top - foot).normalize().rotate(90) * width * 0.9
    count = max(2, round(foot.distance_to(top) / (width * 1.7)))
    steps = (foot.lerp(top, (n + 0.5) / count) for n in range(count))
    rungs = "".join(_path((step - aside, step + aside)) for step in steps)
    rails = "".join(_path((foot + side, top + side)) for side in (aside, -aside))
    return _stroked(rungs, mix(_WOOD, "white", 0.4), width * 0.3) + _stroked(rails, _WOOD, width * 0.4)


def _snake(points: Sequence[Vector2], width: float, skin: str) -> str:
    left, right = [], []
    for n, point in enumerate(points):
        along = points[min(n + 1, len(points) - 1)] - points[max(n - 1, 0)]
        aside = along.normalize().rotate(90) * width * 0.6 * min(1, 2.6 * (1.02 - n / (len(points) - 1)))
        left.append(point + aside)
        right.append(point - aside)
    body = f'<path d="{_path(left + right[::-1])}Z" fill="{skin}" {theme.svg_outline(3)}/>'
    spots = "".join(
        f'<circle cx="{point.x:.1f}" cy="{point.y:.1f}" r="{width * 0.24:.1f}" fill="{theme.CREAM}"/>'
        for point in points[2 : len(points) * 3 // 4 : 2]
    )
    eyes = "".join(
        f'<circle cx=".15" cy="{y}" r=".36" fill="white" {theme.svg_outline(0.1)}/>'
        f'<circle cx=".24" cy="{y}" r=".17" fill="{theme.INK}"/>'
        for y in (-0.42, 0.42)
    )
    head = (
        '<path d="M1 0H1.5L1.8-.2M1.5 0 1.8.2" fill="none" stroke="#e0344b" stroke-width=".16"/>'
        f'<ellipse rx="1.15" ry=".9" fill="{skin}" {theme.svg_outline(0.17)}/>{eyes}'
    )
    return body + spots + _at(points[1], points[0] - points[1], width, head)


def _arrow(points: Sequence[Vector2], width: float) -> str:
    tip = f'<path d="M-1.1-1 .7 0-1.1 1Z" fill="{theme.GOLD}" {theme.svg_outline(0.18)}/>'
    shaft = _stroked(_path(points[:-1]), theme.GOLD, width * 0.55)
    return shaft + _at(points[-1], points[-1] - points[-2], width, tip)
