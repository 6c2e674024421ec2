"""The pacer and the loop against simulated screens, on a clock that only they move."""

import math
import random
from itertools import pairwise

import pytest

from game.arcade.loop import STEP
from game.arcade.pacing import Pacer, Refresh
from tests.support.probe import Probe


class Screen:
    """With vsync, presenting waits until no more than `queue` frames are still to be shown."""

    def __init__(self, hertz, vsync=True, queue=0):
        self.period, self.vsync, self.queue = 1 / hertz, vsync, queue
        self.now = self.slept = 0.0
        self.shown_at = []
        """For each frame, the number of the refresh that first showed it."""
        self._chance = random.Random(1)
        self.pacer = Pacer(lambda: self.now, self.sleep)

    def sleep(self, seconds):
        assert seconds > 0
        self.slept += seconds
        self.now += seconds + self._chance.uniform(0, 0.001)

    def draw_and_present(self):
        self.now += self._chance.uniform(0.001, 0.004)
        refresh = math.floor(self.now / self.period) + 1
        self.shown_at.append(max(refresh, self.shown_at[-1] + 1) if self.vsync and self.shown_at else refresh)
        if self.vsync and len(self.shown_at) > self.queue:
            free_at = self.shown_at[-1 - self.queue] * self.period + self._chance.uniform(0, 0.001)
            self.now = max(self.now, free_at)

    def play(self, refresh, seconds, moving=True):
        """Returns the game time that each frame was given."""
        given, end = [], self.now + seconds
        while self.now < end:
            if moving:
                self.draw_and_present()
            given.append(self.pacer.next_frame(refresh, presented=moving))
        return given


def steps_of(given):
    counts, total = [0], 0.0
    for seconds in given:
        total += seconds
        counts.append(math.floor(total / STEP + 1e-6))
    return [later - earlier for earlier, later in pairwise(counts)]


@pytest.mark.parametrize("queue", [0, 2], ids=["double buffered", "with a queue"])
@pytest.mark.parametrize(
    ("hertz", "said"),
    [(29.97, 29), (30, 30), (50, 50), (59.94, 59), (59.94, 60), (60, 60), (60.05, 60), (144, 144), (60, 144)],
)
def test_under_vsync_every_refresh_gets_one_frame_and_an_even_share_of_time(hertz, said, queue):
    screen, refresh = Screen(hertz, queue=queue), Refresh(said, vsync=True)
    settling = screen.play(refresh, 6)
    given = screen.play(refresh, 60)
    assert {later - earlier for earlier, later in pairwise(screen.shown_at[len(settling) :])} == {1}
    assert given == pytest.approx([1 / hertz] * len(given), abs=0.001)
    assert sum(settling + given) == pytest.approx(screen.now, abs=0.004)


@pytest.mark.parametrize(
    ("hertz", "vsync", "odd_frames"),
    [(60, True, 0), (60, False, 0), (30, True, 0), (59.94, True, 4), (60.05, True, 3)],
)
def test_steps_are_doubled_or_skipped_only_as_often_as_the_rates_differ(hertz, vsync, odd_frames):
    screen, refresh = Screen(hertz, vsync), Refresh(round(hertz), vsync)
    steps = steps_of(screen.play(refresh, 62))[round(2 * hertz) :]
    assert sum(count != round(60 / hertz) for count in steps) <= odd_frames


@pytest.mark.parametrize(
    ("refresh", "frames"),
    [
        (Refresh(30, vsync=True), 30),
        (Refresh(60, vsync=True), 60),
        (Refresh(144, vsync=True), 144),
        (Refresh(240, vsync=True), 60),
        (Refresh(0, vsync=True), 60),
        (Refresh(50), 50),
        (Refresh(144), 72),
    ],
)
def test_with_no_vsync_or_only_a_claim_of_it_the_clock_sets_the_pace(refresh, frames):
    screen = Screen(refresh.hertz or 60, vsync=False)
    trial = screen.play(refresh, 11)
    given = screen.play(refresh, 20)
    assert len(trial) <= 11 * frames * 1.03
    assert len(given) == pytest.approx(20 * frames, abs=1)
    assert screen.slept > screen.now / 2
    assert sum(trial + given) == pytest.approx(screen.now, abs=0.004)


def test_vsync_is_followed_again_after_a_time_without_it():
    screen, refresh = Screen(60.4, vsync=False, queue=2), Refresh(60, vsync=True)
    screen.play(refresh, 20)
    screen.vsync = True
    screen.play(refresh, 180)
    assert len(screen.play(refresh, 20)) == pytest.approx(20 * 60.4, abs=1)


@pytest.mark.parametrize("hertz", [30, 60, 144])
def test_while_nothing_is_presented_input_is_read_sixty_times_a_second(hertz):
    screen, refresh = Screen(hertz), Refresh(hertz, vsync=True)
    screen.play(refresh, 2, moving=False)
    assert len(screen.play(refresh, 10, moving=False)) == pytest.approx(600, abs=1)


def test_a_stall_is_reported_whole_and_no_burst_of_frames_follows():
    screen = Screen(60, vsync=False)
    screen.play(Refresh(), 1)
    screen.now += 2
    stall, *after = screen.play(Refresh(), 1)
    assert (stall, len(after)) == (pytest.approx(2, abs=0.02), pytest.approx(60, abs=1))


def test_a_press_is_timed_by_the_clock_although_frames_are_evened(console, monkeypatch):
    loop, probe, screen, errors = console("--mute").loop, Probe(), Screen(59.94), []
    monkeypatch.setattr("game.arcade.stage.time.monotonic", lambda: screen.now)
    loop.stage.push(probe)
    loop.chores.append(
        lambda _: errors.append(probe.timeline.time + loop.stage.since_the_last_step(screen.now) - screen.now)
    )

    def frame(elapsed):
        loop.update(elapsed)
        screen.draw_and_present()
        if len(errors) == 300:
            loop.stage.quit()

    loop.run(frame, screen.pacer)
    assert errors == pytest.approx([0] * 300, abs=1e-6)
