"""Times the frames of one bot game, in the real loop."""

import statistics
import time
from collections.abc import Callable
from dataclasses import dataclass, field

import pygame

from game.arcade.graphics.canvas import Canvas
from game.arcade.loop import STEP, Loop
from game.packs.loader import load_pack
from game.scenes.play.scene import TableScene
from tools.benchmark.memory import peak_mib
from tools.driver import drive

_FLOOR_EVERY, _FLOOR_FRAMES = 900, 30
_BUSY_SHARE = 0.1


@dataclass
class Timings:
    """In milliseconds."""

    floors: list[float] = field(default_factory=list)
    frames: list[float] = field(default_factory=list)
    """Those in which something changed on screen."""
    busy: list[float] = field(default_factory=list)
    """Those in which a tenth of the screen or more did."""
    settled: list[float] = field(default_factory=list)
    """Those outside any transition, where a person's evening counts transitions too."""
    changes: list[float] = field(default_factory=list)
    """By the clock, from a change of scene to the end of its transition."""
    gaps: list[float] = field(default_factory=list)
    memory: float = 0
    finished: bool = False
    early_memory: float = 0
    """The peak at half time."""
    taps: list[int] = field(default_factory=list)
    """For each tap on a phone, the frames that were shown from it to its effect."""

    @property
    def floor(self) -> float:
        return statistics.median(self.floors)


def paced(work: Callable[[], object], loop: Loop | None = None) -> float:
    """Milliseconds of this thread's CPU. It sleeps out the frame, as an idle processor starts slowly.

    A `loop`'s loader works meanwhile, and any time for which that holds a frame up is added.
    """
    started, cpu, waited = time.perf_counter(), time.thread_time(), _held_up(loop)
    work()
    spent = time.thread_time() - cpu
    (loop.rest if loop else time.sleep)(max(0.0, started + STEP - time.perf_counter()))
    return (spent + _held_up(loop) - waited) * 1000


def _held_up(loop: Loop | None) -> float:
    return loop.display.canvas.backstage.held_up if loop else 0


def floor_times(canvas: Canvas, board: TableScene) -> list[float]:
    """One opaque blit of the whole screen: the scenery, as a picture of our own would count as memory."""
    screen, opaque = canvas.surface, board.show.scenery.art(canvas).surface
    times = [paced(lambda: screen.blit(opaque)) for _ in range(_FLOOR_FRAMES)]
    canvas.retarget(screen)  # The next frame must paint over it.
    return times


class Stopwatch:
    """Stands in for the loop's frame, with the same calls in the same order."""

    def __init__(self, loop: Loop, seconds: float) -> None:
        self._loop, self._frames_left = loop, seconds / STEP
        self.timings = Timings()
        self._board: TableScene | None = None
        self._count, self._held_up = 0, 0.0
        self._shown_at: float | None = None

    def __call__(self, elapsed: float) -> None:
        loop, timings = self._loop, self.timings
        cpu = time.thread_time()
        loop.update(elapsed if self._shown_at else STEP)
        if self._board and (not loop.running or loop.stage.top is not self._board):
            timings.finished = True
        changed = loop.draw() if loop.running else []
        waited, self._held_up = _held_up(loop) - self._held_up, _held_up(loop)
        spent = (time.thread_time() - cpu + waited) * 1000
        loop.display.present()
        if self._board and not timings.finished:
            self._note(self._board, spent, changed)
        elif loop.running and loop.stage.settled and isinstance(loop.stage.top, TableScene):
            self._board = loop.stage.top

    def _note(self, board: TableScene, spent: float, changed: list[pygame.Rect]) -> None:
        timings, now = self.timings, time.perf_counter()
        width, height = self._loop.display.canvas.size
        if changed:
            timings.frames.append(spent)
        if sum(rect.width * rect.height for rect in changed) >= _BUSY_SHARE * width * height:
            timings.busy.append(spent)
        if self._shown_at:
            timings.gaps.append((now - self._shown_at) * 1000)
        self._shown_at = now
        if self._count % _FLOOR_EVERY == 0:
            timings.floors += floor_times(self._loop.display.canvas, board)
            self._shown_at = None
        self._count += 1
        if self._count >= self._frames_left:
            self._loop.stage.quit()


def measure(game: str, resolution: str, seconds: float) -> Timings:
    pack = load_pack(game)
    options = ("--option", "bots=strong") if "bots" in pack.options else ()
    table = ("--bots", str(pack.entrants[-1]), "--seed", "1", "--exit-at-end", *options)
    with drive("play", game, *table, "--resolution", resolution) as driver:
        stopwatch = Stopwatch(driver.loop, seconds)
        driver.loop.run(stopwatch)
        stopwatch.timings.memory = peak_mib()
    return stopwatch.timings
