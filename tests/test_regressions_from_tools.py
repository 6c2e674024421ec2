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
