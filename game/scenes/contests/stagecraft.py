"""Small things that several sights draw: tinted props, a player's figure, and a scatter of confetti."""

import math
from collections.abc import Iterator, Sequence
from dataclasses import dataclass, replace
from functools import cache, lru_cache

import pygame

from game.arcade.graphics.canvas import BOTTOM, Canvas, Sprite
from game.arcade.graphics.label import Label
from game.arcade.graphics.sprites import Panel, Pill, rasterise
from game.scenes.contests.sight import RING, Lane
from game.scenes.contests.tent import ART
from game.scenes.kit import theme
from game.scenes.kit.characters import POSES, Pose, character, ground_shadow
from game.scenes.kit.particles import Kinds

HELD_BACK = 0.25
"""A harsh verdict waits this long, in case a phone's press is on its way."""
_QUICK = 250
"""A prop that is larger takes more than a frame can spare to rasterise."""
_ROOMY = 240
"""A lane that is wider has larger tags."""
_GOLDEN = 0.618
"""Its multiples spread evenly, and look random."""


@cache
def _markup(name: str) -> str:
    return (ART / f"{name}.svg").read_text(encoding="utf-8")


@dataclass(frozen=True)
class _Prop(Sprite):
    name: str
    size: int
    """Of its longer side."""
    color: str = theme.CREAM

    @property
    def is_dear(self) -> bool:
        return self.size > _QUICK

    def render(self, canvas: Canvas) -> pygame.Surface:
        side = self.size * canvas.scale
        return rasterise(_markup(self.name).replace("currentColor", self.color), side, side)


prop = lru_cache(maxsize=1024)(_Prop)


def in_a_crowd(lanes: Sequence[Lane]) -> bool:
    return lanes[0].y != lanes[-1].y


def stage_above(lanes: Sequence[Lane], clearance: float = 0) -> pygame.FRect:
    """Between the heading and the players' heads, which keep some `clearance` unless they are a crowd."""
    bottom = lanes[0].y - lanes[0].size - (0 if in_a_crowd(lanes) else clearance)
    return pygame.FRect(RING.left, RING.top, RING.width, bottom - RING.top)


def every_pose(lanes: Sequence[Lane]) -> Iterator[Sprite]:
    return (character(lane.piece, lane.size, pose) for lane in lanes for pose in POSES)


def draw_player(canvas: Canvas, lane: Lane, pose: Pose, lift: float = 0) -> None:
    canvas.draw(ground_shadow(round(lane.size * 0.7)), lane.x, lane.y - lane.size * 0.04)
    canvas.draw(character(lane.piece, lane.size, pose), lane.x, lane.y - lift, BOTTOM)


@lru_cache(maxsize=256)
def tag(words: str, room: float, color: str = theme.CREAM) -> Pill:
    """A word or a figure, no wider than a lane."""
    is_roomy = room > _ROOMY
    style = replace(theme.NAME, size=42 if is_roomy else 30, color=theme.ink_for(color))
    ground = Panel(0, 58 if is_roomy else 40, color, theme.INK, 14, 3, shadow=0)
    return Pill(Label(words, style, room - 14, ground.height), ground, 14 if is_roomy else 6)


def draw_tag(canvas: Canvas, lanes: Sequence[Lane], lane: Lane, words: str, color: str = theme.CREAM) -> None:
    """Over the player's head. In a crowd there is room only on it."""
    down, room = (30, min(_ROOMY, lane.width)) if in_a_crowd(lanes) else (-4, lane.width)
    canvas.attempt(lambda: canvas.draw(tag(words, room, color), lane.x, lane.y - lane.size + down, BOTTOM))


def scatter(
    canvas: Canvas, kinds: Kinds, x: float, y: float, age: float, count: int, reach: float, life: float = 0.8
) -> None:
    """Unlike `Particles` it remembers nothing, as a sight must not."""
    for n in range(count if 0 <= age < life else 0):
        if age < life * (1 - 0.4 * (n * 0.37 % 1)):
            frames, angle = kinds[n % len(kinds)], (n * _GOLDEN + x) * math.tau
            out = reach * (0.4 + 0.6 * (n * 0.29 % 1)) * (1 - math.exp(-6 * age))
            down = math.sin(angle) * out + 70 * age * age
            canvas.draw(frames[int(age * 11 + n) % len(frames)], x + math.cos(angle) * out, y + down)
