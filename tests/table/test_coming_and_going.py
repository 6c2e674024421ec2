"""People who come and go in the middle of a game."""

import json
import random
from contextlib import suppress

import pytest

from game.engine.match import Match
from game.engine.protocol import Action, Answer, Refused, TimeUp
from game.engine.records import from_json, to_json
from game.language.files import LANGUAGES
from game.packs.loader import load_pack
from game.rules.people import Comfort
from game.rules.race.host import PutToken, SetMeter
from game.storage.saves import Saves
from game.storage.writer import Writer
from game.table.opening import open_table
from game.table.party import Person
from game.table.rematch import sheet_for_a_rematch
from game.table.seating import PIECES, Entry, sign_up
from game.table.session import Session
from tests.support import swept


def begun(pack, players, bots=0, seed=1):
    return open_table(pack, sign_up(pack, players.split(","), bots), {}, seed)


def latecomers(table, *names, piece="bat"):
    return Entry(piece, tuple(table.party.add(Person(name)) for name in names))


def again(table, seat):
    return Entry(table.people[seat].piece, (table.person(seat),))


def standing(table):
    return table.view().standing


def answer(table, option=None):
    prompt = table.view().prompts[0]
    table.act(Answer(prompt.id, prompt.seats[0], option) if option else table.bot_answer(prompt))


def play_until(table, kind=None):
    """With no kind, to the end."""
    for _ in range(5000):
        prompts = table.view().prompts
        if (prompts[0].kind if prompts else None) == kind:
            return
        answer(table)
    raise AssertionError("the game is stuck")


def placed(table):
    return {one.name: one.bot for placing in table.match.outcome.placings for one in placing.people}


@pytest.fixture(params=["oca", "partners"])
def with_stand_ins(request, partners, oca):
    pack = oca if request.param == "oca" else partners
    table = open_table(pack, sign_up(pack, ["Anna", "Bo", "Cy"], 1), {}, 1)
    if pack is partners:
        table.strengths = ["normal"] * 4
    return table


def test_a_bot_stands_in_until_the_leaver_is_back(with_stand_ins):
    table = with_stand_ins
    bo = table.person(1)
    table.depart([1])
    table.depart([1])
    assert table.seat_of(bo) is None and table.people[1].bot and len(table.match.log) == 1
    assert table.seat_of(table.person(3)) == 3
    assert table.arrive(again(table, 1), "en") and not table.arrive(again(table, 1), "en")
    assert table.seat_of(bo) == 1 and [one.label for one in table.people if not one.bot] == [
        "Anna",
        "Bo",
        "Cy",
    ]


def test_a_newcomer_takes_a_bots_seat_before_a_leavers_and_is_in_the_outcome(with_stand_ins):
    table = with_stand_ins
    table.depart([0, 1])
    eva, nameless = latecomers(table, "Eva"), latecomers(table, "", piece="owl")
    eva.people[0].device = 7
    assert table.arrive(eva, "en") and table.arrive(nameless, "it")
    assert (table.seat_of(eva.people[0]), standing(table).piece_of(3), table.devices) == (3, "bat", {3: 7})
    play_until(table)
    assert placed(table) == {"Gufo": False, "Bo": True, "Cy": False, "Eva": False}
    assert not table.arrive(again(table, 1), "en")


def test_with_no_bot_a_newcomer_joins_level_with_the_last_and_then_shares_a_piece(oca):
    table = begun(oca, "Anna,Bo")
    for token, square in enumerate((20, 11)):
        table.act(PutToken(token, square))
    seated = [table.arrive(latecomers(table, "Eva", piece=piece), "en") for piece in PIECES[2:]]
    assert seated == [count <= 32 for count in range(3, len(PIECES) + 1)]
    assert [len(token.seats) for token in standing(table).tokens] == [6, 6, 5, 5, 5, 5]
    assert {token.square for token in standing(table).tokens[1:]} == {11}


def test_whoever_knows_one_hand_waits_for_the_next_deal_to_get_another(partners):
    table = begun(partners, "Anna,Bo,Cy,Dan")
    anna = again(table, 0)
    table.depart([0])
    assert table.arrive(latecomers(table, "Eva"), "en")
    table.depart([1])
    while standing(table).round == 1:
        assert not table.arrive(anna, "en")
        answer(table)
    assert table.arrive(anna, "en") and table.seat_of(anna.people[0]) == 1


def test_a_second_person_at_partners_hides_the_hands(partners):
    table = begun(partners, "Anna", bots=3)
    assert not table.needs_peeks
    table.arrive(latecomers(table, "Eva"), "en")
    assert table.needs_peeks
    table.depart([0])
    assert table.needs_peeks


