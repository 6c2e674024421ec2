"""Whose seat it is, whose say it is, and who sees what."""

import json
import urllib.request
from io import BytesIO

import pytest
from PIL import Image

from game.arcade.input.buttons import Button
from game.rules.host import HandOver
from game.rules.people import strictest
from game.rules.race.effects.quiz import QuizMarked
from game.rules.race.host import Join
from game.rules.race.swaps import Swapped
from game.scenes.phones.seat_question import SeatQuestion
from game.scenes.play.scene import TableScene
from tests.phones.test_playing import QUICK, begun
from tests.support.packs import write_game
from tests.support.scenario import party as arriving
from tests.support.screen import words_on

pytestmark = pytest.mark.usefixtures("tireless")
NO_LIMITS = {"stay_together": False, "skip_kisses": False, "level": "daring"}


def at_prompt(one, kind):
    one.play_until(lambda: one.table.view().prompts[0].kind == kind)
    one.until(lambda: one.driver.top(TableScene).prompt)
    one.pass_time(0.6)
    return one.table.view().prompts[0]


def tap(one, phone, option):
    one.reply(phone, lambda: phone.send(**phone.answer_with(option)), "view")


def limit(one, phone, **limits):
    return one.reply(phone, lambda: phone.send("limit", **NO_LIMITS | limits), "view", "refused")


def undo(one):
    one.driver.press(Button.PAUSE)
    one.driver.choose("undo")
    one.pass_time(0.6)


def has_swapped(one):
    return any(isinstance(event, Swapped) for event in one.table.events)


@pytest.mark.exhaustive
def test_one_phones_swap_does_not_override_anothers_stay(party):
    one, phones = begun(party, "coppie", "A+B,C+D", *QUICK)
    at_prompt(one, "swap")
    assert phones[0].view["seconds"] == 15 and phones[0].view["left"] > 14
    for phone, option in zip(phones, ("swap", "pass", "swap", "swap"), strict=True):
        tap(one, phone, option)
    assert one.refusal(phones[1], type="choose", game=phones[1].view["game"], prompt=0, seat=1, option="swap")
    one.driver.press(Button.PAUSE)
    one.pass_time(5)
    one.driver.press(Button.BACK)
    one.pass_time(13)
    assert one.table.view().prompts[0].kind == "swap"
    one.pass_time(2)
    assert one.table.view().prompts[0].kind != "swap" and not has_swapped(one)
    undo(one)
    for phone in phones:
        assert not has_swapped(one)
        tap(one, phone, "swap")
    assert has_swapped(one)


@pytest.mark.exhaustive
def test_a_limit_follows_its_phone_from_the_lobby_and_withdraws_a_swap(party):
    one = party("play", "coppie", *QUICK)
    anna = one.seat("Anna", "fox-0")
    assert limit(one, anna, skip_kisses=True)["comfort"]["skip_kisses"]
    one.reply(anna, lambda: anna.send("sit", place="frog-1"), "view")
    assert anna.view["comfort"]["skip_kisses"]
    assert one.seat("Bo", "fox-0").view["comfort"] == NO_LIMITS
    one.driver.choose("start", "next")
    assert [strictest(one.table.comforts(seat)).skip_kisses for seat in range(4)] == [False] * 3 + [True]
    at_prompt(one, "swap")
    limit(one, anna, stay_together=True)
    assert not has_swapped(one) and one.table.view().prompts[0].kind != "swap"
    one.play_until()
    assert not has_swapped(one)


@pytest.mark.exhaustive
def test_only_those_whom_a_card_concerns_dismiss_it(party):
    one, phones = begun(party, "coppie", "A+B,C+D,E+F", *QUICK)
    scene = one.driver.top(TableScene)
    one.play_until(lambda: scene.director.reading and len(scene.director.readers) == 2)
    one.pass_time(1.5)
    own = scene.show.standing.token(scene.show.standing.turn).seats
    assert [seat for seat, phone in enumerate(phones) if phone.view["reading"] is not None] == sorted(own)
    other = next(phone for seat, phone in enumerate(phones) if seat not in own)
    assert one.refusal(other, **phones[own[0]].plain_move()) == "not_yours"


def test_only_a_reader_with_a_phone_sees_the_questions(party):
    one, phones = begun(party, "venner", "A,B,C", *QUICK)
    (reader,) = at_prompt(one, "question").seats
    questions = [option["text"] for option in phones[reader].view["ask"]["options"]]
    elsewhere = words_on(one.driver) + str([phone.view for phone in phones if phone is not phones[reader]])
    assert len(questions) == 3 and not any(question in elsewhere for question in questions)


def ask_for(one, phone, place):
    one.reply(phone, lambda: phone.send("sit", place=place), "view")
    one.pass_time(1)


