"""The playing pieces as pictures."""

from dataclasses import dataclass
from functools import cache
from typing import Literal
from xml.etree import ElementTree

import pygame

from game import data
from game.arcade.graphics.canvas import BOTTOM, Canvas, Sprite
from game.arcade.graphics.sprites import Drawing, rasterise
from game.arcade.tween import Timeline

Pose = Literal["idle", "blink", "cheer", "sulk"]
_BLINK_EVERY, _BLINK_FOR = 3.7, 0.14


@dataclass(frozen=True)
class Character(Sprite):
    piece: str
    size: float
    pose: Pose = "idle"

    def render(self, canvas: Canvas) -> pygame.Surface:
        return rasterise(_posed(self.piece, self.pose), self.size * canvas.scale, self.size * canvas.scale)


@cache
def _posed(piece: str, pose: Pose) -> str:
    """One file holds every pose, as groups marked with `data-pose`."""
    ElementTree.register_namespace("", "http://www.w3.org/2000/svg")
    root = ElementTree.parse(data.ASSETS / "characters" / f"{piece}.svg").getroot()
    root[:] = [part for part in root if pose in part.get("data-pose", pose).split()]
    for part in root:
        part.attrib.pop("display", None)
    return ElementTree.tostring(root, encoding="unicode")


@cache
def ground_shadow(width: int) -> Drawing:
    rx, ry = width / 2, width / 6
    return Drawing(
        f'<ellipse cx="{rx}" cy="{ry}" rx="{rx}" ry="{ry}" fill="#080318" opacity=".4"/>', 2 * rx, 2 * ry
    )


def halo(color: str, size: float, opacity: float) -> Drawing:
    radius = size / 2
    return Drawing(
        f'<radialGradient id="g" gradientUnits="userSpaceOnUse" cx="{radius}" cy="{radius}" r="{radius}">'
        f'<stop offset=".45" stop-color="{color}" stop-opacity="{opacity}"/>'
        f'<stop offset="1" stop-color="{color}" stop-opacity="0"/></radialGradient>'
        f'<circle cx="{radius}" cy="{radius}" r="{radius}" fill="url(#g)"/>',
        size,
        size,
    )


def draw_alive(
    canvas: Canvas, timeline: Timeline, piece: str, size: float, x: float, y: float, pose: Pose = "idle"
) -> None:
    """A character standing at (x, y) that blinks, sways, or jumps for joy."""
    phase = sum(piece.encode()) * 0.37 + size * 0.01
    canvas.draw(ground_shadow(round(size * 0.7)), x, y - size * 0.04)
    if pose == "idle" and (timeline.now + phase) % _BLINK_EVERY < _BLINK_FOR:
        pose = "blink"
    lift = (
        abs(timeline.wave(0.9, phase)) * 0.14 if pose == "cheer" else (1 + timeline.wave(1.6, phase)) * 0.012
    )
    canvas.draw(Character(piece, size, pose), x, y - size * lift, BOTTOM)
