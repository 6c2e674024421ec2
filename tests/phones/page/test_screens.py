"""Everything is in sight on a small phone, either way up. PHONE_PICTURES=DIR keeps screenshots."""

import pytest
import yaml

from game import data
from game.language.catalog import PLACEHOLDER
from game.language.files import LANGUAGES
from tests.phones.page.browser import COMFORT, ON_ITS_SIDE, SMALL, TALL, race_view
from tests.phones.page.recordings import GAMES, record, wordiest_of_each_kind
from tests.support import needs
from tools.tour import CROWD

pytestmark = needs("chromium-headless-shell")
SIZES = (SMALL, TALL, ON_ITS_SIDE)


def out_of_sight(tab):
    """Apart from the standings, which may be ten rows long. Those need only say that they scroll."""
    return tab.page.evaluate("outOfSight().filter((one) => !one.matches('.row')).map((one) => one.outerHTML)")


@pytest.mark.parametrize("game", GAMES)
def test_every_option_and_card_is_in_sight(party, open_tab, game):
    one, phones = record(party, game)
    tab = open_tab(one).load()
    for size in SIZES:
        tab.turn(size)
        for name, (view, _) in wordiest_of_each_kind(phones).items():
            tab.hear(view)
            tab.photograph(f"{game}-{name}")
            assert tab.faults() == [], (size, name)
            assert out_of_sight(tab) == [], (size, name)
            if "split" in name:
                tab.tap(".card:has([src*=split])")
                tab.tap(".movable .base")
                tab.photograph(f"{game}-{name}-steps")
                assert (tab.faults(), out_of_sight(tab)) == ([], []), (size, name)


def test_a_team_of_eight_is_in_sight(party, open_tab):
    one, phones = record(party, "venner", CROWD[:8])
    tab, views = open_tab(one).load(), wordiest_of_each_kind(phones)
    assert {"race-starter", "race-friend", "race-answer"} <= set(views)
    for size in SIZES:
        tab.turn(size)
        for name, (view, _) in views.items():
            tab.hear(view)
            tab.photograph(f"eight-{name}")
            assert (tab.faults(), out_of_sight(tab)) == ([], []), (size, name)


@pytest.mark.parametrize(
    ("game", "most", "wanted"),
    [
        ("giostra", 10, {"race", "race-way", "race-buy-no", "race-take", "button"}),
        (str(data.ROOT / "docs" / "examples" / "class-quiz"), 6, {"race", "race-quiz_for_all"}),
    ],
    ids=("giostra", "class-quiz"),
)
def test_forks_prices_contests_and_a_quiz_for_all_are_in_sight(party, open_tab, game, most, wanted):
    one, phones = record(party, game, CROWD[2 : 2 + most], wanted)
    tab, views = open_tab(one).load(), wordiest_of_each_kind(phones)
    assert wanted <= set(views)
    for size in SIZES:
        tab.turn(size)
        for name, (view, _) in views.items():
            tab.hear(view)
            tab.photograph(f"{one.table.pack.id}-{name}")
            assert (tab.faults(), out_of_sight(tab)) == ([], []), (size, name)


def way_out(id, words):
    return {"id": id, "text": words, "secondary": True}


PASS, EXCHANGE = way_out("pass", "Passo"), way_out("exchange", "Altra carta")
TIMED = {"comfort": COMFORT, "seconds": 20, "left": 12.5}
PAINTERS = (
    "Michelangelo",
    "Leonardo da Vinci",
    "Artemisia Gentileschi",
    "Caravaggio",
    "Giotto",
    "Tintoretto",
)
QUESTION = "Chi ha dipinto questo quadro, che oggi si trova a Firenze?"


def longest_cards():
    decks = (data.CONFIG / "games" / "coppie" / "decks").glob("*.yaml")
    cards = [card for deck in decks for card in yaml.safe_load(deck.read_text(encoding="utf-8"))["cards"]]
    longest = (max((card["text"][code] for card in cards), key=len) for code in LANGUAGES)
    return [PLACEHOLDER.sub("Massimiliano", words) for words in longest]


