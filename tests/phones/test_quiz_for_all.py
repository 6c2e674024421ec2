"""A question that everybody answers at once, on the TV and on phones."""

import pytest

from game.arcade.input.buttons import Button
from game.rules.race.effects.quiz_for_all import AllMarked
from game.scenes.play.along.pads import buttons_for
from game.scenes.play.scene import TableScene
from game.storage.files import packs_folder
from tests.along.test_guest_book import approve_all, guests_card_is_up, hosted, say
from tests.along.test_taking_down import shown, take_down
from tests.phones.test_playing import begun
from tests.support.along import give, open_options, undo
from tests.support.packs import write_game
from tests.support.screen import faults_of, labels_on, play_until, words_on
from tools.driver import keyboard

QUICK = ("--seed", "1", "--speed", "instant", "--mute")
CARD = "{text: In Italy, answer: Rome, wrong: [Oslo, Bern, Riga, Paris, Lima], explanation: On the Tiber}"
LONG = "A rather long answer that goes on and on until it has seventy letters"
PICTURE = '<svg xmlns="http://www.w3.org/2000/svg" width="40" height="30"><circle r="20"/></svg>'


def quiz(folder, cards=CARD):
    """Every first throw leads to it."""
    asking = "{do: [quiz: {deck: quiz, who: everybody, right: [gain: stars], wrong: [move: -1]}]}"
    rules = f"squares: {{ask: {asking}}}\nat: {{{', '.join(f'{n}: ask' for n in range(1, 7))}}}\n"
    rules += f"players: {{max: 10}}\ncounters: {{stars: ⭐}}\ndecks: {{quiz: {{cards: [{cards}]}}}}"
    return str(write_game(folder, rules, {"picture.svg": PICTURE}))


def at_the_question(driver):
    return play_until(driver, lambda race: race.prompt and race.prompt.kind == "quiz_for_all")


def button_for(race, words):
    choices = [race.say(option.text) for option in race.prompt.options]
    return buttons_for(len(choices))[choices.index(words)]


def picks(race):
    marked = [event for event in race.table.events if isinstance(event, AllMarked)][-1]
    return [None if one.picked is None else race.say(marked.quiz.choices[one.picked]) for one in marked.marks]


@pytest.mark.exhaustive
def test_teams_on_one_keyboard_take_turns_and_each_of_six_answers_has_a_key(tmp_path, console):
    driver = console("play", quiz(tmp_path), "--players", "A+B,C+D,E+F,G+H,I+J,K+L", *QUICK)
    race, given = at_the_question(driver), ["Rome", "Oslo", "Bern", "Riga", "Paris", "Lima"]
    for token, words in zip(race.table.view().standing.tokens, given, strict=True):
        assert f"{race.say(race.show.standing.name_of(token))} answers." in words_on(driver)
        driver.press(*[button_for(race, words)] * (1 if words == "Lima" else 2))  # A second tap is nobody's.
        driver.wait(0.5)
    assert picks(race) == given
    assert "On the Tiber" in words_on(driver)


def test_the_screen_is_the_same_whatever_was_answered(tmp_path, console):
    def screen_after(words):
        driver = console("play", quiz(tmp_path), "--players", "A,B", *QUICK)
        driver.press(button_for(at_the_question(driver), words))
        driver.wait(2)
        return driver.picture().get_buffer().raw

    assert screen_after("Rome") == screen_after("Oslo")


@pytest.mark.exhaustive
def test_one_who_dithers_uses_up_only_their_own_time(tmp_path, console):
    driver = console("play", quiz(tmp_path), "--players", "Anna,Bo,Cy", *QUICK)
    race = at_the_question(driver)
    driver.until(lambda: race.live_prompts()[0].seats == (1,), seconds=20)
    driver.press(button_for(race, "Oslo"))  # Anna's, just too late.
    driver.wait(1)
    driver.press(button_for(race, "Rome"))
    driver.wait(19)
    assert "Cy answers." in words_on(driver)
    driver.wait(1.5)
    assert picks(race) == [None, "Rome", None]


