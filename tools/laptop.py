"""Somebody at the laptop, with a mouse, who counts their presses, and the files that they have."""

import os
import time
import wave
from collections.abc import Iterator
from contextlib import contextmanager
from pathlib import Path
from unittest import mock

import pygame
from PIL import Image, ImageDraw

from game import data
from game.arcade.input.buttons import Button
from game.scenes.front.copying import Copying
from game.scenes.kit.errand import Errand
from game.scenes.making.dialogs import Waiting
from game.scenes.making.screen import MakerScreen
from game.scenes.making.squares import SquaresScreen
from tools.driver import Driver

_PATIENCE_SECONDS = 120
TRAIL = (
    (0.1, 0.86), (0.21, 0.88), (0.32, 0.85), (0.43, 0.88), (0.54, 0.85), (0.65, 0.88), (0.76, 0.84),
    (0.85, 0.75), (0.8, 0.62), (0.69, 0.6), (0.58, 0.63), (0.47, 0.6), (0.36, 0.63), (0.25, 0.6),
    (0.16, 0.5), (0.22, 0.38), (0.33, 0.35), (0.44, 0.38), (0.55, 0.35), (0.66, 0.36),
)  # fmt: skip
"""The path in `drawing`, in shares of its width and height."""


class Laptop:
    def __init__(self, driver: Driver) -> None:
        self.driver = driver
        self.presses = 0
        """Clicks, keys and drops. Words that are typed count as one."""

    def settle(self) -> None:
        """Waits for the disk in real time, and then for half a second of the game's, as a person would."""
        stage, deadline = self.driver.loop.stage, time.monotonic() + _PATIENCE_SECONDS
        self.driver.wait(0.05)
        while isinstance(top := stage.top, Waiting | Errand | Copying) or (
            isinstance(top, MakerScreen) and top.is_busy
        ):
            assert time.monotonic() < deadline, f"{type(top).__name__} is still busy"
            time.sleep(0.005)
            self.driver.wait(0.05)
        self.driver.wait(0.5)

    def click_at(self, x: float, y: float) -> None:
        for kind in (pygame.MOUSEMOTION, pygame.MOUSEBUTTONDOWN, pygame.MOUSEBUTTONUP):
            self.driver.mouse(kind, x, y)
        self._count()

    def click(self, *ids: str) -> None:
        for id in ids:
            areas = {item.id: item.area for item in self.driver.menu.items}
            assert id in areas, f"{id} is not among {list(areas)}"
            self.click_at(*areas[id].center)

    def on_the_picture(self, across: float, down: float) -> tuple[float, float]:
        area = self.driver.top(SquaresScreen).area
        return area.left + across * area.width, area.top + down * area.height

    def drag(self, start: tuple[float, float], end: tuple[float, float]) -> None:
        self.driver.mouse(pygame.MOUSEBUTTONDOWN, *start)
        self.driver.mouse(pygame.MOUSEMOTION, *end)
        self.driver.mouse(pygame.MOUSEBUTTONUP, *end)
        self._count()

    def wheel(self, down: int) -> None:
        pygame.event.post(pygame.Event(pygame.MOUSEWHEEL, x=0, y=-down))
        self._count()

    def press(self, *buttons: Button) -> None:
        for button in buttons:
            self.driver.press(button)
            self._count()

    def type(self, words: str) -> None:
        self.driver.type(words)
        self._count()

    def drop(self, *files: Path) -> None:
        self.driver.drop(*files)
        self._count()

    def _count(self) -> None:
        self.presses += 1
        self.settle()


@contextmanager
def usual_folders(home: Path) -> Iterator[Path]:
    """Makes this the home in which Desktop, Downloads and the rest are looked for. Windows ignores it."""
    for name in ("Desktop", "Downloads", "Documents", "Pictures", "Music"):
        (home / name).mkdir(parents=True, exist_ok=True)
    others = {name: value for name, value in os.environ.items() if not name.startswith("XDG_")}
    with mock.patch.dict(os.environ, others | {"HOME": str(home)}, clear=True):
        yield home


def drawing(file: Path, size: tuple[int, int] = (2000, 1400)) -> Path:
    """A child's: a path through the grass to a house."""
    picture = Image.new("RGB", (2000, 1400), "#fbf6ea")
    pen = ImageDraw.Draw(picture)
    for n in range(46):
        pen.line((0, 440 + n * 22, 2000, 410 + n * 22 + n % 3 * 14), "#9fd98a", 13)
    for n in range(9):
        pen.line((0, 20 + n * 24, 2000, 8 + n * 24 + n % 2 * 16), "#a9d8f5", 13)
    pen.ellipse((130, 90, 370, 330), "#ffd83c", "#f29d12", 12)
    pen.line([(x * 2000, y * 1400) for x, y in (*TRAIL, (0.8, 0.36))], "#d9a866", 110, "curve")
    pen.rectangle((1480, 290, 1840, 580), "#f58b7a", "#7a2b22", 12)
    pen.polygon((1440, 290, 1660, 100, 1880, 290), "#b5432f", "#7a2b22", 12)
    pen.rectangle((1540, 430, 1640, 580), "#5a74d8", "#7a2b22", 10)
    pen.rectangle((1700, 350, 1790, 440), "#fff3a8", "#7a2b22", 10)
    picture.resize(size).save(file)
    return file


def photo(file: Path, game: str = "coppie") -> Path:
    """A shipped cover stands in for one."""
    Image.open(data.ASSETS / "covers" / f"{game}.png").convert("RGB").crop((0, 340, 880, 1120)).save(file)
    return file


def tune(file: Path) -> Path:
    with wave.open(str(file), "wb") as sound:
        sound.setparams((1, 1, 8000, 0, "NONE", ""))
        sound.writeframes(bytes(120 + n % 16 for n in range(8000)))
    return file
