"""Compares a frame's layers with the last frame's, and repaints only where they differ."""

from collections.abc import Iterable, Sequence
from itertools import zip_longest
from typing import NamedTuple

import pygame

from game.arcade.backstage import pause
from game.arcade.graphics.picture import OPAQUE, Paint, Picture

Layer = tuple[Paint, int, int, int]
"""What, where, and with which alpha."""

# Past this, as under confetti, one large patch is cheaper than many small ones.
_MOST_PATCHES = 140
# Past this, there would be that many anyway, and merging takes longer than painting.
_MOST_TO_MERGE = 4 * _MOST_PATCHES
_ROWS_AT_ONCE = 120
_WORTH_A_PATCH = 150_000
"""A panel that hides so many pixels is painted apart, to spare painting what is behind it."""


class Reach(NamedTuple):
    """Where a frame may paint. By default that is everywhere."""

    lower_layers: int = 0
    of_the_lower: pygame.Rect | None = None
    of_all: pygame.Rect | None = None


class Compositor:
    def __init__(self) -> None:
        self._shown: Sequence[Layer] | None = None
        self._kept_from: list[pygame.Rect] = []
        """Where the last frame was not allowed to bring the surface up to date."""

    def invalidate(self) -> None:
        """The surface no longer holds the last frame."""
        self._shown = None

    def present(
        self, surface: pygame.Surface, layers: Sequence[Layer], changed: Iterable[pygame.Rect], reach: Reach
    ) -> list[pygame.Rect]:
        """`changed` is where a layer's own pixels have been altered. Returns what was repainted.

        Between them, the layers must cover the surface.
        """
        whole = surface.get_rect()
        allowed = whole if reach.of_all is None else whole.clip(reach.of_all)
        if self._shown is None:
            patches = [whole]
            surface.fill("black")
        else:
            moved = (paint.bounds.move(x, y) for paint, x, y, _ in _differences(self._shown, layers))
            patches = _merged(rect.clip(allowed) for rect in (*moved, *changed, *self._kept_from))
        self._kept_from = [] if allowed == whole else around(allowed, whole)
        self._shown = layers
        if lower := reach.of_the_lower:
            within = [patch.clip(lower) for patch in patches if patch.colliderect(lower)]
            paint_patches(surface, layers[: reach.lower_layers], within)
        paint_patches(surface, layers[reach.lower_layers :], patches)
        return patches


def painted(layers: Sequence[Layer], like: pygame.Surface) -> pygame.Surface:
    """On a new surface."""
    surface = pygame.Surface(like.size, 0, like)
    for top in range(0, surface.height, _ROWS_AT_ONCE):
        pause()
        band = pygame.Rect(0, top, surface.width, _ROWS_AT_ONCE)
        paint_patches(surface, layers, [band.clip(surface.get_rect())])
    return surface


def halved(layers: Sequence[Layer], like: pygame.Surface) -> pygame.Surface:
    """At half the width and height, for a blur. A band at a time, so that the whole is never in memory."""
    half = pygame.Surface([(side + 1) // 2 for side in like.size], 0, like)
    band = pygame.Surface((like.width, _ROWS_AT_ONCE), 0, like)
    for top in range(0, like.height, _ROWS_AT_ONCE):
        pause()
        raised = [(paint, x, y - top, alpha) for paint, x, y, alpha in layers]
        paint_patches(band, raised, [band.get_rect()])
        half.blit(pygame.transform.scale(band, (half.width, _ROWS_AT_ONCE // 2)), (0, top // 2))
    return half


def paint_patches(surface: pygame.Surface, layers: Sequence[Layer], patches: Sequence[pygame.Rect]) -> None:
    bounds = [paint.bounds.move(x, y) for paint, x, y, _ in layers] if patches else []
    to_paint = list(patches)
    for patch in to_paint:
        showing = []
        for index in reversed(patch.collidelistall(bounds)):
            showing.append(layer := layers[index])
            paint, x, y, alpha = layer
            solid = paint.solid if isinstance(paint, Picture) else paint.opaque and paint.bounds
            if solid and alpha == OPAQUE:
                hidden = solid.move(x, y).clip(patch)
                if hidden != patch and hidden.w * hidden.h > _WORTH_A_PATCH:
                    to_paint += around(hidden, patch)
                    patch = hidden
                if hidden == patch:
                    break
        surface.set_clip(patch)
        for paint, x, y, alpha in reversed(showing):
            paint.paint(surface, x, y, alpha)
    surface.set_clip(None)


def around(hole: pygame.Rect, area: pygame.Rect) -> list[pygame.Rect]:
    """What is left of an area without a part of it."""
    sides = (
        pygame.Rect(area.left, area.top, area.width, hole.top - area.top),
        pygame.Rect(area.left, hole.bottom, area.width, area.bottom - hole.bottom),
        pygame.Rect(area.left, hole.top, hole.left - area.left, hole.height),
        pygame.Rect(hole.right, hole.top, area.right - hole.right, hole.height),
    )
    return list(filter(None, sides))


def _differences(old: Sequence[Layer], new: Sequence[Layer]) -> list[Layer]:
    """Those that have come, gone, or changed their place in the order."""
    if len(old) == len(new):
        # The usual case, and the quick one: the same layers, a few of which have moved.
        unlike = [layer for pair in zip(old, new, strict=True) if pair[0] != pair[1] for layer in pair]
        if len(set(unlike)) == len(unlike):
            return unlike
    before, now = set(old), set(new)
    stayed = zip_longest(
        (layer for layer in old if layer in now), (layer for layer in new if layer in before)
    )
    return [*(before ^ now), *(layer for pair in stayed if pair[0] != pair[1] for layer in pair if layer)]


def _merged(rects: Iterable[pygame.Rect]) -> list[pygame.Rect]:
    """Patches are joined where that is no more to paint. Where they still overlap, it is painted twice."""
    rects = list(filter(None, rects))
    if len(rects) > _MOST_TO_MERGE:
        return [rects[0].unionall(rects)]
    patches: list[pygame.Rect] = []
    for rect in rects:
        for index in reversed(rect.collidelistall(patches)):
            other = patches[index]
            both = rect.union(other)
            if both.w * both.h <= rect.w * rect.h + other.w * other.h:
                rect = both
                del patches[index]
        patches.append(rect)
    return patches if len(patches) <= _MOST_PATCHES else [patches[0].unionall(patches)]
