import os
import subprocess

import pygame
import pytest

from game import data
from game.arcade.graphics.map_art import compose
from game.problems import words
from game.tiled.model import MapError
from game.tiled.reader import read_map
from tests.support import needs

SHIPPED = sorted((data.ROOT / "maps").glob("*.tmx"))
OCA_FIRST = sorted(SHIPPED, key=lambda path: path.name != "oca.tmx")
RED, GREEN, BLUE = (255, 0, 0, 255), (0, 255, 0, 255), (0, 0, 255, 255)


@pytest.fixture(autouse=True)
def window():
    pygame.display.init()
    pygame.display.set_mode((16, 16))
    yield
    pygame.display.quit()


@pytest.fixture
def small_map(tmp_path):
    """Two cells by one. Tile 1 is red with a blue right half, tile 2 is green, and tile 3 is both in turn."""
    sheet = pygame.Surface((30, 10))
    for color, area in ((RED, (0, 0, 5, 10)), (BLUE, (5, 0, 5, 10)), (GREEN, (10, 0, 10, 10))):
        sheet.fill(color, area)
    pygame.image.save(sheet, tmp_path / "tiles.png")

    def make(layers, attributes='orientation="orthogonal"'):
        (tmp_path / "map.tmx").write_text(
            f'<map {attributes} width="2" height="1" tilewidth="10" tileheight="10">'
            '<tileset firstgid="1" name="t" tilewidth="10" tileheight="10" tilecount="3" columns="3">'
            '<image source="tiles.png" width="30" height="10"/><tile id="2"><animation>'
            '<frame tileid="0" duration="100"/><frame tileid="1" duration="100"/></animation></tile>'
            f"</tileset>{layers}</map>"
        )
        return read_map(tmp_path / "map.tmx")

    return make


def tiles(cells):
    return f'<layer name="l" width="2" height="1"><data encoding="csv">{cells}</data></layer>'


def prop(gid, x):
    item = f'<object id="1" gid="{gid}" x="{x}" y="10" width="10" height="10"/>'
    return f'<objectgroup name="o">{item}</objectgroup>'


def art_of(tile_map, scale=1):
    size = (round(tile_map.width * scale), round(tile_map.height * scale))
    steps = compose(tile_map, size, pygame.FRect((0, 0), size), "black")
    try:
        while True:
            next(steps)
    except StopIteration as end:
        return end.value


def row(art):
    return [tuple(art.surface.get_at((x, 5))) for x in (2, 7, 12, 17)]


def test_layers_keep_their_order_whatever_their_type(small_map):
    assert row(art_of(small_map(prop(2, 0) + tiles("1,1") + prop(2, 10)))) == [RED, BLUE, GREEN, GREEN]


def test_flipped_tiles(small_map):
    assert row(art_of(small_map(tiles(f"1,{1 + 2**31}")))) == [RED, BLUE, BLUE, RED]


def test_a_group_passes_down_its_offset_and_visibility(small_map):
    layers = (
        f'{tiles("1,1")}<group offsetx="10">{tiles("2,0")}</group><group visible="0">{tiles("2,2")}</group>'
    )
    assert row(art_of(small_map(layers))) == [RED, BLUE, GREEN, GREEN]


def test_an_animated_tile_changes_under_what_lies_over_it(small_map):
    art = art_of(small_map(tiles("3,3") + tiles("0,1")))
    art.animate(0.15)
    assert row(art) == [GREEN, GREEN, RED, BLUE]
    art.animate(0.25)
    assert row(art) == [RED, BLUE, RED, BLUE]


def test_objects_give_their_centre_and_their_class(small_map):
    layer = (
        '<objectgroup name="Path"><object id="4" name="0" class="goal" x="2" y="2" width="6" height="4">'
        '<properties><property name="name" value="awkward"/></properties><ellipse/></object></objectgroup>'
    )
    (shape,) = small_map(layer).shapes("path")
    assert (shape.id, shape.name, shape.kind, shape.x, shape.y) == (4, "0", "goal", 5, 4)


def test_what_cannot_be_drawn_is_refused_by_name(small_map):
    with pytest.raises(MapError, match="spherical"):
        small_map(tiles("1,1"), 'orientation="spherical"')
    with pytest.raises(MapError) as refusal:
        small_map(tiles("1,9"))
    assert [problem.words for problem in refusal.value.problems] == [words("map.unknown_tile", tile=9)]


@pytest.mark.parametrize("path", SHIPPED, ids=lambda path: path.name)
def test_each_shipped_map_has_scenery_that_moves(path):
    art = art_of(read_map(path), 0.25)
    before = pygame.image.tobytes(art.surface, "RGB")
    art.animate(0.45)
    assert pygame.image.tobytes(art.surface, "RGB") != before


def run_tiled(*command):
    subprocess.run(
        command, check=True, capture_output=True, env={**os.environ, "QT_QPA_PLATFORM": "offscreen"}
    )


@pytest.mark.exhaustive
@needs("tiled", "tmxrasterizer")
@pytest.mark.parametrize("path", OCA_FIRST, ids=lambda path: path.name)
def test_tiled_saves_a_map_that_reads_the_same_and_draws_it_as_we_do(path, tmp_path):
    ours = read_map(path)
    run_tiled("tiled", "--export-map", "tmx", path, tmp_path / "saved.tmx")
    assert read_map(tmp_path / "saved.tmx").layers == ours.layers

    shapes_only = [f"--hide-layer={layer.name}" for layer in ours.layers if layer.shapes and not layer.stamps]
    run_tiled("tmxrasterizer", *shapes_only, path, tmp_path / "theirs.png")
    theirs = pygame.transform.smoothscale(pygame.image.load(tmp_path / "theirs.png").convert(), (480, 270))
    mine = pygame.transform.smoothscale(art_of(ours).surface, (480, 270))
    alike = pygame.mask.from_threshold(mine, (0, 0, 0), (24, 24, 24, 255), theirs).count()
    assert alike / (480 * 270) > 0.99
