"""Where pytmx alone differs from Tiled, beside what the game reads from the same small map.

These are the reasons that docs/maps.md gives for the game's own code. When a newer pytmx fails one of them,
that code can go.
"""

import json
import math

import pytest
import pytmx

from game.tiled.reader import read_map
from tests.tiled.making import (
    GRID,
    animation,
    deflated,
    image_layer,
    item,
    keys,
    objects,
    packed_tiles,
    refusal,
    tag,
    tiles,
    tmx,
    write,
)
from tests.tiled.test_limits import zstd

FLIPPED, TURNED_120 = 2**31, 2**28
SIZE = {"width": 2, "height": 1}
PICTURE = tag("image", source="tiles.png", width=20, height=10)


def sheet(content="", picture=PICTURE, **attributes):
    return tag(
        "tileset", picture + content, **{"firstgid": 1, "tilewidth": 10, "tileheight": 10} | attributes
    )


def collection(**attributes):
    return sheet(tag("tile", PICTURE, id=0, **attributes), picture="")


def cells(text, **attributes):
    return tiles(text, **SIZE | attributes)


def stamps(tile_map):
    return [stamp for layer in tile_map.layers for stamp in layer.stamps]


@pytest.fixture
def both(tmp_path):
    """The same files, as pytmx reads them and as the game does."""

    def read(files):
        path = write(tmp_path, files)
        return pytmx.TiledMap(str(path)), read_map(path)

    return read


JSON_SHEET = {"firstgid": 1, "tilewidth": 10, "tileheight": 10, "image": "tiles.png"}
NAME_PROPERTY = tag("properties", tag("property", name="name", value="a"))
RAISES = {
    "JSON": (
        "not well-formed",
        json.dumps(GRID | {"tilesets": [JSON_SHEET], "layers": [{"type": "tilelayer", "data": [1, 0]}]}),
    ),
    "a property called name": ("Reserved names", tmx(sheet() + cells("1,0") + objects(item(NAME_PROPERTY)))),
    "chunks": ("^$", tmx(sheet() + cells(tag("chunk", "1,0", x=0, y=0, **SIZE)), infinite=1)),
    "<tile> elements": (
        "no longer supported",
        tmx(sheet() + tag("layer", tag("data", tag("tile", gid=1) + tag("tile")), **SIZE)),
    ),
    "zstd": ("zstd", tmx(sheet() + packed_tiles(zstd.compress(b"\1" + bytes(7)), "zstd", **SIZE))),
    "a fractional offset": ("0.5", tmx(sheet() + cells("1,0", offsetx=0.5))),
    "an empty image layer": ("NoneType", tmx(sheet() + cells("1,0") + tag("imagelayer"))),
}


@pytest.mark.parametrize("case", RAISES)
def test_it_raises_on(case, tmp_path):
    message, content = RAISES[case]
    path = write(tmp_path, content)
    with pytest.raises(Exception, match=message):
        pytmx.TiledMap(str(path))
    assert len(stamps(read_map(path))) == 1


ACCEPTS = {
    "entities": (
        '<!DOCTYPE map [<!ENTITY e "a">]>' + tmx(objects(name="&e;")),
        lambda it: it.layers[0].name == "a",
    ),
    "outside": (
        {"map": tmx(tag("tileset", firstgid=1, source="../a.tsx")), "../a.tsx": sheet(name="far")},
        lambda it: it.tilesets[0].name == "far",
    ),
    "bad_value": (tmx(objects(item(x="nan"))), lambda it: math.isnan(it.layers[0][0].x)),
    "bad_tile_data": (
        tmx(packed_tiles(deflated([0], 20_000), **SIZE)),
        lambda it: len(it.layers[0].data) == 10_000,
    ),
}


@pytest.mark.parametrize("key", ACCEPTS)
def test_it_accepts_what_must_be_refused(key, tmp_path):
    files, was_read = ACCEPTS[key]
    path = write(tmp_path / "pack", files)
    assert was_read(pytmx.TiledMap(str(path)))
    assert keys(refusal(path, within=[path.parent])) == [key]


