"""Whole games through the real page, in Chromium at a phone's size. PHONE_PICTURES=DIR keeps screenshots."""

import time

import pytest

from game.arcade.input.buttons import Button
from game.bots.partners.advice import advise
from game.rules.partners.events import Played
from game.rules.race.comparing import Compared
from tests.phones.page.browser import SMALL
from tests.phones.page.handset import TO_TAP, Handset
from tests.phones.test_any_prompt import WAYS, Survey, put_on_the_tv, surveyed
from tests.phones.test_privacy import quiz_game
from tests.phones.test_vote import pack_with
from tests.support import needs, several_loopbacks

pytestmark = [needs("chromium-headless-shell"), several_loopbacks]
MARKUP = "<img src=x>"


def start(party):
    party.driver.choose("start")
    party.driver.wait(1)
    party.driver.press(Button.CONFIRM)


def play(party, handsets, take_turn):
    """With a reload, and later a dropped connection, each while that phone is being asked."""
    turns, deadline = 0, time.monotonic() + 400
    mishaps = [lambda one: one.page.reload(), Handset.lose_wifi_for_a_while]
    while not party.driver.flow.games.finished:
        assert time.monotonic() < deadline
        party.driver.wait(0.1)
        for one in handsets:
            if one.has(TO_TAP):
                turns += 1
                if mishaps and turns > 6 and one.has(".asked"):
                    mishaps.pop(0)(one)
                    one.wait_for(f".asked {TO_TAP}")
                take_turn(one)
            elif turns > 12:
                one.look("waiting")
    assert not mishaps
    for one in handsets:
        party.driver.wait(1)
        party.until(lambda one=one: not one.has(TO_TAP))
        one.look("over")
        one.assert_it_kept_to_itself()


def play_a_card(one):
    if not one.has(".foot button:disabled"):
        return
    giving = one.party.table.view().standing.turn is None
    tricky = ".card:not(.stuck):is([data-id='7'], [data-id=swap])"
    wanted = tricky if one.has(tricky) and not giving else ".card:not(.stuck)"
    card = one.page.get_attribute(wanted, "data-id")
    one.tap(wanted)
    kind = "give" if giving else card if card in ("7", "swap") else "move"
    for part in range(4):
        while one.has(".foot .main:disabled"):
            one.look(f"{kind}-{part}-piece")
            one.tap(".movable:not(.held) .base", -1)
        if one.has(".steps button") and part == 0:
            one.tap(".steps button", min(2, one.page.locator(".steps button").count() - 1))
        one.look(f"{kind}-{part}" + "-steps" * one.has(".steps button"))
        is_last = one.page.inner_text(".foot .main") not in ("Next piece", "Prossima pedina", "Næste brik")
        one.commit(".foot .main")
        if is_last:
            return


def test_a_whole_game_of_partners(party, handset):
    one = party("play", "partners", "--seed", "4", "--speed", "instant")
    one.driver.choose("add_bots", "add_bots")
    anna, bo = handset(one).join("Anna"), handset(one, "it-IT", SMALL).join(MARKUP, 1)
    start(one)
    play(one, (anna, bo), play_a_card)
    moves = [event.move for event in one.table.events if isinstance(event, Played) and event.seat in (0, 2)]
    assert any(move.swap for move in moves)
    assert any(move.card == "7" and len(move.hops) > 1 for move in moves)
    assert one.table.result()["winners"] == ["Zig", "Bit"]
    anna.wait_for("h1:text-is('Zig and Bit win!')")
    bo.wait_for("h1:text-is('Vincono Zig e Bit!')")
    assert (bo.page.inner_text("header b"), one.table.people[2].name) == (MARKUP, MARKUP)


def follow_the_hint(one):
    table = one.party.table
    if not one.has(".foot button:disabled"):
        return
    if one.has(".stuck"):
        one.tap(".stuck")
        one.look("stuck")
    done, advice = len(table.match.log), advise(table.view(one.seat))
    parts = len(advice.move.hops) if advice.move and not advice.move.swap else 1
    one.tap(".hint")
    for part in range(parts):
        assert one.page.inner_text(".guidance").startswith("💡")
        one.look(f"{advice.why.key}-{part}-of-{parts}")
        one.commit(".foot .main")
    chosen = [answer.option for answer in table.match.log[done:] if answer.seat == one.seat]
    assert chosen == [advice.move.id if advice.move else advice.card]


def test_a_short_game_of_partners_by_hints_alone(party, handset):
    one = party("play", "partners", "--seed", "4", "--speed", "instant", "--option", "length=short")
    one.driver.choose("add_bots")
    handsets = [
        handset(one).join("Anna"),
        handset(one, "it-IT", SMALL).join("Massimiliano"),
        handset(one, "da-DK", SMALL).join("Søren"),
    ]
    for seat, each in enumerate(handsets):
        each.seat = seat
    start(one)
    play(one, handsets, follow_the_hint)
    moves = [event.move for event in one.table.events if isinstance(event, Played) and event.seat < 3]
    assert any(move.swap for move in moves)
    assert any(move.card == "7" and len(move.hops) > 1 for move in moves)


