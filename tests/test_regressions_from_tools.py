"""What the long runs of the monkey, the kills and the soak have found, and their short runs would miss."""

import sys
import weakref
from pathlib import Path

import pytest

from game.arcade.graphics import fonts
from tools.fast_driver import FastDriver


@pytest.mark.exhaustive
def test_a_new_game_lets_go_of_the_fonts_of_earlier_ones(console):
    earlier = weakref.ref(fonts.font(fonts.main_file("body"), 777))
    driver = FastDriver(console("play", "venner", "--bots", "2", "--resolution", "720p"), 1)
    driver.until(lambda: driver.loop.stage.settled)
    assert earlier() is None


@pytest.mark.skipif(sys.platform != "linux", reason="it counts open files in /proc")
def test_sizes_of_a_font_keep_no_files_open():
    fonts.font.cache_clear()
    before = len(list(Path("/proc/self/fd").iterdir()))
    for size in range(20, 60):
        fonts.font(fonts.main_file("heading"), size)
    assert len(list(Path("/proc/self/fd").iterdir())) <= before


def test_an_instant_game_that_is_stepped_before_its_first_frame_is_drawn_within_reach(console):
    """As after a stall. On Windows, pygame raises at a coordinate that needs more than 32 bits."""
    driver = console("play", "giostra", "--bots", "3", "--seed", "1", "--speed", "instant")
    driver.wait(0.25)
    layers = driver.loop.display.canvas.rehearse(driver.loop.stage.top.draw)
    assert max(abs(place) for _, x, y, _ in layers for place in (x, y)) < 10_000
