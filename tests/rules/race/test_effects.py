"""The vocabulary of effects and rules, each written in YAML as an author would."""

import pytest

from game.engine.records import replace
from game.packs.loader import load_pack
from game.rules.race.definition import MOST_EFFECTS
from game.rules.race.draft import CutShort
from game.rules.race.movement import Jumped
from game.rules.race.turns import MAX_THROWS
from tests.support.packs import Playing, write_game

QUIZ = """
decks:
  quiz: {cards: [%s]}
at:
  3: {do: [quiz: {deck: quiz, right: [move: 5], wrong: [jump: start]}]}
"""


@pytest.fixture
def race_of(tmp_path):
    return lambda game, players=2, **options: Playing(
        load_pack(write_game(tmp_path, game)), players, **options
    )


@pytest.mark.parametrize("pips", [(4,), (4, 2), (4, 2, 6)])
def test_one_to_three_dice(race_of, pips):
    assert race_of(f"dice: {len(pips)}").throw(pips).squares == [sum(pips), 0]


@pytest.mark.parametrize(("finish", "square"), [("reach", 20), ("bounce", 17), ("stay", 18)])
def test_the_ways_to_finish(race_of, finish, square):
    race = race_of(f"finish: {finish}").put(18, 0).throw(5)
    assert (race.squares[0], race.standing.over) == (square, square == 20)
    assert race_of(f"finish: {finish}").put(18, 0).throw(2).standing.over


@pytest.mark.parametrize(
    ("effect", "square"),
    [
        ("move: +2", 5),
        ("move: -2", 1),
        ("move: -9", 0),
        ("jump: 15", 15),
        ("jump: start", 0),
        ("repeat_throw", 6),
    ],
)
def test_effects_that_move(race_of, effect, square):
    assert race_of(f"at: {{3: {{do: [{effect}]}}}}").throw(3).squares[0] == square


@pytest.mark.parametrize(("chain", "square"), [("no", 8), ("yes", 12)])
def test_a_square_that_an_effect_leads_to_acts_only_with_chain(race_of, chain, square):
    race = race_of(f"chain: {chain}\nat: {{3: {{do: [jump: 8]}}, 8: {{do: [move: 4]}}}}")
    assert race.throw(3).squares[0] == square


def test_effects_run_in_order(race_of):
    race = race_of("at: {3: {do: [jump: 10, move: -1, throw_again]}}").throw(3)
    assert (race.squares[0], race.standing.turn) == (9, 0)


def test_an_effect_can_win_and_nothing_follows_it(race_of):
    race = race_of("at: {3: {do: [jump: 20, move: -5]}}").throw(3)
    assert (race.squares[0], race.standing.over) == (20, True)


def test_skip_costs_so_many_turns(race_of):
    race = race_of("at: {3: {do: [skip: 2]}}").throw(3)
    assert [race.put(3, 5).throw(1).standing.turn for _ in range(3)] == [1, 1, 0]


@pytest.mark.parametrize(
    ("meeting", "squares"), [("share", [7, 7]), ("retreat", [4, 7]), ("bump", [7, 0]), ("trade", [7, 4])]
)
def test_meeting_rules(race_of, meeting, squares):
    assert race_of(f"meeting: {meeting}").put(4, 7).throw(3).squares == squares


@pytest.mark.parametrize(
    ("target", "squares"),
    [
        ("leader", [15, 9, 5, 1, 2]),
        ("ahead", [9, 5, 15, 1, 2]),
        ("behind", [2, 9, 15, 1, 5]),
        ("last", [1, 9, 15, 5, 2]),
    ],
)
def test_trading_places(race_of, target, squares):
    assert race_of(f"at: {{5: {{do: [trade: {target}]}}}}", 5).put(4, 9, 15, 1, 2).throw(1).squares == squares


def test_doubles_and_other_special_throws(race_of):
    game = """
dice: 2
special_throws:
  - {throw: [1, 2], at: 4, title: Leap, jump: 15}
  - {throw: doubles, title: Again, do: [throw_again]}
"""
    race = race_of(game).throw((2, 2))
    assert (race.squares[0], race.standing.turn) == (4, 0)
    assert race.throw((2, 1), (2, 1)).squares == [15, 3]


