"""Times the frames of a bot game through the real scenes: python -m tools.benchmark

The floor is the CPU time of one opaque full-screen blit. Both are paced at 60 Hz, since an idle
processor is slower to start than a busy one.
"""

import argparse
import os
import statistics
import tempfile
import time
from collections.abc import Callable

from game.arcade.display import RESOLUTIONS
from game.arcade.loop import STEP
from game.packs.loader import load_pack, shipped_games
from game.scenes.play.scene import TableScene
from tools.driver import drive


def paced(work: Callable[[], object]) -> float:
    """Milliseconds of this thread's CPU time, after which the rest of the frame is slept away."""
    started, cpu = time.perf_counter(), time.thread_time()
    work()
    spent = time.thread_time() - cpu
    time.sleep(max(0.0, started + STEP - time.perf_counter()))
    return spent * 1000


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("--game", choices=shipped_games(), default="coppie")
    parser.add_argument("--seconds", type=int, default=120)
    parser.add_argument("--resolution", choices=RESOLUTIONS, default="1080p")
    arguments = parser.parse_args()
    pack = load_pack(arguments.game)
    strongest = ("--option", "bots=strong") if "bots" in pack.options else ()
    with tempfile.TemporaryDirectory() as home:
        os.environ["TABELLONE_HOME"] = home
        with drive(
            "play",
            arguments.game,
            "--bots",
            str(pack.entrants[-1]),
            *strongest,
            "--seed",
            "1",
            "--resolution",
            arguments.resolution,
        ) as driver:
            loop = driver.loop
            screen = driver.picture()
            opaque = screen.copy()
            floors: list[float] = []
            frames: list[float] = []

            def frame() -> None:
                loop.update(STEP)
                loop.draw()

            while len(frames) < arguments.seconds / STEP and driver.showing(TableScene):
                frames += [paced(frame) for _ in range(300)]
                floors += [paced(lambda: screen.blit(opaque)) for _ in range(30)]
    floor = statistics.median(floors)
    print(f"{len(frames)} frames at {arguments.resolution}; floor {floor:.2f} ms")
    percentiles = statistics.quantiles(frames, n=100)
    for name, value in (
        ("median", percentiles[49]),
        ("99th percentile", percentiles[98]),
        ("worst", max(frames)),
    ):
        print(f"{name:16}{value:7.2f} ms {value / floor:6.1f} × floor")


if __name__ == "__main__":
    main()
