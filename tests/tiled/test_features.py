"""A small map for each feature of Tiled, against a picture of how Tiled draws it."""

import pygame
import pytest

from game.arcade.graphics.map_render import render
from game.cli import main
from game.tiled.reader import read_map
from tests.support import needs
from tests.tiled.making import (
    MAPS,
    image_layer,
    item,
    keys,
    objects,
    refusal,
    tag,
    tiles,
    tileset,
    tmx,
    write,
)
from tests.tiled.test_maps import run_tiled

FEATURES = sorted(set(MAPS.glob("*.tm[xj]")) - {MAPS / "isometric-odd.tmx", MAPS / "repeating-image.tmx"})


def content(file):
    picture = pygame.image.load(file)
    ground = pygame.Surface(picture.size, depth=32)
    ground.fill("grey40")
    ground.blit(picture)
    return ground.subsurface(picture.get_bounding_rect()).copy()


def likeness(one, other):
    assert one.size == pytest.approx(other.size, abs=1)
    area = one.get_rect().clip(other.get_rect())
    alike = pygame.mask.from_threshold(
        one.subsurface(area), (0, 0, 0), (9, 9, 9, 255), other.subsurface(area)
    )
    return alike.count() / (area.width * area.height)


def rendered(path, folder):
    assert main(["render", str(path), "--out", str(folder / "ours.png")]) == 0
    return content(folder / "ours.png")


@pytest.mark.parametrize("path", FEATURES, ids=lambda path: path.name)
def test_render_draws_it_as_tiled_does(path, tmp_path):
    assert likeness(rendered(path, tmp_path), content(MAPS / "expected" / f"{path.stem}.png")) > 0.98


def test_isometric_tiles_of_odd_sizes_are_within_a_pixel(tmp_path):
    """Tiled itself rounds their half pixels by where its window begins."""
    ours = rendered(MAPS / "isometric-odd.tmx", tmp_path)
    assert likeness(ours, content(MAPS / "expected" / "isometric-odd.png")) > 0.95


def test_in_play_an_image_repeats_as_in_tileds_editor(tmp_path):
    pygame.image.save(render(read_map(MAPS / "repeating-image.tmx"), as_played=True), tmp_path / "ours.png")
    assert likeness(content(tmp_path / "ours.png"), content(MAPS / "expected" / "repeating-image.png")) > 0.98


@needs("tiled")
@pytest.mark.parametrize("name", ["flips", "infinite", "groups", "hexagonal-x-odd", "tile-objects"])
def test_it_reads_the_same_once_tiled_has_saved_it_as_json(name, tmp_path):
    run_tiled("tiled", "--export-map", "json", MAPS / f"{name}.tmx", tmp_path / "saved.json")
    assert (
        likeness(rendered(tmp_path / "saved.json", tmp_path), rendered(MAPS / f"{name}.tmx", tmp_path)) == 1
    )


@pytest.mark.parametrize(
    ("grid", "centre"),
    [
        ({}, (30, 10)),
        # Objects on an isometric map are placed along its two slanting axes, in units of a tile's height.
        ({"orientation": "isometric"}, (100, 20)),
        ({"orientation": "staggered", "staggeraxis": "y", "staggerindex": "odd"}, (30, 10)),
        (
            {"orientation": "hexagonal", "staggeraxis": "x", "staggerindex": "odd", "hexsidelength": 10},
            (30, 10),
        ),
    ],
)
def test_a_square_sits_where_tiled_shows_it(grid, centre, tmp_path):
    square = objects(item(id=1, x=20, y=0, width=20, height=20))
    path = write(tmp_path, tmx(square, width=4, height=4, tilewidth=40, tileheight=20, **grid))
    (shape,) = read_map(path).shapes("path")
    assert (shape.x, shape.y) == centre


@pytest.mark.parametrize(
    ("key", "files"),
    [
        ("missing", tmx(image_layer("gone.png"))),
        ("broken", "<map"),
        ("broken", '{"type": "map", '),
        ("not_a_map", "<tileset/>"),
        ("not_a_tileset", {"map": tmx(tag("tileset", firstgid=1, source="a.tsx")), "a.tsx": "<map/>"}),
        ("not_a_template", {"map": tmx(objects(item(id=1, template="a.tx"))), "a.tx": "<map/>"}),
        ("bad_value", tmx(width="wide")),
        ("no_value", tmx(tilewidth=None)),
        ("bad_tile_data", tmx(tileset() + tiles("1,x"))),
        ("unknown_tile", tmx(tileset() + tiles("1,9"))),
        ("not_a_picture", {"map": tmx(image_layer("a.png")), "a.png": "words"}),
    ],
)
def test_a_mistake_in_a_map_is_named(key, files, tmp_path):
    assert keys(refusal(write(tmp_path, files))) == [key]


@pytest.mark.parametrize(
    "content",
    [
        tag("image", "<tile/>", source="tiles.png"),
        tag("tile", tag("image", "<tile/>", source="tiles.png"), id=0),
        tag("tileoffset", "<tile/>") + tag("image", source="tiles.png"),
    ],
    ids=["in a sheet", "in a tile's picture", "in an offset"],
)
def test_a_stray_tile_element_is_ignored(content, tmp_path):
    art = tag("tileset", content, firstgid=1, tilewidth=10, tileheight=10)
    assert read_map(write(tmp_path, tmx(art + tiles("1,0")))).pictures == (tmp_path / "tiles.png",)
