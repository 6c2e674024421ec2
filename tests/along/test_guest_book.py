"""Guests' own cards and pictures, and the host's say over them."""

import json
from concurrent.futures import ThreadPoolExecutor

import pygame
import pytest

import game
from game.arcade.input.buttons import Button
from game.scenes.front.title import TitleScreen
from game.scenes.kit.characters import Character
from game.scenes.party.shelf import PartyShelf
from game.storage.files import packs_folder
from tests.support.along import at_a_party, give, kind_up, open_options, undo
from tests.support.photos import drawing, exif, saved
from tests.support.screen import words_on
from tools.virtual_phone import send_photo

pytestmark = pytest.mark.usefixtures("tireless")
TASK = "Zebra <b>dance</b> {holder} for 20 seconds"


def hosted(party, people=6, *arguments):
    """The last to come is the host."""
    one = at_a_party(party, people, *arguments)
    one.evening.change(host=one.evening.roster.members[-1].id)
    one.driver.choose("ready")
    one.driver.press(Button.PAUSE)
    one.driver.choose("guest_book", "guests_cards", "guests_photos", "done", "resume")
    one.pass_time(0.5)
    return one, one.phones[-1]


def say(one, phone, type, **fields):
    one.pass_time(0.6)
    reply = one.reply(phone, lambda: phone.send(type, **fields), "view", "refused")
    one.pass_time(0.6)
    return reply.get("why")


def approve_all(one, host):
    while waiting := host.view["hosting"]["waiting"]:
        assert say(one, host, "approve", id=waiting[0]["id"]) is None


def guests_card_is_up(one):
    return bool(one.table.sideshow and one.table.sideshow.guest_card)


def test_nothing_can_be_sent_until_the_host_allows_it(party):
    one = at_a_party(party, 2)
    phone = one.phones[0]
    assert (phone.view["writing"], phone.view["photo"]) == (None, None)
    assert say(one, phone, "write", kind="task", words=TASK) == "cards_off"


def test_a_card_past_a_limit_is_refused_with_the_cause(party):
    one, _ = hosted(party, 2)
    phone = one.phones[0]
    for card, why in (
        ({"kind": "task", "words": "x" * 141}, "too_long"),
        ({"kind": "task", "words": " \u202e\n"}, "unfinished"),
        ({"kind": "task", "words": "x", "answers": ["y"]}, "unfinished"),
        ({"kind": "quiz", "words": "x", "answers": ["y"]}, "unfinished"),
        ({"kind": "quiz", "words": "x", "answers": ["y", "z" * 41]}, "too_long"),
        ({"kind": "quiz", "words": "x", "answers": ["Yes", "yes "]}, "same_answers"),
        ({"kind": "kiss", "words": "x"}, "malformed"),
    ):
        assert say(one, phone, "write", **card) == why
    sent = [say(one, phone, "write", kind="task", words=f"Card {n // 2}") for n in range(21)]
    assert sent == [None] * 20 + ["enough_cards"] and len(phone.view["writing"]["mine"]) == 10


def test_a_card_is_dealt_only_once_the_host_has_approved_it_and_only_once(party):
    one, host = hosted(party, 5, "--speed", "instant")
    author, other = one.phones[:2]
    say(one, author, "write", kind="task", words=TASK)
    (waiting,) = host.view["hosting"]["waiting"]
    assert [
        say(one, phone, type, id=waiting["id"]) for phone, type in ((author, "approve"), (other, "remove"))
    ] == ["not_yours"] * 2
    open_options(one, "forfeits")
    one.play_until(lambda: one.table.view().standing.round > 5)
    assert "Zebra" not in repr(one.table.match.state) + json.dumps(other.heard)
    approve_all(one, host)
    one.play_until(lambda: guests_card_is_up(one))
    one.driver.await_turn()
    assert TASK in words_on(one.driver) and "Start timer" in words_on(one.driver)
    one.play_to_the_ending()
    assert repr(one.table.events).count("Zebra") == 1
    one.leave_the_ending()
    open_options(one, "forfeits")
    one.pass_time(0.1)
    assert one.table.match.state.guest_cards == ()


