"""A shelf of photo covers, a photo for a board and a deck of photos, each straight from a camera."""

import os
import shutil
import statistics
import time
from collections.abc import Callable, Iterator
from concurrent.futures import ProcessPoolExecutor
from multiprocessing import get_context
from pathlib import Path
from typing import Any, TypeVar

from game.arcade.input.buttons import Button
from game.arcade.loop import STEP
from game.pictures.photos import read_photo
from game.scenes.front.lobby import LobbyScreen
from game.scenes.front.shelf import ShelfScreen
from game.scenes.play.scene import TableScene
from tools import large_boards
from tools.benchmark.frames import floor_times
from tools.benchmark.memory import peak_mib
from tools.driver import Driver, drive

T = TypeVar("T")
_SIZES = {12: (4032, 3024), 48: (8064, 6048)}
_COVERS, _CARDS = 10, 50


def measure(folder: Path, resolution: str, seconds: float) -> Iterator[tuple[str, dict[str, float]]]:
    for suffix in ("jpg", "heic"):
        for megapixels, size in _SIZES.items():
            photo = folder / f"photo.{suffix}"
            _apart(_stock, photo, size)
            kind = f"{megapixels} megapixels, {suffix}, {photo.stat().st_size / 1e6:.1f} MB"
            yield kind, _apart(_play, photo, resolution, seconds)
            shutil.rmtree(folder)


def _apart(work: Callable[..., T], *arguments: Any) -> T:
    """So that each has a peak of memory of its own."""
    with ProcessPoolExecutor(1, get_context("spawn")) as process:
        return process.submit(work, *arguments).result()


def _stock(photo: Path, size: tuple[int, int]) -> None:
    photo.parent.mkdir(parents=True)
    if photo.suffix == ".jpg":
        large_boards.snapshot(size).save(photo, quality=90)
    else:
        import pillow_heif

        heif = pillow_heif.from_pillow(large_boards.snapshot(size))
        heif.save(photo, quality=60, tile_size=512, enc_params={"preset": "ultrafast"})
    content, name = photo.read_bytes(), photo.name
    for number in range(_COVERS):
        game = large_boards.on_a_photo(photo.parent / "packs" / str(number), name, size)
        (game / name).write_bytes(content)
        cards = [f"{card}{photo.suffix}" for card in range(0 if number else _CARDS)]
        for card, file in enumerate(cards):
            # Each differs by an empty box at its end, or a save would keep one for all.
            (game / file).write_bytes(content + b"\0\0\0\x0cfree" + card.to_bytes(4))
        deck = ", ".join(f"{{text: Who is this?, picture: {file}}}" for file in cards)
        with_cards = f"squares: {{plain: {{do: [draw: photos]}}}}\ndecks: {{photos: [{deck}]}}\n"
        every_square = "at: {" + ", ".join(f"{square}: plain" for square in range(1, 99)) + "}\n"
        head = f"format: 1\ntitle: Photos\nmap: board.tmx\ncover: {name}\n"
        (game / "game.yaml").write_text(head + (with_cards + every_square if cards else ""))


class _Paced(Driver):
    """In real time, since photos are decoded on another thread."""

    def __init__(self, driver: Driver) -> None:
        super().__init__(driver.loop, driver.flow)
        self.spent: list[float] = []
        self.taken: list[float] = []
        self.longest_wait = self._waited = 0.0

    def frame(self) -> None:
        started, cpu = time.perf_counter(), time.thread_time()
        self.loop.update(STEP)
        self.loop.draw()
        self.spent.append((time.thread_time() - cpu) * 1000)
        self.taken.append((time.perf_counter() - started) * 1000)
        time.sleep(max(0.0, started + STEP - time.perf_counter()))
        is_waiting = self.loop.display.canvas.is_waiting
        self._waited = self._waited + time.perf_counter() - started if is_waiting else 0
        self.longest_wait = max(self.longest_wait, self._waited)

    def on_to(self, what: str, kind: type[ShelfScreen | LobbyScreen | TableScene]) -> dict[str, float]:
        started, cpu = time.perf_counter(), time.process_time() - time.thread_time()
        self.spent = []
        self.press(Button.CONFIRM)
        self.until(lambda: self.showing(kind) and self.loop.stage.settled)
        return {
            f"to the {what}: s on the clock": time.perf_counter() - started,
            f"to the {what}: s of other threads' CPU": time.process_time() - time.thread_time() - cpu,
            f"to the {what}: worst frame, ms of CPU": max(self.spent),
        }

    def since_last_asked(self, what: str) -> dict[str, float]:
        figures = {
            f"{what}: median frame, ms of CPU": statistics.median(self.spent),
            f"{what}: worst frame, ms of CPU": max(self.spent),
            f"{what}: worst frame, ms on the clock": max(self.taken),
            f"{what}: longest wait for a photo, s": self.longest_wait,
        }
        self.spent, self.taken, self.longest_wait = [], [], 0
        return figures


def _play(photo: Path, resolution: str, seconds: float) -> dict[str, float]:
    os.environ["TABELLONE_HOME"] = str(photo.parent)
    with drive("--resolution", resolution, "--mute") as unpaced:
        driver = _Paced(unpaced)
        driver.wait(3)
        driver.go_to("play")
        figures = driver.on_to("shelf", ShelfScreen)
        driver.since_last_asked("")
        shelf = driver.top(ShelfScreen)
        for _ in shelf.stock:
            driver.press(Button.RIGHT)
            driver.wait(0.3)
            driver.until(lambda: not driver.loop.display.canvas.is_waiting)
        figures |= driver.since_last_asked("shelf")
        shelf.turn_to("0")
        figures |= driver.on_to("lobby", LobbyScreen)
        driver.choose("start")
        driver.wait(1)
        figures |= driver.on_to("board", TableScene)
        driver.since_last_asked("")
        board = driver.top(TableScene)
        for _ in range(round(seconds)):
            driver.wait(1)
            driver.press(Button.CONFIRM)
        figures |= driver.since_last_asked("game")
        figures["floor, ms"] = statistics.median(floor_times(driver.loop.display.canvas, board))
    figures["peak memory, MiB"] = peak_mib()
    started, cpu = time.perf_counter(), time.process_time()
    read_photo(photo, 1000)
    figures["decoding one, s on the clock"] = time.perf_counter() - started
    figures["decoding one, s of CPU"] = time.process_time() - cpu
    return figures
