"""No tap acts on what its owner has not had time to see, and a quick player is not held up."""

import json

import pytest

from tests.phones.page.browser import race_view
from tests.phones.page.party_recording import record_party
from tests.phones.page.recordings import GAMES, record, wordiest_of_each_kind
from tests.support import needs

pytestmark = needs("chromium-headless-shell")
# In milliseconds: from one tap to the next, and from a message to its answer. The second tap comes before the
# answer, just after it, and when the answer has been up for longest.
DOUBLE_TAPS = ((40, 900), (300, 280), (500, 10))
NO_GAME = {"type": "view", "screen": "waiting", "headline": ""}
TO_TAP = "button:enabled:not([data-repeats]), .movable .base, .goal.other"
# Each thing that can be tapped: what sort it is, and where. Of several of a sort, the first and last will do.
TARGETS = """async (selector) => {
  // Chromium keeps a button sunk for a moment of real time after the finger has left it.
  while (document.querySelector("button:active")) await new Promise(requestAnimationFrame);
  const detailOf = (node) =>
    node.matches(".card") ? node.querySelector("img")?.src.split("/").pop()
    : node.closest(".foot") ? node.textContent
    : node.matches("aside .choice") && isNaN(node.dataset.id) ? node.dataset.id
    : node.matches(".choice, .faces *, .ballot") ? "" : node.dataset.id;
  const sortOf = (node) => `${node.getAttribute("class").trim()} ${detailOf(node) ?? ""}`.trim();
  const all = shown(selector).filter(isInSight);
  const alike = (node) => all.filter((other) => sortOf(other) === sortOf(node));
  const ends = all.filter((node) => [0, -1].some((n) => alike(node).at(n) === node));
  return ends.map((node) => [sortOf(node), middleOf(node)]);
}"""
# The taps that only lead to the place are made here, since each real touch has to wait for a frame.
BEGIN = """async (script) => {
  const [before, answers, delay, path] = JSON.parse(script);
  letPass(5000);
  before.forEach(hear);
  const view = before.at(-1);
  replyTo = ({ type, language, ...limits }) => {
    const same = { speak: view && [view], limit: [{ ...view, comfort: limits }] };
    after(delay, () => (same[type] ?? answers).forEach(hear));
  };
  letPass(1000);
  sent.length = 0;
  if (document.documentElement.lang !== "it" || document.querySelector("#notice").textContent) return false;
  for (const [clientX, clientY] of path) {
    const [node, tap] = [document.elementFromPoint(clientX, clientY), { clientX, clientY, bubbles: true }];
    node.dispatchEvent(new PointerEvent("pointerdown", tap));
    node.dispatchEvent(new PointerEvent("click", { ...tap, detail: 1, cancelable: true }));
    if (shown(".content").some((node) => node.scrollTop)) await new Promise(requestAnimationFrame);
    letPass(1000);
  }
  return true;
}"""
OUTCOME = """async () => {
  letPass(2000);
  // A browser tells the page of a scroll only with its next frame.
  if (shown(".content").some((node) => node.scrollTop)) await new Promise(requestAnimationFrame);
  const page = document.body.cloneNode(true);
  page.querySelector("#countdown")?.remove();
  return { sent, page: page.innerHTML, scrolled: shown(".content").map((node) => node.scrollTop) };
}"""


@pytest.fixture
def recorded(party, open_tab):
    def tab_and_screens(game):
        one, phones = record(party, game)
        return open_tab(one).load(), wordiest_of_each_kind(phones)

    return tab_and_screens


def has_buttons(view):
    return view.get("ask") or view.get("places") or view.get("reading") is not None


def sorts_of(targets):
    """Which cards are in the hand makes no screen of its own."""
    return frozenset(sort for sort, _ in targets if not sort.startswith("card"))


