"""The pictures that a pack brings, which may be of any size, or damaged."""

from dataclasses import dataclass
from pathlib import Path

import pygame

from game.arcade.graphics.canvas import Canvas, Sprite
from game.arcade.graphics.photos import upright
from game.arcade.graphics.sprites import Emoji


@dataclass(frozen=True)
class OwnPicture(Sprite):
    file: Path
    width: float
    height: float

    def render(self, canvas: Canvas) -> pygame.Surface:
        room = (max(1, canvas.pixels(self.width)), max(1, canvas.pixels(self.height)))
        return upright(self.file, room) or Emoji("🖼️", min(self.width, self.height)).render(canvas)


def picture_or_icon(picture: Path | None, icon: str, size: float) -> Sprite:
    return OwnPicture(picture, size, size) if picture else Emoji(icon, size)
