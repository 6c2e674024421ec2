"""The usual way to draw a Tiled map with pytmx: every tile and tile object, blitted again in every frame."""

import statistics
from pathlib import Path
from typing import Any

import pygame
import pytmx

from tools.benchmark.frames import paced

_FRAMES = 90


def measure(map_file: Path, size: tuple[int, int]) -> float:
    """The median frame, in milliseconds. Pictures are scaled beforehand. There are no pieces and no HUD."""
    pygame.display.init()
    screen = pygame.display.set_mode(size)
    tmx: Any = pytmx.load_pygame(str(map_file))
    scale = size[0] / (tmx.width * tmx.tilewidth)
    tiles = {
        gid: pygame.transform.smoothscale_by(image, scale) for gid, image in enumerate(tmx.images) if image
    }
    props = {
        item.id: pygame.transform.smoothscale(item.image, (item.width * scale, item.height * scale))
        for item in tmx.objects
        if item.gid
    }

    def draw() -> None:
        for layer in tmx.visible_layers:
            if isinstance(layer, pytmx.TiledTileLayer):
                for column, row, gid in layer.iter_data():
                    if gid:
                        screen.blit(
                            tiles[gid], (column * tmx.tilewidth * scale, row * tmx.tileheight * scale)
                        )
            else:
                for item in layer:
                    if item.gid:
                        screen.blit(props[item.id], (item.x * scale, item.y * scale))

    return statistics.median(paced(draw) for _ in range(_FRAMES))