@pytest.mark.exhaustive
def test_a_card_that_is_taken_down_gives_way_to_another_and_no_undo_brings_it_back(party):
    one, host = hosted(party, 5)
    for words in (TASK, "Zebra two", "Zebra three"):
        say(one, one.phones[0], "write", kind="task", words=words)
    approve_all(one, host)
    open_options(one, "forfeits")
    one.play_until(lambda: guests_card_is_up(one))
    one.driver.await_turn()
    one.pass_time(1)
    words, mark = (
        one.table.pack.catalog("en").say(one.table.view().prompts[0].text),
        host.view["hosting"]["words_up"],
    )
    assert say(one, one.phones[2], "takedown", mark=mark) == "not_yours"
    assert [say(one, host, "takedown", mark=mark) for _ in range(2)] == [None, "stale"]
    one.driver.await_turn()
    assert kind_up(one) == "card" and len(host.view["hosting"]["approved"]) == 2
    for _ in range(2):
        assert words not in words_on(one.driver)
        give(one, one.table.view().prompts[0].options[0].id)
        undo(one)


@pytest.mark.exhaustive
@pytest.mark.parametrize(("name", "kind"), [("forfeits", "task"), ("venner", "question"), ("quiz", "quiz")])
def test_a_guests_words_never_go_to_somebody_who_has_set_a_limit(party, name, kind):
    one, host = hosted(party, 6, "--speed", "instant")
    wary = one.phones[0]
    say(one, wary, "limit", stay_together=False, skip_kisses=False, level="romantic")
    for n in range(6):
        say(
            one,
            one.phones[1],
            "write",
            kind=kind,
            words=f"Zebra {n}",
            answers=["Zebra", "No"] * (kind == "quiz"),
        )
    approve_all(one, host)
    open_options(one, name)
    for played in (1, 2, 3):
        one.play_until(lambda played=played: len(one.table.guests_cards_played) == played)
        one.pass_time(1)
        assert "Zebra" in json.dumps(one.phones[2].view)
    assert "Zebra" not in json.dumps(wary.heard)


@pytest.mark.exhaustive
def test_the_author_of_a_quiz_is_neither_asked_it_nor_guesses_and_the_host_is_not_told_the_answer(party):
    one, host = hosted(party, 4, "--speed", "instant")
    author = one.phones[1]
    for n in range(6):
        say(one, author, "write", kind="quiz", words=f"Zebra {n}", answers=["m", "z", "a"])
    assert host.view["hosting"]["waiting"][0]["answers"] == ["a", "m", "z"]
    approve_all(one, host)
    open_options(one, "quiz")
    for _ in range(2):
        one.play_until(lambda: guests_card_is_up(one))
        one.driver.await_turn()
        one.pass_time(1)
        assert author.offer["kind"] == "cheer" and sum(bool(phone.plain_guess()) for phone in one.phones) == 2
        give(one, "answer-0")


def upload(one, phone, content):
    with ThreadPoolExecutor(1) as thread:
        answer = thread.submit(send_photo, one.room.port, phone.view["photo"]["upload"], content)
        one.until(answer.done)
    one.pass_time(0.6)
    return answer.result()


def looks_of(one, phone):
    picture = one.driver.loop.display.canvas.picture(Character(phone.view["piece"], 100)).flattened()
    return pygame.image.tobytes(picture, "RGBA")


def test_a_photo_shows_only_while_approved_and_goes_with_its_owner(party, home):
    one, host = hosted(party, 3)
    phone = one.phones[0]
    bare = looks_of(one, phone)
    assert upload(one, phone, saved(drawing(), exif=exif(6))) == "ok"
    seen = host.view["hosting"]["waiting"][0]["id"]
    assert upload(one, phone, saved(drawing().rotate(90))) == "ok"
    say(one, host, "approve", id=seen)
    assert looks_of(one, phone) == bare, "the host has not seen the second one"
    approve_all(one, host)
    pictured = looks_of(one, phone)
    assert pictured != bare and "/picture/" not in json.dumps(one.phones[1].view["photo"])
    one = party("resume")
    one.pass_time(0.1)
    assert looks_of(one, phone) == pictured
    one.evening.forget(one.member(phone.view["name"]))
    one.pass_time(0.1)
    one.evening.file.make_sure()
    assert looks_of(one, phone) == bare and not any(
        "/9j/" in file.read_text() for file in home.rglob("party.json")
    )


