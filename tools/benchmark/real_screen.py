"""Costs that only a real window has: the flip, and what is left running when nothing moves."""

import json
import subprocess
import sys
import tempfile
import time
from collections.abc import Callable, Iterator
from contextlib import ExitStack
from pathlib import Path

import pygame

from game.arcade.display import RESOLUTIONS
from game.arcade.input.buttons import Button
from game.arcade.loop import STEP
from game.scenes.play.scene import TableScene
from tools.benchmark.memory import peak_mib
from tools.desktop import Desktop, first_line
from tools.driver import Driver, drive

Figures = dict[str, float]
_GAME = ("play", "venner", "--bots", "4", "--seed", "1")
_WHOLE_FRAMES, _GAME_FRAMES, _SECONDS_APART = 20, 40, 0.4
_PAUSED_SECONDS = 10
# The screen, the resolution to draw at, and the renderer to force, if any.
_WAYS = (
    ("1080p", "1080p", ""),
    ("1080p", "1080p", "opengl"),
    ("2160p", "2160p", ""),
    ("2160p", "1080p", ""),
    ("2160p", "2160p", "opengl"),
)


def flips() -> Iterator[tuple[str, Figures]]:
    for screen, drawn, renderer in _WAYS:
        way = "forced through OpenGL" if renderer else "as the game chooses"
        yield f"{drawn} on a {screen} screen, {way}", _in_a_window(screen, renderer, "flips", drawn)


def paused() -> Iterator[tuple[str, Figures]]:
    for name, flags in (
        ("with music", ()),
        ("with phones on as well", ("--phones",)),
        ("muted", ("--mute",)),
    ):
        yield name, _in_a_window("1080p", "", "paused", *flags)


def _in_a_window(screen: str, renderer: str, job: str, *arguments: str) -> Figures:
    with ExitStack() as stack:
        folder = Path(stack.enter_context(tempfile.TemporaryDirectory()))
        desktop = Desktop(stack, folder, RESOLUTIONS[screen])
        desktop.environment |= {"SDL_VIDEODRIVER": "x11", "SDL_RENDER_DRIVER": renderer}
        desktop.environment |= {"TABELLONE_HOME": str(folder / "home"), "PYGAME_HIDE_SUPPORT_PROMPT": "1"}
        command = (sys.executable, "-m", __name__, job, str(desktop.server.pid), *arguments)
        return dict(json.loads(first_line(desktop.start(*command, stdout=subprocess.PIPE, stderr=None))))


def _cpu_with(server: str) -> Callable[[], float]:
    """Seconds of CPU, in all of this process's threads and in the X server, which does the copying."""
    schedule = Path("/proc", server, "schedstat")
    return lambda: time.process_time() + int(schedule.read_text().split()[0]) / 1e9


def _reach_the_board(driver: Driver) -> None:
    while not (driver.showing(TableScene) and driver.loop.stage.settled):
        driver.wait(0.1)
        driver.loop.draw()
    driver.loop.display.present()


def _time_flips(server: str, resolution: str) -> Figures:
    cpu = _cpu_with(server)
    with drive(*_GAME, "--resolution", resolution, "--mute") as driver:
        loop = driver.loop

        def flip(exposed: bool) -> float:
            if exposed:
                pygame.event.post(pygame.Event(pygame.WINDOWEXPOSED))
            else:
                driver.wait(_SECONDS_APART)  # So that a few flips sample several turns.
                loop.frame(STEP)
            driver.frame()
            loop.draw()
            began = cpu()
            loop.display.present()
            time.sleep(0.01)  # A driver's own threads may still be at it.
            return (cpu() - began) * 1000

        _reach_the_board(driver)
        whole = sum(flip(exposed=True) for _ in range(_WHOLE_FRAMES)) / _WHOLE_FRAMES
        usual = sum(flip(exposed=False) for _ in range(_GAME_FRAMES)) / _GAME_FRAMES
        return {"a whole frame, ms": whole, "the mean frame of a game, ms": usual, "memory, MiB": peak_mib()}


def _time_the_pause(server: str, *flags: str) -> Figures:
    cpu = _cpu_with(server)
    with drive(*_GAME, *flags) as driver:
        loop, display = driver.loop, driver.loop.display

        def run_for(seconds: float) -> None:
            scenes, end = loop.stage.scenes, time.perf_counter() + seconds

            def frame(elapsed: float) -> None:
                loop.frame(elapsed)
                if time.perf_counter() > end:
                    loop.stage.quit()

            loop.run(frame)
            loop.stage.scenes = scenes

        driver.flow.console.change(reduced_motion=True)
        _reach_the_board(driver)
        driver.press(Button.PAUSE)
        run_for(2)
        began, spent, presented = time.perf_counter(), cpu(), display.frames_presented
        run_for(_PAUSED_SECONDS)
        share, idle = (cpu() - spent) / (time.perf_counter() - began), display.frames_presented - presented
        driver.device(Button.DOWN, True)
        run_for(0)
        answered = display.frames_presented - presented - idle
        return {"% of a core": share * 100, "frames presented": idle, "and in the frame of a press": answered}


if __name__ == "__main__":
    print(json.dumps((_time_flips if sys.argv[1] == "flips" else _time_the_pause)(*sys.argv[2:])))
