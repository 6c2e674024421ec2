"""Contests on the real page, with real touches and real clocks. PHONE_PICTURES=DIR keeps screenshots."""

import os
from pathlib import Path

import pytest

from game.language.catalog import Catalog
from game.rules.contests.programme import CONTESTS
from tests.phones.page.browser import ON_ITS_SIDE, SMALL
from tests.support import needs

pytestmark = needs("chromium-headless-shell")
_IS_WHOLE = """() => [...document.querySelectorAll(".whole .middle > *")].every((node) => {
  const [box, frame] = [node, node.closest(".whole")].map((one) => one.getBoundingClientRect());
  return box.top >= frame.top && box.bottom <= Math.min(frame.bottom, innerHeight) && box.right <= innerWidth;
})"""
_COUNT_MESSAGES = """window.heard = 0;
window.WebSocket = class extends WebSocket {
  constructor(url) {
    super(url);
    this.addEventListener("message", () => heard++);
  }
};"""


class Phone:
    def __init__(self, browser, party, name, locale, size):
        # With motion, ten pages that are drawn without a GPU keep two cores busy.
        self.page = browser.new_page(
            viewport={"width": size[0], "height": size[1]},
            is_mobile=True,
            has_touch=True,
            locale=locale,
            reduced_motion="reduce",
        )
        self.party, self.errors = party, []
        self.page.set_default_timeout(120_000)
        self.page.add_init_script(_COUNT_MESSAGES)
        self.page.on("pageerror", lambda error: self.errors.append(str(error)))
        self.page.goto(f"http://localhost:{party.room.port}/#{party.room.code}")
        self.page.fill("[name=name]", name)
        self.page.evaluate("document.querySelector('form').requestSubmit()")
        self.wait_for("header .me")
        party.pages[party.member(name).device] = self

    def has(self, selector):
        return self.page.locator(selector).count() > 0

    def wait_for(self, selector):
        """The game's clock stands still meanwhile."""
        self.party.without_a_frame(lambda: self.has(selector))

    def press(self):
        self.wait_for(".whole:not([inert])")
        self.page.wait_for_timeout(55)  # Touches that are closer together are one press.
        self.page.touchscreen.tap(150, 200)

    def set_locked(self, is_locked):
        self.page.evaluate(
            """(value) => {
              Object.defineProperty(document, "hidden", { value, configurable: true });
              heard = 0;
              document.dispatchEvent(new Event("visibilitychange"));
            }""",
            is_locked,
        )
        if not is_locked:  # Until the console has answered, the page may yet give up on its socket.
            self.party.without_a_frame(lambda: self.page.evaluate("heard"))


@pytest.fixture
def phones(browser):
    made = []

    def pick_up(party, count, locales=("en-GB",), size=SMALL):
        made.extend(
            Phone(browser, party, f"Phone {n}", locales[n % len(locales)], size) for n in range(count)
        )
        return made[-count:]

    yield pick_up
    for phone in made:
        phone.page.close()
        assert phone.errors == []


@pytest.fixture
def beside_a_pad(fair, phones):
    """The phone comes first, or it would be asked whether it is somebody's who is here already."""
    party = fair()
    (phone,) = phones(party, 1)
    return party.admit(pads=1), phone


@pytest.mark.parametrize("count", [2, 10])
def test_touches_become_scores_in_all_six(fair, phones, count):
    """The rope and the geese get only their first few, since each touch takes real time."""
    party = fair()
    pages = phones(party, count)
    party.to_the_playbill("geese")
    for _ in CONTESTS:
        scores = party.play_the_heat(most=3 if count == 2 else 1)
        assert party.decided() == scores and any(scores.values())
        party.until(lambda: not any(one.has(".whole") for one in pages))
        if len(party.decisions) < len(CONTESTS):
            party.at_the_playbill()
    assert {one.contest for one in party.decisions} == set(CONTESTS)


def test_the_button_fits_in_every_language_either_way_up(fair, phones):
    party = fair()
    pages = phones(party, 3, ("en-GB", "it-IT", "da-DK"))
    party.to_the_playbill("geese")
    for _ in CONTESTS:
        party.skim(lambda: party.arena)
        for phone, language in zip(pages, ("en", "it", "da"), strict=True):
            say, id = Catalog(language).say, party.arena.kind.id
            phone.wait_for(".whole")
            for width, height in (SMALL, ON_ITS_SIDE):
                phone.page.set_viewport_size({"width": width, "height": height})
                phone.page.evaluate("document.fonts.ready.then(() => new Promise(requestAnimationFrame))")
                if folder := os.environ.get("PHONE_PICTURES"):
                    phone.page.screenshot(path=Path(folder, f"contest-{width}-{language}-{id}.png"))
                assert phone.page.inner_text(".whole h1") == say(f"contests.{id}.title")
                assert phone.page.evaluate(_IS_WHOLE), (language, id, width)
        party.decided()
        party.until(lambda: not any(one.has(".whole") for one in pages))
        if len(party.decisions) < len(CONTESTS):
            party.at_the_playbill()


def test_a_phone_that_is_locked_or_reloaded_in_the_middle_goes_on(beside_a_pad):
    party, phone = beside_a_pad
    phone.set_locked(True)
    go = party.to_the_playbill("geese").until_play(2).go
    phone.set_locked(False)
    party.press("Phone 0")
    phone.page.reload()
    party.press("Phone 0")
    assert party.arena.go is go and party.presses("Phone 0") == pytest.approx([2.01, 2.03], abs=0.04)


def test_two_fingers_at_once_and_a_finger_that_rests_are_one_press_each(beside_a_pad):
    party, phone = beside_a_pad
    party.to_the_playbill("geese").until_play(2)
    phone.wait_for(".whole")
    screen = phone.page.context.new_cdp_session(phone.page)
    fingers = [{"x": 100, "y": 300, "id": 0}, {"x": 250, "y": 300, "id": 1}]
    screen.send("Input.dispatchTouchEvent", {"type": "touchStart", "touchPoints": fingers})
    phone.page.wait_for_timeout(800)
    screen.send("Input.dispatchTouchEvent", {"type": "touchEnd", "touchPoints": []})
    party.without_a_frame(lambda: party.presses("Phone 0"))
    party.press("Phone 0")
    party.pass_time(0.5)
    assert len(party.presses("Phone 0")) == 2


def test_the_hosts_remote_control_makes_way_for_the_button_and_can_be_had_back(beside_a_pad):
    party, phone = beside_a_pad
    party.evening.change(host=party.member("Phone 0").id)

    def open_the_remote():
        phone.wait_for("header .remote")
        while not phone.has("aside:not([hidden]) .pad"):
            phone.page.wait_for_timeout(600)  # The page takes no tap on what has only just appeared.
            phone.page.tap("header .remote")

    party.pass_time(1)
    open_the_remote()
    party.to_a_quick_contest("geese").until_play()
    phone.wait_for("main:not([hidden]) .whole")
    party.press("Phone 0")
    open_the_remote()
    phone.page.wait_for_timeout(600)
    phone.page.tap(".pad .pause")
    party.without_a_frame(lambda: not party.arena)
