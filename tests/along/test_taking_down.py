"""The host takes down guests' words: at any moment at which they are on the TV, and for good."""

import json

import pytest

from game.arcade.input.buttons import Button
from game.rules.race.host import SetMeter
from game.scenes.play.scene import TableScene
from tests.along.test_guest_book import approve_all, guests_card_is_up, hosted, say
from tests.support.along import give, kind_up, open_options, reach, undo
from tests.support.screen import words_on

pytestmark = pytest.mark.usefixtures("tireless")
by_either = pytest.mark.parametrize("by", ["menu", "phone"])


def take_down(one, by="menu"):
    if by == "menu":
        one.driver.press(Button.PAUSE)
        one.driver.choose("take_down")
        one.driver.frame()
        return
    host = one.phones[-1]
    one.pass_time(0.6)
    mark = host.view["hosting"]["words_up"]
    assert mark
    one.reply(host, lambda: host.send("takedown", mark=mark), "view")
    one.driver.frame()


def shown(one):
    one.pass_time(1)
    return words_on(one.driver) + json.dumps([phone.view for phone in one.phones])


def type_in(one, *texts):
    scene = one.driver.top(TableScene)
    for words in texts:
        prompt = one.table.view().prompts[0]
        scene.submit(one.table.answer_from(prompt.seats[0], prompt, text=words))
    one.driver.frame()


def at_a_guests_question(party):
    one, host = hosted(party)
    say(one, one.phones[4], "write", kind="question", words="Zebra?")
    approve_all(one, host)
    open_options(one, "venner")
    reach(one, "question")
    give(one, one.table.view().prompts[0].options[-1].id)
    reach(one, "write")
    return one


@pytest.mark.exhaustive
@pytest.mark.parametrize("options", [(), ("read-aloud",)])
def test_no_undo_brings_letters_back_even_after_a_restart(party, options):
    one, _ = hosted(party)
    open_options(one, "letters", "own-letters", *options)
    reach(one, "pick")
    take_down(one)
    one = party("resume")
    one.driver.await_turn()
    while kind_up(one) != "letter":
        undo(one)
        assert "Secret of" not in repr(one.table.match.state)
    assert len(one.table.view().prompts[0].seats) == 2
    type_in(one, "Kinder", "Gentler")
    one.driver.await_turn()
    assert "Kinder" in repr(one.table.view().prompts)


@pytest.mark.exhaustive
def test_no_undo_brings_answers_back_but_a_later_question_may_get_the_same(party):
    one, _ = hosted(party)
    open_options(one, "venner")
    reach(one, "write")
    type_in(one, "Yak", "Gnu")
    reach(one, "judge")
    take_down(one)
    undo(one)
    assert len(one.table.view().prompts[0].seats) == 2 and "Yak" not in repr(one.table.match.state)
    type_in(one, "Yak", "Elk")
    reach(one, "judge")
    assert "Yak" not in shown(one) and "Elk" in words_on(one.driver)
    reach(one, "write")
    type_in(one, "Yak", "Gnu")
    reach(one, "judge")
    assert "Yak" in words_on(one.driver)


@pytest.mark.exhaustive
@by_either
def test_a_letter_goes_during_its_reveal_which_plays_on(party, by):
    one, host = hosted(party)
    open_options(one, "letters", "own-letters")
    reach(one, "pick")
    give(one, "first")
    scene = one.driver.await_turn()
    assert scene.director.reading and "Secret of" in words_on(one.driver)
    take_down(one, by)
    assert "Secret of" not in words_on(one.driver) and "Taken down" in words_on(one.driver)
    assert "Secret of" not in shown(one) and scene.director.reading and not host.view["hosting"]["words_up"]
    undo(one)
    assert kind_up(one) == "pick" and "Secret of" not in shown(one)


@pytest.mark.exhaustive
def test_answers_go_during_the_verdict_that_ends_the_game(party):
    one, _ = hosted(party)
    open_options(one, "venner")
    reach(one, "write")
    type_in(one, "Yak", "Gnu")
    reach(one, "judge")
    one.table.act(SetMeter(one.table.view().standing.meter_top - 1))
    one.driver.top(TableScene).seats_changed(None)
    one.pass_time(5)
    give(one, "agree")
    one.driver.wait(0.6)
    assert kind_up(one) is None and "Yak" in words_on(one.driver)
    take_down(one)
    assert "Yak" not in words_on(one.driver)
    undo(one)
    assert kind_up(one) == "judge" and "Yak" not in shown(one)


@pytest.mark.exhaustive
@pytest.mark.parametrize("by", ["menu", "phone", "author"])
def test_a_guests_question_goes_at_once_during_the_count(party, by):
    one = at_a_guests_question(party)
    type_in(one, "Yak", "Gnu")
    scene, book = one.driver.top(TableScene), one.evening.guest_book
    one.driver.until(lambda: scene.mode == "counting")
    assert "Zebra" in words_on(one.driver)
    if by == "author":
        say(one, one.phones[4], "remove", id=book.approved_cards[0].id)
    else:
        take_down(one, by)
    assert scene.mode == "counting" and "Zebra" not in words_on(one.driver) and not book.everything
    one.driver.await_turn()
    assert kind_up(one) == "question"


@pytest.mark.exhaustive
@by_either
def test_the_answers_to_a_guests_question_go_first_and_then_the_question(party, by):
    one = at_a_guests_question(party)
    type_in(one, "Yak", "Gnu")
    reach(one, "judge")
    take_down(one, by)
    assert "Yak" not in shown(one) and "Zebra" in words_on(one.driver) and kind_up(one) == "judge"
    take_down(one, by)
    assert "Zebra" not in shown(one) and kind_up(one) == "question" and not one.evening.guest_book.everything


@pytest.mark.exhaustive
def test_a_guests_question_goes_from_among_those_that_a_reader_is_offered_at_the_tv(party):
    one, host = hosted(party)
    say(one, one.phones[4], "write", kind="question", words="Zebra?")
    approve_all(one, host)
    open_options(one, "venner")
    reach(one, "question")
    assert not host.view["hosting"]["words_up"], "only the reader's phone has it"
    one.table.claim(one.table.view().prompts[0].seats, None)
    one.driver.top(TableScene).seats_changed(None)
    assert "Zebra" in shown(one) and "Zebra" in words_on(one.driver)
    take_down(one)
    assert "Zebra" not in shown(one)


def test_a_guests_quiz_goes_with_its_answers_while_it_is_marked(party):
    one, host = hosted(party, 4)
    say(one, one.phones[2], "write", kind="quiz", words="Zebra?", answers=["Zebra yes", "Zebra no"])
    approve_all(one, host)
    open_options(one, "quiz")
    one.play_until(lambda: guests_card_is_up(one))
    one.driver.await_turn()
    give(one, "answer-0")
    one.driver.wait(0.5)
    assert words_on(one.driver).count("Zebra") == 3
    take_down(one)
    assert "Zebra" not in words_on(one.driver) and not one.evening.guest_book.everything
