"""From an opened photo to plain pixels: small, upright, in sRGB, and with none of the camera's notes."""

import math
from contextlib import suppress
from io import BytesIO

from PIL import Image, ImageCms

from game.pictures.opening import UPRIGHT

_CUT_FROM_THE_TOP = 0.35
"""Of what a portrait loses, since a face is usually above the middle."""
_TURNS = {
    2: Image.Transpose.FLIP_LEFT_RIGHT,
    3: Image.Transpose.ROTATE_180,
    4: Image.Transpose.FLIP_TOP_BOTTOM,
    5: Image.Transpose.TRANSPOSE,
    6: Image.Transpose.ROTATE_270,
    7: Image.Transpose.TRANSVERSE,
    8: Image.Transpose.ROTATE_90,
}


def developed(photo: Image.Image, size: tuple[int, int], orientation: int = UPRIGHT) -> Image.Image:
    """RGB, or RGBA if any of it is clear. It is turned once it has its `size`, which spares a large copy."""
    profile = photo.info.get("icc_profile")
    photo.draft(None, size)  # A JPEG is then decoded at a half, a quarter or an eighth.
    small = _smooth(photo).resize(size, Image.Resampling.LANCZOS, reducing_gap=1.5)
    picture = _in_srgb(small.transpose(_TURNS[orientation]) if orientation in _TURNS else small, profile)
    picture.info = {}
    return picture


def within(picture: Image.Image, room: tuple[int, int], *, enlarge: bool) -> Image.Image:
    """As large as fits."""
    zoom = min(room[0] / picture.width, room[1] / picture.height, math.inf if enlarge else 1)
    size = max(1, round(picture.width * zoom)), max(1, round(picture.height * zoom))
    return picture.resize(size, Image.Resampling.BICUBIC)


def square_of(photo: Image.Image, orientation: int = UPRIGHT) -> Image.Image:
    """The part in which a face is likeliest."""
    (width, height), side = photo.size, min(photo.size)
    # The orientation says along which of the stored edges the top lies.
    near, far = _CUT_FROM_THE_TOP, 1 - _CUT_FROM_THE_TOP
    across = {5: near, 6: near, 7: far, 8: far}.get(orientation, 0.5)
    down = {1: near, 2: near, 3: far, 4: far}.get(orientation, 0.5)
    left, top = round((width - side) * across), round((height - side) * down)
    return photo.crop((left, top, left + side, top + side))


def on_white(picture: Image.Image) -> Image.Image:
    """For a JPEG, which cannot be clear."""
    if picture.mode != "RGBA":
        return picture
    ground = Image.new("RGB", picture.size, "white")
    ground.paste(picture, mask=picture)
    return ground


def _smooth(picture: Image.Image) -> Image.Image:
    """In a mode that can be shrunk smoothly."""
    if picture.mode.startswith("I;16"):  # Converting alone would clip it to white.
        return picture.convert("I").point(lambda grey: grey / 257).convert("L")
    if picture.has_transparency_data:
        return picture if picture.mode == "RGBA" else picture.convert("RGBA")
    return picture if picture.mode in ("L", "RGB", "CMYK") else picture.convert("RGB")


def _in_srgb(picture: Image.Image, profile: bytes | None) -> Image.Image:
    is_clear = picture.mode == "RGBA" and picture.getchannel("A").getextrema() != (255, 255)
    mode = "RGBA" if is_clear else "RGB"
    if profile:
        # An editor may leave a profile that no longer fits, and a browser shows such a picture all the same.
        with suppress(ImageCms.PyCMSError):
            srgb = ImageCms.createProfile("sRGB")
            return ImageCms.buildTransform(BytesIO(profile), srgb, picture.mode, mode).apply(picture)
    return picture.convert(mode)
