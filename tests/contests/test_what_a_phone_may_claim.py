"""A phone says when it was pressed, within a bound, and nothing else."""

import time

import pytest

from game.arcade.loop import STEP
from game.rules.contests.contest import LONGEST_DELAY


@pytest.fixture
def party(fair):
    return fair().admit(keys=1, phones=2).to_the_playbill("geese")


def counted_at(party, **tap):
    """The press's time less the game's, and the real seconds that it took to be heard."""
    presses, started = party.presses("Phone 0"), time.monotonic()
    party.driver.frame()
    party.phone_of("Phone 0").send("tap", **{name: 1000 * (started + at) for name, at in tap.items()})
    while not presses:
        assert time.monotonic() < started + 30
        party.hear_the_phones()
    return presses[0] - party.arena.time + 1e-9, time.monotonic() - started


def test_a_late_press_counts_from_when_it_came(party):
    party.until_play(3)
    early, taken = counted_at(party, at=-0.1)
    assert -0.1 - taken <= early <= max(-0.1, taken - LONGEST_DELAY) + 1e-6


def test_one_that_comes_while_the_console_stalls_keeps_its_time(party):
    party.until_play(3)
    before, stage = party.arena.time, party.driver.loop.stage
    stage.begin_frame(behind=0.2)
    party.arena.tap(party.member("Phone 0").device, time.monotonic())
    assert party.presses("Phone 0") == pytest.approx([before + 0.2 - STEP])


@pytest.mark.parametrize("claim", [-0.5, -2, -1e12])
def test_it_cannot_be_put_further_back_than_the_bound(party, claim):
    party.until_play(3)
    early, _ = counted_at(party, at=claim)
    assert early >= -LONGEST_DELAY


@pytest.mark.parametrize("claim", [{"at": 2}, {"at": 1e12}, {}])
def test_one_from_the_future_or_with_no_time_counts_as_it_arrives(party, claim):
    party.until_play(3)
    late, _ = counted_at(party, **claim)
    assert late == pytest.approx(0, abs=1e-6)


def test_a_tap_carries_nothing_but_a_time(party):
    party.until_play()
    for more in ({"at": "now"}, {"score": 1000}, {"seat": 0}):
        assert party.refusal(party.phone_of("Phone 0"), type="tap", **more) == "malformed"
    assert not any(party.arena.go.presses)


@pytest.mark.parametrize("moment", ["playbill", "play", "pause", "just after a rename"])
def test_a_phone_cannot_send_a_score(party, moment):
    phone, other = party.phones
    party.until(lambda: phone.view["screen"] == "race")
    game, seat = phone.view["game"], phone.view["seat"]
    if moment in ("play", "pause"):
        party.until_play()
    if moment == "pause":
        party.menu()
    (prompt,) = party.table.view().prompts
    if moment == "just after a rename":  # The playbill is down until the next step.
        party.change(other, name="Phone 9")
    for answer in ({"score": 1000}, {"option": "sit_out"}):
        why = party.refusal(phone, type="choose", game=game, prompt=prompt.id, seat=seat, **answer)
        assert why in ("stale", "paused")
    party.pass_time(1)
    assert not party.table.match.state.prompts[0].replies
    assert not any((view.get("ask") or {}).get("kind") == "contest" for view in phone.heard)
