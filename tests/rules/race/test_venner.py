"""The numbers are those of docs/venner.md."""

import dataclasses
from statistics import fmean

import pytest

from game.authoring.family import Experiment
from game.authoring.simulate import play_one
from game.engine.match import Match
from game.engine.protocol import Answer, Refused
from game.rules.race.comparing import Compared
from game.rules.race.draft import Answered, Ended
from game.rules.race.effects.agree import FriendChosen, QuestionsDrawn
from game.rules.race.rules import RaceRules
from game.rules.race.starter import ThrownToStart
from game.rules.race.state import Settings
from game.rules.race.track import Track
from game.table.opening import open_table
from game.table.race.length import likely_minutes
from game.table.seating import PIECES, sign_up
from tests.support import quick
from tests.support.scenario import Scenario, party


class Park(Scenario):
    """Venner with players A, B, C and D, on plain squares unless `squares` names a kind."""

    def __init__(self, pack, players=4, squares=None, seed=1, starter="seat-0", **settings):
        race = pack.boards["park"].race
        self.race = dataclasses.replace(
            race,
            track=Track.line(
                [(squares or {}).get(n, "plain") for n in range(len(race.track.kinds))], race.track.goal
            ),
        )
        self.rules = RaceRules(self.race)
        parties = [party(name, piece=piece) for name, piece in zip("ABCD"[:players], PIECES, strict=False)]
        self.match = Match(
            self.rules, self.rules.set_up(parties, Settings(**{"meter_top": 5, **settings}), seed)[0]
        )
        self.answer(starter)

    def say(self, seat, option):
        prompt = next(prompt for prompt in self.match.view().prompts if seat in prompt.seats)
        return self.act(Answer(prompt.id, seat, option))


def asked(venner, friend=2, kind="dilemma", **arguments):
    """A has landed on square 5, and must answer a question with options, as must the friend."""
    park = Park(venner, squares={5: kind, 4: "+2"}, open_questions="off", **arguments).put(4).throw(1)
    return park.answer(f"seat-{friend}").answer(park.option_ids[0])


def test_v1_two_to_eight_players_start_with_an_empty_barometer(venner):
    assert open_table(venner, sign_up(venner, "AB"), {}).view().standing.meter == 0
    for players in ("A", "ABCDEFGHI"):
        with pytest.raises(Refused, match="players"):
            sign_up(venner, players)


def test_v2_all_win_the_moment_the_barometer_is_full(venner):
    park = asked(venner, meter_top=1).say(0, "answer-0").say(2, "answer-0")
    assert (park.match.outcome.winners.people, park.events[-1]) == (park.standing.people, Ended("meter"))


@pytest.mark.parametrize(("start", "pips"), [(38, 6), (36, 1)], ids=["with pips to spare", "carried by +4"])
def test_v2_all_lose_the_moment_a_piece_reaches_the_finish(venner, start, pips):
    park = Park(venner, squares={37: "+4"}).put(start).throw(pips)
    assert (park.squares[0], park.match.outcome.winners, park.match.view().prompts) == (40, None, ())


def test_v3_the_youngest_starts(venner):
    assert Park(venner, starter="seat-2").prompt.seats == (2,)


def test_v3_or_the_highest_throw_and_only_those_tied_throw_again(venner):
    ties = 0
    for seed in range(30):
        park = Park(venner, starter="dice", seed=seed)
        throwing = [0, 1, 2, 3]
        for event in park.happened(ThrownToStart):
            throws = dict(event.throws)
            assert list(throws) == throwing
            throwing = [id for id in throws if throws[id] == max(throws.values())]
            ties += len(throwing) > 1
        assert park.prompt.seats == tuple(throwing)
    assert ties


def test_v4_v5_a_turn_is_a_throw_and_a_move_and_play_goes_clockwise(venner):
    park = Park(venner, starter="seat-2").throw(1, 2, 3, 6)
    assert (park.squares, park.standing.turn) == ([3, 6, 1, 2], 2)