class Explorer:
    """Tries each button of a screen, and those that they bring up without a word to the console."""

    def __init__(self, tab):
        self._tab, self._known = tab, set()
        self.tapped, self.said = set(), set()

    def _is_new(self, *case):
        is_new = case not in self._known
        self._known.add(case)
        return is_new

    def _begin(self, path, delay=0):
        """The screen afresh, and then the taps that lead to the place."""
        tab, before = self._tab, [NO_GAME, self._view] if self._view else []
        script = json.dumps([before, self._answers, delay, [point for _, point in path]])
        if not (self._view and tab.page.evaluate(BEGIN, script)):
            assert tab.load("known" if self._view else None).page.evaluate(BEGIN, script)

    def _outcome(self, path, point, gap=None, delay=0):
        self._begin(path, delay)
        self._tab.touch(point)
        if gap:
            self._tab.let_pass(gap)
            self._tab.touch(point)
        return self._tab.page.evaluate(OUTCOME)

    def _targets(self):
        return self._tab.page.evaluate(TARGETS, TO_TAP)

    def explore(self, name, view, answers):
        """With no view, it is the form for joining."""
        self._view, self._answers = view, answers
        self._begin(())
        places = [((), self._targets())]
        for path, targets in places:
            if path:
                self._begin(path)
                assert self._targets() == targets, "real touches led somewhere else"
            for sort, point in targets:
                is_everywhere = sort in ("language", "comfort", "invitation", "me", "remote")
                if (is_everywhere and sort in self.tapped) or (path and sort.startswith("card")):
                    continue
                self.tapped.add(sort)
                single, brought = self._outcome(path, point), self._targets()
                self.said |= {message["type"] for message in single["sent"]}
                further = (*path, (sort, point))
                if not single["sent"] and view and self._is_new(further[0][0], sorts_of(brought)):
                    places.append((further, brought))
                # An answer brings a screen from the console, and so is tried on every screen.
                where = (name, point[1]) if single["sent"] and not path else None
                if self._is_new(where, sorts_of(targets), sort, sorts_of(brought)):
                    for gap, delay in DOUBLE_TAPS if single["sent"] else DOUBLE_TAPS[::2]:
                        assert self._outcome(path, point, gap, delay) == single, (name, sort, gap, delay)


@pytest.mark.parametrize("game", GAMES)
def test_a_double_tap_on_every_button_does_no_more_than_a_single_one(recorded, game):
    tab, screens = recorded(game)
    explorer = Explorer(tab)
    for name, (view, later) in screens.items():
        if has_buttons(view):
            # The worst that can follow is the next screen with buttons, at once.
            explorer.explore(name, view, [next(filter(has_buttons, later), NO_GAME)])
    assert explorer.said >= {"speak", "sit", "choose"}
    assert game != "partners" or any("split-in-two" in name for name in screens)
    assert game != "venner" or "proceed" in explorer.said
    assert game != "coppie" or "limit" in explorer.said
    assert game != "partners" or explorer.tapped >= {
        "main Prossima pedina",
        "main Muovi",
        "base",
        "goal other",
    }


def test_nor_does_one_on_any_button_of_a_party(party, open_tab):
    one, recorded = record_party(party, 5)
    views, explorer = recorded["it"], Explorer(open_tab(one).load())
    for name in ("host", "who", "asked", "vote", "left", "invited", "opted-in", "sitting-out", "lent"):
        # The worst that can follow is a screen full of other buttons, at once.
        explorer.explore(name, views[name], [views["asked" if name == "vote" else "vote"]])
    assert explorer.said >= {"sit", "change", "limit", "steer", "return"}
    lines = ("name", "piece", "partner", "opted_in", "sits_out", "leave")
    assert explorer.tapped >= {"ballot", "choice main gone", *(f"choice {line}" for line in lines)}


def test_the_remotes_arrows_take_every_tap_and_another_vote_spoils_none(party, open_tab):
    one, recorded = record_party(party, 2)
    tab, view = open_tab(one).load(), recorded["it"]["vote"]
    tab.hear(view)
    tab.page.mouse.move(*tab.aim("[data-id=venner]"))
    tab.page.mouse.down()
    tab.hear(view | {"games": [game | {"votes": 9} for game in view["games"]]})
    tab.page.mouse.up()
    assert tab.sent() == [{"type": "change", "vote": "venner"}]
    tab.tap("header .remote")
    for key in ("down", "confirm"):
        point = tab.aim(f".pad .{key}")
        for _ in range(2):
            tab.touch(point)
            tab.let_pass(200)
    assert [message["key"] for message in tab.sent()] == ["down", "down", "confirm"]