@pytest.mark.parametrize(("before", "after"), [(0, 0), (9, 7), (17, 13)])
def test_a_smaller_team_has_a_smaller_barometer(venner, before, after):
    table = begun(venner, "Anna,Bo,Cy,Dan")
    table.act(SetMeter(before))
    table.depart([0])
    assert (standing(table).meter, standing(table).meter_top) == (after, 14)
    assert [option.seat for option in table.view().prompts[0].options] == [1, 2, 3, None]
    assert not table.arrive(again(table, 0), "en")
    play_until(table)
    assert list(placed(table)) == ["Bo", "Cy", "Dan"]


def test_the_last_friend_gets_a_bot_and_the_rescale_never_wins(venner):
    table = begun(venner, "Anna,Bo,Cy,Dan")
    table.act(SetMeter(17))
    table.depart([1, 2, 3])
    assert [(one.label, one.bot) for one in table.present] == [("Anna", False), ("Dan", True)]
    assert (standing(table).meter, standing(table).meter_top, standing(table).over) == (9, 10, False)
    assert not table.arrive(latecomers(table, "Eva"), "en") and table.arrive(again(table, 3), "en")


@pytest.mark.parametrize("who", ["player", "friend", "bystander"])
def test_a_question_is_dropped_only_if_one_of_its_two_goes(venner, who):
    table = begun(venner, "Anna,Bo,Cy,Dan")
    play_until(table, "answer")
    answer(table)
    (prompt,) = table.view().prompts
    two = {"player": prompt.subject.player, "friend": prompt.subject.friend}
    table.depart([two.get(who, min({0, 1, 2, 3} - set(two.values())))])
    (now,) = table.view().prompts
    assert now == prompt if who == "bystander" else now.kind == "throw"
    assert standing(table).guesses == ()


def staying_together(pack):
    table = begun(pack, "Anna+Bo,Cy+Dan,Eva+Finn")
    for seat in (0, 2, 4):
        table.set_comfort(seat, Comfort(stay_together=True))
    return table


def test_asking_again_while_a_couple_decides_changes_nothing(coppie):
    table = staying_together(coppie)
    gry = latecomers(table, "Gry")
    for ask in (lambda: table.depart([5]), lambda: table.arrive(gry, "en")):
        ask()
        waiting = table.match.state
        ask()
        assert table.match.state is waiting and waiting.prompts[0].kind == "third"
        answer(table, "welcome")
    assert [one.label for one in table.present] == ["Anna", "Bo", "Cy", "Dan", "Eva", "Gry"]


def test_couples_that_have_said_no_are_not_asked_again(coppie):
    table = staying_together(coppie)
    gry = latecomers(table, "Gry")
    assert not table.arrive(gry, "en")
    for _ in range(3):
        answer(table, "pass")
    assert not table.arrive(gry, "en") and table.view().prompts[0].kind == "throw"


def test_a_couple_that_comes_back_keeps_its_names(coppie):
    table = begun(coppie, "Anna+Bo,Cy+Dan,Eva+Finn")
    couple = Entry("fox", (table.person(0), table.person(1)))
    table.depart([0, 1])
    assert table.arrive(couple, "en")
    assert [table.people[table.seat_of(one)].label for one in couple.people] == ["Anna", "Bo"]


def test_undo_passes_over_a_coming_or_going_and_takes_no_device(oca):
    table = begun(oca, "Anna,Bo,Cy")
    session = Session(table, None)
    table.claim([1], 7)
    table.depart([1])
    answer(table)
    table.arrive(again(table, 1), "en")
    session.undo()
    assert standing(table).token(0).square == 0 and table.devices == {1: 7}
    assert not session.undoable


def test_a_rematch_has_the_newcomer_and_not_the_bot(oca):
    table = begun(oca, "Anna", bots=1)
    table.arrive(latecomers(table, "Anna"), "en")
    entries = sheet_for_a_rematch(table)[0].entries
    assert [(one.names, one.piece, one.bot) for one in entries] == [
        (("Anna",), "fox", False),
        (("Anna",), "bat", False),
    ]


def with_votes(folder, base, kind):
    changes = f"squares: {{{kind}: {{do: [vote, move: -1]}}}}"
    (folder / "game.yaml").write_text(f"format: 1\nextends: {base}\n{changes}\n", encoding="utf-8")
    return load_pack(folder)


@pytest.fixture(scope="module")
def voting_race(tmp_path_factory):
    return with_votes(tmp_path_factory.mktemp("race"), "oca", "plain")


@pytest.fixture(scope="module")
def voting_team(tmp_path_factory):
    return with_votes(tmp_path_factory.mktemp("team"), "venner", "dilemma")