@pytest.mark.parametrize(("kind", "square"), [("+2", 5), ("-2", 1), ("+4", 7), ("-4", 0)])
def test_v6_a_numbered_square_moves_the_piece_but_never_behind_the_start(venner, kind, square):
    assert Park(venner, squares={3: kind}).throw(3).squares[0] == square


def test_v7_only_the_dies_square_acts_and_pieces_share(venner):
    park = Park(venner, squares={3: "+2", 5: "dilemma"}).put(0, 5).throw(3)
    assert (park.squares[:2], park.prompt.kind) == ([5, 5], "throw")


@pytest.mark.parametrize("kind", ["dilemma", "venneknuser", "vennequiz"])
def test_v8_the_player_on_the_left_draws_that_category(venner, kind):
    (drawn,) = Park(venner, squares={1: kind}, starter="seat-3").throw(1).happened(QuestionsDrawn)
    assert (drawn.deck, drawn.reader) == (kind, 0)


def test_v9_anyone_but_yourself_and_the_player_on_your_right(venner):
    park = Park(venner, squares={1: "dilemma"}).throw(1)
    assert park.option_ids == ["seat-1", "seat-2"]
    assert [(seat, why.key) for seat, why in park.prompt.subject.barred] == [(3, "friend.right")]


@pytest.mark.parametrize("players", [2, 3])
def test_v9_the_only_choice_is_made_for_you(venner, players):
    park = Park(venner, players, {1: "dilemma"}).throw(1)
    assert (park.happened(FriendChosen)[0].friend, park.prompt.kind) == (1, "question")


def test_v9_the_option_frees_the_choice_for_three_only(venner):
    for players in (3, 4):
        assert Park(venner, players, {1: "dilemma"}, either_friend=True).throw(1).option_ids == [
            "seat-1",
            "seat-2",
        ]


def test_v10_the_reader_chooses_one_of_three_questions_and_it_stays_up(venner):
    park = Park(venner, squares={1: "dilemma"}).throw(1).answer("seat-2")
    assert (park.prompt.seats, len(park.prompt.options)) == ((1,), 3)
    chosen = next(option for option in park.prompt.options if not option.subject.manner)
    assert park.answer(chosen.id).say(0, "answer-0").prompt.text == chosen.text


def test_v11_neither_answer_shows_until_both_are_in(venner):
    one, other = asked(venner), asked(venner)
    waiting = one.match.view().prompts[0]
    one.say(2, "answer-0"), other.say(2, "answer-1")
    assert one.events == other.events == (Answered(2),)
    assert all(one.match.view(seat) == other.match.view(seat) for seat in (None, 0, 1, 3))
    assert one.prompt == waiting
    assert len(one.say(0, "answer-1").happened(Compared)[0].answers) == 2


def test_v11_each_person_has_their_own_order_of_options(venner):
    orders = [
        [[o.id for o in p.options] for p in asked(venner, seed=n).match.view().prompts] for n in range(12)
    ]
    assert all(sorted(mine) == sorted(theirs) for mine, theirs in orders)
    assert sum(mine != theirs for mine, theirs in orders) > 6


def test_v12_agreeing_moves_the_piece_back_and_the_barometer_up(venner):
    park = asked(venner).say(0, "answer-1").say(2, "answer-1")
    assert (park.squares, park.standing.meter, park.standing.turn) == ([4, 0, 0, 0], 1, 1)


def test_v13_disagreeing_moves_nothing(venner):
    park = asked(venner).say(0, "answer-1").say(2, "answer-0")
    assert (park.squares, park.standing.meter, park.standing.turn) == ([5, 0, 0, 0], 0, 1)


