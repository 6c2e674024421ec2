"""A raised stage behind the players, for the contests that put on a show."""

from dataclasses import dataclass

import pygame

from game.arcade.graphics.canvas import WIDTH, Canvas, Sprite
from game.arcade.graphics.sprites import Drawing, mix
from game.scenes.kit import theme

_FOOT, _FOLD = 790, 80


@dataclass(frozen=True)
class Dais(Sprite):
    """It is as wide as the screen, and is drawn from its top left corner at `top`."""

    top: float
    depth: float
    color: str

    def render(self, canvas: Canvas) -> pygame.Surface:
        """With no alpha, so that nothing beneath it is repainted."""
        height, depth, edge = _FOOT - self.top, self.depth, theme.svg_outline(5)
        bands = "".join(
            f'<rect y="{depth * n / 4}" width="{2 * _FOLD}" height="{depth}" '
            f'fill="{mix(self.color, theme.INK, 0.3 - 0.1 * n)}"/>'
            for n in range(4)
        )
        skirt = "".join(
            f'<rect x="{n * _FOLD}" y="{depth}" width="{_FOLD}" height="{height}" fill="{cloth}"/>'
            f'<path d="M{n * _FOLD} {depth}v16a40 26 0 0 0 {_FOLD} 0v-16z" fill="{trim}" {edge}/>'
            for n, (cloth, trim) in enumerate(((theme.NIGHT, theme.BERRY), (theme.PLUM, "#c9a6b0")))
        )
        rims = f'<path d="M-9 2H{WIDTH}M-9 {height - 2}H{WIDTH}" {edge}/>'
        tile = Drawing(bands + skirt + rims, 2 * _FOLD, height).render(canvas)
        surface = pygame.Surface((canvas.size[0], tile.height), 0, canvas.surface)
        surface.fblits([(tile, (x, 0)) for x in range(0, surface.width, tile.width)])
        return surface
