"""An iPhone's notch, its long press and its freezing of a page, as far as Chromium can play them."""

import pytest

from tests.phones.page.browser import COMFORT, race_view
from tests.phones.page.recordings import record, wordiest_of_each_kind
from tests.support import needs

pytestmark = needs("chromium-headless-shell")
# An iPhone 14's whole screen, and how much of each edge is the notch's or the home bar's.
UPRIGHT = (390, 844), {"top": 47, "bottom": 34, "left": 0, "right": 0}
ON_ITS_SIDE = (844, 340), {"top": 0, "bottom": 21, "left": 47, "right": 47}
COVERED = """({ top, bottom, left, right }) =>
  shown("button, input, h1, p, .board, .whole").filter(isInSight).filter((node) => {
    const box = node.getBoundingClientRect();
    const [floor, wall] = [innerHeight - bottom, innerWidth - right];
    return Math.min(box.top - top, floor - box.bottom, box.left - left, wall - box.right) < -1;
  }).map((node) => node.outerHTML)"""
# No event tells the page. What the console said meanwhile has lain waiting, so the socket seems well.
FREEZE = """([milliseconds, clockRuns]) => {
  const date = Date.now;
  Date.now = () => date() + milliseconds;
  if (clockRuns) letPass(milliseconds);
  hear({ type: "pong" });
}"""
TELL_THE_TIME = """(ahead) => {
  replyTo = ({ type, sent }) => type === "clock" && hear({ type, sent, now: sent + ahead });
}"""
CONTEST = {"type": "view", "screen": "button", "piece": "fox", "headline": "Geese", "note": "", "call": "Tap"}
RETURN = {"type": "return", "token": "known", "language": "en"}


def open_question(prompt=1, **more):
    view = race_view("Aloud", text="Your favourite food?", prompt=prompt, **more)
    return view | {"ask": view["ask"] | {"input": "text", "most": 60}}


def test_nothing_lies_under_the_notch_or_the_home_bar(party, open_tab):
    one, phones = record(party, "partners")
    views = [view for view, _ in wordiest_of_each_kind(phones).values()]
    views += [CONTEST, open_question(seconds=45, left=45), {"type": "refused", "why": "stranger"}]
    tab = open_tab(one).load()
    tools = tab.context.new_cdp_session(tab.page)
    for size, insets in (UPRIGHT, ON_ITS_SIDE):
        tools.send("Emulation.setSafeAreaInsetsOverride", {"insets": insets})
        tab.turn(size)
        for n, view in enumerate(views):
            tab.hear(view)
            tab.photograph(f"notch-{n}")
            assert (tab.faults(), tab.page.evaluate(COVERED, insets)) == ([], []), (size, view)
        tab.load()


def test_only_what_is_typed_can_be_selected_and_only_the_partys_picture_held(tab):
    def is_under_the_finger(selector):
        return tab.page.evaluate("(at) => document.elementFromPoint(...at).matches('img')", tab.aim(selector))

    tab.hear(open_question())
    tab.page.dblclick(".paper p")
    assert tab.page.evaluate("String(getSelection())") == "" and not is_under_the_finger("header img")
    tab.page.fill("input", "Pizza")
    tab.page.dblclick("input", position={"x": 25, "y": 20})
    tab.page.keyboard.type("Soup")
    assert tab.page.input_value("input") == "Soup"
    tab.hear({"type": "view", "screen": "keepsake", "headline": "", "picture": "/art/logo.svg"})
    assert is_under_the_finger(".keepsake")


@pytest.mark.parametrize("clock_runs", [True, False])
def test_half_an_answer_is_not_sent_by_a_countdown_that_the_host_has_paused_meanwhile(tab, clock_runs):
    tab.hear(open_question(seconds=45, left=45))
    tab.page.fill("input", "Piz")
    tab.page.evaluate(FREEZE, [60_000, clock_runs])
    tab.page.wait_for_selector(f"#countdown b:text-is('{0 if clock_runs else 45}')")
    tab.tap("form button")
    assert tab.sent() == [RETURN] and tab.page.inner_text("#notice") == "Connecting…"
    tab.hear(open_question(seconds=45, left=20))
    tab.let_pass(19_000)
    tab.page.wait_for_function("() => sent.length")
    assert [message["text"] for message in tab.sent()] == ["Piz"]


def test_an_answer_that_a_dead_socket_swallowed_is_still_there_but_not_when_next_asked(tab):
    tab.hear(open_question())
    tab.page.fill("input", "Pizza")
    tab.tap("form button")
    for prompt, words in ((1, "Pizza"), (2, "")):
        tab.hear(CONTEST, open_question(prompt))
        assert tab.page.input_value("input") == words


def test_a_guess_and_a_name_outlast_their_screens(tab):
    ask = {"kind": "guess", "puzzle": "p", "headline": "Guess", "options": [], "most": 60}
    guessing = race_view(along={"ask": ask, "cheers": {}})
    stranger = {"type": "refused", "why": "stranger"}
    for view, field in ((guessing, "[name=guess]"), (stranger, "[name=name]")):
        tab.hear(view)
        tab.page.fill(field, "Leo")
        tab.tap("header .language")
        assert tab.page.input_value(field) == "Leo"


def test_a_limit_that_a_dead_socket_swallowed_is_sent_again_on_waking(tab):
    tab.hear(race_view(comfort=COMFORT))
    tab.tap("header .comfort")
    tab.tap("[data-id=skip_kisses-true]")
    (wish,) = tab.sent()
    tab.page.evaluate(FREEZE, [60_000, False])
    tab.hear(race_view(comfort=COMFORT))
    assert tab.sent() == [RETURN, wish]


def test_a_contests_clock_is_matched_afresh_when_the_phones_own_has_stood_still(tab):
    def press_when_the_console_is(ahead):
        tab.page.evaluate(TELL_THE_TIME, ahead)
        tab.sent()
        tab.hear(CONTEST)
        tab.page.wait_for_function("() => sent.some((one) => one.type === 'clock')")
        tab.tap(".whole")
        (press,) = (message for message in tab.sent() if message["type"] == "tap")
        return press["at"] - tab.page.evaluate("performance.now()")

    assert press_when_the_console_is(500) == 500
    tab.page.evaluate(FREEZE, [60_000, False])
    assert press_when_the_console_is(60_500) == 60_500


def test_a_private_sheet_closes_though_an_old_safari_never_said_that_the_camera_was_given_up(tab):
    tab.hear(race_view(comfort=COMFORT, photo={"upload": "/photo/x", "mine": None}))
    tab.tap("footer [data-id=photo]")
    with tab.page.expect_file_chooser():
        tab.tap("[data-id=take]")
    tab.page.evaluate("setLocked(true), setLocked(false)")
    assert tab.has("[data-screen=photo]")
    tab.tap("header .comfort")
    tab.page.evaluate("setLocked(true)")
    assert tab.has("[data-screen=race]")
