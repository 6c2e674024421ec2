"""A picture that somebody has brought, copied upright and small enough to play with."""

import tempfile
from dataclasses import dataclass
from pathlib import Path

from game.packs.errors import Origin, PackError
from game.pictures.photos import NotAPicture, encoded, read_photo

BOARD_SIDE, COVER_SIDE, PIECE_SIDE = 3840, 1600, 768
_PREVIEW_SIDE, _SMALL_SIDE = 1400, 440


@dataclass(frozen=True)
class Photo:
    name: str
    """Of the file that it came from, without its ending."""
    file: Path
    size: tuple[int, int]
    preview: Path
    small: Path
    """These two are for the screen, which has no time to read the whole."""


def take_photo(source: Path, scratch: Path, longest_side: int = BOARD_SIDE) -> Photo:
    """Into `scratch`, so that a stick can be pulled out. It blocks, and raises `PackError`."""
    try:
        picture = read_photo(source, longest_side)
    except NotAPicture:
        raise PackError(Origin(source).problem("making.no_picture")) from None
    folder, size, copies = Path(tempfile.mkdtemp(dir=scratch)), picture.size, []
    is_clear = picture.mode == "RGBA" and longest_side == PIECE_SIDE
    for name, side in (("whole", longest_side), ("preview", _PREVIEW_SIDE), ("small", _SMALL_SIDE)):
        picture.thumbnail((side, side))
        copies.append(folder / f"{name}.{'png' if is_clear else 'jpg'}")
        copies[-1].write_bytes(encoded(picture, "PNG" if is_clear else "JPEG"))
    return Photo(source.stem, copies[0], size, *copies[1:])
