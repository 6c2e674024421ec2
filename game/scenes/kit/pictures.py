"""The pictures that a pack brings, which may be of any size, or damaged."""

from dataclasses import dataclass
from pathlib import Path

import pygame

from game.arcade.graphics.canvas import Canvas, Sprite
from game.arcade.graphics.map_images import decode
from game.arcade.graphics.sprites import Emoji


@dataclass(frozen=True)
class OwnPicture(Sprite):
    file: Path
    width: float
    height: float

    def render(self, canvas: Canvas) -> pygame.Surface:
        room = pygame.Rect(0, 0, max(1, canvas.pixels(self.width)), max(1, canvas.pixels(self.height)))
        original = decode(self.file, room.size)
        if original is None:
            return Emoji("🖼️", min(self.width, self.height)).render(canvas)
        fitted = original.get_rect().fit(room)
        size = (max(1, fitted.width), max(1, fitted.height))
        return pygame.transform.smoothscale(original, size).convert_alpha()


def picture_or_icon(picture: Path | None, icon: str, size: float) -> Sprite:
    return OwnPicture(picture, size, size) if picture else Emoji(icon, size)
