"""A map just past each limit, and the bombs that are far past them."""

import gzip
import json
import struct
import sys
from io import BytesIO

import pytest
from PIL import Image

from game.tiled import limits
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
    png,
    png_chunk,
    png_header,
    refusal,
    tag,
    tiles,
    tileset,
    tmx,
    write,
)

if sys.version_info >= (3, 14):
    from compression import zstd
else:
    from backports import zstd

SIDE = limits.PICTURE_SIDE
LAUGHS = "".join(f'<!ENTITY e{n} "{f"&e{n - 1};" * 10 if n else "ha"}">' for n in range(12))
SVG = '<svg width="10" height="10"></svg>'


def pictured(*contents):
    files = {f"{number}.picture": content for number, content in enumerate(contents)}
    return files | {"map": tmx("".join(map(image_layer, files)))}


def saved_as(kind, width):
    Image.new("L", (width, 1)).save(stream := BytesIO(), kind)
    return stream.getvalue()


def padded_jpeg(padding):
    whole = saved_as("JPEG", 1)
    return whole[:2] + b"\xff" * padding + whole[2:]


def json_groups(depth):
    return json.dumps(GRID)[:-1] + ',"layers":[' + '{"type":"group","layers":[' * depth + "]}" * (depth + 1)


def chunks(*places):
    listed = "".join(tag("chunk", "1", x=x, y=0, width=1, height=1) for x in places)
    return tmx(tileset() + tiles(listed), infinite=1)


def different_tiles(count, *flips):
    gids = [gid + flip for gid in range(1, count + 1) for flip in flips]
    return tmx(tileset() + packed_tiles(deflated(gids)), width=len(gids), tilewidth=1)


def stretched(looks):
    props = (item(gid=1, y=10, width=20, height=10, opacity=opacity) for opacity in looks)
    return tmx(tileset() + objects(*props))


def in_many_sizes(art, count):
    return tmx(
        art + objects(*(item(gid=1, width=1 + n, height=1) for n in range(count))), width=100, height=100
    )


def including(**templates):
    files = {name: tag("template", item(template=other)) for name, other in templates.items()}
    return files | {"map": tmx(objects(item(template="a")))}


def polygon(points):
    return item(tag("polygon", points="1,1 " * points))


