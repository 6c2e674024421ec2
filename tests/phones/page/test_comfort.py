"""The private sheet for one's own limits."""

import pytest

from tests.phones.page.browser import COMFORT, race_view
from tests.support import eventually, needs

pytestmark = needs("chromium-headless-shell")
STRICTEST = {"stay_together": True, "skip_kisses": True, "level": "friendly"}
NONE_SET = ["No", "No", "Any"]


@pytest.fixture
def sheet(tab):
    tab.hear(race_view(comfort=COMFORT, paused=True))
    tab.tap("header .comfort")
    return tab


def ticked(tab):
    return tab.page.locator("[aria-checked=true]").all_inner_texts()


def test_nothing_is_ticked_until_the_console_confirms_it_and_no_change_undoes_another(sheet):
    for answer in ("stay_together-true", "skip_kisses-true", "level-friendly"):
        sheet.tap(f"[data-id={answer}]")
    first, _, last = sheet.sent()
    assert first == {"type": "limit", **COMFORT, "stay_together": True}
    assert last == {"type": "limit", **STRICTEST}
    assert ticked(sheet) == NONE_SET and sheet.has("text=Not set yet")
    sheet.hear(race_view(comfort=STRICTEST))
    assert ticked(sheet) == ["Yes", "Yes", "Friendly only"] and not sheet.has("text=Not set yet")


def test_a_refusal_is_told_even_once_the_sheet_is_closed(sheet):
    sheet.tap("[data-id=skip_kisses-true]")
    sheet.tap("aside .pinned button")
    sheet.hear({"type": "refused", "why": "stale"})
    assert "was not set" in sheet.page.inner_text("#notice")
    sheet.tap("header .comfort")
    assert ticked(sheet) == NONE_SET and sheet.has("aside :text('was not set')")


def test_a_change_without_a_connection_is_sent_once_there_is_one(sheet):
    sheet.page.evaluate("cut()")
    # The notice grows as the page keeps trying, and a tap does not count if that moves the button.
    eventually(lambda: sheet.tap("[data-id=skip_kisses-true]") or sheet.has("text=Not set yet"))
    assert ticked(sheet) == NONE_SET
    sheet.page.evaluate("isCut = false")
    sheet.page.wait_for_function("() => sent.length")
    sheet.hear(race_view(comfort=COMFORT))
    assert sheet.sent()[1:] == [{"type": "limit", **COMFORT, "skip_kisses": True}]


def test_with_the_sheet_closed_the_page_is_the_same_whatever_the_limits(sheet):
    sheet.tap("aside .pinned button")
    before = sheet.page.content()
    sheet.hear(race_view(comfort=STRICTEST, paused=True))
    assert sheet.page.content() == before


def test_a_prompt_calls_from_behind_the_sheet(sheet):
    sheet.hear(race_view("Throw", comfort=COMFORT))
    assert sheet.page.is_hidden(".choice")
    sheet.tap("text=Your turn!")
    sheet.tap(".choice")
    assert [message["type"] for message in sheet.sent()] == ["choose"]
