"""Counters, prices, conditions, the prize and rounds, each in a small pack."""

import pytest

from game.engine.protocol import Answer, Refused, Undo
from game.engine.records import replace
from game.packs.loader import load_pack
from game.rules.host import SkipTurn
from game.rules.race.counters import CountersChanged
from game.rules.race.draft import CutShort
from game.rules.race.effects.contest import ContestDecided, ContestPlayed
from game.rules.race.effects.counting import NothingToTake, TooDear
from game.rules.race.host import CallLastRound, Join, Leave
from game.rules.race.turns import LastRoundBegan
from game.table.opening import open_table
from game.table.seating import sign_up
from tests.support.packs import Playing, board, write_game
from tests.support.scenario import party

COUNTERS = "counters: {stars: ⭐, coins: {icon: 🪙, start: 5, most: 20}}\n"
LOOP = board(range(12), onward={11: [0]})
CONTEST = """after_each_round:
- contest: {first: [gain: {coins: 6}], second: [gain: {coins: 3}], others: [lose: coins]}"""


@pytest.fixture
def game(tmp_path):
    def game(rules, players=2, drawn=None, **options):
        files = {"board.tmx": drawn} if drawn else {}
        return Playing(load_pack(write_game(tmp_path, COUNTERS + rules, files)), players, **options)

    return game


def held(race, counter="coins"):
    return [token.has(counter) for token in race.standing.tokens]


def give(race, **counts):
    tokens = tuple(
        replace(
            one,
            counters=tuple((name, counts[name][one.id] if name in counts else n) for name, n in one.counters),
        )
        for one in race.standing.tokens
    )
    race.match.state = replace(race.match.state, standing=replace(race.standing, tokens=tokens))
    return race


def places(race):
    return [token.place for token in race.standing.tokens]


@pytest.mark.parametrize(
    ("effect", "coins", "stars"),
    [
        ("gain: {coins: 3}", 8, 0),
        ("gain: Stars", 5, 1),
        ("gain: [stars, coins, stars]", 6, 2),
        ("gain: {coins: 99}", 20, 0),
        ("lose: {coins: 2}", 3, 0),
        ("lose: {coins: 9, stars: 1}", 0, 0),
    ],
)
def test_a_counter_stays_between_nothing_and_its_most(game, effect, coins, stars):
    race = game(f"at: {{1: {{do: [{effect}]}}}}").throw(1)
    assert (held(race), held(race, "stars")) == ([coins, 5], [stars, 0])


def test_a_square_acts_in_passing_and_the_walk_goes_on(game):
    race = game("at: {2: {passing: [gain: stars], do: [gain: coins]}}").throw(4, 2)
    assert (race.squares, held(race, "stars"), held(race)) == ([4, 2], [1, 1], [5, 6])


def test_walking_backwards_passes_nothing(game):
    race = game("at: {2: {passing: [gain: stars]}, 4: {do: [move: -3]}}").put(3, 0).throw(1)
    assert (race.squares, held(race, "stars")) == ([1, 0], [0, 0])


def test_a_square_that_sends_a_passer_by_elsewhere_ends_the_walk(game):
    assert game("at: {2: {passing: [jump: 9]}}").throw(5).squares == [9, 0]


@pytest.mark.parametrize(("answer", "coins", "stars"), [("buy", 1, 1), ("no", 5, 0)])
def test_a_price_is_paid_only_for_what_is_bought(game, answer, coins, stars):
    race = game("at: {1: {do: [buy: {price: {coins: 4}}, gain: stars]}}").throw(1).answer(answer)
    assert (held(race)[0], held(race, "stars")[0], race.prompt.seats) == (coins, stars, (1,))


def test_what_is_too_dear_is_not_offered_and_what_follows_it_still_happens(game):
    race = game("at: {1: {do: [buy: {price: {coins: 6}, then: [gain: stars]}, move: 2]}}").throw(1)
    assert race.happened(TooDear) and (race.squares[0], held(race, "stars")[0]) == (3, 0)


@pytest.mark.parametrize(
    ("condition", "coins", "stars"),
    [
        ("has: {coins: 5}", [5, 9], 1),
        ("has: {coins: 5}", [4, 9], 2),
        ("has: [coins, stars]", [5, 9], 2),
        ("place: last", [4, 9], 1),
        ("place: leader", [4, 9], 2),
        ("place: last", [5, 5], 2),
        ("place: leader, has: {coins: 9}", [8, 2], 2),
    ],
)
def test_conditions(game, condition, coins, stars):
    effect = f"if: {{{condition}, then: [gain: stars], else: [gain: {{stars: 2}}]}}"
    rules = f"most_wins: coins\nat: {{1: {{do: [{effect}]}}}}"
    assert held(give(game(rules), coins=coins).throw(1), "stars") == [stars, 0]


