"""A press shows in the very next frame. Time stands still in that frame, so nothing else can change it."""

import pytest

from game.rules.contests.programme import CONTESTS
from tests.support.screen import words_on


def pixels(party):
    """As a hash, which keeps a failure short."""
    return hash(party.driver.picture().get_buffer().raw)


@pytest.mark.exhaustive
@pytest.mark.parametrize("contest", CONTESTS)
def test_a_press_on_any_button_shows_at_once(fair, contest):
    party = fair().admit(keys=4, pads=3, phones=3).to_the_playbill(contest)
    go = party.until_play(0).go
    for number, label in enumerate(("Key 1", "Pad 1", "Phone 1")):
        party.until_play(go.contest.bots_presses(0)[0] + 0.05 * number)
        lane, before = party.lane(label), pixels(party)
        assert pixels(party) == before
        if label == "Phone 1":
            party.tap(lane)
        else:
            party.fingers.press(go.heat, lane)
            party.driver.loop.update(0)
        assert len(go.presses[lane]) == 1 and pixels(party) != before


@pytest.mark.exhaustive
def test_the_count_in_never_shows_a_four(fair):
    party = fair().admit(keys=2).to_the_playbill("quick_draw")
    party.driver.until(lambda: party.arena and not party.arena.go.contest.practice)
    assert {"3", "4"} & set(words_on(party.driver).split("\n")) == {"3"}


@pytest.mark.parametrize("contest", ["clock", "doors"])
def test_a_secret_press_does_not_show_whose_it_was(fair, contest):
    party = fair().admit(keys=2).to_the_playbill(contest)
    go, seen = party.until_play(4).go, set()
    for lane in (0, 1):
        party.fingers.press(go.heat, lane)
        party.driver.loop.update(0)
        seen.add(pixels(party))
        go.presses[lane].pop()
    assert len(seen) == 1 and pixels(party) not in seen
