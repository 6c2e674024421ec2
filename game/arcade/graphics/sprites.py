"""The basic sprites: vector art, rounded panels, and arrangements of other sprites."""

import io
from dataclasses import astuple, dataclass, replace
from functools import cached_property
from pathlib import Path

import pygame

from game.arcade.graphics.canvas import LEFT, Canvas, Placed, Sprite
from game.arcade.graphics.emoji import emoji_file
from game.arcade.graphics.filters import outlined

_EMOJI_LINE = "#1b1035"


def rasterise(svg: str | Path, width: float, height: float) -> pygame.Surface:
    """SVG markup or a file, fitted within a size in pixels."""
    source = svg if isinstance(svg, Path) else io.BytesIO(svg.encode())
    picture = pygame.image.load_sized_svg(source, (max(1, round(width)), max(1, round(height))))
    return picture.convert_alpha() if pygame.display.get_init() else picture


def svg_document(body: str, width: float, height: float) -> str:
    return f'<svg xmlns="http://www.w3.org/2000/svg" width="{width}" height="{height}">{body}</svg>'


def mix(color: str, other: str, amount: float) -> str:
    blend = pygame.Color(color).lerp(other, amount)
    return f"#{blend.r:02x}{blend.g:02x}{blend.b:02x}"


@dataclass(frozen=True)
class Art(Sprite):
    """An SVG file, fitted within a size."""

    file: Path
    width: float
    height: float

    def render(self, canvas: Canvas) -> pygame.Surface:
        return rasterise(self.file, self.width * canvas.scale, self.height * canvas.scale)


@dataclass(frozen=True)
class Drawing(Sprite):
    """SVG elements, in layout units."""

    body: str
    width: float
    height: float

    def render(self, canvas: Canvas) -> pygame.Surface:
        markup = svg_document(self.body, self.width, self.height)
        return rasterise(markup, self.width * canvas.scale, self.height * canvas.scale)


@dataclass(frozen=True)
class Emoji(Sprite):
    emoji: str
    size: float

    def render(self, canvas: Canvas) -> pygame.Surface:
        file = emoji_file(self.emoji)
        if file is None:
            return canvas.blank(self.size, self.size)
        # The line keeps a flat emoji readable on any ground, and in keeping with outlined art.
        line = max(1, canvas.pixels(1.2 + self.size * 0.022))
        side = canvas.pixels(self.size) - 2 * line
        return outlined(rasterise(file, side, side), _EMOJI_LINE, line)


@dataclass(frozen=True)
class Panel(Sprite):
    """A chunky rounded box with an outline, a sheen and a soft shadow."""

    width: float
    height: float
    color: str
    outline: str
    radius: float = 28
    border: float = 4
    lip: float = 0
    """A darker edge along the bottom, which makes it look pressable."""
    opacity: float = 1
    shadow: float = 12

    @property
    def bleed(self) -> float:
        return self.shadow

    def render(self, canvas: Canvas) -> pygame.Surface:
        # Only the two ends are rasterised, and the middle is stretched: many times faster for a wide box.
        full = canvas.pixels(self.width + 2 * self.bleed)
        ends_width = min(self.width, 2 * (self.radius + self.shadow) + 8)
        box = (ends_width + 2 * self.bleed, self.height + 2 * self.bleed)
        ends = rasterise(svg_document(self._body(ends_width), *box), *(side * canvas.scale for side in box))
        half, height = ends.width // 2, ends.height
        if full <= ends.width:
            return ends
        picture = pygame.transform.scale(ends.subsurface(half, 0, 1, height), (full, height))
        for target, source in ((0, 0), (full - half, ends.width - half)):
            picture.fill((0, 0, 0, 0), (target, 0, half, height))
            picture.blit(ends, (target, 0), (source, 0, half, height))
        return picture

    def _body(self, width: float) -> str:
        def box(inset: float, down: float, shorter: float, paint: str) -> str:
            return (
                f'<rect x="{self.bleed + inset}" y="{self.bleed + inset + down}" width="{width - 2 * inset}" '
                f'height="{self.height - 2 * inset - shorter}" rx="{max(0, self.radius - inset)}" {paint}/>'
            )

        spreads = (0.15, 0.35, 0.55) if self.shadow else ()
        return "".join(
            (
                f'<linearGradient id="g" gradientUnits="userSpaceOnUse" x2="0" y2="{self.height}">'
                f'<stop offset="0" stop-color="{mix(self.color, "white", 0.1)}"/>'
                f'<stop offset="1" stop-color="{mix(self.color, "black", 0.06)}"/></linearGradient>',
                *(
                    box(-self.shadow * n, self.shadow * 0.4, 0, 'fill="#080318" opacity=".14"')
                    for n in spreads
                ),
                box(self.border, 0, 0, f'fill="{mix(self.color, self.outline, 0.35)}"') if self.lip else "",
                box(self.border / 2, 0, self.lip, f'fill="url(#g)" opacity="{self.opacity}"'),
                box(
                    self.border / 2, 0, 0, f'fill="none" stroke="{self.outline}" stroke-width="{self.border}"'
                ),
            )
        )


@dataclass(frozen=True)
class Group(Sprite):
    """Several sprites flattened into one picture. Their places count from its top left corner."""

    has_words = True

    width: float
    height: float
    parts: tuple[Placed, ...]
    margin: float = 14

    @property
    def bleed(self) -> float:
        return self.margin

    @cached_property
    def _hash(self) -> int:
        return hash((self.width, self.height, self.parts))

    def __hash__(self) -> int:
        return self._hash

    def render(self, canvas: Canvas) -> pygame.Surface:
        picture = canvas.blank(self.width + 2 * self.margin, self.height + 2 * self.margin)
        for sprite, x, y, anchor in self.parts:
            canvas.draw(sprite, x + self.margin, y + self.margin, anchor, onto=picture)
        return picture


@dataclass(frozen=True)
class Row(Sprite):
    """Sprites side by side, centred on one line. A number among them is a gap."""

    has_words = True

    items: tuple[Sprite | float, ...]

    @property
    def bleed(self) -> float:
        return 14

    def arrange(self, canvas: Canvas) -> Group:
        height = max((canvas.measure(item)[1] for item in self.items if isinstance(item, Sprite)), default=0)
        parts, x = [], 0.0
        for item in self.items:
            if isinstance(item, Sprite):
                parts.append(Placed(item, x, height / 2, LEFT))
            x += canvas.measure(item)[0] if isinstance(item, Sprite) else item
        return Group(x, height, tuple(parts), self.bleed)

    def render(self, canvas: Canvas) -> pygame.Surface:
        return self.arrange(canvas).render(canvas)


class _PanelToFit(Panel):
    """Its width comes from some words, so it is kept no longer than they are."""

    has_words = True


@dataclass(frozen=True)
class Pill(Sprite):
    """A panel that takes its width from what is on it."""

    has_words = True

    content: Sprite
    panel: Panel
    """Its width is the least that the pill may have."""
    padding: float = 20

    @property
    def bleed(self) -> float:
        return 14

    def arrange(self, canvas: Canvas) -> Group:
        panel = self.panel
        width = max(panel.width, round(canvas.measure(self.content)[0] + 2 * self.padding))
        parts = (
            Placed(_PanelToFit(*astuple(replace(panel, width=width))), width / 2, panel.height / 2),
            Placed(self.content, width / 2, (panel.height - panel.lip) / 2),
        )
        return Group(width, panel.height, parts, self.bleed)

    def render(self, canvas: Canvas) -> pygame.Surface:
        return self.arrange(canvas).render(canvas)
