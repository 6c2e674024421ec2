"""The parts of a map's surface that move, each with what must be painted to show it."""

from bisect import bisect_right
from collections import defaultdict
from collections.abc import Generator, Sequence
from dataclasses import dataclass, replace
from itertools import groupby
from operator import attrgetter

import pygame

from game.tiled.model import NORMAL

# With more animated tiles than this, neighbours share a patch, so that there are never many patches.
_MOST_ALONE = 128
_PATCHES_A_SIDE = 16
_BLIT_PIXELS = 400
"""Beginning a blit takes as long as painting so many."""
_BLEND_COST = 45
"""Painting a pixel in a blend mode takes as long as painting so many."""
# In surfaces' worth of pixels. What would take more to repaint, or to keep, stands still.
_DEAREST_PATCH = 4
_MOST_BLENDED = 0.5
_MOST_KEPT = 8
_DEEPEST_PATCH = 4000
_PIECE = 128


@dataclass(eq=False, slots=True)
class Item:
    rect: pygame.Rect
    frames: Sequence[pygame.Surface]
    ends: Sequence[int] = ()
    """When each frame ends, in milliseconds."""
    mode: str = NORMAL
    opacity: int = 255
    """It is in the frames already, but a blend mode may need to know it."""
    shown: int = 0

    @property
    def mergeable(self) -> bool:
        """It looks the same at all times, and whatever lies beneath it."""
        return len(self.frames) == 1 and self.mode == NORMAL


@dataclass(eq=False)
class Patch:
    rect: pygame.Rect
    clocks: list[list[Item]]
    """Its own animated items. Those in one list keep the same time."""
    stack: list[Item]
    cost: int
    """Of repainting it, as the area of an ordinary patch that would take as long."""
    holds: tuple[int, int] = (0, 0)
    """From when until when it shows the right frames."""

    def advance(self, now: int) -> bool:
        """Returns whether it needs repainting."""
        changed, since, until = False, [], []
        for items in self.clocks:
            ends = items[0].ends
            into = now % ends[-1]
            frame = bisect_right(ends, into)
            since.append(now - into + (ends[frame - 1] if frame else 0))
            until.append(now - into + ends[frame])
            if frame != items[0].shown:
                changed = True
                for item in items:
                    item.shown = frame
        self.holds = (max(since), min(until))
        return changed


def paint(surface: pygame.Surface, items: Sequence[Item], left: int = 0, top: int = 0) -> None:
    for mode, alike in groupby(items, key=attrgetter("mode")):
        if mode == NORMAL:
            surface.fblits(
                [(item.frames[item.shown], (item.rect.x - left, item.rect.y - top)) for item in alike]
            )
        else:
            from game.arcade.graphics.blending import blend  # It brings in Pillow, which few maps need.

            for item in alike:
                blend(
                    surface, item.frames[item.shown], item.rect.move(-left, -top).topleft, mode, item.opacity
                )


def moving_areas(animated: Sequence[Item], window: pygame.Rect, size: tuple[int, int]) -> list[pygame.Rect]:
    """Where these will have their patches."""
    groups = _groups([item for item in animated if item.rect.colliderect(window)], size)
    return [group[0].rect.unionall([item.rect for item in group]) for group in groups]


def pieces_under(areas: Sequence[pygame.Rect], item: Item) -> list[Item]:
    """As much of a still item as patches in these areas will need. No two pieces overlap."""
    squares = (
        pygame.Rect(x, y, _PIECE, _PIECE).clip(item.rect)
        for y in range(item.rect.top, item.rect.bottom, _PIECE)
        for x in range(item.rect.left, item.rect.right, _PIECE)
    )
    return [_cropped(item, square) for square in squares if square.collidelist(areas) >= 0]


