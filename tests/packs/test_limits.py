"""Packs come from strangers. What these refusals cost in time and memory is in the benchmark."""

import pytest

from game.packs import limits
from game.packs.loader import load_pack
from tests.support.packs import board, cards_of, keys_of, problems_of, write_game
from tests.tiled.making import image_layer, png
from tools.hostile_packs import HOSTILE, write_hostile


@pytest.mark.exhaustive
@pytest.mark.parametrize("name", HOSTILE)
def test_what_is_past_a_limit_is_refused_by_name(name, tmp_path):
    assert problems_of(write_hostile(name, tmp_path / "pack"))[-1].words.key == HOSTILE[name][0]


@pytest.mark.exhaustive
def test_a_pack_at_the_limits_loads(tmp_path):
    files = {"board.tmx": board(range(limits.SQUARES + 1)), "cards.txt": "Sing\n" * limits.CARDS}
    folder = write_game(tmp_path, "decks: {cards: cards.txt}", files)
    assert len(cards_of(folder)) == limits.CARDS
    assert [one.race.track.goal for one in load_pack(folder).boards.values()] == [limits.SQUARES]


@pytest.fixture
def secret(tmp_path):
    (tmp_path / "secret.txt").write_text("Hidden")
    (tmp_path / "secret.png").write_bytes(png(4, 4))
    return tmp_path


@pytest.mark.parametrize(
    "name", ["../secret.txt", "..\\secret.txt", "{}/secret.txt", "link.txt", "linked/secret.txt"]
)
def test_a_pack_reads_nothing_outside_its_folder(secret, name):
    folder = write_game(secret / "pack", f"decks: {{cards: '{name.format(secret)}'}}")
    (folder / "link.txt").symlink_to(secret / "secret.txt")
    (folder / "linked").symlink_to(secret)
    assert keys_of(problems_of(folder)) == ["outside"]


@pytest.mark.parametrize("name", ["../secret.png", "link.png"])
def test_nor_does_its_map(secret, name):
    folder = write_game(secret / "pack", "", {"board.tmx": board(more=image_layer(name))})
    (folder / "link.png").symlink_to(secret / "secret.png")
    assert keys_of(problems_of(folder)) == ["map.outside"]


def test_a_link_within_the_folder_and_a_shipped_picture_are_read(tmp_path):
    folder = write_game(
        tmp_path, "decks: {cards: link.txt}\ncover: assets/covers/oca.png", {"real.txt": "Sing"}
    )
    (folder / "link.txt").symlink_to(folder / "real.txt")
    assert cards_of(folder) == ["Sing"]


def test_a_tag_runs_no_code(tmp_path):
    witness = tmp_path / "ran"
    folder = write_game(tmp_path, f"tagline: !!python/object/apply:os.mkdir ['{witness}']")
    assert keys_of(problems_of(folder)) == ["shape"]
    assert not witness.exists()
