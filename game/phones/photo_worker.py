"""The process that makes a small square JPEG of whatever a guest has sent.

Its arguments are the square's side and the most pixels that it may decode. It reads the file from stdin and
writes the JPEG to stdout. It exits with `TOO_BIG`, or fails in any other way if the file is no picture.
"""

import sys
import warnings
from io import BytesIO

from PIL import Image

from game.phones.photo_decoding import TOO_BIG
from game.pictures.developing import developed, square_of
from game.pictures.opening import CAMERA_FORMATS, opened, orientation_of
from game.pictures.photos import encoded

_LONGEST_SIDE = 65_535
"""A JPEG's. Each row costs memory of its own, so a thread of a picture costs far more than its pixels."""


def _square(content: bytes, side: int) -> Image.Image:
    photo = opened(BytesIO(content), CAMERA_FORMATS)
    if max(photo.size) > _LONGEST_SIDE:
        raise Image.DecompressionBombError
    photo.draft(None, (2 * side, 2 * side))
    orientation = orientation_of(photo)
    square = square_of(photo, orientation)
    photo.close()
    return developed(square, (side, side), orientation)


def main() -> None:
    side, Image.MAX_IMAGE_PIXELS = map(int, sys.argv[1:])
    # Pillow looks at the header as it opens a file, but only warns until there are twice too many.
    warnings.simplefilter("error", Image.DecompressionBombWarning)
    try:
        square = _square(sys.stdin.buffer.read(), side)
    except (Image.DecompressionBombError, Image.DecompressionBombWarning):
        sys.exit(TOO_BIG)
    sys.stdout.buffer.write(encoded(square, "JPEG"))


if __name__ == "__main__":
    main()
