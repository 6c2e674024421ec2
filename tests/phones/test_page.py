"""Whole games through the real page, in Chromium at a phone's size. PHONE_PICTURES=DIR keeps screenshots."""

import os
import shutil
import socket
import time
from contextlib import ExitStack, closing
from functools import cache
from pathlib import Path

import pygame
import pytest

from game.arcade.input.buttons import Button
from game.rules.partners.state import Played
from game.rules.race.events import Compared
from tests.support import needs, several_loopbacks
from tests.support.screen import words_on
from tests.support.wifi import ADDRESS, WiFi

pytestmark = [needs("chromium"), several_loopbacks]
# Under a name, unlike under 127.0.0.1, the page is no secure context, just as on a real network.
NAME = f"{socket.gethostname().lower()}.local"
MARKUP = "<img src=x>"
SMALL, USUAL = (320, 568), (390, 664)
MIDDLE = """(all, index) => {
  all.at(index)?.scrollIntoView({block: "nearest"});
  const box = all.at(index)?.getBoundingClientRect();
  return box && [box.x + box.width / 2, box.y + box.height / 2];
}"""
FAULTS = """() => [
  ...(document.documentElement.scrollWidth > innerWidth ? ["it scrolls sideways"] : []),
  ...[...document.querySelectorAll("button, input")].flatMap((one) => {
    const box = one.getBoundingClientRect();
    const fits = (one.matches("input") || one.scrollWidth <= one.clientWidth + 8) && box.right <= innerWidth;
    return fits && box.height >= 44 && box.width >= 40 ? [] : [`${one.outerHTML} is cramped`];
  }),
]"""


@pytest.fixture(scope="module")
def browser():
    if os.environ.get("CI"):
        from playwright import sync_api
    else:
        sync_api = pytest.importorskip("playwright.sync_api", reason="needs requirements-dev.txt")
    with sync_api.sync_playwright() as playwright:
        rules = f"--host-resolver-rules=MAP {NAME} {ADDRESS}, MAP * ~NOTFOUND"
        yield playwright.chromium.launch(
            executable_path=shutil.which("chromium"), args=[rules, "--no-proxy-server"]
        )


class Handset:
    def __init__(self, browser, wifi, party, locale="en-GB", size=USUAL):
        viewport = dict(zip(("width", "height"), size, strict=True))
        self.context = browser.new_context(
            viewport=viewport,
            device_scale_factor=2,
            is_mobile=True,
            has_touch=True,
            locale=locale,
            reduced_motion="reduce",
        )
        self.page, self.party, self._label = self.context.new_page(), party, f"{locale[:2]}-{size[0]}"
        self._wifi = wifi
        self.errors, self.requested, self.seen = [], [], set()
        self.page.on("pageerror", lambda error: self.errors.append(str(error)))
        self.page.on("console", lambda line: "Security" in line.text and self.errors.append(line.text))
        self.page.on("request", lambda request: self.requested.append(request.url))
        self.page.goto(f"http://{NAME}:{party.room.port}/#{party.room.code}")

    def has(self, selector):
        return self.page.locator(selector).count() > 0

    def wait_for(self, selector):
        self.party.until(lambda: self.has(selector))

    def tap(self, selector, index=0):
        self.wait_for(selector)
        self._touch(selector, index)

    def _touch(self, selector, index):
        if middle := self.page.locator(selector).evaluate_all(MIDDLE, index):
            self.page.touchscreen.tap(*middle)

    def join(self, name, place=0):
        self.page.fill("[name=name]", name)
        self.look("join")
        self.tap("form button")
        self.wait_for(".choice")
        self.look("seats")
        self.tap(".choice", place)
        self.party.until(lambda: not self.has("header img[src*=icon]"))
        self.look("seated")
        return self

    def look(self, name):
        if name not in self.seen:
            self.seen.add(name)
            assert self.page.evaluate(FAULTS) == [], name
            if folder := os.environ.get("PHONE_PICTURES"):
                game = self.party.driver.flow.games.shelf.packs[self.party.driver.flow.games.shelf.index].id
                self.page.screenshot(path=Path(folder, f"{game}-{self._label}-{name}.png"))
                self.party.driver.wait(0.4)
                pygame.image.save(self.party.driver.picture(), Path(folder, f"tv-{game}-{name}.png"))

    def commit(self, selector, index=0):
        """Taps until it counts: the page lets a new question settle first."""
        before, tapped = self.page.inner_html("main"), 0
        while self.page.inner_html("main") == before and self.has(selector):
            if time.monotonic() - tapped > 0.15:
                tapped = time.monotonic()
                self._touch(selector, index)
            self.party.frame()

    def lose_wifi_for_a_while(self):
        self._wifi.up = False
        self.party.until(lambda: not all(guest.here for guest in self.party.room.guests))
        self.wait_for("#notice:not(:empty)")
        assert "Away" in words_on(self.party.driver)
        self.look("lost")
        self._wifi.up = True
        self.wait_for("#notice:empty")
        self.party.until(lambda: all(guest.here for guest in self.party.room.guests))

    def assert_it_kept_to_itself(self):
        token = self.page.evaluate("localStorage.token")
        assert self.errors == [] and self.page.evaluate("isSecureContext") is False
        assert all(
            url.startswith(f"http://{NAME}:") and token not in url and "/x" not in url
            for url in self.requested
        )


@pytest.fixture
def handset(browser):
    with ExitStack() as stack:
        network = cache(lambda port: stack.enter_context(closing(WiFi(port))))

        def pick_up(party, *arguments):
            one = Handset(browser, network(party.room.port), party, *arguments)
            stack.callback(one.context.close)
            return one

        yield pick_up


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
            if one.has("body:not(.idle) :is(.choices, .foot) button"):
                turns += 1
                if mishaps and turns > 6 and one.has(".asked"):
                    mishaps.pop(0)(one)
                    one.wait_for(".asked:not(.idle) :is(.choices, .foot) button")
                take_turn(one)
            elif turns > 12:
                one.look("waiting")
    assert not mishaps
    for one in handsets:
        party.until(
            lambda one=one: (
                one.page.inner_text("h1")
                in (
                    "You win!",
                    "The game is over",
                    "Du vandt!",
                    "Spillet er slut",
                    "Hai vinto!",
                    "La partita è finita",
                )
            )
        )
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
        is_last = one.page.inner_text(".foot .main") not in ("Next piece", "Prossima pedina")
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
    assert (bo.page.inner_text("header b"), one.table.people[2].name) == (MARKUP, MARKUP)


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
        handset.commit(written if types_it and handset.has(written) else ".choices button")

    play(one, handsets, answer)
    assert kinds >= {"starter", "throw", "friend", "question", "answer", "write", "judge", "reading"}
    assert len([event for event in one.table.events if isinstance(event, Compared)]) > 3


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