def test_a_whole_game_of_venner(party, handset):
    one = party("play", "venner", "--seed", "2", "--speed", "instant", "--option", "either-friend=on")
    handsets = [
        handset(one).join("Anna"),
        handset(one, "da-DK", SMALL).join(MARKUP),
        handset(one, "it-IT").join("Carla"),
    ]
    start(one)
    kinds = set()

    def answer(handset):
        prompts = one.table.view().prompts
        kind = "write" if handset.has("input") else prompts[0].kind if handset.has(".choice") else "reading"
        kinds.add(kind)
        types_it = kind == "question" and len(one.table.view().standing.guesses) % 2
        if kind == "write":
            handset.page.fill("input", f"Pizza {MARKUP} with far too much cheese on top")
        handset.look(kind)
        written = ".choice:has-text('✏️')"
        handset.commit(written if types_it and handset.has(written) else TO_TAP)

    play(one, handsets, answer)
    assert kinds >= {"starter", "throw", "friend", "question", "answer", "write", "judge", "reading"}
    assert len([event for event in one.table.events if isinstance(event, Compared)]) > 3


@pytest.mark.parametrize("way", WAYS)
def test_the_page_answers_a_prompt_that_it_has_never_heard_of(party, handset, way):
    one = party("play", "oca", "--seed", "1", "--speed", "instant")
    anna = handset(one, "da-DK", SMALL).join("Anna")
    start(one)
    put_on_the_tv(one.driver, Survey(way, each=False))
    anna.wait_for("[data-id=tea]")
    anna.look(way)
    if way != "choice":
        anna.page.fill("input", str(WAYS[way][1]))
    anna.commit("[data-id=coffee]" if way == "choice" else "form button")
    assert surveyed(one.table) == [{0: WAYS[way][1]}]


def test_two_phones_vote(party, handset, tmp_path):
    one = party("play", str(pack_with(tmp_path, "[vote: 'Who snores?', move: 10]")), "--speed", "instant")
    handsets = [handset(one).join("Anna"), handset(one, "it-IT", SMALL).join("Bo")]
    start(one)
    handsets[0].tap("[data-id=throw]")
    for each in handsets:
        each.wait_for("[data-id=token-1]")
        each.look("vote")
        each.commit("[data-id=token-1]")
    assert one.table.view().standing.token(1).square == 10


def test_a_wrong_code_a_restart_and_being_removed(party, handset):
    one = party("play", "coppie", "--players", "Anna+Bo,Carla+Dan", "--seed", "1", "--speed", "instant")
    anna, code = handset(one), one.room.code
    anna.page.fill("[name=name]", "Anna")
    anna.page.fill("[name=code]", "AAAA")
    anna.tap("form button")
    anna.wait_for("#notice:has-text('not the code')")
    anna.page.fill("[name=code]", code)
    anna.join("Anna")
    one.driver.choose("done")
    anna.wait_for("body:not(.idle) .huge")
    anna.look("throw")

    anna.party = one = party("resume", "--speed", "instant", phones=False)
    one.until(lambda: [guest.here for guest in one.room.guests] == [True])
    anna.wait_for("body:not(.idle) .huge")
    anna.commit(".huge")
    assert one.table.match.log[0].seat == 0
    one.play_until(
        lambda: one.table.view().prompts[0].kind == "card" and 0 in one.table.view().prompts[0].seats
    )
    anna.wait_for(".paper")
    anna.look("card")
    one.room.remove(one.room.guests[0].device)
    anna.wait_for("#notice:has-text('out of the room')")
    assert anna.page.input_value("[name=name]") == "Anna"


def test_limits_are_set_in_the_lobby_and_changed_while_the_game_is_paused(party, handset):
    one = party("play", "coppie", "--seed", "1", "--speed", "instant")
    anna = handset(one).join("Anna")
    anna.tap(".invitation")
    anna.tap("[data-id=stay_together-true]")
    anna.wait_for("[data-id=stay_together-true][aria-checked=true]")
    anna.look("comfort")
    start(one)
    one.driver.wait(1)
    one.driver.press(Button.PAUSE)
    anna.wait_for(".idle")
    anna.tap("[data-id=skip_kisses-true]")
    anna.wait_for("[data-id=skip_kisses-true][aria-checked=true]")
    anna.page.reload()
    anna.tap("header .comfort")
    assert anna.page.locator("[aria-checked=true]").all_inner_texts() == ["Yes", "Yes", "Any"]


def test_a_phone_from_a_saved_game_gets_back_in_when_the_host_continues_it(party, handset):
    one = party("play", "oca", "--seed", "1", "--speed", "instant")
    anna, port = handset(one).join("Anna"), one.room.port
    start(one)
    anna.wait_for(TO_TAP)
    anna.party = one = party("--port", str(port))
    anna.wait_for("text=Join with the code on the TV")
    one.driver.wait(1)
    one.driver.choose("continue")
    anna.wait_for(".row")


def test_a_timed_question_shows_its_picture_and_its_countdown(party, handset, tmp_path):
    card = "{text: Which city, answer: Rome, wrong: [Milan], picture: rome.png, seconds: 60}"
    one = party("play", quiz_game(tmp_path / "own", card), "--seed", "1", "--speed", "instant")
    anna = handset(one).join("Anna")
    start(one)
    one.play_until(lambda: one.table.view().prompts[0].seats == (0,))
    anna.tap(".huge")
    anna.wait_for("#countdown:not([hidden])")
    shape = anna.page.locator("figure img").evaluate(
        "(img) => img.decode().then(() => img.naturalWidth / img.naturalHeight)"
    )
    assert shape == 2
    anna.look("quiz")
    anna.assert_it_kept_to_itself()