@pytest.mark.parametrize(
    ("who", "stars"),
    [("everybody", [1, 1, 1, 1]), ("others", [0, 1, 1, 1]), ("leader", [0, 1, 0, 0]), ("last", [0, 0, 1, 1])],
)
def test_for_falls_on_several_at_once(game, who, stars):
    race = give(
        game(f"most_wins: coins\nat: {{1: {{do: [for: {who}, gain: stars]}}}}", 4), coins=[5, 9, 2, 2]
    )
    assert held(race.throw(1), "stars") == stars
    assert len(race.happened(CountersChanged)) == 1


def test_for_lends_the_turn_to_each_and_gives_it_back(game):
    rules = "at: {1: {do: [for: {who: others, then: [buy: {price: coins}, move: 3]}, gain: stars]}}"
    race = game(rules, 3).throw(1)
    assert race.prompt.seats == (1,) and race.answer("buy").prompt.seats == (2,)
    race.answer("no")
    assert (race.squares, held(race, "stars"), race.prompt.seats) == ([1, 3, 0], [1, 0, 0], (1,))


def test_a_long_list_for_ten_is_no_loop_but_a_loop_still_is(game):
    many = "players: {max: 10}\nat: {1: {do: [for: everybody" + ", move: 1" * 9 + "]}}"
    race = game(many, 10).throw(1)
    assert not race.happened(CutShort) and race.squares == [10] + [9] * 9
    endless = "decks: {d: [{text: Again, do: [for: everybody, draw: d]}]}\nat: {1: {do: [draw: d]}}"
    assert game(endless, 3).throw(1).happened(CutShort)


@pytest.mark.parametrize(("source", "coins"), [("leader", [8, 1, 6, 0]), ("everybody", [9, 0, 6, 0])])
def test_take_gets_no_more_than_there_is(game, source, coins):
    rules = f"most_wins: [stars, coins]\nat: {{1: {{do: [take: {{what: {{coins: 3}}, from: {source}}}]}}}}"
    assert held(give(game(rules, 4), coins=[5, 1, 9, 0], stars=[0, 0, 0, 4]).throw(1)) == coins


def test_take_offers_only_those_who_have_any(game):
    race = give(
        game("at: {1: {do: [take: {what: {coins: 3}}]}, 2: {do: [take: stars]}}", 4), coins=[5, 1, 9, 0]
    )
    assert {option.id for option in race.throw(1).prompt.options} == {"token-1", "token-2"}
    assert held(race.answer("token-1")) == [6, 0, 9, 0]
    assert race.throw(2).happened(NothingToTake)


def test_the_prize_acts_on_whoever_walks_past_and_then_moves_to_a_free_square(game):
    race = game("prize: {title: Star, at: [3, 8, 9], do: [gain: stars, move_prize]}")
    race.match.state = replace(race.match.state, standing=replace(race.standing, prize=3))
    race.put(0, 8).throw(5)
    assert (race.squares, held(race, "stars"), race.standing.prize) == ([5, 8], [1, 0], 9)


def test_a_loop_is_won_by_the_most_and_a_tie_is_settled_by_the_next_counter(game):
    race = give(game("round_limit: 2\nmost_wins: [stars, coins]", 3, LOOP), stars=[1, 2, 2], coins=[20, 3, 4])
    race.put(10, 0, 0).throw(6, 1, 1)
    assert race.squares == [4, 1, 1] and race.happened(LastRoundBegan)
    assert places(race.throw(1, 1, 1)) == [3, 2, 1] and not race.match.state.prompts


def test_those_who_are_level_share_their_place(game):
    race = give(game("round_limit: 1", 4, LOOP), coins=[7, 2, 7, 3]).throw(1, 2, 3, 4)
    assert places(race) == [1, None, 1, 3]
    assert race.table.winning_words().key == "counters.shared_win"


def test_a_round_limit_on_a_plain_track_goes_by_position(game):
    assert places(game("round_limit: 1").throw(2, 5)) == [None, 1]


def test_with_most_wins_the_finish_only_ends_the_game(game):
    assert places(give(game("most_wins: coins"), coins=[1, 2]).put(19, 0).throw(1)) == [2, 1]


def test_win_ends_a_loop(game):
    race = game("at: {2: {do: [if: {has: stars}, win]}}", 3, LOOP)
    assert places(give(race, stars=[0, 1, 0], coins=[5, 0, 9]).throw(2, 2)) == [3, 1, 2]


