"""Pictures that are kept compressed while nothing shows them.

Flat art shrinks to a twentieth, and unpacking it is far quicker than rasterising it again.
"""

import sys
from weakref import WeakKeyDictionary, ref

import pygame

from game.arcade.backstage import pause
from game.arcade.graphics.picture import Picture

if sys.version_info >= (3, 14):
    from compression import zstd
else:
    from backports import zstd

_BAND_BYTES = 2**18
"""A band at a time stays in the processor's cache, and needs no second copy of a large picture."""


class _PackedSurface:
    def __init__(self, surface: pygame.Surface) -> None:
        alpha = surface.get_flags() & pygame.SRCALPHA
        self._shape = (surface.size, alpha, surface.get_bitsize(), surface.get_masks())
        whole, rows = surface.get_rect(), max(1, _BAND_BYTES // max(1, surface.get_pitch()))
        self._bands = []
        for top in range(0, whole.height, rows):
            pause()
            # A copy, since a font pads its rows, and the surface that they are unpacked into will not.
            band = surface.subsurface(whole.clip(0, top, whole.width, rows)).copy()
            self._bands.append(zstd.compress(band.get_buffer().raw, 1))
        self._note(surface)

    def _note(self, surface: pygame.Surface) -> None:
        self._in_use, _packed[surface] = ref(surface), self

    def unpacked(self) -> pygame.Surface:
        if (surface := self._in_use()) is None:
            self._note(surface := pygame.Surface(*self._shape))
            pixels, start = surface.get_buffer(), 0
            for band in map(zstd.decompress, self._bands):
                pixels.write(band, start)
                start += len(band)
        return surface


_packed = WeakKeyDictionary[pygame.Surface, _PackedSurface]()
"""So that pictures which share a surface go on sharing it."""


class PackedPicture:
    def __init__(self, picture: Picture) -> None:
        self._box, self._in_use = (picture.width, picture.height, picture.weight), ref(picture)
        self._parts = []
        for part, x, y in picture.parts:
            whole = part.get_abs_parent()
            area = None if part is whole else (part.get_abs_offset(), part.size)
            self._parts.append((_packed.get(whole) or _PackedSurface(whole), area, x, y))

    def unpacked(self) -> Picture:
        """The same one for as long as anything holds it, or the compositor would take it for a change."""
        if (picture := self._in_use()) is None:
            parts = [
                (whole.unpacked().subsurface(area) if area else whole.unpacked(), x, y)
                for whole, area, x, y in self._parts
            ]
            self._in_use = ref(picture := Picture(parts, *self._box))
        return picture
