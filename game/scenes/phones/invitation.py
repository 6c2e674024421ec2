"""How to get in: a QR code, and the same in words."""

from dataclasses import dataclass, replace

import pygame

from game.arcade.graphics.canvas import Canvas, Placed, Sprite
from game.arcade.graphics.label import Label
from game.scenes.kit import theme, widgets
from game.scenes.kit.console import Screen
from game.table.remote import Phones

_QUIET_ZONE = 4


@dataclass(frozen=True)
class QrCode(Sprite):
    rows: tuple[bytes, ...]
    size: float

    def render(self, canvas: Canvas) -> pygame.Surface:
        side, count = canvas.pixels(self.size), len(self.rows)
        # Whole pixels, since a camera reads sharp and equal modules from further away.
        module = max(1, side // (count + 2 * _QUIET_ZONE))
        margin = (side - module * count) // 2
        picture = canvas.blank(self.size, self.size)
        pygame.draw.rect(picture, "white", picture.get_rect(), border_radius=2 * module)
        for y, row in enumerate(self.rows):
            for x in (x for x, dark in enumerate(row) if dark):
                picture.fill(theme.INK, (margin + x * module, margin + y * module, module, module))
        return picture


def invitation(
    screen: Screen, phones: Phones, x: float, top: float, size: float, ink: widgets.Ink = lambda style: style
) -> list[Placed]:
    """As wide as `size`, and 210 taller."""
    below, large = top + 60 + size, size > 400
    address = replace(theme.NAME, size=44 if large else 32)
    code = replace(theme.HEADING, size=52 if large else 42)
    heading = "🔒 " + screen.say("phones.is_locked") if phones.locked else screen.say("phones.scan")
    return [
        Placed(Label(heading, ink(theme.BUTTON), size, 52), x, top + 26),
        Placed(QrCode(phones.qr, size), x, top + 60 + size / 2),
        Placed(Label(screen.say("phones.or_open"), ink(theme.NOTE), size, 40), x, below + 26),
        Placed(Label(phones.address, ink(address), size + 16, 56), x, below + 68),
        Placed(Label(screen.say("phones.code", code=phones.code), ink(code), size, 60), x, below + 122),
    ]