@pytest.mark.exhaustive
def test_pads_answer_in_the_same_frame_and_only_for_their_owners(tmp_path, with_pads):
    driver, pads = with_pads(quiz(tmp_path), *QUICK)
    driver.device = keyboard  # Which the fifth then has, so that no pad need be lent.
    driver.choose("add", "start", "next")
    driver.device = pads[0]
    race = at_the_question(driver)
    buttons = [button_for(race, words) for words in ("Rome", "Oslo", "Bern", "Rome")]
    for down in (True, False):
        for pad, button in zip(pads, buttons, strict=True):
            pad(button, down)
        driver.frame()
    driver.wait(1)
    driver.press(Button.LEFT)
    assert race.prompt.seats == (4,)
    driver.wait(20)
    assert picks(race) == ["Rome", "Oslo", "Bern", "Rome", None]


def test_a_phone_gets_the_choices_and_a_clock_while_others_share_the_keyboard(tmp_path, party):
    one, (anna,) = begun(party, quiz(tmp_path), "Anna+Al,Bo+Ben", *QUICK, on_phones=1)
    one.asked(anna, "throw")
    anna.send(**anna.answer_with("throw"))
    ask = one.asked(anna, "quiz_for_all")
    one.until(lambda: anna.view["seconds"] == 40)
    assert ask["card"]["text"] == "In Italy" and "Tiber" not in str(anna.heard)
    anna.send(**anna.answer_with(next(option["id"] for option in ask["options"] if option["text"] == "Rome")))
    one.until(lambda: not anna.view["ask"])
    race = one.driver.await_turn()
    for words, who in (("Rome", "Al"), ("Oslo", "Team Frog")):
        assert f"{who} answers." in words_on(one.driver)
        one.driver.press(button_for(race, words))
        one.driver.wait(0.5)
    assert picks(race) == ["Rome", "Oslo"]
    one.until(lambda: anna.view["news"] == "Right: Team Fox!")


def test_undo_and_a_restart_keep_the_answers_before(tmp_path, party):
    one = party("play", quiz(tmp_path), "--players", "A+B,C+D,E+F", *QUICK[:-1], phones=False)
    race = at_the_question(one.driver)
    for words in ("Rome", "Oslo"):
        one.driver.press(button_for(race, words))
        one.driver.wait(0.5)
    undo(one)
    one.driver.flow.games.saves.writer.flush()
    driver = party("resume", *QUICK[2:-1], phones=False).driver
    driver.until(lambda: driver.showing(TableScene))
    race = driver.await_turn()
    assert "Team Frog answers." in words_on(driver)
    for words in ("Bern", "Lima"):
        driver.press(button_for(race, words))
        driver.wait(0.5)
    assert picks(race) == ["Rome", "Bern", "Lima"]


def test_the_menu_and_its_log_do_not_tell_what_was_answered(tmp_path, console):
    driver = console("play", quiz(tmp_path), "--players", "A,B", *QUICK)
    driver.press(button_for(at_the_question(driver), "Oslo"), Button.PAUSE)
    driver.go_to("undo")
    words = words_on(driver)
    driver.choose("log")
    words += words_on(driver)
    assert "threw" in words and not any(secret in words for secret in ("Oslo", "Rome", "Tiber"))


def test_a_team_mates_phone_hears_the_same_whatever_was_answered(tmp_path, party):
    def heard_after(words):
        one, (anna, al) = begun(party, quiz(tmp_path), "Anna+Al,Bo", *QUICK, on_phones=2)
        one.play_until(lambda: one.table.view().prompts[0].kind == "quiz_for_all")
        options = one.asked(anna, "quiz_for_all")["options"]
        one.asked(al, "quiz_for_all")
        assert [option["icon"] for option in options] == list("ABCDEF")
        anna.send(**anna.answer_with(next(option["id"] for option in options if option["text"] == words)))
        one.until(lambda: not anna.view["ask"])
        one.pass_time(0.2)
        return {name: al.view[name] for name in al.view.keys() - {"left", "game"}}

    assert heard_after("Rome") == heard_after("Oslo")


