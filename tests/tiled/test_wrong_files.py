"""Files that people take for a map."""

import pytest
from PIL import Image

from game.cli import main
from game.tiled import limits
from game.tiled.reader import read_map
from tests.tiled.making import keys, refusal, tag, tmx, write


@pytest.mark.parametrize("kind", ["jpeg", "png", "gif", "bmp", "webp", "tiff", "pdf"])
def test_a_picture_is_called_a_picture(kind, tmp_path):
    Image.new("RGB", (8, 8)).save(tmp_path / "map", kind)
    assert keys(refusal(tmp_path / "map")) == ["picture_for_map"]


@pytest.mark.parametrize(
    ("key", "content"),
    [
        ("picture_for_map", '<?xml version="1.0"?>\n<!DOCTYPE svg [<!ENTITY a "b">]>\n<svg width="1"/>'),
        ("picture_for_map", b"\0\0\0\x18ftypheic\0\0\0\0"),
        ("picture_for_map", b"\xff\xd8\xff\xe0" + b"<," * limits.DOCUMENT_BYTES),
        ("not_a_map", b"PK\3\4" + b"<" * 2 * limits.DOCUMENT_PARTS),
        ("not_a_map", "name: My game\n"),
        ("broken", b"\0" * 100),
        ("not_a_tileset", tmx(tag("tileset", firstgid=1, source="tiles.png"))),
    ],
    ids=["drawing", "phone's photo", "large photo", "archive", "words", "wiped", "picture for a tileset"],
)
def test_the_message_is_about_what_the_file_is(key, content, tmp_path):
    assert keys(refusal(write(tmp_path, {"map": content}))) == [key]


def test_a_map_that_mentions_a_drawing_is_still_a_map(tmp_path):
    assert read_map(write(tmp_path, tmx("<!-- <svg > -->"))).width == 20


def test_check_and_render_say_how_to_make_a_board_of_a_photo(tmp_path, capsys):
    Image.effect_noise((64, 64), 99).save(tmp_path / "photo.jpg")
    (tmp_path / "game.yaml").write_text("extends: oca\nmap: photo.jpg\n")
    for command in (["check", str(tmp_path)], ["render", str(tmp_path / "photo.jpg")]):
        assert main(command) == 2
        assert "photo.jpg: This is a picture, not a Tiled map. In Tiled, make" in capsys.readouterr().err
