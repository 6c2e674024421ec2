"""The playing pieces as pictures."""

from collections.abc import Iterable, Iterator
from dataclasses import dataclass, field
from functools import cache, lru_cache
from io import BytesIO
from typing import get_args

import pygame

from game.arcade.graphics.canvas import BOTTOM, Canvas, Sprite
from game.arcade.graphics.figures import figure, round_frame
from game.arcade.graphics.sprites import Art, Drawing, rasterise
from game.arcade.tween import Timeline
from game.scenes.kit import theme
from game.scenes.kit.pictures import made_from
from game.table.piece_looks import Pose as Pose
from game.table.piece_looks import Skin, frame_colors

POSES: tuple[Pose, ...] = get_args(Pose)
_BLINK_EVERY, _BLINK_FOR = 3.7, 0.14
_LEAN = {"cheer": -6, "sulk": 10}
_MASTER = 240
"""The one size that is rasterised. Scaling it down is ten times quicker than rasterising again."""


@cache
def _posed(piece: str, pose: Pose) -> str:
    from game.table.piece_art import piece_svg  # It brings an XML parser, which the title need not wait for.

    return piece_svg(piece, pose)


@dataclass(frozen=True)
class Character(Sprite):
    piece: str
    size: float
    pose: Pose = "idle"
    stretch: float = 0
    """Taller and thinner by this share, or squashed if it is negative."""

    @property
    def is_dear(self) -> bool:
        return self.size >= _MASTER and not self.stretch

    def render(self, canvas: Canvas) -> pygame.Surface:
        side = self.size * canvas.scale
        if self.size >= _MASTER and not self.stretch:
            skin = canvas.skins.get(self.piece)
            return self._in_skin(canvas, skin) if isinstance(skin, Skin) else self._bare(side)
        master = canvas.picture(Character(self.piece, _MASTER, self.pose)).flattened()
        size = (max(1, round(side * (1 - self.stretch))), max(1, round(side * (1 + self.stretch))))
        return pygame.transform.smoothscale(master, size)

    def _bare(self, side: float) -> pygame.Surface:
        return rasterise(_posed(self.piece, self.pose), side, side)

    def _in_skin(self, canvas: Canvas, skin: Skin) -> pygame.Surface:
        color, size = theme.PIECE_COLORS[self.piece], self.size * (0.86 if skin.keeps_character else 1)
        if isinstance(skin.picture, bytes):
            picture = RoundPhoto(skin.picture, size, color).render(canvas)
        elif made := made_from(skin.picture, canvas, figure, canvas.pixels(size), frame_colors(color)):
            picture = made
        else:
            return self._bare(self.size * canvas.scale)
        if not skin.keeps_character:
            return _leaning(picture, _LEAN.get(self.pose, 0))
        # The character stays beside its owner's picture, to pull the faces and to be known on a phone.
        surface = canvas.blank(self.size, self.size)
        surface.blit(picture, picture.get_rect(midtop=(surface.width * 0.46, surface.height * 0.06)))
        small = self._bare(surface.width * 0.48)
        surface.blit(small, small.get_rect(bottomright=surface.size))
        return surface


@dataclass(frozen=True)
class RoundPhoto(Sprite):
    jpeg: bytes = field(repr=False)
    size: float
    ring: str

    def render(self, canvas: Canvas) -> pygame.Surface:
        photo = pygame.image.load(BytesIO(self.jpeg), "jpg")
        return round_frame(photo, canvas.pixels(self.size), frame_colors(self.ring))


def _leaning(picture: pygame.Surface, degrees: float) -> pygame.Surface:
    """A picture cannot pull a face."""
    if not degrees:
        return picture
    turned = pygame.transform.rotozoom(picture, degrees, 1)
    return turned.subsurface(picture.get_rect(center=turned.get_rect().center)).copy()


character = lru_cache(maxsize=512)(Character)
"""For those drawn in every frame: the canvas knows the same object again at once."""


@dataclass(frozen=True)
class Emblem(Sprite):
    """A character's outline, to mark what is theirs without relying on their colour."""

    piece: str
    size: float

    def render(self, canvas: Canvas) -> pygame.Surface:
        if isinstance(skin := canvas.skins.get(self.piece), Skin) and not skin.keeps_character:
            shape = Character(self.piece, self.size).render(canvas).copy()
            shape.fill((255, 255, 255, 120), special_flags=pygame.BLEND_RGBA_MULT)
            return shape
        shape = rasterise(_posed(self.piece, "idle"), *[self.size * canvas.scale] * 2)
        shape.fill((0, 0, 0, 120), special_flags=pygame.BLEND_RGBA_MULT)
        return shape


def cast(pieces: Iterable[str]) -> Iterator[Sprite]:
    """What to prepare, so that these characters are quick to draw at any size."""
    return (Character(piece, _MASTER, pose) for piece in pieces for pose in POSES)


def in_skins(canvas: Canvas) -> Iterator[Sprite]:
    """What to prepare, so that no picture has to be decoded when somebody picks it."""
    return (Character(piece, _MASTER) for piece in list(canvas.skins))


@cache
def ground_shadow(width: int) -> Drawing:
    rx, ry = width / 2, width / 6
    return Drawing(
        f'<ellipse cx="{rx}" cy="{ry}" rx="{rx}" ry="{ry}" fill="#080318" opacity=".4"/>', 2 * rx, 2 * ry
    )


@cache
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


def blinking(timeline: Timeline, phase: float) -> bool:
    return not timeline.calm and (timeline.now + phase) % _BLINK_EVERY < _BLINK_FOR


def draw_alive(
    canvas: Canvas, timeline: Timeline, piece: str, size: float, x: float, y: float, pose: Pose = "idle"
) -> None:
    """A character standing at (x, y) that blinks, sways, or jumps for joy."""
    phase = sum(piece.encode()) * 0.37 + size * 0.01
    canvas.draw(ground_shadow(round(size * 0.7)), x, y - size * 0.04)
    if pose == "idle" and blinking(timeline, phase):
        pose = "blink"
    lift = (
        abs(timeline.wave(0.9, phase)) * 0.14 if pose == "cheer" else (1 + timeline.wave(1.6, phase)) * 0.012
    )
    # A pose that is new can come a frame or two late.
    is_ready = pose == "idle" or canvas.expect(character(piece, size, pose))
    canvas.draw(character(piece, size, pose if is_ready else "idle"), x, y - size * lift, BOTTOM)
    if pose == "sulk":
        draw_gloom(canvas, timeline, x, y - size, size)


def gloom(size: float) -> Art:
    """A small cloud of one's own, for a character of this size."""
    return theme.ui_art("rain-cloud", 110 if size > 150 else 64)


def draw_gloom(canvas: Canvas, timeline: Timeline, x: float, top: float, size: float) -> None:
    cloud = gloom(size)
    canvas.draw(cloud, x + cloud.width * 0.1 * timeline.wave(2.4), top + cloud.width * 0.2, BOTTOM)
