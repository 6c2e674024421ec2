"""Joining and leaving."""

import pytest

from game.engine.protocol import Refused
from game.rules.race.host import Join, Leave
from tests.support.scenario import Scenario, party


def leave(race, *labels):
    return race.act(Leave(tuple(map(race.seat, labels))))


def test_c20_a_late_couple_joins_level_with_the_last_without_a_swap(coppie):
    race = Scenario(coppie).put(20, 7, 12).act(Join(party("X", "Y")))
    assert race.squares == [20, 7, 12, 7]
    assert race.couples == ["A0+B0", "A1+B1", "A2+B2", "X+Y"]
    assert race.throw(1, 1, 1).standing.labels(race.prompt.seats) == ("X", "Y")


def test_c20_an_eleventh_couple_is_refused(coppie):
    with pytest.raises(Refused, match="full"):
        Scenario(coppie, 10).act(Join(party("X", "Y")))


def test_c20_one_late_guest_makes_a_trio_and_the_next_makes_a_couple(coppie):
    race = Scenario(coppie).put(20, 7, 12).act(Join(party("X")))
    assert race.couples == ["A0+B0", "A1+B1+X", "A2+B2"]
    assert race.act(Join(party("Y"))).couples == ["A0+B0", "A1+B1", "A2+B2", "Y+X"]


@pytest.mark.parametrize(
    ("leaving", "couples", "squares"),
    [
        (("A1", "B1"), ["A0+B0", "A2+B2", "A3+B3"], [5, 30, 40]),
        (("A1", "B2"), ["A0+B0", "A2+B1", "A3+B3"], [5, 30, 40]),
        (("B1", "B2"), ["A0+B0", "A2+A1", "A3+B3"], [5, 30, 40]),
        (("A1", "A2"), ["A0+B0", "B2+B1", "A3+B3"], [5, 30, 40]),
        (("B2",), ["A0+B0", "A1+B1", "A3+B3+A2"], [5, 10, 40]),
    ],
)
def test_c20_those_left_behind_are_paired_up(coppie, leaving, couples, squares):
    race = leave(Scenario(coppie, 4).put(5, 10, 30, 40), *leaving)
    assert (race.couples, race.squares) == (couples, squares)


def test_c20_a_trio_gives_up_its_third_to_somebody_left_alone(coppie):
    assert leave(Scenario(coppie, trio=0), "B2").couples == ["A0+B0", "A1+B1", "A2+C0"]


def test_c20_leaving_in_the_middle_of_a_card_moves_the_game_on(coppie):
    race = leave(Scenario(coppie, squares={1: "penitenza"}).throw(1), "A0", "B0")
    assert (race.prompt.kind, race.standing.turn) == ("throw", 1)


def test_c20_the_last_couple_standing_wins(coppie):
    race = leave(Scenario(coppie, 2), "A1", "B1")
    assert (race.places, race.standing.over) == ([1], True)


def test_c20_nobody_is_left_alone_or_with_a_bot(coppie):
    race = Scenario(coppie, 3, bots=(1, 2))
    before = race.match.state
    with pytest.raises(Refused, match="alone"):
        leave(race, "B0")
    assert race.match.state is before
