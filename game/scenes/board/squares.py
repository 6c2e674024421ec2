"""Squares, and the road that joins them."""

import math
from dataclasses import replace
from functools import lru_cache

import pygame

from game.arcade.graphics.canvas import Placed
from game.arcade.graphics.label import Label
from game.arcade.graphics.sprites import Drawing, Emoji, Group, Pill, mix
from game.packs.pack import Look
from game.scenes.board.layout import Spot
from game.scenes.kit import theme
from game.scenes.kit.pictures import picture_or_icon

_ROOM_FOR_WORDS, _ROOM_FOR_BOTH = 36, 64
"""The least height of a square that shows a number, and of one with an icon above its caption."""


@lru_cache(maxsize=256)
def square_sprite(look: Look, number: int | None, width: float, height: float) -> Group:
    """A thick counter in the kind's colour, with its icon, or else its caption or its number."""
    x, rx, depth = width / 2, width / 2 - 2, height * 0.11
    ry = (height - depth) / 2 - 2
    y = ry + 2
    outline = f'stroke="{theme.INK}" stroke-width="{min(4, height / 14):.1f}"'
    side = mix(look.color, theme.INK, 0.4)
    disc = (
        f'<radialGradient id="g" gradientUnits="userSpaceOnUse" cx="{x}" cy="{y * 0.6}" r="{rx * 1.2}">'
        f'<stop offset="0" stop-color="{mix(look.color, "white", 0.22)}"/>'
        f'<stop offset="1" stop-color="{look.color}"/></radialGradient>'
        f'<ellipse cx="{x}" cy="{y + depth}" rx="{rx}" ry="{ry}" fill="{side}" {outline}/>'
        f'<ellipse cx="{x}" cy="{y}" rx="{rx}" ry="{ry}" fill="url(#g)" {outline}/>'
        f'<ellipse cx="{x}" cy="{y}" rx="{rx - 5}" ry="{ry - 5}" fill="none" '
        'stroke="#fff" stroke-width="3" opacity=".5"/>'
    )
    parts = [Placed(Drawing(disc, width, height), x, height / 2)]
    pictured = look.icon or look.picture
    if pictured and look.caption and height >= _ROOM_FOR_BOTH:
        caption = Label(
            look.caption, replace(theme.SMALL, size=max(theme.SMALLEST_TEXT, round(height * 0.27))), height=1
        )
        parts.append(Placed(picture_or_icon(look.picture, look.icon, height * 0.5), x, y * 0.76))
        parts.append(
            Placed(Pill(caption, replace(theme.chip(height * 0.1 + 22), shadow=0), 3), x, height * 0.82)
        )
    elif look.picture:
        parts.append(Placed(picture_or_icon(look.picture, "", height * 0.92), x, y * 0.9))
    elif look.icon:
        parts.append(Placed(Emoji(look.icon, height * 0.62), x, y))
    elif height >= _ROOM_FOR_WORDS:
        size = max(min(30, round(height * 0.56)), round(height * 0.46))
        smallest = min(size, round(width * 0.36))
        style = replace(theme.HEADING, size=size, smallest=smallest, color=theme.ink_for(look.color))
        parts.append(
            Placed(
                Label(
                    look.caption or ("" if number is None else str(number)), style, width * 0.9, height * 0.6
                ),
                x,
                y,
            )
        )
    return Group(width, height, tuple(parts))


def ribbon(squares: tuple[Spot, ...], width: float, color: str) -> str:
    """A ribbon through the squares, as a Catmull-Rom spline, so that it follows any that are moved."""
    points = [pygame.Vector2(spot.x, spot.y) for spot in (squares[0], *squares, squares[-1])]
    path = f"M{points[0].x} {points[0].y}"
    for before, start, end, beyond in zip(points, points[1:], points[2:], points[3:], strict=False):
        controls = (start + (end - before) / 6, end - (beyond - start) / 6, end)
        path += "C" + " ".join(f"{point.x:.1f} {point.y:.1f}" for point in controls)
    strokes = ((theme.INK, width + 14), (mix(color, "white", 0.35), width + 7), (color, width))
    return "".join(
        f'<path d="{path}" fill="none" stroke="{paint}" stroke-width="{thickness}" stroke-linecap="round" '
        'stroke-linejoin="round"/>'
        for paint, thickness in strokes
    )


def pointer(start: Spot, end: Spot, size: float) -> Placed:
    share = start.width / (start.width + end.width)
    angle = round(math.degrees(math.atan2(end.y - start.y, end.x - start.x)))
    place = f"translate({size / 2} {size / 2}) rotate({angle}) scale({size})"
    shape = (
        f'<path d="M-.2-.3 .26 0-.2.3Z" transform="{place}" '
        f'fill="{theme.CREAM}" stroke="{theme.INK}" stroke-width=".08" stroke-linejoin="round"/>'
    )
    x, y = start.x + (end.x - start.x) * share, start.y + (end.y - start.y) * share
    return Placed(Drawing(shape, size, size), x, y)
