"""Text as a sprite."""

import math
from dataclasses import dataclass

import pygame

from game.arcade.graphics import fonts
from game.arcade.graphics.canvas import WIDTH, Canvas, Sprite
from game.arcade.graphics.sprites import Emoji
from game.arcade.graphics.typeset import EMOJI_SIZE, LINE_HEIGHT, Run, Setting, typeset, width_of

# Where the baseline lies in a line, so that capitals look centred on it.
_BASELINE = LINE_HEIGHT / 2 + 0.35


@dataclass(frozen=True)
class Style:
    face: fonts.Face
    size: int
    smallest: int
    color: str
    accent: str | None = None
    """The colour of people's names."""
    outline: float = 0
    outline_color: str = "black"


@dataclass(frozen=True)
class Label(Sprite):
    """Wraps and shrinks to fit its box. With no height it stays on one line."""

    has_words = True

    text: str
    style: Style
    width: float = WIDTH
    height: float = 0
    align: float = 0.5

    @property
    def bleed(self) -> float:
        return math.ceil(2 * self.style.outline + self.style.size * 0.12)

    def setting(self, canvas: Canvas) -> Setting:
        style = self.style
        largest, smallest = (max(1, canvas.pixels(size)) for size in (style.size, style.smallest))
        sizes = range(smallest, largest + 1, 1 if largest - smallest < 8 or (largest - smallest) % 2 else 2)
        return typeset(
            self.text, style.face, sizes[::-1], self.width * canvas.scale, self.height * canvas.scale
        )

    def render(self, canvas: Canvas) -> pygame.Surface:
        style, setting = self.style, self.setting(canvas)
        size, bleed, outline = setting.size, canvas.pixels(self.bleed), canvas.pixels(style.outline)
        box = (setting.width + 2 * bleed, round(len(setting.lines) * size * LINE_HEIGHT) + 2 * bleed)
        picture = pygame.Surface(box, pygame.SRCALPHA)
        placed: list[tuple[Run, float, float]] = []
        for row, line in enumerate(setting.lines):
            x = bleed + (setting.width - width_of(line, size)) * self.align
            for run in line:
                placed.append((run, x, bleed + (row * LINE_HEIGHT + _BASELINE) * size))
                x += width_of((run,), size)

        for run, x, baseline in placed if outline else ():
            if not run.is_emoji:
                edge = _letters(run, size, outline, style.outline_color)
                top = baseline - fonts.font(run.file, size).get_ascent() - outline
                # Twice, the second lower: an outline with a drop shadow.
                picture.fblits([(edge, (x - outline, top)), (edge, (x - outline, top + outline * 0.8))])
        for run, x, baseline in placed:
            if run.is_emoji:
                side = size * EMOJI_SIZE / canvas.scale
                picture.blit(canvas.picture(Emoji(run.text, side)), (x + size * 0.05, baseline - size * 0.9))
            else:
                color = style.accent if run.is_name and style.accent else style.color
                picture.blit(
                    _letters(run, size, 0, color), (x, baseline - fonts.font(run.file, size).get_ascent())
                )
        return picture


def _letters(run: Run, size: int, outline: int, color: str) -> pygame.Surface:
    if not width_of((run,), size):  # SDL_ttf raises on text with no width, such as a lone joiner.
        return pygame.Surface((0, 0))
    return fonts.font(run.file, size, outline).render(run.text, True, color)
