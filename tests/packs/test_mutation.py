"""Spoiled packs, maps and decks are refused or played, and never raise. tools/mutation.py does many more."""

import random
import shutil
from collections import Counter
from contextlib import suppress

import pytest

from game.arcade.graphics import map_render
from game.tiled.model import MapError
from game.tiled.reader import read_map
from tests.support import quick
from tests.tiled.making import MAPS
from tools.mutation import mutated, originals, outcomes


@pytest.fixture(scope="module")
def packs(tmp_path_factory):
    originals(folder := tmp_path_factory.mktemp("originals"))
    return folder


@pytest.mark.parametrize(
    ("name", "count"),
    quick(1, [("starter", 40), ("oca", 20), ("snakes", 30), ("partners", 10)], "the same in a further game"),
)
def test_packs(name, count, tmp_path, packs, thorough):
    folder = shutil.copytree(packs / name, tmp_path / name)
    assert set(outcomes(folder, range(count if thorough else 8))) == {"played", "refused"}


def test_maps_of_every_feature(tmp_path, thorough):
    shutil.copytree(MAPS, tmp_path, dirs_exist_ok=True)
    chance, maps, tally = random.Random(1), sorted(tmp_path.glob("*.tm[xj]")), Counter()
    for file in maps * (8 if thorough else 2):
        whole = file.read_bytes()
        file.write_bytes(mutated(whole, chance))
        tally["tried"] += 1
        with suppress(MapError):
            tally["drawn"] += map_render.render(read_map(file)).width > 0
        file.write_bytes(whole)
    assert 0 < tally["drawn"] < tally["tried"]
