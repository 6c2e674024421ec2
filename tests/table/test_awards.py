from game.storage.played import Finisher, PlayedGame, Tally
from game.table.evening.awards import awards

PEOPLE = range(1, 9)


def game(id="1", places=(), **counts):
    """`places` lists people from the winner down, and each count is by person."""
    people = (Finisher(one, places.index(one) + 1 if one in places else None) for one in PEOPLE)
    tallies = (Tally(person, what, count) for what, some in counts.items() for person, count in some.items())
    return PlayedGame(id, "oca", tuple(people), tuple(tallies))


def given(*games, people=PEOPLE):
    return {award.kind: (award.people, award.figure) for award in awards(games, people)}


def test_nothing_is_made_up():
    assert given() == given(game()) == given(game(sixes={1: 1})) == {}


def test_figures_add_up_over_the_evening():
    assert given(game(sixes={1: 4, 2: 3}), game("2", sixes={2: 2})) == {"sixes": ((2,), 5)}


def test_a_few_share_an_award_and_a_crowd_does_not():
    assert given(game(sixes={1: 4, 2: 4, 3: 1})) == {"sixes": ((1, 2), 4)}
    assert given(game(sixes=dict.fromkeys(PEOPLE, 4))) == {}


def test_the_runner_up_is_not_called_the_best_because_the_best_went_home():
    assert given(game(sixes={1: 9, 2: 4}), people=[2, 3]) == {}


def test_throws_go_by_their_average_and_need_enough_dice():
    thrown = game(dice={1: 10, 2: 40, 3: 2, 4: 10}, pips={1: 30, 2: 100, 3: 2, 4: 42})
    assert given(thrown) == {"snail": ((2,), 2.5), "hot_hand": ((4,), 4.2)}


def test_a_comeback_is_the_winners_in_that_very_game():
    lost = game("1", places=[2, 1], furthest_behind={1: 40, 2: 7})
    assert given(lost, game("2", places=[1, 2], furthest_behind={1: 9, 2: 30})) == {"comeback": ((1,), 9)}


def test_six_at_most_go_first_to_those_with_few_stars_and_no_award():
    winners = ("knew_a_friend", "others_sent_home", "quiz_right", "squares_back", "sixes", "turns_missed")
    rich = game(places=[1], ones={7: 3}, steps={8: 50}, **{what: {1: 9} for what in winners})
    assert [award.people for award in awards([rich], PEOPLE)] == [(7,), (8,), *[(1,)] * 4]
