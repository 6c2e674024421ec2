"""The process that makes a small square JPEG of whatever a guest has sent.

Its arguments are the square's side and the most pixels that it may decode. It reads the file from stdin and
writes the JPEG to stdout. It exits with `TOO_BIG`, or fails in any other way if the file is no picture.
"""

import sys
import warnings
from contextlib import suppress
from io import BytesIO

from pi_heif import register_heif_opener
from PIL import Image, ImageCms

from game.phones.photo_decoding import TOO_BIG

_FORMATS = ("JPEG", "PNG", "WEBP", "HEIF")
"""An MPO, which is a JPEG with more pictures behind it, opens as one."""
_LONGEST_SIDE = 65_535
"""A JPEG's. Each row costs memory of its own, so a thread of a picture costs far more than its pixels."""
_CUT_FROM_THE_TOP = 0.35
"""Of what a portrait loses, since a face is usually above the middle."""
_GROUND, _QUALITY, _ORIENTATION_TAG = "white", 88, 0x0112
_TURNS = {
    2: Image.Transpose.FLIP_LEFT_RIGHT,
    3: Image.Transpose.ROTATE_180,
    4: Image.Transpose.FLIP_TOP_BOTTOM,
    5: Image.Transpose.TRANSPOSE,
    6: Image.Transpose.ROTATE_270,
    7: Image.Transpose.TRANSVERSE,
    8: Image.Transpose.ROTATE_90,
}


def _cropped(photo: Image.Image, orientation: int) -> Image.Image:
    """It is cut as it is stored, and turned once it is small, which spares a copy of the whole."""
    (width, height), side = photo.size, min(photo.size)
    # The orientation says along which of the stored edges the top lies.
    near, far = _CUT_FROM_THE_TOP, 1 - _CUT_FROM_THE_TOP
    across = {5: near, 6: near, 7: far, 8: far}.get(orientation, 0.5)
    down = {1: near, 2: near, 3: far, 4: far}.get(orientation, 0.5)
    left, top = round((width - side) * across), round((height - side) * down)
    return photo.crop((left, top, left + side, top + side))


def _opaque(picture: Image.Image) -> Image.Image:
    """In a mode that can be shrunk smoothly."""
    if picture.mode == "I;16":  # Converting alone would clip it to white.
        return picture.point(lambda grey: grey / 257).convert("L")
    if picture.has_transparency_data:
        picture = picture if picture.mode == "RGBA" else picture.convert("RGBA")
        ground = Image.new("RGB", picture.size, _GROUND)
        ground.paste(picture, mask=picture)
        return ground
    return picture.convert("RGB") if picture.mode in ("1", "P") else picture


def _in_srgb(picture: Image.Image, profile: bytes | None) -> Image.Image:
    if profile:
        # An editor may leave a profile that no longer fits, and a browser shows such a picture all the same.
        with suppress(ImageCms.PyCMSError):
            srgb = ImageCms.createProfile("sRGB")
            return ImageCms.buildTransform(BytesIO(profile), srgb, picture.mode, "RGB").apply(picture)
    return picture.convert("RGB")


def _square(content: bytes, side: int) -> Image.Image:
    photo = Image.open(BytesIO(content), formats=_FORMATS)
    if max(photo.size) > _LONGEST_SIDE:
        raise Image.DecompressionBombError
    photo.draft(None, (2 * side, 2 * side))
    # A HEIF is turned as it is decoded, and its tag then says that it is upright.
    orientation, profile = photo.getexif().get(_ORIENTATION_TAG, 1), photo.info.get("icc_profile")
    square = _cropped(photo, orientation)
    photo.close()
    square = _opaque(square).resize((side, side), Image.Resampling.LANCZOS, reducing_gap=3)
    return _in_srgb(square.transpose(_TURNS[orientation]) if orientation in _TURNS else square, profile)


def main() -> None:
    side, Image.MAX_IMAGE_PIXELS = map(int, sys.argv[1:])
    # Pillow looks at the header as it opens a file, but only warns until there are twice too many.
    warnings.simplefilter("error", Image.DecompressionBombWarning)
    register_heif_opener(thumbnails=False, depth_images=False, aux_images=False)
    try:
        square = _square(sys.stdin.buffer.read(), side)
    except (Image.DecompressionBombError, Image.DecompressionBombWarning):
        sys.exit(TOO_BIG)
    # Only the pixels are copied, since Pillow would carry a comment over.
    Image.frombytes("RGB", square.size, square.tobytes()).save(sys.stdout.buffer, "JPEG", quality=_QUALITY)


if __name__ == "__main__":
    main()
