"""Which characters a font file has."""

from collections import defaultdict
from collections.abc import Iterable
from functools import lru_cache
from io import BytesIO
from pathlib import Path

import pygame
import pygame.freetype

held: dict[Path, bytes] = {}
"""The fonts that are read from memory."""
_known: defaultdict[Path, dict[str, bool]] = defaultdict(dict)
_ASCII = "".join(map(chr, range(32, 127)))


def lacking(file: Path, characters: Iterable[str]) -> set[str]:
    """Ask for many at once: the file may have to be opened whenever one of them is new."""
    known, wanted = _known[file], set(characters)
    if new := "".join(wanted.difference(known)):
        if any(map(str.isascii, new)):  # Or the first screens would open it again for each plain letter.
            new += _ASCII
        known.update(zip(new, _found(file, new), strict=True))
    return {character for character in wanted if not known[character]}


def _found(file: Path, characters: str) -> list[bool]:
    try:
        font = _opened(file)
        return [font.scalable and _has(font, character) for character in characters]
    except (OSError, pygame.error):  # A computer's list of fonts has some that FreeType cannot read.
        return [False] * len(characters)


@lru_cache(maxsize=2)  # The theme's two faces are asked about letter after letter.
def _opened(file: Path) -> pygame.freetype.Font:
    # pygame.font reports the metrics of the missing-glyph box; only freetype says that a glyph is absent.
    pygame.freetype.init()
    return pygame.freetype.Font(BytesIO(held[file]) if file in held else file, 12)


def _has(font: pygame.freetype.Font, character: str) -> bool:
    return not "\ud800" <= character <= "\udfff" and None not in font.get_metrics(character)
