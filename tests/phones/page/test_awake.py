"""The page keeps the screen on, by whichever means the browser has."""

import pytest

from tests.support import needs, several_loopbacks

pytestmark = [needs("chromium-headless-shell"), several_loopbacks]
VIDEO = "[...document.querySelectorAll('video')].at(-1)"
PLAYING = f"() => (v => v && !v.paused && v.readyState > 2 && v.videoWidth)({VIDEO})"
PAUSED = f"() => {VIDEO}.paused"
AS_AN_IPHONE = """
Object.defineProperty(navigator, "vendor", { value: "Apple Computer, Inc." });
Object.defineProperty(navigator, "audioSession", { value: { type: "auto" } });
"""
COUNT_LOCKS = """() => {
  window.locks = [];
  navigator.wakeLock.request = async () => {
    locks.push({ released: false, release() { this.released = true; } });
    return locks.at(-1);
  };
}"""


def want(phone, is_wanted):
    """Of a second copy of the module, which the page's own drawing does not overrule."""
    phone.page.evaluate("async (is) => (await import('/awake.js?test')).stayAwake(is)", is_wanted)


@pytest.fixture
def phone(party, handset):
    one = handset(party("play", "oca"))
    yield one
    assert one.errors == []


def test_over_plain_http_an_unseen_video_plays_while_it_is_wanted(phone):
    page = phone.page
    assert page.evaluate("navigator.wakeLock") is None
    before = page.screenshot()
    want(phone, True)
    page.wait_for_function(PLAYING)
    assert page.evaluate(f"{VIDEO}.muted") and page.screenshot() == before
    assert page.evaluate("document.elementsFromPoint(99, 99).every((one) => !one.matches('video'))")
    phone.lock()
    assert page.evaluate(PAUSED)
    phone.wake()
    page.wait_for_function(PLAYING)
    page.evaluate(f"{VIDEO}.pause()")  # As an incoming call does.
    phone.touch((5, 300))
    page.wait_for_function(PLAYING)
    want(phone, False)
    phone.touch((5, 300))
    assert page.evaluate(PAUSED)


def test_an_iphone_gets_a_sound_track_that_leaves_its_music_alone(phone):
    page = phone.page
    page.add_init_script(AS_AN_IPHONE)
    page.reload()
    want(phone, False)
    phone.touch((5, 300))
    assert page.evaluate(PAUSED) and page.evaluate("navigator.audioSession.type") == "ambient"
    want(phone, True)
    page.wait_for_function(PLAYING)
    heard = f"(v => !v.muted && !v.loop && v.srcObject.getAudioTracks().length)({VIDEO})"
    assert page.evaluate(heard) == 1


def test_a_wake_lock_is_taken_where_there_is_one(party, handset):
    phone = handset(party("play", "oca"), by_wifi=False)
    phone.page.evaluate(COUNT_LOCKS)
    for is_wanted in (True, True, False, True):
        want(phone, is_wanted)
    assert phone.page.evaluate("locks.map((one) => one.released)") == [True, False]
    assert not phone.has("video")
