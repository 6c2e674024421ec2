"""A real X11 desktop with no monitor: Xvfb and openbox, worked by xdotool and watched from outside."""

import os
import subprocess
from collections.abc import Iterator
from contextlib import ExitStack, contextmanager
from pathlib import Path
from typing import Any

import pygame

PROGRAMS = ("Xvfb", "openbox", "xdotool")
_QUIET = {"stdin": subprocess.DEVNULL, "stderr": subprocess.DEVNULL}
_SDL_CHOICES = ("SDL_VIDEODRIVER", "SDL_RENDER_DRIVER", "SDL_FRAMEBUFFER_ACCELERATION", "WAYLAND_DISPLAY")


@contextmanager
def _running(*command: str | Path, **options: Any) -> Iterator["subprocess.Popen[str]"]:
    with subprocess.Popen(command, text=True, **options) as process:
        try:
            yield process
        finally:
            process.kill()


class Desktop:
    def __init__(self, stack: ExitStack, folder: Path, screen: tuple[int, int]) -> None:
        self._stack, self._frame, self._screen = stack, folder / "Xvfb_screen0", screen
        monitor = ("-fbdir", folder, "-screen", "0", f"{screen[0]}x{screen[1]}x24")
        self.server = stack.enter_context(
            _running(
                "Xvfb", "-displayfd", "1", "-nolisten", "tcp", *monitor, stdout=subprocess.PIPE, **_QUIET
            )
        )
        self.environment = {name: value for name, value in os.environ.items() if name not in _SDL_CHOICES}
        self.environment["DISPLAY"] = f":{first_line(self.server)}"
        first_line(self.start("openbox", "--startup", "echo ready", stdout=subprocess.PIPE))

    def start(self, *command: str | Path, **options: Any) -> "subprocess.Popen[str]":
        options = _QUIET | options
        return self._stack.enter_context(_running(*command, env=self.environment, **options))

    def xdotool(self, *arguments: str) -> str:
        return subprocess.run(
            ["xdotool", *arguments], env=self.environment, capture_output=True, text=True, check=False
        ).stdout

    def size(self) -> tuple[int, int]:
        """Of the window that has the focus."""
        found = self.xdotool("getactivewindow", "getwindowgeometry", "--shell")
        window = dict(line.split("=") for line in found.split())
        return int(window.get("WIDTH", 0)), int(window.get("HEIGHT", 0))

    def picture(self) -> pygame.Surface:
        pixels = self._frame.read_bytes()[-self._screen[0] * self._screen[1] * 4 :]
        return pygame.image.frombytes(pixels, self._screen, "BGRA")


def first_line(process: "subprocess.Popen[str]") -> str:
    assert process.stdout
    line: str = process.stdout.readline()
    return line.strip()
