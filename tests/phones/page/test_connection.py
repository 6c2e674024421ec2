"""What the page says and does when it cannot get in."""

from tests.phones.page.browser import race_view
from tests.support import needs

pytestmark = needs("chromium-headless-shell")
STRANGER = {"type": "refused", "why": "stranger"}


def test_a_console_that_is_gone_is_not_taken_for_a_blocked_socket(party, open_tab):
    one = party("play", "oca")
    tab = open_tab(one, "en-GB").load()
    tab.page.evaluate("cut()")
    tab.page.wait_for_selector("#notice:has-text('Private Relay')")
    one.driver.flow.console.phone_switch.turn_off()
    tab.page.wait_for_selector("#notice:has-text('same Wi-Fi')")


def test_a_token_that_is_not_known_is_tried_again_quietly(tab):
    tab.hear(STRANGER)
    tab.page.fill("[name=name]", "Ann")
    tab.page.wait_for_function("() => sent.length")
    tab.page.evaluate("cut(), isCut = false")
    tab.page.keyboard.type("ika")
    assert tab.page.input_value("[name=name]") == "Annika"
    assert tab.page.inner_text("#notice") == "" and tab.has("text=Join with the code on the TV")
    tab.page.wait_for_function("() => sent.length > 1")
    assert {message["token"] for message in tab.sent()} == {"known"}
    tab.hear(race_view("Throw"))
    assert tab.has(".choice")


def test_joining_replaces_such_a_token_and_a_goodbye_drops_it(tab):
    tab.hear(STRANGER)
    tab.tap("form button")
    tab.hear({"type": "welcome", "token": "new"}, race_view())
    assert tab.page.evaluate("localStorage.token") == "new"
    tab.load().hear({"type": "goodbye", "why": "removed"})
    assert tab.page.evaluate("localStorage.token") is None
    assert "out of the room" in tab.page.inner_text("#notice")