def test_a_meter_of_ones_own_wins_when_it_is_full(race_of):
    race = race_of("meter: {title: Stars, top: 3}\nat: {1: {do: [meter: 2]}, 2: {do: [meter: -5]}}")
    assert [token.meter for token in race.throw(1, 2).standing.tokens] == [2, 0]
    assert race.put(0, 5).throw(1).table.result()["ranking"][0]["token"] == 0
    assert race.squares == [1, 5]


def test_a_card_has_effects_and_a_task_can_be_passed(race_of):
    race = race_of("decks: {luck: {cards: [{text: Run, do: [move: 4]}]}}\nat: {3: {do: [draw: luck]}}").throw(
        3
    )
    assert race.squares == [7, 0]
    race = race_of("decks: {dares: {cards: [Sing]}}\nat: {3: {do: [draw: dares]}}").throw(3)
    assert race.answer("pass").standing.turn == 1


@pytest.mark.parametrize(("choice", "square"), [("Rome", 8), ("Oslo", 0)])
def test_a_quiz_with_choices(race_of, choice, square):
    race = race_of(QUIZ % "{text: Capital, answer: Rome, wrong: [Oslo, Bern]}").throw(3)
    say = race.table.pack.catalog("en").say
    options = {say(option.text): option.id for option in race.prompt.options}
    assert sorted(options) == ["Bern", "Oslo", "Rome"]
    assert race.answer(options[choice]).squares[0] == square


def test_the_right_answer_moves_about(race_of):
    race = race_of(QUIZ % "{text: Capital, answer: Rome, wrong: [Oslo, Bern, Riga]}")
    say, places = race.table.pack.catalog("en").say, set()
    for _ in range(20):
        places.add([say(option.text) for option in race.put(0, 0).throw(3).prompt.options].index("Rome"))
        race.answer("answer-0")
    assert places == {0, 1, 2, 3}


@pytest.mark.parametrize(("verdict", "square"), [("right", 8), ("wrong", 0)])
def test_a_quiz_without_choices_is_judged_once_the_answer_is_shown(race_of, verdict, square):
    race = race_of(QUIZ % "{text: Capital, answer: Rome}").throw(3)
    assert race.prompt.subject.shown is None
    assert race.table.pack.catalog("en").say(race.answer("show").prompt.subject.shown) == "Rome"
    assert race.answer(verdict).squares[0] == square


def test_an_option_changes_rules_and_squares(race_of):
    game = """
squares: {luck: {do: [move: 1]}}
at: {3: luck}
options:
  wild: {title: Wild, dice: 2, squares: {luck: {do: [move: 9]}}}
"""
    assert race_of(game).throw(3).squares[0] == 4
    assert race_of(game, wild="on").throw((1, 2)).squares[0] == 12


def test_a_loop_of_effects_is_cut_short_and_the_game_goes_on(race_of):
    race = race_of("chain: yes\nat: {3: {do: [jump: 9]}, 9: {do: [jump: 3]}}").throw(3)
    assert len(race.happened(Jumped)) == MOST_EFFECTS
    assert (len(race.happened(CutShort)), race.standing.turn) == (1, 1)


def test_a_race_that_never_ends_is_called_off(race_of):
    race = race_of("")
    race.match.state = replace(race.match.state, throws=MAX_THROWS - 1)
    assert race.answer("throw").table.result()["draw"] is True


@pytest.mark.parametrize("game", ["oca", "coppie"])
def test_forced_answers_in_one_go_give_what_they_give_one_by_one(game):
    race = Playing(load_pack(game), 3)
    state, happened, answered = race.table.rules.apply_forced(race.match.state)
    one_by_one = [event for _ in range(answered) for event in race.answer(race.prompt.options[0].id).events]
    assert answered > 0
    assert (state, list(happened)) == (race.match.state, one_by_one)
