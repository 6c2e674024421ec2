"""Pictures as cameras and drawing programs save them."""

from concurrent.futures import ThreadPoolExecutor
from io import BytesIO

import pygame
import pytest
from PIL import ExifTags, Image, ImageOps

from game.arcade.graphics.canvas import Canvas
from game.arcade.graphics.photos import shrunk
from game.scenes.kit.covers import game_box
from game.scenes.kit.pictures import OwnPicture

QUARTERS = {(0, 0): "red", (40, 0): "lime", (0, 20): "blue", (40, 20): "white"}
SVG = '<svg xmlns="http://www.w3.org/2000/svg" width="20" height="10"><circle cx="5" cy="5" r="5"/></svg>'


def photo(file, orientation):
    image, exif = Image.new("RGB", (80, 40)), Image.Exif()
    for (x, y), colour in QUARTERS.items():
        image.paste(colour, (x, y, x + 40, y + 20))
    exif[ExifTags.Base.Orientation], exif[ExifTags.Base.Model] = orientation, "Anna's phone"
    image.save(file, exif=exif)
    return file


def quarters(image):
    spots = [(image.width * x // 4, image.height * y // 4) for y in (1, 3) for x in (1, 3)]
    return [tuple(part > 127 for part in image.getpixel(spot)[:3]) for spot in spots]


def as_a_viewer_shows(file):
    return ImageOps.exif_transpose(Image.open(BytesIO(file.read_bytes())))


@pytest.mark.parametrize("kind", ["jpg", "png", "webp", "tiff"])
def test_a_copy_is_upright_and_small_and_tells_nothing_else(tmp_path, kind):
    for orientation in range(10):
        file = photo(tmp_path / f"città.{kind}", orientation)
        content, mime = shrunk(file, 40)
        copy = Image.open(BytesIO(content))
        assert mime == copy.get_format_mimetype() == "image/jpeg"
        assert copy.size == ((20, 40) if 5 <= orientation <= 8 else (40, 20))
        assert quarters(copy) == quarters(as_a_viewer_shows(file)), orientation
        assert not copy.getexif() and b"Anna" not in content


def test_a_drawing_is_rasterised_on_another_thread_and_stays_transparent(tmp_path):
    (tmp_path / "dot.svg").write_text(SVG)
    with ThreadPoolExecutor() as pool:
        content, mime = pool.submit(shrunk, tmp_path / "dot.svg", 200).result()
    copy = Image.open(BytesIO(content))
    assert (mime, copy.size) == ("image/png", (200, 100))
    assert (copy.getpixel((50, 50)), copy.getpixel((150, 50))[3]) == ((0, 0, 0, 255), 0)


@pytest.mark.parametrize("mode", ["1", "L", "LA", "P", "RGBA"])
def test_a_small_picture_keeps_its_size_and_its_colour(tmp_path, mode):
    Image.new("RGB", (9, 3), "white").convert(mode).save(tmp_path / "small.png")
    copy = Image.open(BytesIO(shrunk(tmp_path / "small.png", 500)[0]))
    assert (copy.size, copy.getpixel((4, 1))) == ((9, 3), (255, 255, 255))


def test_a_damaged_note_does_not_spoil_the_photo(tmp_path):
    Image.new("RGB", (8, 4)).save(tmp_path / "a.jpg", exif=b"Exif\0\0MM\0*\xff\xff\xff\xff")
    assert Image.open(BytesIO(shrunk(tmp_path / "a.jpg", 500)[0])).size == (8, 4)


def test_what_cannot_be_read_is_an_os_error(tmp_path):
    (tmp_path / "words.jpg").write_text("no picture")
    (tmp_path / "cut.png").write_bytes(photo(tmp_path / "whole.png", 1).read_bytes()[:40])
    for name in ("words.jpg", "cut.png", "missing.png", "."):
        with pytest.raises(OSError):
            shrunk(tmp_path / name, 100)


def test_cards_and_covers_are_upright(console, tmp_path):
    console()
    file, canvas = photo(tmp_path / "a.jpg", 6), Canvas(pygame.Surface((1920, 1080)).convert())
    assert canvas.picture(OwnPicture(file, 400, 400)).flattened().size == (200, 400)
    for sprite in (OwnPicture(file, 400, 400), game_box(file, None, 300)):
        drawn = canvas.picture(sprite).flattened()
        shown = Image.frombytes("RGB", drawn.size, pygame.image.tobytes(drawn, "RGB"))
        assert quarters(shown) == quarters(as_a_viewer_shows(file))