def test_the_effects_of_rounds(game):
    rules = (
        "round_limit: 3\nmost_wins: coins\nafter_each_round: [gain: coins]\n"
        "before_last_round: [for: last, gain: stars]\nafter_last_round: [gain: {coins: 10}]"
    )
    race = give(game(rules, drawn=LOOP), coins=[0, 1])
    assert (held(race.throw(1, 1)), held(race, "stars")) == ([1, 2], [0, 0])
    assert (held(race.throw(1, 1)), held(race, "stars")) == ([2, 3], [1, 0])
    assert held(race.throw(1, 1)) == [12, 13] and race.standing.over


def test_the_host_can_end_it_sooner_but_not_later(game):
    race = game("round_limit: 5\nafter_last_round: [gain: stars]", drawn=LOOP)
    race.match.act(CallLastRound())
    assert race.throw(1, 1).standing.over and held(race, "stars") == [1, 1]
    race = game("round_limit: 1", drawn=LOOP)
    race.match.act(CallLastRound(False))
    assert race.throw(1, 1).standing.over


def test_minutes_give_fewer_rounds_to_more_players(game):
    rules = "players: {max: 10}\nseconds_per_turn: 15\nminutes: {short: 10, normal: 20}"
    limits = [
        game(rules, n, LOOP, length=length).standing.round_limit
        for n, length in ((2, "short"), (2, "normal"), (10, "normal"))
    ]
    assert limits == [20, 40, 8]


def test_a_latecomer_is_level_with_the_last(game):
    race = give(game("round_limit: 5", drawn=LOOP), coins=[9, 2], stars=[1, 1]).put(3, 7)
    race.match.act(Join(party("Cy", piece="owl")))
    assert (race.squares, held(race), held(race, "stars")) == ([3, 7, 7], [9, 2, 2], [1, 1, 1])


def test_a_round_ends_properly_when_its_last_couple_has_left(game):
    race = game("players: {couples: yes}\nafter_each_round: [gain: stars]", 3).throw(1, 2)
    race.match.act(Leave((4, 5)))
    assert (held(race, "stars"), race.standing.round) == ([1, 1], 2)


def scored(race, *scores):
    for seat, score in enumerate(scores):
        race.events = race.match.act(Answer(race.prompt.id, seat, score=score))
    return race


def test_a_contest_pays_by_place_and_a_tie_shares_it(game):
    race = game(CONTEST, 4).throw(1, 2, 3, 4)
    assert (race.prompt.kind, race.prompt.input) == ("contest", "score")
    assert held(scored(race, 700, 100, 700, 0)) == [11, 4, 11, 4]
    assert held(scored(race.throw(1, 2, 3, 4), 5, 9, 0, 0)) == [14, 10, 10, 3]


def test_a_team_scores_the_mean_of_those_who_played(tmp_path):
    pack = load_pack(write_game(tmp_path, COUNTERS + CONTEST))
    table = open_table(pack, sign_up(pack, ["A+B+C", "D"], 0), {}, seed=1)
    while (prompt := table.view().prompts[0]).kind == "throw":
        table.act(Answer(prompt.id, prompt.seats[0], "throw"))
    table.act(ContestPlayed("rope", ((0, 900), (1, 300), (3, 500))))
    (decided,) = [one for one in table.events if isinstance(one, ContestDecided)]
    assert [(one.score, one.place) for one in decided.finishers] == [(600, 1), (500, 2)]


def test_all_six_contests_come_before_any_comes_again(game):
    race, played = game("round_limit: 12\n" + CONTEST, drawn=LOOP), []
    while race.match.state.prompts:
        played += [one.contest for one in scored(race.throw(1, 1), 1, 2).happened(ContestDecided)]
    assert len(set(played[:6])) == 6 and played[:6] == played[6:]


def test_one_undo_takes_a_whole_contest_back(game):
    race = game(CONTEST).throw(1, 2)
    race.match.act(ContestPlayed("geese", ((0, 10), (1, 20))))
    race.match.act(Undo())
    assert (held(race), race.prompt.kind, race.prompt.seats) == ([5, 5], "contest", (0, 1))


@pytest.mark.parametrize("played", [ContestPlayed("chess", ()), ContestPlayed("geese", ((0, 1001),))])
def test_scores_that_cannot_be_are_refused(game, played):
    race = game(CONTEST)
    with pytest.raises(Refused):
        race.match.act(ContestPlayed("geese", ()))
    with pytest.raises(Refused):
        race.throw(1, 2).match.act(played)


def test_the_host_can_skip_a_contest(game):
    race = game(CONTEST).throw(1, 2)
    race.match.act(SkipTurn())
    assert (held(race), race.standing.round, race.prompt.kind) == ([5, 5], 2, "throw")
