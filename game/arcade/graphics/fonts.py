"""The typefaces, and which of them has a given letter."""

import mmap
from collections.abc import Iterator
from contextlib import suppress
from functools import cache, lru_cache
from importlib import import_module
from io import BytesIO
from itertools import count
from pathlib import Path
from typing import IO, Literal, cast

import fontpkg_noto_sans
import fontpkg_poppins
import fontpkg_titan_one
import pygame

from game.arcade.graphics import glyphs, system_fonts
from game.arcade.graphics.emoji import emoji_file
from game.arcade.graphics.scripts import HAN, KANA, letters, script_of, visible

Face = Literal["heading", "body"]
Own = tuple[Path, ...]
"""The fonts that a game has brought."""

_FACES: dict[Face, Path] = {
    "heading": fontpkg_titan_one.ROOT / "files" / "TitanOne-Regular.ttf",
    "body": fontpkg_poppins.ROOT / "files" / "Poppins-SemiBold.ttf",
}
_FALLBACK: Path = fontpkg_noto_sans.ROOT / "files" / "NotoSans[wdth,wght].ttf"
_PACKAGES = {
    "Arab": "fontpkg_noto_sans_arabic",
    "Deva": "fontpkg_noto_sans_devanagari",
    "Hebr": "fontpkg_heebo",
    "Khmr": "fontpkg_noto_sans_khmer",
    "Taml": "fontpkg_noto_sans_tamil",
    "Telu": "fontpkg_noto_sans_telugu",
    "Thai": "fontpkg_noto_sans_thai",
}
_HEAVY = ("bold", "black", "heavy")
_FIRST_FACE = 12
"""Where the header of a collection lists its faces, at four bytes each."""


@lru_cache(maxsize=96)
def font(file: Path, pixels: int, outline: int = 0, script: str = "", rtl: bool = False) -> pygame.Font:
    pygame.font.init()
    loaded = pygame.Font(_source(file, script), max(1, pixels))
    # SDL's bold also widens each glyph, which would pull joined letters and their marks apart.
    loaded.bold = not script and _is_light(file, loaded)
    loaded.outline = outline
    if script:
        loaded.set_script(script)
    if rtl:
        loaded.set_direction(pygame.DIRECTION_RTL)
    return loaded


def thickening(file: Path, pixels: int, script: str, rtl: bool) -> tuple[int, int]:
    """The pixels, across and down, by which shaped letters must be smeared to weigh as much as our faces."""
    if not script or not _is_light(file, font(file, pixels, 0, script, rtl)):
        return 0, 0
    # Chinese has too many strokes to take as much.
    return (round(pixels / 48), 0) if script in (HAN, KANA) else (round(pixels / 36), round(pixels / 80))


def _is_light(file: Path, loaded: pygame.Font) -> bool:
    return file not in _FACES.values() and not any(word in loaded.style_name.lower() for word in _HEAVY)


def _source(file: Path, script: str) -> Path | IO[bytes]:
    if file in _FACES.values():
        hold(file)  # Or each size of a face would keep a file open. The fallbacks are too large for that.
    if file in glyphs.held:
        return BytesIO(glyphs.held[file])
    face = chinese_face(file) if script == HAN else 0
    return _with_first(file, face) if face else file


def hold(file: Path) -> None:
    """Keeps it in memory, where it outlasts a game that is moved or deleted."""
    if file not in glyphs.held:
        try:
            glyphs.held[file] = file.read_bytes()
        except OSError:
            if file in _FACES.values():
                raise
            glyphs.held[file] = b""


@cache
def chinese_face(file: Path) -> int:
    """A collection such as Noto Sans CJK starts with Japanese, which draws many characters its own way."""
    from PIL import ImageFont

    with suppress(OSError):  # There are no more faces.
        for index in count():
            if str(ImageFont.truetype(file, index=index).getname()[0]).endswith(" SC"):
                return index
    return 0


def _with_first(file: Path, face: int) -> IO[bytes]:
    """pygame opens only a collection's first face, so it gets a view in which another is listed first."""
    with file.open("rb") as opened:
        view = mmap.mmap(opened.fileno(), 0, access=mmap.ACCESS_COPY)
    entry = _FIRST_FACE + 4 * face
    view[_FIRST_FACE : _FIRST_FACE + 4] = view[entry : entry + 4]
    return cast(IO[bytes], view)


def main_file(face: Face) -> Path:
    return _FACES[face]


@lru_cache(maxsize=4096)
def file_for(text: str, face: Face, own: Own = ()) -> Path | None:
    """The first font that has all of this letter, or None."""
    if portable := portable_file_for(text, face, own):
        return portable
    wanted = set(visible(text))
    return next((file for file in system_fonts.fonts_for(wanted) if not glyphs.lacking(file, wanted)), None)


def portable_file_for(text: str, face: Face, own: Own) -> Path | None:
    """The same, from among the fonts that every computer will have."""
    wanted = set(visible(text))
    return next((file for file in _portable(text, face, own) if not glyphs.lacking(file, wanted)), None)


def left_to_the_system(text: str, own: Own) -> set[str]:
    """The characters that are in none of our fonts, nor in the game's."""
    left = set(visible("".join(letter for letter in letters(text) if not emoji_file(letter))))
    for file in _portable(text, "heading", own):
        if not (left := glyphs.lacking(file, left)):
            break
    return left


def _portable(text: str, face: Face, own: Own) -> Iterator[Path]:
    yield from (_FACES[face], _FACES["body"])
    for file in own:
        hold(file)
        yield file
    yield from map(_packaged, sorted(_PACKAGES.keys() & set(map(script_of, set(text)))))
    yield _FALLBACK


@cache
def _packaged(script: str) -> Path:
    folder: Path = import_module(_PACKAGES[script]).ROOT
    return next(folder.glob("files/*.ttf"))
