"""Text as a sprite."""

from collections.abc import Iterator
from dataclasses import dataclass
from pathlib import Path

import pygame

from game.arcade.graphics import fonts
from game.arcade.graphics.canvas import WIDTH, Canvas, Sprite
from game.arcade.graphics.picture import Picture
from game.arcade.graphics.sprites import Emoji
from game.arcade.graphics.typeset import EMOJI_SIZE, LINE_HEIGHT, Run, Setting, typeset, width_of

# Where the baseline lies in a line, so that capitals look centred on it.
_BASELINE = LINE_HEIGHT / 2 + 0.35
# Larger text is a quarter larger, except for headlines, which are large enough as they are.
_ENLARGED, _LARGE_ENOUGH = 1.25, 64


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
    """Wraps and shrinks to fit its box. With no height, or room for only one line, it does not wrap."""

    has_words = True

    text: str
    style: Style
    width: float = WIDTH
    height: float = 0
    align: float = 0.5

    def setting(self, canvas: Canvas) -> Setting:
        style, size = self.style, float(self.style.size)
        if canvas.larger_text:
            size = max(size, min(size * _ENLARGED, _LARGE_ENOUGH))
        if self.height:
            size = min(size, max(style.size, self.height / LINE_HEIGHT))
        # Few sizes, because each one opens the font again, and rasterises its letters again.
        stride = 2 if style.size < 44 else 4
        steps = (*range(int(size), style.size, -stride), *range(style.size, style.smallest, -stride))
        sizes = tuple(max(1, canvas.pixels(step)) for step in (*steps, style.smallest))
        return typeset(self.text, style.face, sizes, self.width * canvas.scale, self.height * canvas.scale)

    def runs(self, setting: Setting) -> Iterator[tuple[Run, float, float]]:
        """Each with its left end and its baseline, in pixels."""
        size, width = setting.size, setting.width
        for row, line in enumerate(setting.lines):
            x = (width - width_of(line, size)) * self.align
            for run in line:
                # SDL_ttf raises on text with no width, such as a lone joiner.
                if (advance := width_of((run,), size)) and run.text != " ":
                    yield run, x, (row * LINE_HEIGHT + _BASELINE) * size
                x += advance

    def render(self, canvas: Canvas) -> Picture:
        """Word by word, so that a new sentence is mostly old pictures, and a long one can take its time."""
        style, setting = self.style, self.setting(canvas)
        size, outline = setting.size, canvas.pixels(style.outline)
        edges, faces, weight = [], [], 0
        for run, x, baseline in self.runs(setting):
            if run.is_emoji:
                emoji = canvas.picture(Emoji(run.text, size * EMOJI_SIZE / canvas.scale))
                faces += emoji.moved(int(x + size * 0.05), int(baseline - size * 0.9))
                continue
            left, top = int(x), int(baseline - fonts.font(run.file, size).get_ascent())
            color = style.accent if run.is_name and style.accent else style.color
            face = canvas.picture(Letters(run.text, run.file, size, color))
            faces += face.moved(left, top)
            weight += face.weight
            if outline:
                edge = canvas.picture(Letters(run.text, run.file, size, style.outline_color, outline))
                # Twice, the second lower: an outline with a drop shadow.
                for drop in (0, int(outline * 0.8)):
                    edges += edge.moved(left - outline, top - outline + drop)
        return Picture(edges + faces, setting.width, round(len(setting.lines) * size * LINE_HEIGHT), weight)


@dataclass(frozen=True)
class Letters(Sprite):
    """A word from one font. Its sizes are in pixels."""

    has_words = True

    text: str
    file: Path
    size: int
    color: str
    outline: int = 0

    def render(self, canvas: Canvas) -> pygame.Surface:
        return fonts.font(self.file, self.size, self.outline).render(self.text, True, self.color)