def test_the_longest_cards_and_six_choices_with_a_picture_are_wholly_in_sight(tab):
    notes = ("💋 Massimiliano bacia Alessandra", "Avanti di 2 caselle")
    views = {
        f"longest-{n}": race_view(
            "Via al tempo", "Fatto!", EXCHANGE, PASS, text=text, notes=notes, comfort=COMFORT
        )
        for n, text in enumerate(longest_cards())
    }
    views["six"] = race_view(*PAINTERS, PASS, text=QUESTION, **TIMED)
    for shape in ("logo", "fox"):
        views[f"six-{shape}"] = race_view(*PAINTERS, text=QUESTION, picture=f"/art/{shape}.svg", **TIMED)
    for size in SIZES:
        tab.turn(size)
        for name, view in views.items():
            tab.hear(view)
            tab.photograph(name)
            assert (tab.faults(), out_of_sight(tab)) == ([], []), (size, name)
        picture = tab.page.locator("figure img")
        assert (
            picture.evaluate("(img) => img.decode().then(() => getComputedStyle(img).objectFit)") == "contain"
        )
        assert picture.bounding_box()["height"] >= 70


@pytest.mark.parametrize("size", [SMALL, ON_ITS_SIDE])
def test_what_cannot_fit_plainly_scrolls_and_pass_stays_in_sight(tab, size):
    tab.turn(size)
    tab.hear(race_view(*(f"{name}: {QUESTION * 2}" for name in PAINTERS), PASS, text=QUESTION * 17, **TIMED))
    tab.photograph("too-long")
    assert tab.faults() == []
    assert "Passo" not in out_of_sight(tab)
    for pane in (".show", ".choices"):
        taps = 0
        while tab.has(f"{pane} .more:not([hidden])"):
            assert (taps := taps + 1) < 20
            tab.tap(f"{pane} .more")
            tab.page.evaluate("new Promise((done) => requestAnimationFrame(() => setTimeout(done)))")
        assert taps
    assert tab.sent() == []
    assert tab.page.locator("[data-id=option-5]").evaluate("isInSight")


@pytest.mark.parametrize("code", LANGUAGES)
def test_the_pages_own_screens_are_wholly_in_sight(party, open_tab, code):
    tab = open_tab(party("play", "oca"), code)

    def look(name):
        for size in SIZES:
            tab.turn(size)
            tab.photograph(f"{code}-{name}")
            assert (tab.faults(), out_of_sight(tab)) == ([], []), (size, name)

    tab.load().hear({"type": "refused", "why": "stranger"})
    look("stranger")
    tab.load().hear(race_view(comfort=COMFORT | {"stay_together": True, "level": "romantic"}))
    tab.tap("header .comfort")
    look("comfort")
    tab.hear({"type": "goodbye", "why": "elsewhere"})
    look("elsewhere")
    tab.load(token=None)
    look("join")
    tab.page.evaluate("isCut = true")
    tab.tap("form button")
    tab.page.wait_for_selector("#notice:has-text('WebSocket')")
    look("blocked")


def test_the_countdown_runs_and_stands_still_while_the_game_is_paused(tab):
    def shows(seconds):
        return tab.page.wait_for_selector(f"#countdown b:text-is('{seconds}')")

    tab.hear(race_view("Yes", seconds=15, left=14.2))
    assert shows(15)
    tab.let_pass(3000)
    assert shows(12)
    tab.hear(race_view(seconds=15, left=9.5, paused=True))
    tab.let_pass(60_000)
    tab.page.wait_for_timeout(250)
    assert shows(10)
    tab.hear(race_view(seconds=15, left=9.5))
    tab.let_pass(60_000)
    assert shows(0)
    tab.hear(race_view())
    assert tab.page.is_hidden("#countdown")
