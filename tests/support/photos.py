"""Pictures as a phone's camera would store them.

`pictures/portrait.heic` is `drawing()` turned a quarter to the left, saved by pillow-heif with `exif(6)` and
`display_p3()`. Like an iPhone's it is a grid of tiles, and has both a rotation of its own and the tag.
"""

import struct
from io import BytesIO
from pathlib import Path

from PIL import ExifTags, Image, ImageCms

HEIC = Path(__file__).parent / "pictures" / "portrait.heic"
COLOURS = ((200, 80, 60), (90, 170, 90), (60, 80, 200), (128, 128, 128))
"""Of the drawing's quarters, in reading order."""
FROM_P3 = ((216, 70, 51), (55, 172, 80), (55, 81, 208), (128, 128, 128))
"""What those are in sRGB, if they were meant as Display P3."""


def drawing(width=128, height=192):
    quarters = Image.new("RGB", (2, 2))
    quarters.putdata(COLOURS)
    return quarters.resize((width, height), Image.Resampling.NEAREST)


def exif(orientation):
    tags = Image.Exif()
    tags[ExifTags.Base.Orientation], tags[ExifTags.Base.Make] = orientation, "Secret camera"
    tags[ExifTags.IFD.GPSInfo] = {ExifTags.GPS.GPSLatitudeRef: "N", ExifTags.GPS.GPSLatitude: (55, 40, 34)}
    return tags.tobytes()


def display_p3():
    """It is sRGB with other primaries."""
    profile = bytearray(ImageCms.ImageCmsProfile(ImageCms.createProfile("sRGB")).tobytes())
    primaries = {
        b"rXYZ": (0.5151, 0.2412, -0.0011),
        b"gXYZ": (0.2920, 0.6922, 0.0419),
        b"bXYZ": (0.1571, 0.0666, 0.7841),
    }
    for tag, values in primaries.items():
        (start,) = struct.unpack_from(">I", profile, profile.index(tag) + 4)
        struct.pack_into(">3i", profile, start + 8, *(round(value * 65536) for value in values))
    return bytes(profile)


def saved(picture, format="JPEG", **options):
    content = BytesIO()
    picture.save(content, format, **options)
    return content.getvalue()
