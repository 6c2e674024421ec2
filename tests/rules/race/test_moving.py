"""Couples, moving and the podium. The numbers are those of docs/coppie.md."""

import pytest

from game.engine.protocol import Refused
from game.rules.race.definition import Card
from game.rules.race.effects.moving import Walk
from game.rules.race.host import CallLastRound
from game.rules.race.movement import Moved
from game.table.race.set_up import board_for
from game.table.seating import sign_up
from game.table.sign_up_sheet import SignUpSheet
from tests.support.scenario import Scenario


def test_c1_two_to_ten_couples(coppie):
    assert [len(sign_up(coppie, ["A+B"] * n, 0)) for n in (2, 10)] == [2, 10]
    for count in (1, 11):
        with pytest.raises(Refused):
            sign_up(coppie, ["A+B"] * count, 0)


def test_c1_the_partners_of_a_trio_take_cards_in_turn(coppie):
    race = Scenario(coppie, 2, dict.fromkeys((1, 2, 3), "penitenza"), trio=0)
    cast = []
    for _ in range(3):
        race.throw(1).answer("exchange")
        cast.append(race.standing.labels(race.prompt.seats))
        race.answer("done").throw(6)
    assert cast == [("A0", "B0"), ("A0", "C0"), ("A0", "B0")]


def test_c1_a_swap_moves_the_partner_who_has_been_there_longer(coppie):
    race = Scenario(coppie, 2, trio=0).put(1, 2)
    assert race.throw(1).answer("swap").couples == ["A0+C0+B1", "A1+B0"]
    assert race.throw(1, 1).answer("swap").couples == ["A0+B1+B0", "A1+C0"]


def test_c1_bots_swap_only_with_each_other(coppie):
    race = Scenario(coppie, 3, bots=(1, 2)).put(1, 2, 1)
    assert race.throw(1).prompt.kind == "throw"
    race.throw(1)
    assert race.throw(2).answer("swap").couples == ["A0+B0", "A1+B2", "A2+B1"]


def test_c2_a_couple_throws_one_die_and_moves_that_far(coppie):
    race = Scenario(coppie).throw(4)
    assert race.happened(Moved) == [Moved(0, (1, 2, 3, 4), bounced=False)]
    assert race.standing.labels(race.prompt.seats) == ("A1", "B1")
    assert race.throw(2, 6).squares == [4, 2, 6]
    assert (race.standing.turn, race.standing.round) == (0, 2)


def test_c3_the_short_board_is_the_default_from_six_couples(coppie):
    def sheet(couples, **options):
        return SignUpSheet(coppie, sign_up(coppie, ["A+B"] * couples, 0), options)

    assert [board_for(coppie, sheet(n).options, n).race.track.goal - 1 for n in (2, 5, 6, 10)] == [
        60,
        60,
        30,
        30,
    ]
    assert (sheet(8, board="long").likely_minutes, sheet(8, board="short").likely_minutes) == (85, 45)


def test_c13_the_podium_needs_an_exact_throw(coppie):
    race = Scenario(coppie).put(58, 58).throw(3)
    assert race.places == [1, None, None]
    race.throw(6)
    assert race.happened(Moved) == [Moved(1, (59, 60, 61, 60, 59, 58), bounced=True)]
    assert race.places == [1, None, None]


def test_c13_the_square_reached_backwards_acts(coppie):
    race = Scenario(coppie, squares={58: "penitenza"}).put(60).throw(4)
    assert (race.squares[0], race.prompt.kind) == (58, "card")


@pytest.mark.parametrize(("steps", "square", "place"), [(5, 59, None), (3, 61, 1)])
def test_c13_a_card_bounces_the_same_way(coppie, steps, square, place):
    card = Card("option.done", task=False, effects=(Walk(steps),))
    race = Scenario(coppie, squares={58: "imprevisti"}, cards={"imprevisti": (card,)}).put(57).throw(1)
    assert (race.squares[0], race.places[0]) == (square, place)


def test_c14_each_takes_the_best_free_place_and_no_more_turns(coppie):
    race = Scenario(coppie, 5).put(10, 60, 60, 20, 30).throw(1, 1, 1)
    assert race.places == [None, 1, 2, None, None]
    assert race.throw(1, 1, 1).standing.turn == 3


def test_c15_three_places_end_the_game(coppie):
    race = Scenario(coppie, 5).put(60, 60, 60, 5, 9).throw(1, 1)
    assert race.match.outcome is None
    assert [one.side for one in race.throw(1).match.outcome.placings] == [0, 1, 2, 4, 3]
    assert race.places == [1, 2, 3, None, None]
    assert race.match.view().prompts == ()


def test_c15_the_only_couple_left_takes_the_next_place_at_once(coppie):
    race = Scenario(coppie, 2).put(60, 3).throw(1)
    assert race.places == [1, 2]
    assert race.standing.over


def test_c15_after_a_last_round_the_free_places_go_by_position(coppie):
    race = Scenario(coppie, 5, swaps="off").put(60, 5, 20, 19, 9).throw(1).act(CallLastRound())
    assert not race.throw(1, 1, 2).standing.over
    assert race.throw(1).standing.over
    assert race.places == [1, None, 2, 3, None]


def test_c15_a_last_round_can_be_called_off(coppie):
    race = Scenario(coppie, 2).act(CallLastRound()).act(CallLastRound(called=False)).throw(1, 2)
    assert race.standing.round == 2
