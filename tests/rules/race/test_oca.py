"""The rules of Oca, as docs/oca.md numbers them. The game has no Python of its own."""

import pytest

from game.authoring.family import Experiment
from game.authoring.simulate import play_many
from game.packs.loader import SHIPPED, find_pack
from game.rules.race.movement import Jumped, Moved
from tests.support.packs import Playing

GEESE = (5, 9, 14, 18, 23, 27, 32, 36, 41, 45, 50, 54, 59)
WELL, PRISON = 31, 52


def test_it_is_a_map_and_yaml_alone():
    assert {file.suffix for file in (SHIPPED / "oca").rglob("*.*")} == {".yaml", ".svg"}


def test_o1_two_to_six_start_on_zero_and_throw_two_dice(oca):
    assert list(oca.entrants) == [2, 3, 4, 5, 6]
    race = Playing(oca, 6)
    assert race.squares == [0] * 6
    assert race.throw((1, 2), (6, 4)).squares == [3, 10, 0, 0, 0, 0]


def test_o1_the_first_exactly_on_63_wins_at_once(oca):
    race = Playing(oca, 3).put(56, 61, 10).throw((3, 4))
    assert race.standing.over
    assert [token.place for token in race.standing.tokens] == [1, None, None]


def test_o1_excess_pips_are_counted_backwards(oca):
    race = Playing(oca).put(61, 1).throw((2, 3))
    assert (race.squares, race.standing.over) == ([60, 1], False)


@pytest.mark.parametrize(("pips", "square"), [((4, 5), 53), ((5, 4), 53), ((3, 6), 26), ((6, 3), 26)])
def test_o2_a_nine_from_the_start(oca, pips, square):
    assert Playing(oca).throw(pips).squares[0] == square
    assert Playing(oca).put(1, 0).throw(pips).squares[0] == 10


@pytest.mark.parametrize("goose", GEESE)
def test_o3_a_goose_repeats_the_throw(oca, goose):
    race = Playing(oca).put(goose - 2, 1).throw((1, 1))
    assert [move.path[-1] for move in race.happened(Moved)] == [goose, goose + 2]


def test_o3_no_other_square_is_a_goose(oca):
    (board,) = oca.boards.values()
    assert tuple(n for n, kind in enumerate(board.race.track.kinds) if kind == "goose") == GEESE


def test_o3_the_new_square_acts_too(oca):
    assert Playing(oca).put(1, 0).throw((2, 2)).squares[0] == 13
    assert Playing(oca).put(50 - 8, 0).throw((4, 4)).happened(Jumped)[0].square == 0


def test_o3_after_a_bounce_a_goose_sends_the_piece_backwards(oca):
    assert Playing(oca).put(61, 0).throw((3, 3)).squares[0] == 53


def test_o3_a_goose_that_overshoots_bounces(oca):
    assert Playing(oca).put(53, 0).throw((3, 3)).squares[0] == 61


@pytest.mark.parametrize(("square", "leads_to"), [(6, 12), (42, 30), (58, 0)])
def test_o4_the_bridge_the_maze_and_death(oca, square, leads_to):
    assert Playing(oca).put(square - 2, 1).throw((1, 1)).squares[0] == leads_to


def test_o5_the_inn_costs_one_turn(oca):
    race = Playing(oca).put(17, 1).throw((1, 1), (1, 1))
    assert race.standing.turn == 1
    assert race.throw((2, 2)).standing.turn == 0


@pytest.mark.parametrize("trap", [WELL, PRISON])
def test_o6_a_trap_holds_until_another_is_held_in_its_place(oca, trap):
    race = Playing(oca).put(trap - 3, 1).throw((1, 2))
    for _ in range(5):
        assert race.put(trap, 1).throw((1, 1)).standing.turn == 1
    race.put(trap, trap - 3).throw((1, 2))
    assert (race.squares, race.standing.turn) == ([trap, trap], 0)
    assert race.throw((1, 2)).squares == [trap + 3, trap]
    assert race.standing.turn == 0


def test_o7_a_taken_square_sends_the_piece_back_to_where_it_began(oca):
    assert Playing(oca).put(7, 10).throw((1, 2)).squares == [7, 10]
    assert Playing(oca).put(3, 12).throw((1, 2)).squares == [3, 12]


def test_o7_the_start_counts_as_taken(oca):
    assert Playing(oca).put(56, 0).throw((1, 1)).squares == [56, 0]


def test_o7_neither_square_acts(oca):
    race = Playing(oca).put(17, 19).throw((1, 1))
    assert (race.squares, race.standing.tokens[0].skips) == ([17, 19], 0)
    race = Playing(oca).put(19, 21).throw((1, 1))
    assert (race.squares, race.standing.tokens[0].skips) == ([19, 21], 0)


def test_o8_if_all_are_held_it_is_a_draw(oca):
    race = Playing(oca).put(WELL - 3, PRISON - 3).throw((1, 2), (1, 2))
    assert race.table.result()["draw"] is True
    assert not Playing(oca, 3).put(WELL - 3, PRISON - 3, 1).throw((1, 2), (1, 2)).standing.over


@pytest.mark.parametrize("trap", [WELL, PRISON])
def test_o9_a_quick_game_holds_for_two_turns_at_most(oca, trap):
    race = Playing(oca, quick="on").put(trap - 3, 1).throw((1, 2))
    assert [race.put(trap, 1).throw((1, 1)).standing.turn for _ in range(3)] == [1, 1, 0]


def test_o9_a_quick_game_is_never_drawn_and_is_off_by_default(oca):
    race = Playing(oca, quick="on").put(WELL - 3, PRISON - 3).throw((1, 2), (1, 2))
    assert (race.standing.over, race.standing.turn) == (False, 0)
    assert Playing(oca).table.options["quick"] == "off"


@pytest.mark.parametrize("published", [(0.3936, 0.3800), (0.3460, 0.3329, 0.3211)])
def test_the_win_rates_are_those_of_the_solved_game(published, thorough):
    games = 3000 if thorough else 300
    experiment = Experiment(find_pack("oca"), len(published), 1, {"quick": "off"})
    winners = [tally.winner for tally in play_many(experiment, games)]
    for seat, rate in [*enumerate(published), (None, round(1 - sum(published), 4))]:
        # Three standard errors, since seven rates are compared. docs/oca.md has a run of far more games.
        assert winners.count(seat) / games == pytest.approx(rate, abs=3 * (rate * (1 - rate) / games) ** 0.5)