@pytest.mark.exhaustive
def test_a_stand_in_votes_for_a_leaver_and_the_other_votes_stand(voting_race):
    table = begun(voting_race, "Anna,Bo,Cy")
    play_until(table, "vote")
    answer(table)
    table.depart([1])
    (prompt,) = table.view().prompts
    assert prompt.seats == (1, 2) and table.is_for_bots(prompt)


class Evening:
    """One game, at which anything may happen next."""

    def __init__(self, pack, seed, folder):
        self.chance, self.saves = random.Random(seed), Saves(folder, Writer())
        count = self.chance.choice(pack.entrants[:7])
        bots = self.chance.randrange(min(3, count))
        players = ["A+B" if pack.couples else "A"] * (count - bots)
        table = open_table(pack, sign_up(pack, players, bots), {}, seed)
        self.session, self.opening = Session(table, None), table.match.state
        self.guests = [table.person(one.seat) for one in table.people if not one.bot]
        self.guests += [table.party.add(Person(name)) for name in ("A", "Eva", "", "Finn")]
        if pack.couples:
            table.set_comfort(0, Comfort(stay_together=True))

    @property
    def table(self):
        return self.session.table

    def answer(self):
        table, chance = self.table, self.chance
        prompt = chance.choice(table.view().prompts)
        seat = chance.choice(prompt.seats)
        if prompt.seconds and chance.random() < 0.2:
            table.act(TimeUp(prompt.id))
        else:
            (own,) = [one for one in table.view(seat).prompts if one.id == prompt.id]
            table.act(Answer(prompt.id, seat, chance.choice(own.options).id))

    def arrive(self):
        table = self.table
        people = self.chance.sample(self.guests, self.chance.randint(1, 1 + table.pack.couples))
        waiting = [one for one in people if table.seat_of(one) is None]
        seated = table.arrive(Entry(self.chance.choice(PIECES), tuple(people)), "da")
        assert seated == any(table.seat_of(one) is not None for one in waiting)

    def depart(self):
        table = self.table
        people = self.chance.sample(self.guests, self.chance.randint(1, 2))
        seats = [seat for seat in map(table.seat_of, people) if seat is not None]
        if table.pack.couples:
            with suppress(Refused):
                table.depart(seats)
        else:
            table.depart(seats)
            assert not any(table.seat_of(one) is not None for one in people) and table.view().prompts

    def undo(self):
        if self.session.undoable:
            self.session.undo()

    def resume(self):
        table, slot = self.table, self.saves.new(self.table.pack)
        self.session.slot = slot
        self.session.save()
        slot.close()
        slot, saved, _ = self.saves.open(slot.folder)
        self.session = Session.resumed(slot, saved, table.party)
        self.session.slot = None
        slot.close()
        assert self.table.match.state == table.match.state

    def check(self):
        table = self.table
        present = {one.seat for one in table.present}
        assert len({one.person for one in table.present}) == len({one.label for one in table.present})
        assert len({one.person for one in table.present}) == len(present) > 1
        assert all(set(prompt.seats) <= present for prompt in table.view().prompts)
        assert bool(table.view().prompts) != bool(table.match.outcome)


@pytest.mark.exhaustive
@pytest.mark.parametrize("game", ["coppie", "venner", "oca", "partners", "voting_race", "voting_team"])
@pytest.mark.parametrize("seed", [0, 1, 2, *swept(range(3, 12))])
@pytest.mark.usefixtures("ready_games")
def test_any_mix_of_answers_arrivals_departures_undo_and_resume(request, tmp_path, game, seed):
    evening = Evening(request.getfixturevalue(game), seed, tmp_path)
    happenings = {
        evening.answer: 40,
        evening.arrive: 6,
        evening.depart: 3,
        evening.undo: 4,
        evening.resume: 1,
    }
    for happen in evening.chance.choices(list(happenings), list(happenings.values()), k=150):
        if evening.table.view().prompts:
            happen()
            evening.check()
    for _ in range(20_000):
        if not evening.table.view().prompts:
            break
        evening.answer()
    table = evening.table
    assert {one for placing in table.match.outcome.placings for one in placing.people} == set(table.present)
    log = from_json(json.loads(json.dumps(to_json(tuple(table.match.log)))), tuple[Action, ...])
    replay, catalog = Match(table.match.rules, evening.opening), table.pack.catalog(LANGUAGES[seed % 3])
    for action in log:
        before = replay.state.standing
        for event in replay.act(action):
            assert "{" not in catalog.say(event.line(before) or "news.passed")
            before = event.after(before)
    assert replay.state == table.match.state
