"""Stars, and the tallies that awards are made from."""

from collections import Counter

import msgspec
import pytest

from game.engine.protocol import Undo
from game.packs.loader import load_pack
from game.rules.host import HandOver
from game.rules.partners.events import Played
from game.rules.race.host import Leave
from game.rules.race.movement import Moved
from game.rules.race.turns import Thrown, TurnHeld, TurnSkipped
from game.storage.played import PlayedGame
from game.storage.saves import Saves
from game.storage.writer import Writer
from game.table.evening.stars import played, stars
from game.table.opening import open_table
from game.table.party import Party, Person
from game.table.seating import Entry, sign_up
from game.table.session import Session

ONLOOKER = 999


def table_of(game, names, bots=0, seed=1):
    pack = load_pack(game)
    options = {"bots": "random"} if game == "partners" else {}
    return open_table(pack, sign_up(pack, names.split(","), bots), options, seed)


def play(table, actions=100_000):
    """Friends give the same answer whenever they can."""
    while actions and (prompts := table.view().prompts):
        prompt = prompts[-1]
        (own,) = [one for one in table.view(prompt.seats[0]).prompts if one.id == prompt.id]
        if own.kind == "answer":
            table.act(table.answer_from(own.seats[0], own, min(one.id for one in own.options)))
        else:
            table.act(table.bot_answer(prompt))
        actions -= 1
    return table


def ids(table):
    return [one.person for one in table.people]


def counts(table, what):
    return Counter({one.person: one.count for one in table.tallies.now if one.what == what})


def test_places_pay_each_of_a_couple_and_everybody_else_gets_one():
    table = play(table_of("coppie", "A+B,C+D,E+F,G+H"))
    earned = stars([played("1", table, [*ids(table), ONLOOKER])])
    paid = [[earned[one.person] for one in placing.people] for placing in table.match.outcome.placings]
    assert (paid, earned[ONLOOKER]) == ([[5, 5], [3, 3], [2, 2], [1, 1]], 1)


def test_a_race_with_one_winner_pays_the_next_two_by_how_far_they_got():
    table = play(table_of("oca", "A,B,C,D,E"))
    earned = stars([played("1", table, ids(table))])
    assert [earned[ids(table)[token.holder]] for token in table.ranking()] == [5, 3, 2, 1, 1]


def test_a_won_venner_pays_everybody_who_played():
    table = play(table_of("venner", "A,B,C"))
    assert table.result()["won"]
    assert stars([played("1", table, [*ids(table), ONLOOKER])]) == dict.fromkeys(ids(table), 4) | {
        ONLOOKER: 1
    }


def test_a_stand_in_wins_nothing_for_its_person_but_a_bot_wins_for_itself():
    table = play(table_of("partners", "A,B", bots=2), 30)
    before = counts(table, "steps")
    humans = [one for one in table.people if not one.bot]
    for one in humans:
        table.act(HandOver(one.seat, True))
    play(table)
    winners = {one.person for one in table.match.outcome.winners.people}
    earned = stars([played("1", table, ids(table))])
    bots = set(ids(table)) - {one.person for one in humans}
    assert {one.person for one in played("1", table, []).tallies} == set(ids(table)) - bots
    assert winners & bots and winners - bots
    assert earned == {person: 4 if person in winners & bots else 1 for person in ids(table)}
    assert [counts(table, "steps")[one.person] for one in humans] == [before[one.person] for one in humans]


def test_a_latecomer_in_a_leavers_seat_gets_its_place_and_only_their_own_throws():
    table = play(table_of("oca", "A,B", seed=3), 6)
    leaver, thrown = ids(table)[0], counts(table, "dice")
    table.depart([0])
    play(table, 4)
    late = table.party.add(Person("Cy"))
    assert table.arrive(Entry("bat", (late,)), "en")
    since = len(table.events)
    play(table)
    own = [event for event in table.events[since:] if isinstance(event, Thrown) and event.token == 0]
    assert (counts(table, "dice")[leaver], counts(table, "dice")[late.id]) == (thrown[leaver], 2 * len(own))
    earned = stars([played("1", table, [leaver, *ids(table)])])
    assert earned[leaver] == 1 and earned[late.id] in (5, 3)


def test_those_who_went_home_earn_nothing_and_those_who_only_left_the_game_earn_one():
    table = play(table_of("coppie", "A+B,C+D,E+F"), 4)
    table.act(Leave((0, 1)))
    gone, watching, *_ = ids(play(table))
    earned = stars([played("1", table, ids(table)[1:])])
    assert (gone in earned, earned[watching]) == (False, 1)


def test_stars_add_up_over_stored_games_and_none_pays_twice():
    table = play(table_of("oca", "A,B"))
    first, second = (played(id, table, ids(table)) for id in "12")
    stored = msgspec.json.decode(msgspec.json.encode([first, second, first]), type=list[PlayedGame])
    assert sorted(stars(stored).values()) == [6, 10]


def test_an_unfinished_game_is_not_played():
    with pytest.raises(ValueError, match="not over"):
        played("1", table_of("oca", "A,B"), [1, 2])


def test_the_tallies_of_a_race_are_what_happened():
    table = play(table_of("oca", "A,B,C,D", seed=3))
    sixes, missed, bounces = Counter(), Counter(), Counter()
    for event in table.events:
        if isinstance(event, Thrown):
            sixes[ids(table)[event.token]] += event.pips.count(6)
        elif isinstance(event, TurnHeld | TurnSkipped):
            missed[ids(table)[event.token]] += 1
        elif isinstance(event, Moved):
            bounces[ids(table)[event.token]] += event.bounced
    assert sixes.total() and missed.total()
    assert [counts(table, what) for what in ("sixes", "turns_missed", "overshots")] == [
        sixes,
        missed,
        bounces,
    ]


def test_the_tallies_of_partners_are_what_happened():
    table = play(table_of("partners", "A,B,C,D"), 300)
    hops = [hop for event in table.events if isinstance(event, Played) for hop in event.move.hops]
    sent = Counter(ids(table)[owner] for hop in hops for owner, _ in hop.sent_home)
    assert sent and counts(table, "own_sent_home") == sent
    assert counts(table, "steps").total() == sum(abs(hop.steps) for hop in hops)


def test_a_seat_that_changes_hands_credits_each_with_their_own_throws():
    table = play(table_of("oca", "A,B"), 6)
    first, thrown = ids(table)[0], counts(table, "dice")
    table.rename(0, "Cy", None)
    play(table, 6)
    assert counts(table, "dice")[first] == thrown[first] > 0
    assert counts(table, "dice")[ids(table)[0]] > 0


@pytest.mark.parametrize(
    ("game", "names"), [("oca", "A,B,C"), ("coppie", "A+B,C+D"), ("partners", "A,B,C,D")]
)
def test_tallies_survive_a_restart_and_leave_out_what_was_undone(home, game, names):
    saves, table = Saves(home, Writer()), table_of(game, names)
    session = Session(table, saves.new(table.pack))
    early = set(play(table, 7).tallies.now)
    late = set(play(table, 12).tallies.now)
    session.slot.close()
    slot, saved, _ = saves.open(session.slot.folder)
    resumed = Session.resumed(slot, saved, Party()).table
    assert set(resumed.tallies.now) == late != early
    for _ in range(12):
        resumed.act(Undo())
    assert set(resumed.tallies.now) == early
    slot.close()
    saves.writer.flush()
