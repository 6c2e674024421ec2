"""The console in a real X window, worked by real key presses and watched from outside."""

import os
import re
import signal
import subprocess
import sys
from contextlib import ExitStack

import pygame
import pytest

from game import data
from game.scenes.kit import theme
from tests.support import eventually, needs
from tools.desktop import PROGRAMS, Desktop

pytestmark = needs(*PROGRAMS)
SCREEN = (1280, 1024)
GOLD = (250, 200, 70)
both_ways = pytest.mark.parametrize(
    "desktop",
    ["", pytest.param("opengl", marks=pytest.mark.exhaustive("the same through a renderer"))],
    ids=["as it chooses", "through OpenGL"],
    indirect=True,
)


@pytest.fixture
def desktop(tmp_path, request):
    with ExitStack() as stack:
        desktop = Desktop(stack, tmp_path, SCREEN)
        desktop.environment["SDL_RENDER_DRIVER"] = getattr(request, "param", "")
        yield desktop


def gold_button(desktop):
    """The largest patch of gold, which is whatever has the focus."""
    patches = pygame.mask.from_threshold(desktop.picture(), GOLD, (14, 18, 36, 255)).get_bounding_rects()
    return max(patches, key=lambda patch: patch.width * patch.height, default=pygame.Rect(0, 0, 0, 0))


def output_of(desktop, program, *arguments):
    process = desktop.start(sys.executable, "-c", program, *arguments, cwd=data.ROOT, stdout=subprocess.PIPE)
    output = process.communicate()[0]
    assert process.returncode == 0
    return [line for line in output.splitlines() if not line.startswith("pygame")]


@pytest.mark.exhaustive
@both_ways
def test_it_opens_full_screen_takes_keys_and_resizes_in_a_window(desktop):
    def play_button_is(width):
        return lambda: gold_button(desktop).width == pytest.approx(450 * width / 1920, abs=6)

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
display.close()
"""


@pytest.mark.exhaustive
@both_ways
def test_opening_the_screen_again_and_again_takes_no_more_memory(desktop):
    pages = [int(count) for count in output_of(desktop, REOPENING)[-6:]]
    one_screen = 1920 * 1080 * 4 / os.sysconf("SC_PAGE_SIZE")
    assert pages[-1] - pages[0] < 2 * one_screen


@pytest.mark.exhaustive
@both_ways
def test_a_kiosk_cannot_be_closed_and_shows_no_desktop_when_its_game_crashes(desktop, home):
    def shelf_shows():
        return gold_button(desktop).width == pytest.approx(398 * 1280 / 1920, abs=6)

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


# It makes believe that there is a graphics card, as a virtual machine does.
WITH_A_DEVICE = """
import pygame
from game.arcade import gpu_window
from game.arcade.display import Display, Setup
gpu_window.has_graphics_device = lambda: True
display = Display("", pygame.Surface((8, 8)), Setup())
print(display.refresh.vsync, display.canvas.size)
display.close()
"""


@pytest.mark.exhaustive("loads Mesa")
@pytest.mark.parametrize(("desktop", "vsync"), [("", False), ("opengl", True)], indirect=["desktop"])
def test_a_software_opengl_is_used_only_if_it_is_named(desktop, vsync):
    desktop.environment["LIBGL_ALWAYS_SOFTWARE"] = "1"
    assert output_of(desktop, WITH_A_DEVICE) == [f"{vsync} (1280, 720)"]


# A square moves, and only its patches are presented. Then the program waits to be looked at.
PATCHES = """
import sys, pygame
from game.arcade.display import Display, Setup
display = Display("", pygame.Surface((8, 8)), Setup(resolution="720p", overscan=int(sys.argv[1])))
for frame in range(40):
    display.events()
    surface = display.begin_frame().surface
    surface.fill("blue")
    square = surface.fill("red", (100 + 8 * frame, 200, 40, 40))
    display.end_frame([square, square.move(-8, 0)])
    display.present()
    pygame.time.wait(10)
print("drawn", flush=True)
input()
"""


@pytest.mark.exhaustive("three more desktops")
@pytest.mark.parametrize(
    ("renderer", "screen", "overscan", "square"),
    [
        ("", (1280, 800), 5, (64 + 412, 76 + 200, 40, 40)),
        ("", (2560, 1440), 0, (824, 400, 80, 80)),
        ("opengl", (1280, 800), 5, (64 + 412, 76 + 200, 40, 40)),
    ],
    ids=["within margins", "doubled", "through OpenGL"],
)
def test_what_changes_reaches_its_place_on_the_screen(tmp_path, renderer, screen, overscan, square):
    def red_patches():
        return pygame.mask.from_threshold(desktop.picture(), "red", (9, 9, 9, 255)).get_bounding_rects()

    with ExitStack() as stack:
        desktop = Desktop(stack, tmp_path, screen)
        desktop.environment |= {"SDL_RENDER_DRIVER": renderer, "PYGAME_HIDE_SUPPORT_PROMPT": "1"}
        pipes = {"stdin": subprocess.PIPE, "stdout": subprocess.PIPE}
        program = desktop.start(sys.executable, "-c", PATCHES, str(overscan), cwd=data.ROOT, **pipes)
        assert program.stdout.readline() == "drawn\n"
        eventually(lambda: red_patches() == [square])
