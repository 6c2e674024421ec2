"""The copy of a map that a save keeps."""

import pytest

from game import data
from game.tiled.copying import self_contained
from game.tiled.reader import read_map
from tests.tiled.making import MAPS, image_layer, objects, tag, tmx, write


@pytest.mark.parametrize("path", sorted(MAPS.glob("*.tm[xj]")), ids=lambda path: path.name)
def test_a_copy_reads_the_same_and_needs_only_pictures(path, tmp_path):
    (tmp_path / "copy").write_bytes(self_contained(path, str))
    original, copy = read_map(path), read_map(tmp_path / "copy")
    assert (copy.width, copy.height, copy.layers) == (original.width, original.height, original.layers)
    assert not [file for file in copy.files[1:] if file.suffix in (".tsx", ".tsj", ".tx")]


def test_a_copy_keeps_which_square_follows_which(tmp_path):
    path = data.ROOT / "maps" / "giostra.tmx"
    (tmp_path / "copy").write_bytes(self_contained(path, str))
    assert read_map(tmp_path / "copy").layers == read_map(path).layers


def test_a_copy_keeps_which_squares_come_next(tmp_path):
    onward = tag("property", name="next", type="object", value=7) + tag(
        "property", name="next 2", value="3, 4"
    )
    path = write(tmp_path, tmx(objects(tag("object", tag("properties", onward), id=1, x=0, y=0))))
    (tmp_path / "copy").write_bytes(self_contained(path, str))
    assert read_map(tmp_path / "copy").layers == read_map(path).layers
    assert read_map(tmp_path / "copy").layers[0].shapes[0].onward == (7, "3, 4")


def test_only_pictures_that_are_drawn_are_copied(tmp_path):
    (tmp_path / "private.txt").write_text("Not the pack's.")
    stray = tag("image", tag("image", source=tmp_path / "private.txt"), source="tiles.png")
    path = write(tmp_path / "pack", tmx(tag("imagelayer", stray) + image_layer("gone.png", visible=0)))
    copied = []
    self_contained(path, lambda file: copied.append(file) or file.name, within=[path.parent])
    assert copied == [path.parent / "tiles.png"]