def test_it_sorts_layers_by_type(both):
    theirs, ours = both(tmx(objects(name="back") + cells("0,0", name="front")))
    assert [layer.name for layer in theirs.layers] == ["front", "back"]
    assert [layer.name for layer in ours.layers] == ["back", "front"]


def test_it_passes_nothing_down_from_a_group(both):
    theirs, ours = both(tmx(sheet() + tag("group", cells("1,0", name="a"), offsetx=10, opacity=0.5)))
    assert (theirs.layernames["a"].offsetx, theirs.layernames["a"].opacity) == (0, 1)
    assert (stamps(ours)[0].x, ours.layers[0].opacity) == (10, 0.5)


def test_it_shows_a_hidden_image_layer(both):
    theirs, ours = both(tmx(image_layer("tiles.png", visible=0)))
    assert len(list(theirs.visible_layers)) == 1
    assert stamps(ours) == []


def test_it_ignores_templates(both):
    theirs, ours = both({"map": tmx(objects(item(template="a"))), "a": tag("template", item(type="goal"))})
    assert theirs.layers[0][0].type is None
    assert ours.shapes("path")[0].kind == "goal"


def test_it_ignores_class(both):
    theirs, ours = both(tmx(objects(item(**{"class": "goal"}))))
    assert theirs.layers[0][0].type is None
    assert ours.shapes("path")[0].kind == "goal"


def test_it_trusts_the_saved_size_of_a_picture(both):
    stale = tag("image", source="tiles.png", width=10, height=20)
    theirs, ours = both(tmx(sheet(picture=stale) + cells("2,0")))
    assert theirs.get_tile_image(0, 0, 0)[1] == (0, 10, 10, 10)
    assert stamps(ours)[0].frames[0].picture.area == (10, 0, 10, 10)


def test_it_loses_the_size_of_a_tile_that_is_part_of_a_picture(both):
    theirs, ours = both(tmx(collection(x=10, y=0, width=5, height=10) + cells("1,0")))
    assert theirs.get_tile_properties(0, 0, 0)["width"] == "20"
    assert stamps(ours)[0].frames[0].picture.area == (10, 0, 5, 10)


def test_it_cuts_tiles_past_the_edge_of_a_sheet_with_a_margin(both):
    theirs, ours = both(tmx(sheet(margin=1, tileheight=4) + cells("2,0")))
    assert theirs.get_tile_image(0, 0, 0)[1] == (11, 1, 10, 4)
    assert stamps(ours)[0].frames[0].picture.area == (1, 5, 10, 4)


def test_it_drops_the_flips_of_a_collection(both):
    theirs, ours = both(tmx(collection() + cells(f"{1 + FLIPPED},0")))
    assert theirs.get_tile_image(0, 0, 0)[2] is None
    assert stamps(ours)[0].frames[0].picture.flip_x


def test_it_drops_the_flips_of_an_animation(both):
    theirs, ours = both(tmx(sheet(animation(0, (1, 100))) + cells(f"{1 + FLIPPED},0")))
    (frame,) = theirs.get_tile_properties(0, 0, 0)["frames"]
    assert not theirs.images[frame.gid][2].flipped_horizontally
    assert stamps(ours)[0].frames[0].picture.flip_x


def test_it_takes_a_turned_hexagon_for_another_tile(both):
    theirs, ours = both(tmx(sheet() + cells(f"{1 + TURNED_120},0"), orientation="hexagonal"))
    assert theirs.get_tile_image(0, 0, 0) is None
    assert stamps(ours)[0].rotation == 120


def test_it_ignores_the_alignment_of_a_tile_object(both):
    prop = item(gid=1, x=0, y=0, width=10, height=10)
    theirs, ours = both(tmx(sheet(objectalignment="topleft") + objects(prop)))
    assert theirs.layers[0][0].y == -10
    assert stamps(ours)[0].y - ours.origin[1] == 0


def test_it_has_the_wrong_default_order_for_objects(both):
    theirs, ours = both(tmx(sheet() + objects(item(gid=1, y=20), item(gid=1, y=10)), height=2))
    assert theirs.layers[0].draworder == "index"
    assert [stamp.y for stamp in stamps(ours)] == [0, 10]
