"""A still menu does its chores seldom, but a phone does not wait for that."""

from tests.support import eventually
from tests.support.probe import Probe


def test_a_phone_is_heard_in_the_next_frame_of_a_nap(party):
    one, menu = party(), Probe()
    menu.overlay = one.driver.draw_every_frame = True
    one.driver.loop.stage.push(Probe(), menu)
    phone = one.connect()
    one.driver.wait(1.5)
    drawn = len(menu.drawn_at)
    one.driver.until(lambda: len(menu.drawn_at) > drawn)  # A nap has just begun.
    phone.send("join", code=one.room.code, name="Anna", language="en")
    eventually(lambda: one.room.has_messages)
    one.driver.frame()
    assert [guest.name for guest in one.room.guests] == ["Anna"]
