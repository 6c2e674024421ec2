"""A party's screens and sheets, on a small phone. PHONE_PICTURES=DIR keeps screenshots."""

import pytest

from game.language.files import LANGUAGES
from tests.phones.page.browser import ON_ITS_SIDE, SMALL, USUAL
from tests.phones.page.party_recording import record_party
from tests.support import needs

pytestmark = needs("chromium-headless-shell")
NO_GAME = {"type": "view", "screen": "waiting", "headline": ""}
# The view that each is opened over, and the taps that lead there.
SHEETS = {
    "me": ("host", "header .me"),
    "me-asking": ("asking", "header .me"),
    "me-playing": ("playing", "header .me"),
    "name": ("host", "header .me", "[data-id=name]"),
    "piece": ("host", "header .me", "[data-id=piece]"),
    "partner": ("host", "header .me", "[data-id=partner]"),
    "leave": ("host", "header .me", "[data-id=leave]"),
    "remote": ("host", "header .remote"),
    "limits": ("host", "header .comfort"),
}


# These lists can be long, and their buttons need only say that they scroll.
LONG = ("who", "partner", "piece", "me", "me-asking")
WITH_THE_KEYBOARD_UP = (320, 300)
OUT_OF_SIGHT = "(spared) => outOfSight().filter((one) => !one.matches(spared)).map((one) => one.outerHTML)"


@pytest.mark.parametrize("people", [2, 32])
def test_every_screen_and_sheet_is_in_sight(party, open_tab, people):
    one, recorded = record_party(party, people)
    for code in LANGUAGES:
        tab, views = open_tab(one, code).load(), recorded[code]
        for size in (SMALL, USUAL, ON_ITS_SIDE):
            tab.turn(size)
            for name, (over, *taps) in ({name: (name,) for name in views} | SHEETS).items():
                tab.hear(NO_GAME, views[over])
                for selector in taps:
                    tab.tap(selector)
                tab.photograph(f"party-{people}-{code}-{name}")
                spared = ".choices button" if name in LONG else "[data-screen=race] .row"
                assert (tab.faults(), tab.page.evaluate(OUT_OF_SIGHT, spared)) == ([], []), (code, size, name)


def test_a_name_that_is_being_typed_survives_the_keyboard_and_other_guests(party, open_tab):
    one, recorded = record_party(party, 2)
    tab, views = open_tab(one, "en-GB").load(), recorded["en"]
    tab.hear(views["nameless"])
    tab.tap("[data-id=to-name]")
    tab.page.fill("[name=name]", "Ale")
    tab.turn(WITH_THE_KEYBOARD_UP)
    tab.hear(views["nameless"] | {"me": views["nameless"]["me"] | {"people": [], "pieces": ["bat"]}})
    assert tab.faults() == [] and tab.page.locator("form").evaluate("isInSight")
    tab.tap("form button")
    assert tab.sent() == [{"type": "change", "name": "Ale"}]
    assert tab.page.is_visible("[data-id=to-name]"), "a shortcut leads back to where it was"
