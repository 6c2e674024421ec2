"""A phone's main jobs in Firefox and WebKit. They are one test, because starting a browser is dear."""

import time
from contextlib import closing

import pytest

from game.arcade.input.buttons import Button
from game.rules.partners.events import Played
from game.scenes.contests.screen import ContestScreen
from game.table.gallery import Gallery
from tests.phones.page.engines import NEEDS_FIREFOX, NEEDS_WEBKIT, Firefox, WebKit
from tests.phones.page.other_handset import OtherHandset
from tests.phones.page.test_awake import PLAYING
from tests.support.photos import HEIC
from tests.support.wifi import WiFi

GUEST = "Søren"
ENGINES = [pytest.param(Firefox, marks=NEEDS_FIREFOX), pytest.param(WebKit, marks=NEEDS_WEBKIT)]
NOTE_PRESSES = """() => {
  const send = WebSocket.prototype.send;
  WebSocket.prototype.send = function (text) {
    window.pressedAt ??= JSON.parse(text).at;
    send.call(this, text);
  };
}"""


@pytest.mark.exhaustive("drives Firefox or WebKit")
@pytest.mark.parametrize("kind", ENGINES)
def test_a_guests_evening(party, tireless, tmp_path, kind):
    one = party("party", "--seed", "1", "--speed", "instant")
    with closing(WiFi(one.room.port)) as wifi, kind(tmp_path) as engine:
        engine.open()
        phone = OtherHandset(engine, one)
        joins(phone, one)
        sends_a_photo(phone, one)
        votes(phone, one)
        one.start("venner")
        throws(phone, one)
        answers_blind(phone, one)
        guesses_and_cheers(phone, one)
        types_an_answer_through_a_reload_and_a_freeze(phone, one, wifi)
        abandon(one)
        one.start("partners")
        plays_cards(phone, one)
        comes_back_from_another_page(phone, one)
        abandon(one)
        presses_in_a_contest(phone, one)
        assert phone.run("() => errors") == []


def abandon(one):
    one.driver.press(Button.PAUSE)
    one.driver.choose("abandon", "yes")


def prompt_of(one):
    seat = one.table.seat_of(one.member(GUEST))
    return next((prompt for prompt in one.table.view().prompts if seat in prompt.seats), None)


def play_on(one, until):
    """The console answers for everybody, so that the browser is spared the turns in between."""
    one.frame()
    while (race := one.driver.await_turn()).director.reading or not until():
        if race.director.reading:
            race.go_on()
        else:
            prompt = race.prompts[0]
            given = ("", "Pizza") if prompt.input == "text" else (prompt.options[0].id,)
            race.submit(one.table.answer_from(prompt.seats[0], prompt, *given))
        one.frame()


def asked(phone, one, kind):
    play_on(one, lambda: (prompt := prompt_of(one)) and prompt.kind == kind)
    phone.wait_for(f"""main [data-about*='{prompt_of(one).id},"{kind}"']""")
    return prompt_of(one)


def answer_by(phone, one, selector):
    """The answer as the rules got it."""
    before = len(one.table.match.log)
    phone.tap(selector)
    return one.without_a_frame(lambda: one.table.match.log[before:])[0]


def joins(phone, one):
    assert phone.run("() => isSecureContext") is False
    phone.type("[name=name]", GUEST)
    phone.look("join")
    phone.tap("form button")
    phone.wait_for("header .me")
    for name in ("Anna", "Bo", "Carla"):
        one.arrive(name)
    assert one.here[0] == phone.read("header b") == GUEST
    phone.look("party")


def sends_a_photo(phone, one):
    book = one.evening.guest_book
    book.change(takes_photos=True)
    phone.tap("footer [data-id=photo]")
    # A driver hands over the file itself, and cannot work the system's dialog.
    phone.run(
        "() => document.querySelector('[type=file]').addEventListener('click', (e) => e.preventDefault())"
    )
    phone.tap("[data-id=take]")
    phone.type("[type=file]", str(HEIC))
    phone.wait_for(".portrait")
    assert len(book.waiting) == 1
    phone.look("photo")
    phone.tap("aside .pinned button")


