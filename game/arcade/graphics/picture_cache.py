"""Rasterised pictures, kept until their room is needed."""

from collections.abc import Callable, Hashable
from typing import TYPE_CHECKING

from game.arcade.graphics.picture import Picture

if TYPE_CHECKING:  # The title must not wait for the compressor to be imported.
    from game.arcade.graphics.packing import PackedPicture

# What an entry costs apart from its pixels, so that mere arrangements are bounded too.
_OVERHEAD = 500


class PictureCache:
    """Drops the least recently used once it holds more than `budget` pixels."""

    def __init__(self, budget: int) -> None:
        self._budget = budget
        self._pictures: dict[Hashable, Picture] = {}
        self._pinned: dict[Hashable, Picture | PackedPicture] = {}
        self._pixels = 0

    def get(self, key: Hashable) -> Picture | None:
        picture = self._pictures.pop(key, None)
        if picture is None:
            pinned = self._pinned.get(key)
            return pinned if pinned is None or isinstance(pinned, Picture) else pinned.unpacked()
        self._pictures[key] = picture
        return picture

    def has_pinned(self, key: Hashable) -> bool:
        return key in self._pinned

    def pin(self, key: Hashable, packed: bool) -> None:
        """Keeps it for as long as the cache lasts, outside the budget, and if so asked, compressed."""
        from game.arcade.graphics.packing import PackedPicture

        if picture := self._pictures.pop(key, None):
            # An opaque one is a backdrop, which is too large to unpack within a frame.
            self._pinned[key] = PackedPicture(picture) if packed and not picture.opaque else picture
            self._pixels -= picture.weight + _OVERHEAD

    def forget(self, test: Callable[[Hashable], bool]) -> None:
        for key in filter(test, list(self._pictures)):
            self._pixels -= self._pictures.pop(key).weight + _OVERHEAD
        self._pinned = {key: picture for key, picture in self._pinned.items() if not test(key)}

    def put(self, key: Hashable, picture: Picture) -> None:
        if key in self._pictures:  # A frame has needed it while the loader was still at it.
            return
        self._pictures[key] = picture
        self._pixels += picture.weight + _OVERHEAD
        while self._pixels > self._budget:
            self._pixels -= self._pictures.pop(next(iter(self._pictures))).weight + _OVERHEAD