def test_a_double_tap_on_join_takes_no_seat(recorded):
    tab, screens = recorded("partners")
    explorer = Explorer(tab)
    explorer.explore("join", None, [{"type": "welcome", "token": "new"}, screens["seats"][0]])
    assert explorer.said == {"join"}


def chosen(tab):
    return [message["option"] for message in tab.sent()]


def test_a_tap_that_was_meant_for_the_question_before_does_nothing(tab):
    tab.hear(race_view("Yes", "No"))
    point = tab.aim(".choice")
    tab.hear(race_view("Yes", "No", prompt=2))
    tab.let_pass(250)
    tab.touch(point)
    assert chosen(tab) == []
    tab.tap(".choice")
    assert chosen(tab) == ["option-0"]


def test_nor_does_a_finger_that_came_down_before_the_question_changed(tab):
    tab.hear(race_view("Yes", "No"))
    tab.page.mouse.move(*tab.aim(".choice"))
    tab.page.mouse.down()
    tab.hear(race_view("Yes", "No", prompt=2))
    tab.let_pass(1000)
    tab.page.mouse.up()
    assert chosen(tab) == []


def test_a_notice_that_moves_another_button_under_the_thumb(tab):
    tab.hear(race_view(*(f"Player {n}" for n in range(30))))
    point = tab.aim(".choice", 4)
    tab.hear({"type": "refused", "why": "wait"})
    under = tab.page.evaluate("(at) => document.elementFromPoint(...at).closest('button').dataset.id", point)
    tab.let_pass(200)
    tab.touch(point)
    assert under != "option-4"
    assert chosen(tab) == []


def test_news_that_leaves_a_button_where_it_is_does_not_hold_it_up(tab):
    tab.hear(race_view("Yes", "No"))
    point = tab.aim(".choice", 1)
    tab.hear(race_view("Yes", "No", headline="Quick!"), {"type": "refused", "why": "too_fast"})
    tab.touch(point)
    assert chosen(tab) == ["option-1"]


def test_an_impatient_second_tap_on_a_slow_network_sends_nothing(tab):
    tab.hear(
        {"type": "view", "screen": "seats", "places": [{"id": "0", "text": "A"}, {"id": "1", "text": "B"}]}
    )
    tab.tap(".choice", 0)
    tab.tap(".choice", 1)
    assert tab.sent() == [{"type": "sit", "place": "0"}]
    tab.load(token=None)
    tab.tap("form button")
    tab.tap("form button")
    assert [message["type"] for message in tab.sent()] == ["join"]


def test_somebody_who_keeps_tapping_is_told_why_only_the_first_counts(tab):
    tab.hear(race_view("Throw"))
    point = tab.aim(".choice")
    for prompt in range(2, 6):
        tab.touch(point)
        tab.hear(race_view("Throw", prompt=prompt))
        tab.let_pass(450)
    assert chosen(tab) == ["option-0"]
    assert tab.page.inner_text("#notice") == "Easy! One tap at a time."


def test_enter_sends_what_has_been_typed(tab):
    tab.load(token=None).tap("[name=name]")
    tab.page.keyboard.press("Enter")
    assert [message["name"] for message in tab.sent()] == ["Anna"]


def test_a_quick_player_is_not_held_up(recorded):
    tab, screens = recorded("partners")
    view, _ = screens["partners-give"]
    tab.hear(view)
    first, last, give = tab.aim(".card", 0), tab.aim(".card", -1), tab.aim(".foot .main")
    tab.hear(NO_GAME, view)
    for pause, point in ((360, first), (150, last), (150, give)):
        tab.let_pass(pause)
        tab.touch(point)
    assert chosen(tab) == [view["hand"][-1]["id"]]
