"""A question that everybody answers at once: in the rules, at the table and through the API."""

import pytest

import game
from game.authoring.race.stand_ins import quiz_answer
from game.cli import main
from game.engine.protocol import Answer, Refused, TimeUp, Undo
from game.packs.loader import load_pack
from game.rules.guest_cards import GuestCard
from game.rules.race.effects.quiz_for_all import AllAsked, AllMarked
from game.table.gallery import Gallery
from game.table.opening import open_table
from game.table.party import Person
from game.table.race.set_up import round_limit
from game.table.seating import Entry, sign_up
from game.table.tallies import Counted
from tests.support.packs import write_game

CARD = "{text: In Italy, answer: Rome, wrong: [Oslo, Bern]}"
STAKES = "who: everybody, right: [gain: {stars: 2}], wrong: [lose: stars]"


def quiz(folder, stakes=STAKES, cards=CARD, more=""):
    rules = f"after_each_round: [quiz: {{deck: quiz, {stakes}}}]\ndecks: {{quiz: {{cards: [{cards}]}}}}"
    return write_game(folder, f"{rules}\ncounters: {{stars: {{start: 1}}}}\n{more}")


class Asked:
    """A game that has reached its first question."""

    def __init__(self, folder, players="A,B,C", seed=1, guests_card_by=None, **options):
        pack = load_pack(folder)
        self.table = table = open_table(pack, sign_up(pack, players.split(","), 0), options, seed=seed)
        self.say = pack.catalog("en").say
        if guests_card_by is not None:
            author = table.people[guests_card_by].person
            table.deal_guests_cards((GuestCard(1, "quiz", author, "A", "My town?", ("Rome", "Oslo")),), ())
        while self.prompt.kind == "throw":
            table.act(table.bot_answer(self.prompt))

    @property
    def prompt(self):
        return self.table.view().prompts[0]

    @property
    def stars(self):
        return [token.has("stars") for token in self.table.view().standing.tokens]

    def option(self, words):
        return next(one.id for one in self.prompt.options if self.say(one.text) == words)

    def answer(self, *given):
        """Pairs of a seat and its answer, each from that seat's device."""
        for seat, words in given:
            self.table.act(self.table.answer_from(seat, self.prompt, self.option(words)))
        return self

    def with_a_device_each(self):
        for one in self.table.people:
            self.table.claim([one.seat], one.seat)
        return self


def with_a_guests_card(folder, players, **options):
    games = (Asked(folder, players, seed, guests_card_by=0, **options) for seed in range(20))
    return next(one for one in games if one.table.sideshow.guest_card)


def test_it_is_asked_once_and_no_answer_in_time_is_wrong(tmp_path):
    one = Asked(quiz(tmp_path)).answer((1, "Oslo"), (0, "Rome"))
    assert (one.prompt.seats, one.stars) == ((2,), [1, 1, 1])
    one.table.act(TimeUp(one.prompt.id))
    assert (one.stars, one.prompt.kind) == ([3, 0, 0], "throw")
    assert sum(isinstance(event, AllAsked) for event in one.table.events) == 1


def test_other_effects_fall_on_each_in_turn(tmp_path):
    one = Asked(quiz(tmp_path, "who: everybody, right: [jump: 15], wrong: [jump: start]"))
    one.answer((0, "Oslo"), (1, "Rome"), (2, "Rome"))
    assert [token.square for token in one.table.view().standing.tokens] == [0, 15, 15]
    assert (one.prompt.kind, one.prompt.seats) == ("throw", (0,))


@pytest.mark.parametrize(
    ("stakes", "card", "seconds"),
    [("who: everybody", "", 20), ("who: everybody, seconds: 9", "", 9), ("seconds: 9", "", 9),
     ("who: everybody, seconds: 9", ", seconds: 40", 40), ("who: player", "", 0)],
)  # fmt: skip
def test_the_time_is_the_cards_or_else_the_effects(tmp_path, stakes, card, seconds):
    assert Asked(quiz(tmp_path, stakes, CARD[:-1] + card + "}")).prompt.seconds == seconds


def test_nothing_tells_an_answer_or_the_solution_before_the_last(tmp_path):
    one, other = (Asked(quiz(tmp_path)).answer((0, words)).table for words in ("Rome", "Oslo"))
    assert one.events == other.events
    assert all(one.view(seat) == other.view(seat) for seat in (None, 1, 2))
    assert (one.view().prompts[0].subject.shown, one.view().prompts[0].subject.right_choices) == (None, ())


def test_a_team_answers_as_most_of_it_does_and_each_is_credited_with_their_own(tmp_path):
    one = Asked(quiz(tmp_path), "A+B+C,D+E+F").with_a_device_each()
    one.answer((0, "Oslo"), (1, "Rome"), (2, "Rome"), (3, "Rome"), (4, "Bern"), (5, "Bern"))
    assert one.stars == [3, 0]
    credited = [one.table.tallies.of(who.person, Counted.QUIZ_RIGHT) for who in one.table.people]
    assert credited == [0, 1, 1, 1, 0, 0]


def test_a_split_team_is_settled_by_lot_whoever_was_quickest(tmp_path):
    folder, given, outcomes = quiz(tmp_path), [(0, "Rome"), (1, "Oslo"), (2, "Bern")], set()
    for seed in range(8):
        first, second = (
            Asked(folder, "A+B,C", seed).with_a_device_each().answer(*order) for order in (given, given[::-1])
        )
        assert first.stars == second.stars
        outcomes.add(first.stars[0])
    assert outcomes == {0, 3}


