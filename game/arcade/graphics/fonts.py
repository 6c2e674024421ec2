"""The typefaces, and which of them has a given letter."""

from functools import cache, lru_cache
from io import BytesIO
from pathlib import Path
from typing import Literal

import fontpkg_noto_sans
import fontpkg_poppins
import fontpkg_titan_one
import pygame
import pygame.freetype

Face = Literal["heading", "body"]

_FACES: dict[Face, Path] = {
    "heading": fontpkg_titan_one.ROOT / "files" / "TitanOne-Regular.ttf",
    "body": fontpkg_poppins.ROOT / "files" / "Poppins-SemiBold.ttf",
}
_FALLBACK: Path = fontpkg_noto_sans.ROOT / "files" / "NotoSans[wdth,wght].ttf"
# For scripts that no packaged font has, such as Chinese. Looked for only when a name needs one.
_SYSTEM_FONTS = ("notosanscjksc", "microsoftyahei", "malgungothic", "arialunicodems", "segoeui", "dejavusans")


@lru_cache(maxsize=96)
def font(file: Path, pixels: int, outline: int = 0) -> pygame.Font:
    pygame.font.init()
    # From memory, or each size of a face would keep a file open. The fallbacks are too large for that.
    loaded = pygame.Font(BytesIO(_content(file)) if file in _FACES.values() else file, max(1, pixels))
    loaded.bold = file not in _FACES.values()  # The fallbacks come in a thinner weight than our faces.
    loaded.outline = outline
    return loaded


@cache
def _content(file: Path) -> bytes:
    return file.read_bytes()


@cache
def file_for(letter: str, face: Face) -> Path | None:
    """The first font that has this grapheme, or None."""
    for file in (_FACES[face], _FACES["body"], _FALLBACK):
        if _has(file, letter):
            return file
    return next((file for file in _system_fonts() if _has(file, letter)), None)


def main_file(face: Face) -> Path:
    return _FACES[face]


def _has(file: Path, letter: str) -> bool:
    return None not in _glyphs(file).get_metrics(letter)


@cache
def _glyphs(file: Path) -> pygame.freetype.Font:
    # pygame.font reports the metrics of the missing-glyph box; only freetype says that a glyph is absent.
    pygame.freetype.init()
    return pygame.freetype.Font(file, 12)


@cache
def _system_fonts() -> list[Path]:
    return [Path(found) for name in _SYSTEM_FONTS if (found := pygame.font.match_font(name))]
