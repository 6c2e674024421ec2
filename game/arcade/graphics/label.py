"""Text as a sprite."""

from collections.abc import Iterator
from dataclasses import dataclass, replace
from functools import partial

import pygame

from game.arcade.graphics import fonts, groundwork
from game.arcade.graphics.canvas import WIDTH, Canvas, Sprite
from game.arcade.graphics.ordering import from_left_to_right
from game.arcade.graphics.picture import Picture
from game.arcade.graphics.runs import Run
from game.arcade.graphics.sprites import Emoji
from game.arcade.graphics.typeset import EMOJI_SIZE, LINE_HEIGHT, Setting, typeset, width_of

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
    """0 is the side where reading starts. For Arabic or Hebrew that is the right of the whole box."""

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
        box = (self.width * canvas.scale, self.height * canvas.scale)
        setting = typeset(self.text, style.face, sizes, *box, canvas.fonts)
        return replace(setting, span=int(box[0])) if setting.rtl and self.align == 0 else setting

    def runs(self, setting: Setting) -> Iterator[tuple[Run, float, float]]:
        """Each with its left end and its baseline, in pixels."""
        size, width = setting.size, setting.width
        align = 1 if setting.rtl and self.align == 0 else self.align
        for row, line in enumerate(setting.lines):
            x = (width - width_of(line, size)) * align
            for run in from_left_to_right(line, [run.level for run in line]):
                # SDL_ttf raises on text with no width, such as a lone joiner.
                if (advance := width_of((run,), size)) and run.text != " ":
                    yield run, x, (row * LINE_HEIGHT + _BASELINE) * size
                x += advance

    def render(self, canvas: Canvas) -> Picture:
        """Word by word, so that a new sentence is mostly old pictures, and a long one can take its time."""
        if not groundwork.is_laid(self.text, canvas.fonts):
            canvas.work_through(self, partial(groundwork.laying, self.text, canvas.fonts))
        style, setting = self.style, self.setting(canvas)
        size, outline = setting.size, canvas.pixels(style.outline)
        edges, faces, weight = [], [], 0
        for run, x, baseline in self.runs(setting):
            if run.is_emoji:
                emoji = canvas.picture(Emoji(run.text, size * EMOJI_SIZE / canvas.scale))
                faces += emoji.moved(int(x + size * 0.05), int(baseline - size * 0.9))
                continue
            left, top = int(x), int(baseline - run.font(size).get_ascent())
            # So that the same word shares its picture, in a name or not and however deep it is nested.
            shape = run._replace(is_name=False, level=run.rtl)
            color = style.accent if run.is_name and style.accent else style.color
            face = canvas.picture(Letters(shape, size, color))
            faces += face.moved(left, top)
            weight += face.weight
            if outline:
                edge = canvas.picture(Letters(shape, size, style.outline_color, outline))
                # Twice, the second lower: an outline with a drop shadow.
                for drop in (0, int(outline * 0.8)):
                    edges += edge.moved(left - outline, top - outline + drop)
        return Picture(edges + faces, setting.width, round(len(setting.lines) * size * LINE_HEIGHT), weight)


@dataclass(frozen=True)
class Letters(Sprite):
    """A word from one font. Its sizes are in pixels."""

    has_words = True

    run: Run
    size: int
    color: str
    outline: int = 0

    def render(self, canvas: Canvas) -> pygame.Surface:
        run = self.run
        font = fonts.font(run.file, self.size, self.outline, run.script, run.rtl)
        letters = font.render(run.text, True, self.color)
        across, down = fonts.thickening(run.file, self.size, run.script, run.rtl)
        if not across:
            return letters
        thick = pygame.Surface((letters.width + across, letters.height + down), pygame.SRCALPHA)
        thick.fblits([(letters, (x, y)) for x in range(across + 1) for y in range(down + 1)])
        return thick
