"""The console in a real X window, worked by real key presses and watched from outside."""

import os
import re
import signal
import subprocess
import sys
from contextlib import ExitStack, contextmanager

import pygame
import pytest

from game import data
from game.scenes.kit import theme
from tests.support import eventually, needs

pytestmark = needs("Xvfb", "openbox", "xdotool")
SCREEN = (1280, 1024)
GOLD = (250, 200, 70)


@contextmanager
def running(*command, **options):
    process = subprocess.Popen(command, **options)
    try:
        yield process
    finally:
        process.kill()
        process.wait()


class Desktop:
    def __init__(self, stack, folder):
        self._stack, self._frame = stack, folder / "Xvfb_screen0"
        command = [
            "Xvfb",
            "-displayfd",
            "1",
            "-nolisten",
            "tcp",
            "-fbdir",
            folder,
            "-screen",
            "0",
            "1280x1024x24",
        ]
        server = stack.enter_context(running(*command, stdout=subprocess.PIPE, text=True))
        self._env = {name: value for name, value in os.environ.items() if name != "SDL_VIDEODRIVER"}
        self._env |= {"DISPLAY": f":{server.stdout.readline().strip()}", "SDL_RENDER_DRIVER": "software"}
        self._env |= {"SDL_FRAMEBUFFER_ACCELERATION": "0"}
        self.start("openbox", "--startup", f"touch {folder / 'managed'}")
        eventually((folder / "managed").exists)

    def start(self, *command, **options):
        return self._stack.enter_context(
            running(*command, env=self._env, stdin=subprocess.DEVNULL, stderr=subprocess.DEVNULL, **options)
        )

    def xdotool(self, *arguments):
        return subprocess.run(
            ["xdotool", *arguments], env=self._env, capture_output=True, text=True, check=False
        ).stdout

    def window(self):
        found = self.xdotool("getactivewindow", "getwindowgeometry", "--shell")
        return {name: int(value) for name, value in (line.split("=") for line in found.split())}

    def size(self):
        window = self.window()
        return window.get("WIDTH"), window.get("HEIGHT")

    def picture(self):
        pixels = self._frame.read_bytes()[-SCREEN[0] * SCREEN[1] * 4 :]
        return pygame.image.frombytes(pixels, SCREEN, "BGRA")

    def gold_button(self):
        """The largest patch of gold, which is whatever has the focus."""
        patches = pygame.mask.from_threshold(self.picture(), GOLD, (14, 18, 36, 255)).get_bounding_rects()
        return max(patches, key=lambda patch: patch.width * patch.height, default=pygame.Rect(0, 0, 0, 0))


@pytest.fixture
def desktop(tmp_path):
    with ExitStack() as stack:
        yield Desktop(stack, tmp_path)


def test_it_opens_full_screen_takes_keys_and_resizes_in_a_window(desktop):
    def play_button_is(width):
        return lambda: desktop.gold_button().width == pytest.approx(450 * width / 1920, abs=6)

    game = desktop.start(sys.executable, data.ROOT / "main.py")
    eventually(play_button_is(1280))
    assert desktop.size() == SCREEN
    assert [desktop.picture().get_at((640, y))[:3] == (0, 0, 0) for y in (145, 160, 864, 880)] == [1, 0, 0, 1]

    desktop.xdotool("sleep", "1", "key", "F11")
    eventually(play_button_is(1024))
    desktop.xdotool("getactivewindow", "windowsize", "900", "360")
    eventually(play_button_is(640))
    desktop.xdotool("key", "alt+Return")
    eventually(play_button_is(1280))

    desktop.xdotool("sleep", "1", "key", "F11")
    eventually(lambda: desktop.size() == (900, 360))
    eventually(play_button_is(640))

    desktop.xdotool("key", "--delay", "200", "Escape", "Down", "Return")
    assert game.wait(timeout=30) == 0


REOPENING = """
import pygame
from game.arcade.display import Display, Setup
display = Display("", pygame.Surface((8, 8)), Setup(resolution="1080p"))
for _ in range(8):
    display.reopen()
    display.begin_frame().surface.fill("red")
    display.present()
    print(open("/proc/self/statm").read().split()[1])
"""


def test_opening_the_screen_again_and_again_takes_no_more_memory(desktop):
    program = desktop.start(sys.executable, "-c", REOPENING, cwd=data.ROOT, stdout=subprocess.PIPE)
    pages = [int(count) for count in program.communicate()[0].split()[-6:]]
    one_screen = 1920 * 1080 * 4 / os.sysconf("SC_PAGE_SIZE")
    assert program.returncode == 0
    assert pages[-1] - pages[0] < 2 * one_screen


def test_a_kiosk_cannot_be_closed_and_shows_no_desktop_when_its_game_crashes(desktop, home):
    def shelf_shows():
        return desktop.gold_button().width == pytest.approx(398 * 1280 / 1920, abs=6)

    def games():
        return re.findall(r"as process (\d+)", (home / "logs" / "tabellone.log").read_text())

    kiosk = desktop.start(sys.executable, data.ROOT / "main.py", "kiosk")
    eventually(shelf_shows)
    desktop.xdotool("key", "--delay", "300", "F11", "alt+Return", "alt+F4", "super+d", "alt+Tab")
    desktop.xdotool("getactivewindow", "windowquit", "sleep", "1")
    assert (shelf_shows(), desktop.size(), len(games())) == (True, SCREEN, 1)

    os.kill(int(games()[0]), signal.SIGKILL)
    eventually(lambda: desktop.picture().get_at((640, 20))[:3] == pygame.Color(theme.NIGHT)[:3])
    eventually(shelf_shows)
    desktop.xdotool("key", "Return")
    eventually(lambda: not shelf_shows())
    kiosk.terminate()
    assert kiosk.wait(timeout=30) == 0
