"""Layers' blend modes, against the formulas of the SVG compositing specification."""

import json
import math

import pygame
import pytest

from game.arcade.graphics.map_render import render
from game.cli import main
from game.tiled.model import BLEND_MODES
from game.tiled.reader import read_map
from tests.tiled.making import (
    GRID,
    animation,
    art_of,
    image_layer,
    item,
    objects,
    png,
    tag,
    tiles,
    tileset,
    tmx,
    write,
)


def hard_light(under, over):
    return 2 * under * over if over <= 0.5 else 1 - 2 * (1 - under) * (1 - over)


def soft_light(under, over):
    lit = ((16 * under - 12) * under + 4) * under if under <= 0.25 else math.sqrt(under)
    return under + (2 * over - 1) * (under * (1 - under) if over <= 0.5 else lit - under)


FORMULAS = {
    "normal": lambda under, over: over,
    "add": lambda under, over: under + over,
    "multiply": lambda under, over: under * over,
    "screen": lambda under, over: under + over - under * over,
    "overlay": lambda under, over: hard_light(over, under),
    "darken": min,
    "lighten": max,
    "color-dodge": lambda under, over: min(1, under / max(1 - over, 1e-9)),
    "color-burn": lambda under, over: 1 - min(1, (1 - under) / max(over, 1e-9)),
    "hard-light": hard_light,
    "soft-light": soft_light,
    "difference": lambda under, over: abs(under - over),
    "exclusion": lambda under, over: under + over - 2 * under * over,
}
PAIRS = [((30, 120, 220), (200, 60, 140)), ((0, 255, 90), (255, 0, 255))]


def expected(mode, under, over, alpha):
    channels = [(a / 255, b / 255) for a, b in zip(under, over, strict=True)]
    mixed = [min(1, a + (FORMULAS[mode](a, b) - a) * alpha) for a, b in channels]
    return pytest.approx([255 * level for level in (*mixed, 1)], abs=4)


@pytest.mark.parametrize("mode", BLEND_MODES)
def test_a_layer_is_blended_alike_in_play_and_in_a_picture(mode, tmp_path, window):
    for under, over in PAIRS:
        for alpha in (255, 100):
            files = {"under.png": png(20, 10, (*under, 255)), "over.png": png(20, 10, (*over, alpha))}
            layers = image_layer("under.png") + image_layer("over.png", mode=mode)
            tile_map = read_map(write(tmp_path, {"map": tmx(layers), **files}))
            for surface in (render(tile_map), art_of(tile_map, scale=20).surface):
                corner = surface.get_at((surface.width - 1, surface.height - 1))
                assert list(corner) == expected(mode, under, over, alpha / 255)


@pytest.mark.parametrize("mode", ["multiply", "add"])
def test_over_nothing_a_layer_keeps_its_own_colours(mode, tmp_path):
    picture = render(read_map(write(tmp_path, tmx(tileset() + tiles("1,0", mode=mode, opacity=0.6)))))
    assert [list(picture.get_at((x, 5))) for x in (5, 15)] == [
        pytest.approx([255, 0, 0, 153], abs=2),
        [0] * 4,
    ]


def test_a_half_opaque_layer_adds_at_most_half_the_way_to_white(tmp_path, window):
    layers = image_layer("under.png") + image_layer("over.png", mode="add", opacity=0.5)
    files = {"under.png": png(20, 10, (200, 20, 0, 255)), "over.png": png(20, 10, (200, 100, 0, 255))}
    tile_map = read_map(write(tmp_path, {"map": tmx(layers), **files}))
    for surface in (render(tile_map), art_of(tile_map).surface):
        assert surface.get_at((5, 5))[:3] == pytest.approx((227, 70, 0), abs=2)


def test_json_has_modes_too_and_tile_objects_take_that_of_their_layer(tmp_path):
    sheet = {"firstgid": 1, "tilewidth": 10, "tileheight": 10, "image": "tiles.png"}
    green = {"id": 1, "gid": 2, "x": 10, "y": 10, "width": 10, "height": 10}
    layers = [
        {"type": "tilelayer", "data": [1, 1]},
        {"type": "tilelayer", "data": [2, 0], "mode": "multiply"},
        {"type": "objectgroup", "objects": [green], "mode": "screen"},
    ]
    picture = render(read_map(write(tmp_path, json.dumps(GRID | {"tilesets": [sheet], "layers": layers}))))
    assert [picture.get_at((x, 5))[:3] for x in (5, 15)] == [(0, 0, 0), (255, 255, 0)]


@pytest.mark.parametrize("moves", ["beneath", "above"])
def test_an_animation_goes_on_under_a_blended_layer_or_in_one(moves, tmp_path, window):
    def layers(lower, upper):
        return tmx(tileset(animation(0, (0, 100), (1, 100))) + lower + upper)

    if moves == "beneath":
        content = layers(tiles("0,1"), image_layer("grey.png", mode="multiply"))
    else:
        content = layers(image_layer("grey.png"), tiles("0,1", mode="multiply"))
    art = art_of(read_map(write(tmp_path, {"map": content, "grey.png": png(20, 10, (99, 99, 99, 255))})))
    for seconds, colour in ((0, (99, 0, 0)), (0.15, (0, 99, 0)), (0.25, (99, 0, 0))):
        art.animate(seconds)
        assert art.surface.get_at((15, 5))[:3] == pytest.approx(colour, abs=1)


def test_a_mode_that_cannot_be_drawn_is_named_and_the_layer_is_drawn_without_it(tmp_path, capsys):
    layers = (
        tag("group", tiles("1,0"), name="Night", mode="multiply"),
        tiles("0,2", name="Glow", mode="hue"),
        objects(item(id=1), name="Hidden", mode="hue", visible=0),
    )
    write(tmp_path, {"a.tmx": tmx(tileset() + "".join(layers))})
    assert main(["render", str(tmp_path / "a.tmx"), "--out", str(tmp_path / "a.png")]) == 0
    group, layer = capsys.readouterr().err.splitlines()
    assert "The group “Night” has the blend mode “multiply”" in group
    assert "The layer “Glow” has the blend mode “hue”" in layer
    picture = pygame.image.load(tmp_path / "a.png")
    assert [picture.get_at((x, 5))[:3] for x in (5, 15)] == [(255, 0, 0), (0, 255, 0)]


@pytest.mark.exhaustive
def test_a_pack_with_such_a_mode_loads_and_render_names_it(own_game, tmp_path, capsys):
    for file in (own_game / "maps").glob("*.tmx"):
        text = file.read_text(encoding="utf-8")
        file.write_text(text.replace("<layer ", '<layer mode="hue" ', 1), encoding="utf-8")
    assert main(["render", str(own_game), "--resolution", "720p", "--out", str(tmp_path / "a.png")]) == 0
    assert "has the blend mode “hue”" in capsys.readouterr().err