def test_undoing_the_end_of_the_time_gives_a_fresh_clock(tmp_path, party):
    one = party("play", quiz(tmp_path), "--players", "A,B", *QUICK[:-1], phones=False)
    race = at_the_question(one.driver)
    one.driver.press(button_for(race, "Rome"))
    one.driver.until(lambda: not race.prompt)
    undo(one)
    race = one.driver.await_turn()
    one.driver.wait(15)
    one.driver.press(button_for(race, "Bern"))
    assert picks(race) == ["Rome", "Bern"]


@pytest.mark.exhaustive("plays a party up to a guest's card")
@pytest.mark.parametrize(("by", "answers"), [("phone", 1), ("menu", 3)], ids=("while open", "while revealed"))
def test_the_host_takes_down_a_guests_question_with_its_answers(party, tireless, by, answers):
    folder = packs_folder() / "for-all"
    folder.mkdir(parents=True)
    quiz(folder)
    one, host = hosted(party, 4)
    say(one, one.phones[2], "write", kind="quiz", words="Zebra?", answers=["Zebra yes", "Zebra no"])
    approve_all(one, host)
    open_options(one, "for-all")
    one.play_until(lambda: guests_card_is_up(one))
    one.driver.until(lambda: one.driver.top(TableScene).asking)
    for _ in range(answers):
        give(one, "answer-0")
    one.pass_time(1)
    assert words_on(one.driver).count("Zebra") == 3
    take_down(one, by)
    assert "Zebra" not in shown(one) and not one.evening.guest_book.everything
    if answers == 1:
        assert all(one.asked(phone, "quiz_for_all")["card"]["text"] == "In Italy" for phone in one.phones)


def test_the_next_game_begins_with_a_question_that_has_not_been_seen(tmp_path, console):
    folder = quiz(tmp_path, ", ".join(f"{{text: Number {n}, answer: Odd, wrong: [Even]}}" for n in (1, 3, 5)))
    asked = set()
    for _ in range(3):
        driver = console("play", folder, "--players", "A,B", *QUICK[2:])
        asked.add(at_the_question(driver).prompt.text)
    assert len(asked) == 3


@pytest.mark.exhaustive("lays out the fullest questions")
@pytest.mark.parametrize(
    ("language", "teams", "size", "card"),
    [
        ("en", 2, 1, "{text: Is it, answer: Yes, wrong: [No]}"),
        ("it", 10, 3, f"{{text: Which, answer: {LONG} 1, wrong: [{LONG} 2, {LONG} 3, {LONG} 4]}}"),
        ("da", 10, 1, CARD.replace("{", "{picture: picture.svg, ")),
    ],
    ids=("two players", "ten teams", "a picture"),
)
def test_everything_fits(tmp_path, console, language, teams, size, card):
    players = ",".join("+".join(f"Massimiliano{team}{n}" for n in range(size)) for team in range(teams))
    arguments = ("--players", players, "--lang", language, "--seed", "1", "--mute", "--resolution", "1080p")
    driver = console("play", quiz(tmp_path, card), *arguments)
    race, canvas = at_the_question(driver), driver.loop.display.canvas
    for team in range(teams - 1):
        driver.press(Button.LEFT if team else Button.RIGHT)
        driver.wait(0.5)
    assert not list(faults_of(canvas, labels_on(driver)))
    driver.until(lambda: not race.prompt)
    driver.wait(3)
    assert race.say("everybody.late") in words_on(driver)
    assert not list(faults_of(canvas, labels_on(driver)))
