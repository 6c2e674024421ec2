"""The basic sprites: vector art, rounded panels, and arrangements of other sprites."""

import io
from collections.abc import Iterable
from dataclasses import dataclass, replace
from functools import cached_property, lru_cache
from pathlib import Path

import pygame

from game.arcade.backstage import aside
from game.arcade.graphics.canvas import LEFT, Canvas, Placed, Sprite
from game.arcade.graphics.emoji import emoji_file
from game.arcade.graphics.filters import outlined
from game.arcade.graphics.photos import upright
from game.arcade.graphics.picture import Part, Picture

_EMOJI_LINE = "#1b1035"
_QUICK_AREA = 110 * 110
"""Vector art of this size takes about a millisecond."""
_THIN = 48
"""The inside of a panel that is lower, in pixels, is not worth a surface of its own."""
_STRIP = 192
"""The widest that the repeated part of a panel is, in pixels."""


def rasterise(svg: str | Path, width: float, height: float) -> pygame.Surface:
    """SVG markup or a file, fitted within a size in pixels."""
    source = svg if isinstance(svg, Path) else io.BytesIO(svg.encode())
    with aside():
        picture = pygame.image.load_sized_svg(source, (max(1, round(width)), max(1, round(height))))
    return picture.convert_alpha() if pygame.display.get_init() else picture


def svg_document(body: str, width: float, height: float) -> str:
    return f'<svg xmlns="http://www.w3.org/2000/svg" width="{width}" height="{height}">{body}</svg>'


@lru_cache(maxsize=512)
def mix(color: str, other: str, amount: float) -> str:
    blend = pygame.Color(color).lerp(other, amount)
    return f"#{blend.r:02x}{blend.g:02x}{blend.b:02x}"


@dataclass(frozen=True)
class Art(Sprite):
    """An SVG or a bitmap file, fitted within a size."""

    file: Path
    width: float
    height: float
    mirrored: bool = False

    @property
    def is_dear(self) -> bool:
        return self.width * self.height > _QUICK_AREA

    def render(self, canvas: Canvas) -> pygame.Surface:
        room = pygame.Rect(0, 0, canvas.pixels(self.width), canvas.pixels(self.height))
        if self.file.suffix.lower() == ".svg":
            picture = rasterise(self.file, *room.size)
        else:
            with aside():
                picture = upright(self.file, room.size) or canvas.blank(1, 1)
        return pygame.transform.flip(picture, True, False) if self.mirrored else picture


