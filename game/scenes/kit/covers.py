"""A game as a box that could stand in a shop."""

from collections.abc import Generator
from dataclasses import dataclass, replace
from functools import partial
from pathlib import Path

import pygame

from game import data
from game.arcade.background import in_the_background
from game.arcade.backstage import pause
from game.arcade.graphics.canvas import Canvas, Placed, Sprite
from game.arcade.graphics.label import Label
from game.arcade.graphics.photos import upright
from game.arcade.graphics.picture import Picture
from game.arcade.graphics.scenery import Scenery
from game.arcade.graphics.sprites import Emoji, Group, Panel, mix
from game.scenes.kit import theme

_SHAPE = 1120 / 880
_TRACK = pygame.FRect(460, 0, 1364, 1000)
"""The part of a board's picture where its squares are."""
_ART_WIDTH, _PHOTO_SIDE = 440, 1000
_CARDBOARD, _SIDE = "#c9975a", mix(theme.VIOLET, theme.INK, 0.3)


@dataclass(frozen=True)
class LidArt(Sprite):
    """The slow part of a box, which all its sizes share."""

    picture: Path | None
    board: Scenery | None

    def render(self, canvas: Canvas) -> pygame.Surface:
        return canvas.work_through(self, partial(self._make, canvas))

    def _make(self, canvas: Canvas) -> Generator[None, None, pygame.Surface]:
        lid = canvas.blank(_ART_WIDTH, _ART_WIDTH * _SHAPE)
        # Even a small cover takes several frames' time to decode.
        if self.picture:
            read = partial(_from_a_file, self.picture, canvas.pixels(_PHOTO_SIDE), lid.get_rect())
            if cover := (yield from in_the_background(read)):
                return cover
        if self.board is None:
            return lid
        art = yield from self.board.compose(canvas)
        return _filling(art.surface.subsurface(canvas.rect(_TRACK)), lid.get_rect())


def _from_a_file(file: Path, side: int, lid: pygame.Rect) -> pygame.Surface | None:
    # Our own need no turning or colour correction, and SDL reads them in a third of the time.
    picture = pygame.image.load(file) if file.is_relative_to(data.ASSETS) else upright(file, (side, side))
    return picture and _filling(picture, lid)


def _filling(source: pygame.Surface, lid: pygame.Rect) -> pygame.Surface:
    crop = lid.fit(source.get_rect()).clip(source.get_rect())
    return pygame.transform.smoothscale(source.subsurface(crop), lid.size)


@dataclass(frozen=True)
class _Lid(Sprite):
    art: LidArt
    width: float

    @property
    def is_dear(self) -> bool:
        return True

    def render(self, canvas: Canvas) -> Picture:
        """Only its rounded ends have alpha, since a shelf slides a row of them."""
        shape = Panel(self.width, self.width * _SHAPE, "white", "white", self.width * 0.05, shadow=0)
        mask, art = canvas.picture(shape).flattened(), canvas.picture(self.art).flattened()
        pause()
        fitted = pygame.transform.smoothscale(art, mask.size)
        pause()
        lid = pygame.Surface(mask.size, 0, canvas.surface)
        lid.fill(_SIDE)
        lid.blit(fitted)
        end = canvas.pixels(shape.radius) + 1
        parts = [(lid.subsurface(0, end, lid.width, lid.height - 2 * end), 0, end)]
        for top in (0, lid.height - end):
            rounded = pygame.Surface((lid.width, end), pygame.SRCALPHA)
            rounded.blit(lid, (0, -top))
            rounded.blit(mask, (0, -top), special_flags=pygame.BLEND_RGBA_MIN)
            parts.append((rounded, 0, top))
        return Picture(parts, *lid.size, lid.width * lid.height)


def game_box(
    picture: Path | None,
    board: Scenery | None,
    width: float,
    edge: str = theme.INK,
    title: str = "",
    bare_icon: str = "🔧",
) -> Group:
    """With no picture that can be read, its lid shows the board. With no board either, it is bare."""
    height, depth, radius = width * _SHAPE, width * 0.045, width * 0.05
    side = Panel(width, height, _SIDE, theme.INK, radius, 5)
    parts = [Placed(side, width / 2 + depth, height / 2 - depth * 0.6)]
    if picture or board:
        parts.append(Placed(_Lid(LidArt(picture, board), width), width / 2, height / 2))
    else:
        parts.append(
            Placed(Panel(width, height, _CARDBOARD, theme.INK, radius, shadow=0), width / 2, height / 2)
        )
        parts.append(Placed(Emoji(bare_icon, width * 0.45), width / 2, height * 0.64))
    if title:
        band = Panel(width - 24, height * 0.3, theme.BERRY, theme.CREAM, radius, 4, shadow=6)
        style = replace(theme.HEADING, size=round(width / 7), smallest=theme.SMALLEST_TEXT)
        label = Label(title, style, band.width - 24, band.height - 12)
        parts += [Placed(part, width / 2, band.height / 2 + 14) for part in (band, label)]
    rim = Panel(width + 6, height + 6, "white", edge, radius + 3, 7, 0, 0, 0)
    return Group(width, height, (*parts, Placed(rim, width / 2, height / 2)))