def votes(phone, one):
    one.driver.choose("ready")
    phone.tap(".ballot[data-id=venner]")
    phone.wait_for(".ballot.mine")
    assert one.member(GUEST).vote == "venner"
    phone.look("vote")


def throws(phone, one):
    asked(phone, one, "throw")
    phone.look("throw")
    assert answer_by(phone, one, ".huge").option == "throw"


def answers_blind(phone, one):
    option = asked(phone, one, "answer").options[1].id
    phone.look("blind")
    assert answer_by(phone, one, f"[data-id='{option}']").option == option


def guesses_and_cheers(phone, one):
    def puzzle():
        gallery = Gallery(one.table)
        offer = gallery.offer_for(gallery.owner_of(one.member(GUEST).device))
        return offer and offer.puzzle

    play_on(one, lambda: puzzle() and puzzle().options)
    phone.wait_for(".guess")
    phone.look("guess")
    phone.tap(".guess")
    phone.until(lambda: not puzzle())
    phone.tap(".pinned .cheer")
    assert one.until(lambda: one.cheering) == [one.member(GUEST).piece]
    phone.look("cheer")


def types_an_answer_through_a_reload_and_a_freeze(phone, one, wifi):
    asked(phone, one, "write")
    phone.type("[name=answer]", "Rødgrød")
    phone.until(lambda: phone.read("[name=answer]", "value") == "Rødgrød")
    phone.go("reload")
    phone.wait_for("[name=answer]")
    assert phone.read("[name=answer]", "value") == "Rødgrød"
    phone.look("typing")
    phone.run("() => setLocked(true)")
    with phone.engine.frozen():
        wifi.cut()
        wifi.up = True
        one.driver.press(Button.PAUSE)
    phone.run("() => setLocked(false)")
    phone.until(lambda: phone.read("#notice") == "Look at the TV")  # Only a new socket can have told it.
    one.back_to_the_game()
    assert answer_by(phone, one, "form button").text == "Rødgrød"


def plays_cards(phone, one):
    """Until one has needed a piece to be picked on the board."""
    must_pick = False
    while not must_pick:
        one.play_until(lambda: prompt_of(one))
        phone.wait_for(f".asked [data-about*=',{prompt_of(one).id},[']")
        phone.tap(".card:not(.stuck)")
        card = phone.read(".card.picked", "dataset")["id"]
        while phone.has(".foot .main:disabled"):
            must_pick = True
            phone.tap(".movable:not(.held) .base")
        if must_pick:
            phone.look("hand")
        seat = answer_by(phone, one, ".foot .main").seat
    played = [event for event in one.table.events if isinstance(event, Played) and event.seat == seat]
    assert played[-1].move.card == card


def comes_back_from_another_page(phone, one):
    """WebKit brings it back from its back-forward cache, and Firefox loads it again."""
    device = one.member(GUEST).device
    phone.go("go", url=f"{phone.address}/palette.css")
    one.without_a_frame(lambda: device not in one.room.here)
    phone.go("back")
    phone.until(lambda: device in one.room.here and phone.has("body:not(.idle) .card"))


def presses_in_a_contest(phone, one):
    """The game's clock stands still meanwhile, so the contest waits for a slow browser."""
    one.driver.choose("contest")
    arena, began = one.driver.top(ContestScreen).arena, time.monotonic() * 1000
    one.driver.until(lambda: arena.phase == "playing" and arena.time > 1)
    phone.until(lambda: phone.has(".whole"), frames=0)
    phone.look("contest")
    phone.go("reload", on_its_own_clock=True)
    phone.run(NOTE_PRESSES)
    phone.until(lambda: phone.has(".whole"), frames=0)
    pressed_at = phone.until(lambda: phone.touch((195, 400)) or phone.run("() => window.pressedAt"), frames=0)
    # The clocks cannot be matched worse than by the time that all of this has taken.
    now = time.monotonic() * 1000
    assert abs(pressed_at - now) < 2 * (now - began)
    lane = [entrant.player.label for entrant in arena.go.heat].index(GUEST)
    one.without_a_frame(lambda: arena.go.presses[lane])
    if isinstance(phone.engine, Firefox):
        phone.until(lambda: phone.run(PLAYING), frames=0)
