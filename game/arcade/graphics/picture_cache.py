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
        self.turnover = 0
        """The pixels that have been put in."""

    def get(self, key: Hashable) -> Picture | None:
        picture = self._pictures.pop(key, None)
        if picture is not None:
            self._pictures[key] = picture
            return picture
        pinned = self._pinned.get(key)
        if pinned is None or isinstance(pinned, Picture):
            return pinned
        self.put(key, picture := pinned.unpacked())
        return picture

    def has_pinned(self, key: Hashable) -> bool:
        return key in self._pinned

    def pin(self, key: Hashable, picture: Picture) -> None:
        """Keeps it for as long as the cache lasts, outside the budget."""
        self._pinned[key] = picture
        if cached := self._pictures.pop(key, None):
            self._pixels -= cached.weight + _OVERHEAD

    def pack(self, key: Hashable) -> None:
        """Compresses one that is pinned. It also stays as it is, while there is room."""
        from game.arcade.graphics.packing import PackedPicture

        if isinstance(picture := self._pinned.get(key), Picture):
            packed = PackedPicture(picture)
            # While the loader paused over it, a frame may have had it forgotten.
            if self._pinned.get(key) is picture:
                self._pinned[key] = packed
                self.put(key, picture)

    def forget(self, test: Callable[[Hashable], bool]) -> None:
        for key in filter(test, list(self._pictures)):
            self._pixels -= self._pictures.pop(key).weight + _OVERHEAD
        self._pinned = {key: picture for key, picture in self._pinned.items() if not test(key)}

    def put(self, key: Hashable, picture: Picture) -> None:
        if key in self._pictures:  # A frame has needed it while the loader was still at it.
            return
        self._pictures[key] = picture
        self._pixels += picture.weight + _OVERHEAD
        self.turnover += picture.weight
        # The newest stays however large it is, since it is about to be drawn or pinned.
        while self._pixels > self._budget and len(self._pictures) > 1:
            self._pixels -= self._pictures.pop(next(iter(self._pictures))).weight + _OVERHEAD
