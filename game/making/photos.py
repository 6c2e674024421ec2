"""A picture that somebody has brought, copied upright and small enough to play with."""

import tempfile
from dataclasses import dataclass
from pathlib import Path

from game.packs.errors import Origin, PackError
from game.pictures.photos import NotAPicture, encoded, read_photo

BOARD_SIDE, COVER_SIDE, PIECE_SIDE = 3840, 1920, 768
_PREVIEW_SIDE, _SMALL_SIDE = 1920, 240
"""A preview is large enough to be decoded in the background, and a small one to need no time."""


@dataclass(frozen=True)
class Photo:
    name: str
    """Of the file that it came from, without its ending."""
    file: Path
    size: tuple[int, int]
    preview: Path
    small: Path
    """These two are for the screen, which need not wait for the whole."""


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
