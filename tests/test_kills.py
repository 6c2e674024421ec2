import pytest

from tests.support.packs import board, write_game
from tools.kill_bots import kill_games, kill_parties
from tools.kill_guests import kill_evenings


@pytest.fixture
def short_race(tmp_path):
    return str(write_game(tmp_path / "short", files={"board.tmx": board(range(9))}))


@pytest.mark.exhaustive
def test_a_game_killed_three_times_ends_as_an_unbroken_one_does():
    assert kill_games(["venner"], kills=3, seed=1).total() == 3


@pytest.mark.exhaustive
def test_a_party_of_bots_killed_twice_ends_as_an_unbroken_one_does(short_race):
    assert kill_parties([short_race] * 3, kills=2, seed=1).total() == 2


@pytest.mark.exhaustive
def test_an_evening_killed_twice_keeps_its_people_phones_limits_and_stars(short_race):
    assert kill_evenings([short_race], kills=2, seed=1).total() == 2


@pytest.mark.exhaustive("plays a game with cards on phones, in real time")
def test_an_evening_killed_at_every_stage_keeps_its_seen_cards_too():
    assert kill_evenings(["coppie"], kills=8, seed=1).total() == 8