def patches_of(
    items: Sequence[Item], window: pygame.Rect, size: tuple[int, int], ground: str
) -> Generator[None, None, list[Patch]]:
    rects, patches = [item.rect for item in items], []
    whole = max(size[0] * size[1], 1920 * 1080)
    room = whole * _MOST_KEPT
    for group in _groups(
        [item for item in items if len(item.frames) > 1 and item.rect.colliderect(window)], size
    ):
        yield
        rect = group[0].rect.unionall([item.rect for item in group]).clip(window)
        if len(touching := rect.collidelistall(rects)) > _DEEPEST_PATCH:
            continue
        runs = _runs([items[index] for index in touching])
        merged = _pixels(rect) + sum(_pixels(_covered(run, rect)) for run in runs[1:] if run[0].mergeable)
        apart = [
            (item, _pixels(item.rect.clip(rect))) for run in runs[1:] if not run[0].mergeable for item in run
        ]
        kept = merged + sum(pixels for item, pixels in apart if len(item.frames) == 1)
        painted = merged + sum(pixels for _, pixels in apart)
        blended = sum(pixels + _BLIT_PIXELS for item, pixels in apart if item.mode != NORMAL)
        if painted > whole * _DEAREST_PATCH or blended > whole * _MOST_BLENDED or kept > room:
            continue
        room -= kept
        stack = _stack(rect, runs, ground)
        cost = max(_pixels(rect), painted // 4) + _BLIT_PIXELS * len(stack) + _BLEND_COST * blended // 4
        patches.append(Patch(rect, _clocks(group), stack, cost))
    return patches


def _groups(animated: list[Item], size: tuple[int, int]) -> list[list[Item]]:
    if len(animated) <= _MOST_ALONE:
        return [[item] for item in animated]
    side, cells = max(size) // _PATCHES_A_SIDE + 1, defaultdict(list)
    for item in animated:
        large = max(item.rect.size) > side
        cells[item.rect.centerx // side, item.rect.centery // side, large].append(item)
    return list(cells.values())


def _clocks(group: list[Item]) -> list[list[Item]]:
    # Items that look alike share one list of times, which may be long, so each list is read only once.
    alike, clocks = defaultdict(list), defaultdict[tuple[int, ...], list[Item]](list)
    for item in group:
        alike[id(item.ends)].append(item)
    for items in alike.values():
        clocks[tuple(items[0].ends)] += items
    return list(clocks.values())


def _runs(items: Sequence[Item]) -> list[list[Item]]:
    """First what lies still under all that moves, and then what can be merged and what cannot, in turns."""
    under: list[Item] = []
    over: list[Item] = []
    raised: list[pygame.Rect] = []
    for item in items:
        if len(item.frames) == 1 and item.rect.collidelist(raised) < 0:
            under.append(item)
        else:
            over.append(item)
            raised.append(item.rect)
    return [under, *(list(run) for _, run in groupby(over, key=attrgetter("mergeable")))]


def _stack(rect: pygame.Rect, runs: list[list[Item]], ground: str) -> list[Item]:
    """What lies still is merged, so that the large originals can be dropped."""
    stack = [Item(rect, [pygame.Surface(rect.size).convert()])]
    stack[0].frames[0].fill(ground)
    paint(stack[0].frames[0], runs[0], *rect.topleft)
    for run in runs[1:]:
        if not run[0].mergeable:
            stack += (item if len(item.frames) > 1 else _cropped(item, rect) for item in run)
        else:
            covered = _covered(run, rect)
            stack.append(Item(covered, [pygame.Surface(covered.size, pygame.SRCALPHA)]))
            paint(stack[-1].frames[0], run, *covered.topleft)
    return stack


def _cropped(item: Item, rect: pygame.Rect) -> Item:
    area = item.rect.clip(rect)
    part = item.frames[0].subsurface(area.move(-item.rect.x, -item.rect.y))
    return replace(item, rect=area, frames=[part.copy()])


def _covered(run: list[Item], rect: pygame.Rect) -> pygame.Rect:
    return run[0].rect.unionall([item.rect for item in run]).clip(rect)


def _pixels(rect: pygame.Rect) -> int:
    return rect.width * rect.height
