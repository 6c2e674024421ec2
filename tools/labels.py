"""Finds the labels within a sprite that has been drawn."""

from collections.abc import Iterator

from pygame import FRect

from game.arcade.graphics.canvas import Canvas, Sprite
from game.arcade.graphics.label import Label
from game.arcade.graphics.sprites import Group, Pill, Row


def labels_in(
    canvas: Canvas, sprite: Sprite, area: FRect, frames: tuple[FRect, ...] = ()
) -> Iterator[tuple[Label, FRect, tuple[FRect, ...]]]:
    """Each label with its place on screen, and the groups that it must stay inside."""
    if isinstance(sprite, Label):
        yield sprite, area, frames
    elif isinstance(sprite, Group | Row | Pill):
        group = sprite if isinstance(sprite, Group) else sprite.arrange(canvas)
        for part, x, y, anchor in group.parts:
            width, height = canvas.measure(part)
            place = FRect(area.x + x - width * anchor[0], area.y + y - height * anchor[1], width, height)
            yield from labels_in(canvas, part, place, (*frames, area))
