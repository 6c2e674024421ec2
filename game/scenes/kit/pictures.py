"""The pictures that a pack brings, which may be of any size, or damaged."""

from dataclasses import dataclass
from pathlib import Path

import pygame

from game.arcade.graphics.canvas import Canvas, Sprite
from game.arcade.graphics.sprites import Art, Emoji


@dataclass(frozen=True)
class OwnPicture(Sprite):
    file: Path
    width: float
    height: float

    def render(self, canvas: Canvas) -> pygame.Surface:
        try:
            return Art(self.file, self.width, self.height).render(canvas)
        except (pygame.error, OSError):
            return Emoji("🖼️", min(self.width, self.height)).render(canvas)


def picture_or_icon(picture: Path | None, icon: str, size: float) -> Sprite:
    return OwnPicture(picture, size, size) if picture else Emoji(icon, size)
