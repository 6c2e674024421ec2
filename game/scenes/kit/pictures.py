"""The pictures that a pack brings, which may be of any size, or damaged."""

from dataclasses import dataclass
from pathlib import Path

import pygame

from game.arcade.graphics.canvas import Canvas, Sprite
from game.arcade.graphics.photos import fitted, upright
from game.arcade.graphics.sprites import Emoji


@dataclass(frozen=True)
class OwnPicture(Sprite):
    file: Path
    width: float
    height: float

    def render(self, canvas: Canvas) -> pygame.Surface:
        room = (max(1, canvas.pixels(self.width)), max(1, canvas.pixels(self.height)))
        original = upright(self.file, room)
        if original is None:
            return Emoji("🖼️", min(self.width, self.height)).render(canvas)
        return fitted(original, room).convert_alpha()


def picture_or_icon(picture: Path | None, icon: str, size: float) -> Sprite:
    return OwnPicture(picture, size, size) if picture else Emoji(icon, size)