@dataclass(frozen=True)
class Drawing(Sprite):
    """SVG elements, in layout units."""

    body: str
    width: float
    height: float

    @property
    def is_dear(self) -> bool:
        return self.width * self.height > _QUICK_AREA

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

    def render(self, canvas: Canvas) -> Picture:
        # Only the two ends are rasterised, and a strip is repeated between them. So panels that differ
        # only in width share their pixels, and a large one takes almost no memory.
        narrow = replace(self, width=min(self.width, 2 * (self.radius + self.shadow) + 8))
        ends, bleed = canvas.picture(_Ends(narrow)).flattened(), canvas.pixels(self.shadow)
        full, half = canvas.pixels(self.width) + 2 * bleed, ends.width // 2
        parts = [(ends, -bleed, -bleed)]
        if narrow.width < self.width and full > ends.width:
            parts = [
                (ends.subsurface(0, 0, half, ends.height), -bleed, -bleed),
                (ends.subsurface(ends.width - half, 0, half, ends.height), full - half - bleed, -bleed),
            ]
            for strip, _, y in canvas.picture(_Middle(narrow)).parts:
                for x in range(half, full - half, strip.width):
                    piece = strip.subsurface(0, 0, min(strip.width, full - half - x), strip.height)
                    parts.append((piece, x - bleed, y - bleed))
        return Picture(parts, canvas.pixels(self.width), canvas.pixels(self.height))

    def markup(self) -> str:
        width = self.width

        def box(inset: float, down: float, shorter: float, paint: str) -> str:
            return (
                f'<rect x="{self.shadow + inset}" y="{self.shadow + inset + down}" '
                f'width="{width - 2 * inset}" height="{self.height - 2 * inset - shorter}" '
                f'rx="{max(0, self.radius - inset)}" {paint}/>'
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
class _Ends(Sprite):
    panel: Panel

    @property
    def is_dear(self) -> bool:
        return self.panel.width * self.panel.height > _QUICK_AREA

    def render(self, canvas: Canvas) -> pygame.Surface:
        panel = self.panel
        size = (panel.width + 2 * panel.shadow, panel.height + 2 * panel.shadow)
        return Drawing(panel.markup(), *size).render(canvas)


@dataclass(frozen=True)
class _Middle(Sprite):
    panel: Panel

    def render(self, canvas: Canvas) -> Picture:
        """Its upper edge, its inside and its lower edge. With no alpha the inside is twice as quick."""
        panel, width = self.panel, min(_STRIP, canvas.pixels(_STRIP))
        ends = canvas.picture(_Ends(panel)).flattened()
        column = ends.subsurface(ends.width // 2, 0, 1, ends.height)
        edge = canvas.pixels(panel.shadow) + canvas.pixels(panel.border) + 1
        inside = pygame.Rect(0, edge, 1, ends.height - 2 * edge)
        if 0 < panel.opacity < 1 or inside.height < (_THIN if panel.opacity else 1):
            return Picture.of(pygame.transform.scale(column, (width, ends.height)))
        rows = [(column.subsurface(0, y, 1, edge), y) for y in (0, inside.bottom)]
        if panel.opacity:  # A mere frame has nothing inside.
            solid = pygame.Surface(inside.size, 0, canvas.surface)
            solid.blit(column, (0, 0), inside)
            rows.append((solid, edge))
        parts = [(pygame.transform.scale(row, (width, row.height)), 0, y) for row, y in rows]
        return Picture(parts, width, ends.height, sum(width * row.height for row, _ in rows))


def parts_of(canvas: Canvas, sprites: Iterable[Placed]) -> tuple[list[Part], int]:
    """The surfaces of these sprites, each in its place, and the weight of the words among them."""
    parts, weight = [], 0
    for sprite, x, y, (across, down) in sprites:
        picture = canvas.picture(sprite)
        left, top = x * canvas.scale - picture.width * across, y * canvas.scale - picture.height * down
        parts += picture.moved(round(left), round(top))
        weight += picture.weight * sprite.has_words
    return parts, weight


@dataclass(frozen=True)
class Group(Sprite):
    """Several sprites as one. Their places count from its top left corner."""

    has_words = True

    width: float
    height: float
    parts: tuple[Placed, ...]

    @cached_property
    def _hash(self) -> int:
        return hash((self.width, self.height, self.parts))

    def __hash__(self) -> int:
        return self._hash

    def render(self, canvas: Canvas) -> Picture:
        parts, weight = parts_of(canvas, self.parts)
        return Picture(parts, self.width * canvas.scale, self.height * canvas.scale, weight)


@dataclass(frozen=True)
class Row(Sprite):
    """Sprites side by side, centred on one line. A number among them is a gap."""

    has_words = True

    items: tuple[Sprite | float, ...]

    def arrange(self, canvas: Canvas) -> Group:
        height = max((canvas.measure(item)[1] for item in self.items if isinstance(item, Sprite)), default=0)
        parts, x = [], 0.0
        for item in self.items:
            if isinstance(item, Sprite):
                parts.append(Placed(item, x, height / 2, LEFT))
            x += canvas.measure(item)[0] if isinstance(item, Sprite) else item
        return Group(x, height, tuple(parts))

    def render(self, canvas: Canvas) -> Picture:
        return self.arrange(canvas).render(canvas)


@dataclass(frozen=True)
class Pill(Sprite):
    """A panel that takes its width from what is on it."""

    has_words = True

    content: Sprite
    panel: Panel
    """Its width is the least that the pill may have."""
    padding: float = 20

    def arrange(self, canvas: Canvas) -> Group:
        panel = self.panel
        width = max(panel.width, round(canvas.measure(self.content)[0] + 2 * self.padding))
        parts = (
            Placed(replace(panel, width=width), width / 2, panel.height / 2),
            Placed(self.content, width / 2, (panel.height - panel.lip) / 2),
        )
        return Group(width, panel.height, parts)

    def render(self, canvas: Canvas) -> Picture:
        return self.arrange(canvas).render(canvas)
