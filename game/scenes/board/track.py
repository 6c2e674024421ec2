"""Lays a game's roads and squares into its map."""

from collections.abc import Generator, Sequence

import pygame

from game.arcade.graphics.canvas import HEIGHT, WIDTH, Canvas, Placed
from game.arcade.graphics.map_art import MapArt, compose
from game.arcade.graphics.picture import Picture
from game.arcade.graphics.sprites import Drawing, parts_of
from game.arcade.memory import return_freed_memory
from game.packs.pack import PATH_LAYER
from game.scenes.board.surround import surround
from game.scenes.kit import theme
from game.tiled.model import TileMap


def compose_with_track(
    canvas: Canvas, tile_map: TileMap, area: pygame.FRect, roads: str, marks: Sequence[Placed]
) -> Generator[None, None, MapArt]:
    """The map fills `area`. `roads` is SVG, and goes with the `marks` at the map's path layer."""
    track = list(Picture.trimmed(Drawing(roads, WIDTH, HEIGHT).render(canvas)).parts)
    return_freed_memory()  # The drawing took two screenfuls.
    for mark in marks:
        yield
        yield from canvas.wait_for(mark.sprite)
        track += parts_of(canvas, [mark])[0]
    pixels = pygame.FRect([side * canvas.scale for side in area])
    art = yield from compose(tile_map, canvas.size, pixels, theme.NIGHT, {PATH_LAYER: track})
    screen = art.surface.get_rect()
    # A map that is nothing but a colour already fills the screen with it.
    if not art.window.inflate(2, 2).contains(screen) and (tile_map.has_art or not tile_map.background):
        yield from surround(canvas, art.surface, art.window, track)
    return art
