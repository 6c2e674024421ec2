"""Plays each game with bots, and prints its frame times and memory as ratios: python -m tools.benchmark"""

import argparse
import json
import math
import os
import statistics
import subprocess
import sys
import tempfile

from game import data
from game.arcade.display import RESOLUTIONS
from game.packs.loader import shipped_games
from tools.benchmark import launching, response, tile_by_tile
from tools.benchmark.frames import Timings
from tools.driver import drive

_LATE_MS = 20


def row(name: str, value: float, unit: str, ratio: float, of: str, target: float | None = None) -> None:
    verdict = "" if target is None else f"  target {target:g}: {'met' if ratio <= target else 'MISSED'}"
    print(f"  {name:30}{value:8.2f} {unit:4}{ratio:7.2f} {of}{verdict}", flush=True)


def report_game(game: str, resolution: str, seconds: float, bare_memory: float) -> None:
    command = [sys.executable, "-m", "tools.benchmark.one_game", game, resolution, str(seconds)]
    timings = Timings(**json.loads(subprocess.run(command, stdout=subprocess.PIPE, check=True).stdout))
    floor, frames, gaps, full_hd = timings.floor, timings.frames, timings.gaps, resolution == "1080p"
    played = "a whole game" if timings.finished else "part of a game"
    print(f"{game}: {played}, {len(frames)} animated frames of {len(gaps)}; floor {floor:.2f} ms")
    usual = tile_by_tile.measure(max((data.ROOT / "maps").glob(f"{game}*.tmx")), RESOLUTIONS[resolution])
    for name, value, target in (
        ("median frame", statistics.median(frames), 2.5),
        ("median busy frame", statistics.median(timings.busy), None),
        ("99th percentile", statistics.quantiles(frames, n=100)[98], 6 if full_hd else None),
        ("worst frame", max(frames), 20 if full_hd else None),
        ("the map alone, tile by tile", usual, None),
    ):
        row(name, value, "ms", value / floor, "× floor", target)
    late = sum(gap > _LATE_MS for gap in gaps)
    row(f"frames over {_LATE_MS} ms apart", late, "", 100 * late / len(gaps), "%", 1 if full_hd else None)
    row("peak memory", timings.memory, "MiB", timings.memory / bare_memory, "× bare", 6 if full_hd else None)


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("--game", choices=shipped_games(), action="append", help="default: all of them")
    parser.add_argument("--seconds", type=float, default=math.inf, help="of each game; default: all of it")
    parser.add_argument("--resolution", choices=RESOLUTIONS, default="1080p")
    arguments = parser.parse_args()
    for driver_kind in ("SDL_VIDEODRIVER", "SDL_AUDIODRIVER"):
        os.environ.setdefault(driver_kind, "dummy")
    with tempfile.TemporaryDirectory() as home:
        os.environ["TABELLONE_HOME"] = home
        bare, title, lit = launching.measure()
        print(f"a bare window: {bare.seconds * 1000:.0f} ms, {bare.memory:.0f} MiB")
        row("launch to the title", title.seconds * 1000, "ms", title.seconds / bare.seconds, "× bare", 4)
        row("and to its scenery", lit.seconds * 1000, "ms", lit.seconds / bare.seconds, "× bare")
        with drive("--resolution", arguments.resolution) as driver:
            shown, times = zip(*response.responses(driver), strict=True)
        print(f"  {sum(shown)} of {len(shown)} presses show in the next frame, within {max(times):.0f} ms")
        for game in arguments.game or shipped_games():
            report_game(game, arguments.resolution, arguments.seconds, bare.memory)


if __name__ == "__main__":
    main()