PAST = {
    "too_deep: groups": lambda: tmx("<group>" * limits.NESTING + "</group>" * limits.NESTING),
    "too_deep: tags": lambda: tmx("<a>" * 100_000 + "</a>" * 100_000),
    "too_deep: JSON groups": lambda: json_groups(limits.NESTING),
    "too_deep: JSON lists": lambda: "[" * 100_000 + "]" * 100_000,
    "entities: that multiply": lambda: f"<!DOCTYPE map [{LAUGHS}]>" + tmx(tag("group", name="&e11;")),
    "entities: of a file": lambda: '<!DOCTYPE map [<!ENTITY e SYSTEM "tiles.png">]>' + tmx("&e;"),
    "entities: in a tileset in UTF-16": lambda: {
        "map": tmx(tag("tileset", firstgid=1, source="set")),
        "set": (f"<!DOCTYPE tileset [{LAUGHS}]>" + tileset(name="&e11;")).encode("utf-16"),
    },
    "bad_tile_data: zlib bomb": lambda: tmx(packed_tiles(deflated([0], 2**21))),
    "bad_tile_data: gzip bomb": lambda: tmx(packed_tiles(gzip.compress(bytes(2**23), 1), "gzip")),
    "bad_tile_data: zstd bomb": lambda: tmx(packed_tiles(zstd.compress(bytes(2**23)), "zstd")),
    "template_in_template: itself": lambda: including(a="a"),
    "template_in_template: each other": lambda: including(a="b", b="a"),
    "too_heavy: one file": lambda: tmx(" " * limits.DOCUMENT_BYTES),
    "too_heavy: drawings together": lambda: pictured(*[SVG.ljust(limits.SVG_BYTES)] * 4),
    "too_many_parts": lambda: tmx("<a/>" * limits.DOCUMENT_PARTS),
    "too_large: grid": lambda: tmx(width=limits.MAP_SIDE + 1, tilewidth=1),
    "too_large: chunks far apart": lambda: chunks(0, limits.MAP_SIDE),
    "too_large: objects far apart": lambda: tmx(objects(item(), item(x=limits.MAP_SIDE + 1)), infinite=1),
    "bad_value: coordinate": lambda: tmx(objects(item(x=limits.COORDINATE + 1))),
    "too_many_cells: one layer": lambda: tmx(tiles("0", width=limits.CELLS + 1)),
    "too_many_cells: layers together": lambda: tmx(
        packed_tiles(deflated([0], 512**2)) * 5, width=512, height=512
    ),
    "too_many_cells: JSON": lambda: '{"layers":[{"data":[' + "0," * 3_000_000 + "0]}]}",
    "too_many_chunks": lambda: chunks(*[0] * (limits.CHUNKS + 1)),
    "too_many_tiles": lambda: tmx(packed_tiles(deflated([1], limits.TILES + 1), width=limits.TILES + 1)),
    "too_many_different_tiles": lambda: different_tiles(limits.DIFFERENT_TILES + 1, 0),
    "too_many_different_tiles: by flipping": lambda: different_tiles(
        limits.DIFFERENT_TILES // 2 + 1, 0, 2**31
    ),
    "too_many_layers": lambda: tmx("<objectgroup/>" * (limits.LAYERS + 1)),
    "too_many_tilesets": lambda: tmx("".join(tileset(firstgid=1 + n) for n in range(limits.TILESETS + 1))),
    "too_many_files": lambda: tmx(
        tileset("".join(tag("tile", tag("image", source=n), id=n) for n in range(limits.FILES)))
    ),
    "too_many_frames": lambda: tmx(tileset(animation(0, *[(0, 1)] * (limits.FRAMES + 1))) + tiles("1,0")),
    "too_many_objects": lambda: tmx(objects(item() * (limits.OBJECTS + 1))),
    "too_many_points: one polygon": lambda: tmx(objects(polygon(limits.POINTS + 1))),
    "too_many_points: through a template": lambda: {
        "map": tmx(objects(item(template="a") * 100)),
        "a": tag("template", polygon(limits.POINTS // 100)),
    },
    "too_many_tileset_tiles": lambda: {
        "map": tmx(tileset(source="sheet", tilewidth=1, tileheight=1) + tiles("1,0")),
        "sheet": png_header(SIDE, limits.TILESET_TILES // SIDE + 1),
    },
    "too_many_coats: alike": lambda: stretched([1] * (limits.COATS + 1)),
    "too_many_coats: different": lambda: stretched(n / 100 for n in range(limits.DIFFERENT_COATS + 1)),
    "too_much_scaling: a large picture": lambda: {
        "map": in_many_sizes(tileset(source="photo", tilewidth=SIDE, tileheight=SIDE), 9),
        "photo": png_header(SIDE, SIDE),
    },
    "too_much_scaling: a long animation": lambda: in_many_sizes(tileset(animation(0, *[(0, 1)] * 1000)), 300),
    "picture_too_large: PNG": lambda: pictured(png_header(1, SIDE + 1)),
    "picture_too_large: JPEG": lambda: pictured(saved_as("JPEG", SIDE + 1)),
    "picture_too_large: GIF": lambda: pictured(saved_as("GIF", SIDE + 1)),
    "picture_too_large: WebP": lambda: pictured(saved_as("WEBP", SIDE + 1)),
    "picture_too_large: BMP bomb": lambda: pictured(
        saved_as("BMP", 1).replace(struct.pack("<III", 40, 1, 1), struct.pack("<III", 40, 60_000, 60_000))
    ),
    "picture_too_large: SVG": lambda: pictured('<svg width="9m" height="90in"/>'),
    "picture_too_heavy": lambda: pictured(SVG.ljust(limits.SVG_BYTES + 1)),
    "not_a_picture: endless header": lambda: pictured(padded_jpeg(100_000)),
    "too_many_notes": lambda: pictured(png(1, 1, extra=png_chunk(b"zTXt", b"a") * (limits.PNG_NOTES + 1))),
    "too_many_pixels": lambda: pictured(*[png_header(SIDE, SIDE)] * 4, png_header(1, 1)),
}
AT = {
    "nesting": lambda: tmx("<group>" * (limits.NESTING - 1) + "</group>" * (limits.NESTING - 1)),
    "JSON nesting": lambda: json_groups(limits.NESTING - 1),
    "side": lambda: tmx(width=limits.MAP_SIDE, tilewidth=1),
    "layers": lambda: tmx("<objectgroup/>" * limits.LAYERS),
    "coats": lambda: stretched([1] * limits.COATS),
    "pictures": lambda: pictured(*[png_header(SIDE, SIDE)] * 4),
    "some padding in a header": lambda: pictured(padded_jpeg(100)),
}


@pytest.mark.parametrize("case", PAST)
def test_what_is_past_a_limit_is_refused_by_its_name(case, tmp_path):
    problems = refusal(write(tmp_path, PAST[case]()), within=[tmp_path])
    assert keys(problems) == [case.partition(":")[0]]


@pytest.mark.parametrize("case", AT)
def test_what_is_at_a_limit_is_read(case, tmp_path):
    path = write(tmp_path, AT[case]())
    assert read_map(path, within=[tmp_path]).files[0] == path


@pytest.mark.parametrize(
    ("sizes", "key"),
    [
        ([limits.PICTURE_BYTES + 1], "picture_too_heavy"),
        ([100, limits.PICTURE_BYTES, limits.PICTURE_BYTES], "pictures_too_heavy"),
    ],
)
def test_heavy_pictures_are_refused(sizes, key, tmp_path):
    path = write(tmp_path, pictured(*[png_header(1, 1)] * len(sizes)))
    for number, size in enumerate(sizes):
        with (tmp_path / f"{number}.picture").open("r+b") as picture:
            picture.truncate(size)
    assert keys(refusal(path)) == [key]


def test_reading_stops_after_many_mistakes(tmp_path):
    path = write(tmp_path, tmx(objects(*(item(id=number, x="here") for number in range(1, 500)))))
    assert len(refusal(path)) == limits.PROBLEMS
