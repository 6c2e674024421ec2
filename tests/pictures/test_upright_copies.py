"""A copy of a photo, as a pack would keep it."""

import pytest
from PIL import Image, ImageOps

from game.pictures.photos import NotAPicture, upright_copy
from tests.support.photos import COLOURS, FROM_P3, HEIC, display_p3, drawing, exif, saved


def quarters(picture):
    spots = [(picture.width * x // 4, picture.height * y // 4) for y in (1, 3) for x in (1, 3)]
    return [part for spot in spots for part in picture.getpixel(spot)[:3]]


def like(colours):
    return pytest.approx([part for colour in colours for part in colour], abs=6)


@pytest.fixture
def copied(tmp_path):
    def copy(content, name="copia è.jpg", side=96):
        (tmp_path / "照片").write_bytes(content)
        upright_copy(tmp_path / "照片", tmp_path / name, side)
        with Image.open(tmp_path / name) as picture:
            picture.load()
            return picture

    return copy


@pytest.mark.parametrize("format", ["JPEG", "PNG", "WEBP"])
def test_it_is_upright_and_small_and_tells_nothing_else(copied, tmp_path, format):
    for orientation in range(1, 9):
        copy = copied(saved(drawing(), format, exif=exif(orientation), comment="Secret"))
        with Image.open(tmp_path / "照片") as original:
            shown = ImageOps.exif_transpose(original)
        assert (copy.format, copy.size) == ("JPEG", (shown.width // 2, shown.height // 2))
        assert quarters(copy) == pytest.approx(quarters(shown), abs=6)
        assert not copy.getexif() and b"Secret" not in (tmp_path / "copia è.jpg").read_bytes()


def test_an_iphones_photo_is_turned_once_and_keeps_its_colours(copied):
    for content in (HEIC.read_bytes(), saved(drawing(), icc_profile=display_p3())):
        copy = copied(content, "copy.PNG")
        assert (copy.format, copy.size, copy.info) == ("PNG", (64, 96), {})
        assert quarters(copy) == like(FROM_P3)


def test_a_small_picture_is_not_enlarged(copied):
    copy = copied(saved(drawing().convert("CMYK")), side=4000)
    assert (copy.size, quarters(copy)) == ((128, 192), like(COLOURS))


def test_what_is_clear_stays_so_in_a_png_and_is_white_in_a_jpeg(copied):
    cut_out = drawing().convert("RGBA")
    cut_out.paste((0, 0, 0, 0), (0, 0, 64, 96))
    content = saved(cut_out, "PNG", icc_profile=display_p3())
    assert [copied(content, "copy.png").getpixel(spot)[3] for spot in ((5, 5), (60, 90))] == [0, 255]
    assert copied(content).getpixel((5, 5)) == (255, 255, 255)


@pytest.mark.parametrize(
    "content", [b"", b"words", saved(drawing())[:700], HEIC.read_bytes()[:-200]], ids=len
)
def test_what_is_no_picture_leaves_no_copy(copied, tmp_path, content):
    with pytest.raises(NotAPicture):
        copied(content, "copy.jpg")
    assert not (tmp_path / "copy.jpg").exists()
