"""Anybody's no counts, and neither Undo nor the host's hand gets round it."""

import pytest

from game.engine.protocol import Answer, Refused, TimeUp, Undo
from game.rules.host import SkipTurn
from game.rules.people import Comfort, strictest
from game.rules.race.consent import Passed
from game.rules.race.host import Join, Leave, PutToken, SetComfort
from game.rules.race.lineup import NoRoom
from tests.support.scenario import Scenario, party

UNCHANGED = ["A0+B0", "A1+B1", "A2+B2"]
TOGETHER = Comfort(stay_together=True)


def at_a_swap(coppie):
    return Scenario(coppie).put(1, 2, 9).throw(1)


def each_says(race, **options):
    for label, option in options.items():
        seat = race.seat(label)
        race.act(Answer(race.prompt.id, seat, option, only_for=(seat,)))
    return race


def test_a_swap_takes_a_yes_from_each(coppie):
    race = each_says(at_a_swap(coppie), A0="swap", B0="swap", A1="swap")
    assert race.couples == UNCHANGED
    assert each_says(race, B1="swap").couples == ["A0+B1", "A1+B0", "A2+B2"]


@pytest.mark.parametrize(
    "answers", [{}, {"A0": "swap"}, {"B1": "pass"}, {"A0": "swap", "B0": "pass", "A1": "swap", "B1": "swap"}]
)
def test_a_no_looks_like_silence_and_both_wait_for_the_clock(coppie, answers):
    race = at_a_swap(coppie)
    room, steps = race.match.view(), len(race.match.earlier)
    each_says(race, **answers)
    assert (race.match.view(), race.match.view(4).prompts, len(race.match.earlier)) == (
        room,
        room.prompts,
        steps,
    )
    assert race.act(TimeUp(race.prompt.id)).events[0] == Passed(0)
    assert race.couples == UNCHANGED


def test_no_later_yes_outweighs_a_no(coppie):
    race = each_says(at_a_swap(coppie), B0="pass")
    assert each_says(race, A0="swap", B0="swap", A1="swap", B1="swap").answer("swap").couples == UNCHANGED


def test_an_undone_swap_asks_everybody_afresh(coppie):
    race = each_says(at_a_swap(coppie), A0="swap", B0="swap", A1="swap", B1="swap").act(Undo())
    assert each_says(race, B1="swap").couples == UNCHANGED


def test_time_is_up_only_where_it_is_limited_and_nobody_answers_for_an_outsider(coppie):
    for race, action in (
        (Scenario(coppie), lambda id: TimeUp(id)),
        (at_a_swap(coppie), lambda id: TimeUp(id - 1)),
        (at_a_swap(coppie), lambda id: Answer(id, 0, "swap", only_for=(0, 4))),
    ):
        with pytest.raises(Refused):
            race.act(action(race.prompt.id))


def test_undo_never_loosens_a_limit_nor_brings_back_what_it_rules_out(coppie):
    race = at_a_swap(coppie).answer("swap").act(SetComfort(1, TOGETHER)).act(Undo())
    assert (race.couples, race.prompt.kind, race.standing.turn) == (UNCHANGED, "throw", 1)
    assert strictest(race.act(Undo()).match.view(1).comforts).stay_together


def test_a_limit_is_lifted_only_with_the_key_that_set_it(coppie):
    race = Scenario(coppie).act(SetComfort(1, Comfort(skip_kisses=True, key="own")))
    for key, holds in (("other", True), ("own", False)):
        assert (
            strictest(race.act(SetComfort(1, Comfort(key=key))).match.view(1).comforts).skip_kisses == holds
        )


def staying_together(race, *labels):
    for label in labels:
        race.act(SetComfort(race.seat(label), TOGETHER))
    return race


def test_c20_another_couple_takes_the_third(coppie):
    race = staying_together(Scenario(coppie).put(9, 2, 5), "B1").act(Join(party("Eva")))
    assert race.couples == ["A0+B0", "A1+B1", "A2+B2+Eva"]
    race = staying_together(Scenario(coppie).put(9, 2, 3), "B1").act(Leave((5,)))
    assert race.couples == ["A0+B0+A2", "A1+B1"]


def test_c20_a_trio_that_stays_together_keeps_its_third(coppie):
    race = staying_together(Scenario(coppie, 2, trio=0), "C0").act(Join(party("Eva")))
    assert race.couples == ["A0+B0+C0", "A1+B1+Eva"]


def test_c20_if_all_stay_together_they_are_asked_nearest_first(coppie):
    race = staying_together(Scenario(coppie, 2).put(9, 2), "A0", "B1").act(Join(party("Eva")))
    assert (race.prompt.kind, race.prompt.seats, race.prompt.secret) == ("third", (2, 3), True)
    each_says(race, A1="welcome", B1="pass").act(TimeUp(race.prompt.id)).act(SkipTurn())
    assert each_says(race, A0="welcome", B0="welcome").couples == ["A0+B0+Eva", "A1+B1"]
    assert (race.prompt.kind, race.standing.turn) == ("throw", 1)


def test_c20_if_none_agrees_the_single_sits_out(coppie):
    race = staying_together(Scenario(coppie), "A0", "B1").act(Leave((5,))).answer("pass").answer("pass")
    assert (race.couples, race.happened(NoRoom)) == (UNCHANGED[:2], [NoRoom("A2")])
    race.act(Join(party("Eva"))).answer("pass").answer("pass")
    assert (race.couples, len(race.standing.people), race.prompt.kind) == (UNCHANGED[:2], 6, "throw")


@pytest.mark.parametrize("command", [PutToken(0, 9), PutToken(1, 2), Join(party("Eva", "Finn"))])
def test_c10_a_piece_that_the_host_puts_down_meets_nobody(coppie, command):
    race = Scenario(coppie, squares={2: "penitenza"}).put(1, 9, 20).throw(1).act(command).answer("done")
    assert (race.prompt.kind, race.standing.turn) == ("throw", 1)


@pytest.mark.parametrize(("token", "offered"), [(0, False), (1, False), (2, True)])
def test_c10_moving_either_couple_away_withdraws_the_swap(coppie, token, offered):
    assert (at_a_swap(coppie).act(PutToken(token, 30)).prompt.kind == "swap") == offered


def test_c9_a_later_throw_meets_a_piece_that_was_put_down(coppie):
    assert Scenario(coppie).put(1, 9, 20).act(PutToken(1, 2)).throw(1).prompt.kind == "swap"