@pytest.mark.exhaustive
@pytest.mark.parametrize("way", ["keep", "let_go"])
def test_the_cards_go_with_the_party_unless_the_host_keeps_them(party, home, way):
    one, host = hosted(party, 4, "--speed", "instant")
    say(one, one.phones[0], "write", kind="task", words="Zebra dance")
    approve_all(one, host)
    say(one, one.phones[0], "write", kind="task", words="Unseen by the host")
    open_options(one, "forfeits")
    one.play_until(lambda: guests_card_is_up(one))
    one.play_to_the_ending()
    one.leave_the_ending()
    driver = one.driver
    driver.choose("finale", "yes")
    while way not in [item.id for item in driver.menu.items]:
        driver.wait(1)
        driver.press(Button.CONFIRM)
    driver.choose(way)
    driver.top(TitleScreen)
    party()
    holding = {
        word: [file for file in home.rglob("*") if file.is_file() and word in file.read_bytes()]
        for word in (b"Zebra", b"Unseen")
    }
    assert not holding[b"Unseen"] and len(holding[b"Zebra"]) == (way == "keep")
    if way == "keep":
        match = game.load_game(holding[b"Zebra"][0].parent.name).start(bots=2, seed=1)
        assert "Zebra dance" in repr(match.events)


@pytest.mark.exhaustive
def test_cards_that_are_kept_stay_off_their_own_partys_shelf(party):
    def shelf(one):
        return {pack.file.parent.name for pack in one.driver.top(PartyShelf).packs}

    one, host = hosted(party, 4, "--speed", "instant")
    before, folders = shelf(one), set(packs_folder().iterdir())
    say(one, one.phones[0], "write", kind="task", words="Zebra dance")
    approve_all(one, host)
    one.driver.press(Button.PAUSE)
    one.driver.choose("guest_book", "keep", "done", "resume")
    (kept,) = set(packs_folder().iterdir()) - folders
    one.play("oca")
    assert shelf(one) == before and kept.name not in json.dumps(host.view)
    assert shelf(party("resume")) == before
    another = at_a_party(party, 2)
    another.driver.choose("ready")
    assert shelf(another) == before | {kept.name}


@pytest.mark.exhaustive
def test_guests_can_remove_their_own_after_cards_and_photos_are_turned_off(party):
    one, _ = hosted(party, 2)
    phone, book = one.phones[0], one.evening.guest_book
    say(one, phone, "write", kind="task", words=TASK)
    assert upload(one, phone, saved(drawing())) == "ok"
    book.change(takes_cards=False, takes_photos=False)
    one.pass_time(1)
    writing, photo = phone.view["writing"], phone.view["photo"]
    assert (writing["kinds"], photo["upload"], one.phones[1].view["writing"]) == ([], None, None)
    for sent in (*writing["mine"], photo["mine"]):
        say(one, phone, "remove", id=sent["id"])
    assert (book.everything, phone.view["writing"], phone.view["photo"]) == ([], None, None)


@pytest.mark.exhaustive
def test_with_phones_off_the_menu_has_the_guest_book_while_anything_is_in_it(party):
    one, host = hosted(party, 4)
    say(one, one.phones[0], "write", kind="task", words=TASK)
    approve_all(one, host)
    open_options(one, "forfeits")
    driver = one.driver
    driver.press(Button.PAUSE)
    driver.choose("party", "phones", "off", "yes")
    one.back_to_the_game()
    driver.press(Button.PAUSE)
    driver.choose("guest_book", "approved", "take_down")
    one.back_to_the_game()
    driver.press(Button.PAUSE)
    assert not one.table.match.state.guest_cards and "guest_book" not in [
        item.id for item in driver.menu.items
    ]