@pytest.mark.exhaustive
def test_a_hand_that_has_been_seen_changes_hands_only_when_the_tv_allows_it(party):
    one, _ = begun(party, "partners", "Anna,Bo,C,D", *QUICK, on_phones=0)
    one.driver.await_turn()
    one.driver.press(Button.CONFIRM, Button.BACK)
    eva = one.join("Eva")
    assert [place["note"] == "Ask the TV for it" for place in eva.view["places"]] == [True] + [False] * 3
    for refuse in (lambda: one.driver.press(Button.BACK), lambda: one.pass_time(20)):
        ask_for(one, eva, "0")
        assert "Eva asks for the seat of Anna" in words_on(one.driver)
        refuse()
        one.pass_time(0.6)
        assert eva.view["headline"] == "You did not get that seat" and one.driver.showing(TableScene)
    assert '"hand"' not in json.dumps(eva.heard)
    ask_for(one, eva, "0")
    one.driver.press(Button.CONFIRM)
    assert one.until(lambda: eva.view.get("hand")) and eva.view["name"] == "Eva"


def test_a_phone_that_has_lost_its_token_gets_its_seat_with_one_press(party):
    one, (anna, _) = begun(party, "oca", "Anna,Bo", *QUICK)
    again = one.join("Anna")
    assert again.view["places"] == []
    anna.close()
    one.until(lambda: again.view["places"])
    ask_for(one, again, "0")
    one.driver.press(Button.CONFIRM)
    assert one.asked(again)["kind"] == "throw"
    assert one.bring_back(anna.token).view["headline"] == "Your seat is now played on another device"


def test_a_request_is_dropped_when_the_seats_own_phone_wakes(party):
    one, (anna, _) = begun(party, "oca", "Anna,Bo", *QUICK)
    anna.close()
    one.until(lambda: len(one.room.here) == 1)
    ask_for(one, one.join("Eva"), "0")
    one.driver.top(SeatQuestion)
    back = one.bring_back(anna.token)
    assert one.asked(back) and one.table.people[0].name == "Anna"


def test_a_locked_room_says_so(party):
    one, _ = begun(party, "oca", "Anna,Bo", *QUICK, on_phones=1)
    eva = one.join("Eva")
    one.room.lock(True)
    one.until(lambda: eva.view["headline"] == "The room is locked")


@pytest.mark.parametrize(
    ("game", "players", "change", "name"),
    [
        ("partners", ("Anna,Bo,C,D",), None, "Eva"),
        ("partners", ("Anna", "--bots", "3"), HandOver(1, False), "Zig"),
        ("coppie", ("A+B,C+D",), Join(arriving("Eva", "Finn")), "Eva"),
    ],
)
def test_an_undone_seat_keeps_no_device(party, game, players, change, name):
    one, _ = begun(party, game, *players, *QUICK, on_phones=0)
    if change:
        one.table.act(change)
    phone = one.seat(name, "4" if game == "coppie" else "1")
    one.driver.flow.games.session.undo()
    one.driver.flow.games.exits().rewound()
    one.pass_time(0.6)
    assert one.table.devices == {} and phone.view["headline"] == "The TV has taken your seat back"


def test_undoing_the_hosts_own_change_of_name_leaves_the_phone_its_seat(party):
    one, (anna, _) = begun(party, "oca", "Anna,Bo", *QUICK)
    one.table.rename(0, "Annie", one.table.devices[0])
    undo(one)
    assert (anna.view["name"], anna.view["seat"]) == ("Anna", 0)


def quiz_game(folder, card):
    squares = ", ".join(f"{n}: ask" for n in range(1, 7))
    rules = "squares: {ask: {do: [quiz: {deck: quiz, right: [move: 7]}]}}"
    write_game(folder, f"{rules}\ndecks: {{quiz: {{cards: [{card}]}}}}\nat: {{{squares}}}")
    Image.new("RGB", (2000, 1000), "red").save(folder / "rome.png")
    return str(folder)


def marks(one):
    return [(event.picked, event.right) for event in one.table.events if isinstance(event, QuizMarked)]


def test_somebody_else_judges_a_spoken_answer(party, tmp_path):
    game = quiz_game(tmp_path / "own", "{text: Which city, answer: Rome}")
    one, (anna, bo) = begun(party, game, "Anna,Bo", *QUICK)
    at_prompt(one, "verdict")
    assert anna.view["ask"] is None and bo.view["ask"]["card"]["notes"] == ["Rome"]
    assert one.refusal(anna, **bo.answer_with("right") | {"seat": 0}) == "not_yours"


def test_a_timed_question_has_its_picture_on_the_phone_and_is_wrong_when_time_is_up(party, tmp_path):
    card = "{text: Which city, answer: Rome, wrong: [Milan], picture: rome.png, seconds: 8}"
    one, (anna, _) = begun(party, quiz_game(tmp_path / "own", card), "Anna,Bo", *QUICK)
    at_prompt(one, "quiz")
    path = anna.view["ask"]["card"]["picture"]
    with urllib.request.build_opener(urllib.request.ProxyHandler({})).open(
        f"http://{one.room.address}{path}"
    ) as response:
        assert Image.open(BytesIO(response.read())).size == (720, 360) and "rome" not in path
    one.pass_time(7)
    assert marks(one) == [] and anna.view["seconds"] == 8
    one.pass_time(1)
    assert marks(one) == [(None, False)]
