"""Spoiled packs, maps and decks are refused or played, and never raise. tools/mutation.py does many more."""

import random
import shutil
from collections import Counter
from contextlib import suppress

import pytest

from game.arcade.graphics import map_render
from game.tiled.model import MapError
from game.tiled.reader import read_map
from tests.tiled.making import MAPS
from tools.mutation import mutated, originals, outcomes


@pytest.mark.parametrize(("name", "count"), [("starter", 40), ("oca", 20), ("snakes", 30), ("partners", 10)])
def test_packs(name, count, tmp_path):
    originals(tmp_path)
    assert set(outcomes(tmp_path / name, range(count))) == {"played", "refused"}


def test_maps_of_every_feature(tmp_path):
    shutil.copytree(MAPS, tmp_path, dirs_exist_ok=True)
    chance, maps, tally = random.Random(1), sorted(tmp_path.glob("*.tm[xj]")), Counter()
    for file in maps * 8:
        whole = file.read_bytes()
        file.write_bytes(mutated(whole, chance))
        tally["tried"] += 1
        with suppress(MapError):
            tally["drawn"] += map_render.render(read_map(file)).width > 0
        file.write_bytes(whole)
    assert 0 < tally["drawn"] < tally["tried"]
