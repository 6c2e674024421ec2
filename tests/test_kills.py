from tools.kill_test import kill_games


def test_a_game_killed_three_times_ends_as_an_unbroken_one_does():
    assert kill_games(["venner"], kills=3, seed=1).total() == 3