def test_v14_questions_are_about_the_active_player(venner):
    decks = venner.boards["park"].race.decks
    for question in (one for deck in decks.values() for card in deck.cards for one in card.questions):
        assert all("{player}" in words for words in venner.strings[question.text_key].values())
    assert {len(one.option_keys) for card in decks["dilemma"].cards for one in card.questions} <= {0, 2, 3}
    assert dict(asked(venner).match.view().prompts[1].text.args) == {"player": "A"}


@pytest.mark.parametrize(("manner", "verdict", "meter"), [("aloud", "agree", 1), ("paper", "differ", 0)])
def test_v15_the_friend_judges_an_open_question(venner, manner, verdict, meter):
    parks = (Park(venner, 2, {1: "vennequiz"}, seed=n, open_questions=manner).throw(1) for n in range(20))
    park, option = next((one, o) for one in parks for o in one.prompt.options if o.subject.manner == manner)
    write, judge = park.answer(option.id).match.view().prompts
    assert (write.seats, write.optional, judge.seats) == ((0, 1), True, (1,))
    assert park.act(Answer(judge.id, 1, verdict)).standing.meter == meter


def test_v15_open_questions_can_be_left_out(venner):
    parks = [Park(venner, 2, {1: "vennequiz"}, seed=n, open_questions="off").throw(1) for n in range(20)]
    assert not any(option.subject.manner for park in parks for option in park.prompt.options)
    assert {len(park.prompt.options) for park in parks} == {1, 2, 3}
    for prompt in (park.prompt for park in parks):
        assert (prompt.text.key == "prompt.only_question") == (len(prompt.options) == 1)


def test_v16_two_squares_in_three_are_cards_and_difficulty_moves_the_top(venner):
    track = venner.boards["park"].race.track.kinds
    assert (len(track) - 1, sum(kind in venner.decks for kind in track)) == (40, 27)
    tops = [
        open_table(venner, sign_up(venner, "ABC"), {"difficulty": d}).settings.meter_top
        for d in ("easy", "normal", "hard")
    ]
    assert tops == [11, 14, 17]


@pytest.mark.parametrize("players", quick(1, range(2, 9), "the same for a further party"))
def test_v16_the_balance(players, thorough):
    def win_rate(agree, games):
        experiment = Experiment("venner", players, 1, {}, agree)
        return sum(play_one(experiment, n).winner == 0 for n in range(games)) / games

    assert win_rate(0.3, 30) < 0.1
    # A quarter of the games has twice the margin of error.
    games, least, most = (200, 0.42, 0.62) if thorough else (50, 0.32, 0.72)
    assert least <= win_rate(0.6, games) <= most
    assert win_rate(0.9, 60 if thorough else 30) > 0.9


@pytest.mark.parametrize("players", quick(1, range(8, 1, -1), "the same for a further party"))
def test_v17_a_game_takes_as_long_as_the_shelf_says_and_at_most_45_minutes(venner, players, thorough):
    experiment = Experiment("venner", players, 1, {}, 0.6)
    minutes = fmean(play_one(experiment, n).turns for n in range(100 if thorough else 15)) * 35 / 60
    assert minutes <= 45
    assert likely_minutes(venner, {}, [False] * players) == pytest.approx(minutes, rel=0.07)


def test_v17_which_of_you_offers_both_the_same_four_with_themselves_among_them(venner):
    offered = []
    for seed in range(3):
        table = open_table(venner, sign_up(venner, "ABCDEFGH"), {}, seed)
        while prompts := table.view().prompts:
            if [one.kind for one in prompts] == ["answer"] * 2 and prompts[0].options[
                0
            ].text.key == "option.name":
                mine, theirs = ({dict(one.text.args)["name"] for one in prompt.options} for prompt in prompts)
                assert mine == theirs and len(mine) == 4
                assert {table.people[prompt.seats[0]].label for prompt in prompts} < mine
                offered += mine
            table.act(table.bot_answer(prompts[0]))
    assert set(offered) == set("ABCDEFGH")
