"""Rasterised pictures, kept until their room is needed."""

from collections import OrderedDict
from collections.abc import Hashable

import pygame


class PictureCache:
    """Drops the least recently used once it holds more than `budget` pixels."""

    def __init__(self, budget: int) -> None:
        self._budget = budget
        self._pictures: OrderedDict[Hashable, pygame.Surface] = OrderedDict()
        self._pixels = 0

    def get(self, key: Hashable) -> pygame.Surface | None:
        picture = self._pictures.get(key)
        if picture is not None:
            self._pictures.move_to_end(key)
        return picture

    def put(self, key: Hashable, picture: pygame.Surface) -> None:
        self._pictures[key] = picture
        self._pixels += picture.width * picture.height
        while self._pixels > self._budget:
            _, oldest = self._pictures.popitem(last=False)
            self._pixels -= oldest.width * oldest.height