def test_a_class_on_one_keyboard_gives_one_answer_for_each_team_against_the_clock(tmp_path):
    one = Asked(quiz(tmp_path), ",".join("+".join(f"{team}{n}" for n in range(6)) for team in "ABCDE"))
    for words in ("Rome", "Oslo", "Rome", "Bern", "Rome"):
        assert one.table.seconds_for(one.prompt) == 100
        one.answer((one.prompt.seats[0], words))
    assert one.stars == [3, 0, 3, 0, 3]


def test_those_who_share_a_device_outweigh_a_team_mate_who_has_their_own(tmp_path):
    one = Asked(quiz(tmp_path), "A+B+C,D")
    one.table.claim([0], 5)
    assert one.table.seconds_for(one.prompt) == 40
    assert one.answer((0, "Oslo"), (1, "Rome"), (3, "Oslo")).stars == [3, 0]


def test_undo_takes_back_one_teams_answer_at_a_time(tmp_path):
    one = Asked(quiz(tmp_path), "A+B,C+D").answer((0, "Rome"), (2, "Rome"))
    one.table.act(Undo())
    assert (one.prompt.seats, one.stars) == ((2, 3), [1, 1])
    assert one.table.tallies.everybodys(Counted.QUIZ_RIGHT) == ()
    one.table.act(Undo())
    assert (one.prompt.kind, one.prompt.seats) == ("quiz_for_all", (0, 1, 2, 3))


def test_the_answers_so_far_outlast_a_leaver_who_is_not_waited_for(tmp_path):
    one = Asked(quiz(tmp_path), "A+B,C+D").with_a_device_each().answer((0, "Rome"))
    one.table.depart([1])
    assert one.prompt.seats == (2, 3)
    one.answer((2, "Oslo")).table.depart([3])
    assert (one.stars, one.prompt.kind) == ([3, 0], "throw")


def test_a_latecomer_disturbs_nothing_and_is_not_marked_wrong(tmp_path):
    one = Asked(quiz(tmp_path), "A,B").answer((0, "Rome"))
    before = one.prompt
    one.table.join(Entry("owl", (Person("Late"),)), "en")
    assert one.prompt == before
    assert one.answer((1, "Oslo")).stars == [3, 0, 1]


@pytest.mark.parametrize(("players", "stars"), [("A,B,C", [1, 3, 3]), ("A+B,C", [3, 3])])
def test_an_author_neither_answers_nor_guesses_their_own_question(tmp_path, players, stars):
    one = with_a_guests_card(quiz(tmp_path), players).with_a_device_each()
    assert one.prompt.seats == (1, 2)
    assert Gallery(one.table).offer_for(one.table.person(0)).puzzle is None
    assert one.answer((1, "Rome"), (2, "Rome")).stars == stars


def test_a_guests_card_that_is_taken_down_gives_way_to_a_fresh_question(tmp_path):
    one = with_a_guests_card(quiz(tmp_path), "A,B,C").answer((1, "Rome"))
    one.table.deal_guests_cards((), ())
    assert (one.say(one.prompt.text), one.prompt.seats) == ("In Italy", (0, 1, 2))


def test_the_audience_guesses_and_nobody_who_is_asked_does(tmp_path):
    one = Asked(quiz(tmp_path), "A,B").with_a_device_each().answer((0, "Rome"))
    gallery, watcher = Gallery(one.table), Person("Zoe", device=9, id=99)
    assert [gallery.offer_for(one.table.person(seat)) for seat in (0, 1)] == [None, None]
    gallery.guess(watcher, one.option("Rome"))
    one.answer((1, "Rome"))
    assert gallery.scores == ((99, 1),)


def test_a_second_answer_is_refused(tmp_path):
    one = Asked(quiz(tmp_path)).answer((0, "Oslo"))
    with pytest.raises(Refused):
        one.table.act(Answer(one.prompt.id, 0, one.option("Rome")))


def test_the_api_lists_it_for_each_seat_and_bots_answer_their_own(tmp_path):
    match = game.load_game(quiz(tmp_path)).start(["A+B", "C"], bots=1, seed=1, options={"play-along": "on"})
    while match.prompts[0].kind == "throw":
        match.answer(match.prompts[0], "throw")
    assert [(one.kind, one.seats) for one in match.prompts] == [("quiz_for_all", (n,)) for n in range(3)]
    for prompt in match.prompts:
        events = match.answer(prompt, next(one for one in prompt.options if one.text == "Rome"))
    marked = next(event.data for event in events if event.kind == "all_marked")
    assert [one["right"] for one in marked["marks"]][:2] == [True, True]
    assert marked["marks"][2]["picked"] is not None and marked["quiz"]["shown"] == "Rome"


@pytest.mark.exhaustive
def test_a_simulation_has_each_player_right_as_often_as_it_is_told(tmp_path):
    folder, right = quiz(tmp_path), []
    for seed in range(40):
        one = Asked(folder, "A,B,C,D,E,F", seed)
        while one.prompt.kind == "quiz_for_all":
            one.table.act(quiz_answer(one.table.match.state, 0.75))
        right.append(len(next(event for event in one.table.events if isinstance(event, AllMarked)).knew))
    assert 0.65 < sum(right) / 240 < 0.85 and len(set(right)) > 2
    assert main(["simulate", str(tmp_path), "--games", "3", "--correct", "0.75"]) == 0


def test_a_longer_clock_or_a_shared_keyboard_leaves_time_for_fewer_rounds(tmp_path):
    def rounds(seconds, turns):
        folder = quiz(
            tmp_path, f"who: everybody, seconds: {seconds}", more="minutes: 20\nseconds_per_turn: 5"
        )
        return round_limit(load_pack(folder), {}, 4, 1, turns)

    assert rounds(20, 1) > rounds(20, 4) > rounds(60, 4)
