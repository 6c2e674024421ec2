"""A pack that extends a shipped game says only what it changes."""

import pytest

from game.packs.loader import load_pack, shipped_games
from tests.support.packs import Playing, cards_of, problems_of, write_game


def extending(folder, base, game, files=None):
    return write_game(folder, game, files, head=f"format: 1\nextends: {base}\n")


@pytest.mark.parametrize("base", shipped_games())
def test_only_the_title(tmp_path, base):
    folder = extending(tmp_path / "ours", base, "title: Our wedding")
    pack = load_pack(folder)
    assert (pack.id, pack.catalog("da").say(pack.title)) == ("ours", "Our wedding")
    assert pack.options == load_pack(base).options
    assert not problems_of(folder)


def test_only_a_deck(tmp_path, coppie):
    folder = extending(tmp_path, "coppie", "decks: {penitenze: ours.txt}", {"ours.txt": "Toast {receiver}"})
    pack = load_pack(folder)
    assert cards_of(folder, "penitenze") == ["Toast {receiver}"]
    assert len(pack.deck_cards["baci"].cards) == len(coppie.deck_cards["baci"].cards)
    assert pack.decks["penitenze"].color == coppie.decks["penitenze"].color


def test_only_a_few_squares(tmp_path):
    pack = load_pack(
        extending(tmp_path, "oca", "at: {3: bridge, 6: plain}\nsquares: {death: {do: [jump: 40]}}")
    )
    assert Playing(pack).throw((1, 2), (2, 4)).squares == [12, 6]
    assert Playing(pack).put(56, 0).throw((1, 1)).squares == [40, 0]


def test_a_file_in_the_same_folder(tmp_path):
    files = {"base.yaml": "format: 1\nextends: oca\ndice: 3\nspecial_throws: []"}
    assert Playing(load_pack(extending(tmp_path, "base.yaml", "", files))).throw((1, 1, 2)).squares[0] == 4
