"""The pictures that a pack brings, which may be of any size, or damaged."""

from collections.abc import Callable, Hashable
from dataclasses import dataclass
from functools import partial
from pathlib import Path

import pygame

from game.arcade.background import in_the_background
from game.arcade.backstage import aside
from game.arcade.graphics.canvas import Canvas, Sprite
from game.arcade.graphics.photos import is_slow, upright
from game.arcade.graphics.sprites import Emoji


def made_from(
    file: Path, canvas: Canvas, make: Callable[..., pygame.Surface | None], *how: Hashable
) -> pygame.Surface | None:
    """A large photo is decoded on another thread, and is left out of the frames until then."""
    work = partial(make, file, *how)
    if is_slow(file):
        return canvas.work_through((make, file, how), partial(in_the_background, work))
    with aside():
        return work()


@dataclass(frozen=True)
class OwnPicture(Sprite):
    file: Path
    width: float
    height: float

    @property
    def is_dear(self) -> bool:
        return not is_slow(self.file)  # That goes to a thread of its own.

    def render(self, canvas: Canvas) -> pygame.Surface:
        room = (max(1, canvas.pixels(self.width)), max(1, canvas.pixels(self.height)))
        picture = made_from(self.file, canvas, upright, room)
        return picture or Emoji("🖼️", min(self.width, self.height)).render(canvas)


def picture_or_icon(picture: Path | None, icon: str, size: float) -> Sprite:
    return OwnPicture(picture, size, size) if picture else Emoji(icon, size)
