"""Plays each game with bots, and prints its frame times and memory as ratios: python -m tools.benchmark"""

import argparse
import json
import math
import os
import statistics
import subprocess
import sys
import tempfile
from collections.abc import Iterable
from itertools import chain
from pathlib import Path

from game import data
from game.arcade.display import RESOLUTIONS
from game.packs.loader import shipped_games
from tools.benchmark import (
    contests,
    launching,
    packs,
    party_screens,
    photos,
    real_screen,
    response,
    simulation,
    tile_by_tile,
    waiting,
)
from tools.benchmark.frames import Timings
from tools.driver import drive

_LATE_MS = 20
_PARTS = (
    "games",
    "evening",
    "phones",
    "memory",
    "party",
    "contests",
    "waiting",
    "packs",
    "photos",
    "simulation",
    "flip",
    "paused",
)


def row(name: str, value: float, unit: str, ratio: float, of: str, target: float | None = None) -> None:
    verdict = "" if target is None else f"  target {target:g}: {'met' if ratio <= target else 'MISSED'}"
    print(f"  {name:30}{value:8.2f} {unit:4}{ratio:7.2f} {of}{verdict}", flush=True)


def time_frames(game: str, resolution: str, seconds: float, *flags: str) -> Timings:
    command = [sys.executable, "-m", "tools.benchmark.one_game", game, resolution, str(seconds), *flags]
    return Timings(**json.loads(subprocess.run(command, stdout=subprocess.PIPE, check=True).stdout))


def percentile_99(times: list[float]) -> float:
    return statistics.quantiles(times, n=100)[98]


def report_game(game: str, resolution: str, seconds: float, bare_memory: float, *flags: str) -> None:
    timings = time_frames(game, resolution, seconds, *flags)
    floor, frames, gaps, full_hd = timings.floor, timings.frames, timings.gaps, resolution == "1080p"
    played = "a whole game" if timings.finished else "part of a game"
    print(game, *flags, f"- {played}, {len(frames)} animated frames of {len(gaps)}; floor {floor:.2f} ms")
    usual = tile_by_tile.measure(max((data.ROOT / "maps").glob(f"{game}*.tmx")), RESOLUTIONS[resolution])
    for name, value, target in (
        ("median frame", statistics.median(frames), 2.5),
        ("median busy frame", statistics.median(timings.busy), None),
        ("99th percentile", percentile_99(frames), 6 if full_hd else None),
        ("worst frame", max(frames), 20 if full_hd else None),
        ("the map alone, tile by tile", usual, None),
    ):
        row(name, value, "ms", value / floor, "× floor", target)
    late = sum(gap > _LATE_MS for gap in gaps)
    row(f"frames over {_LATE_MS} ms apart", late, "", 100 * late / len(gaps), "%", 1 if full_hd else None)
    # With phones it has no ceiling of its own. It must only stop growing.
    ceiling = 6 if full_hd and not flags else None
    row("peak memory", timings.memory, "MiB", timings.memory / bare_memory, "× bare", ceiling)
    if resolution == "2160p" and not flags:
        print(f"  target 350 MiB: {'met' if timings.memory <= 350 else 'MISSED'}")
    if timings.taps:
        print(f"  at half time the peak was {timings.early_memory:.0f} MiB")
        row("taps, and the slowest to show", len(timings.taps), "", max(timings.taps), "frames", 3)


def report_screens(screens: Iterable[tuple[str, Timings]], people: int) -> None:
    for screen, timings in screens:
        floor, frames = timings.floor, timings.frames
        print(f"{screen}, with {people} people - {len(frames)} animated frames; floor {floor:.2f} ms")
        for name, value, target in (
            ("median frame", statistics.median(frames), 2.5),
            ("99th percentile", percentile_99(frames), 6),
            ("worst frame", max(frames), 20),
        ):
            row(name, value, "ms", value / floor, "× floor", target)


def report_evening(resolution: str, seconds: float, runs: int) -> None:
    """Each run has a new process and a new home, so nothing is cached from the one before."""
    command = [sys.executable, "-m", "tools.benchmark.evening", resolution, str(seconds)]
    outputs = (subprocess.run(command, stdout=subprocess.PIPE, check=True).stdout for _ in range(runs))
    evenings = [json.loads(output.splitlines()[-1]) for output in outputs]
    for part in evenings[0]:
        timings = [Timings(**evening[part]) for evening in evenings]
        print(f"a person's evening: {part} - {len(timings[0].frames)} frames; the median of {runs} runs")
        for name, which, figure, target in (
            ("median frame", "frames", statistics.median, 1.8),
            ("and outside transitions", "settled", statistics.median, 1.8),
            ("99th percentile", "frames", percentile_99, 6),
            ("worst frame", "frames", max, 16),
        ):
            taken = [figure(getattr(one, which)) for one in timings]
            ratios = (time / one.floor for time, one in zip(taken, timings, strict=True))
            row(name, statistics.median(taken), "ms", statistics.median(ratios), "× floor", target)
        late = statistics.median(sum(gap > _LATE_MS for gap in one.gaps) / len(one.gaps) for one in timings)
        longest = statistics.median(max(one.gaps) for one in timings)
        row("longest by the clock", longest, "ms", 100 * late, "% late")
        slowest = statistics.median(max(one.changes) for one in timings)
        print(f"  the longest change of scene: {slowest:.0f} ms")


def report_waiting() -> None:
    for choice in ("off", "on"):
        games = [max(waiting.longest_waits(seed, choice)) for seed in range(1, 11)]
        usual, worst = statistics.median(games), max(games)
        print(
            f"play-along={choice}: the median game's longest wait is {usual:.0f} s, the worst {worst:.0f} s"
        )


def report_launch(resolution: str) -> float:
    """Returns the memory of a bare window."""
    bare, title, lit = launching.measure()
    print(f"a bare window: {bare.seconds * 1000:.0f} ms, {bare.memory:.0f} MiB")
    row("launch to the title", title.seconds * 1000, "ms", title.seconds / bare.seconds, "× bare", 3)
    row("and to its scenery", lit.seconds * 1000, "ms", lit.seconds / bare.seconds, "× bare")
    with drive("--resolution", resolution) as driver:
        shown, times = zip(*response.responses(driver), strict=True)
    print(f"  {sum(shown)} of {len(shown)} presses show in the next frame, within {max(times):.0f} ms")
    return bare.memory


def report_photos(folder: Path, resolution: str, seconds: float) -> None:
    for kind, figures in photos.measure(folder, resolution, seconds):
        print(
            f"\n{kind}",
            *(f"  {name:<44}{value:>8.2f}" for name, value in figures.items()),
            sep="\n",
            flush=True,
        )


def report_packs(folder: Path, resolution: str, seconds: float) -> None:
    print("refusing a hostile pack or zip")
    for name, taken, memory in chain(packs.refusals(folder), packs.refused_zips(folder / "zips")):
        print(
            f"  {name:36}{taken:5.2f} s{memory:5.0f} MiB  {'met' if taken < 2 and memory < 286 else 'MISSED'}"
        )
    print("loading a workbook of 10,000 cards")
    for name, taken in packs.full_workbooks(folder / "workbooks"):
        print(f"  {name:36}{taken:5.2f} s  {'met' if taken < 1 else 'MISSED'}")
    large = packs.tenfold_coppie(folder / "coppie")
    print("a pack ten times the size of Coppie")
    usual, taken = packs.load_seconds("coppie"), packs.load_seconds(large)
    row("loading", taken * 1000, "ms", taken / usual, "× Coppie", 10)
    one, ten = (time_frames(str(game), resolution, min(seconds, 45)) for game in ("coppie", large))
    for name, figure in (("median frame", statistics.median), ("99th percentile", percentile_99)):
        row(
            name,
            figure(ten.frames),
            "ms",
            figure(ten.frames) / ten.floor * one.floor / figure(one.frames),
            "× Coppie",
        )


def report_real_screen(title: str, measured: Iterable[tuple[str, real_screen.Figures]]) -> None:
    for case, figures in measured:
        print(f"{title}: {case}")
        print(*(f"  {name:30}{value:8.2f}" for name, value in figures.items()), sep="\n", flush=True)


def report_simulation() -> None:
    oca, on_one_core, dominoes = simulation.measure()
    verdict = "met" if oca >= 1.5 * dominoes else "MISSED"
    print(f"actions a second: OpenSpiel's dominoes {dominoes:,.0f}, on one core")
    print(f"  simulate oca on all cores {oca:8,.0f} {oca / dominoes:5.2f} ×  target 1.5: {verdict}")
    print(f"  simulate oca on one core  {on_one_core:8,.0f} {on_one_core / dominoes:5.2f} ×")


def report_memory(resolution: str, bare_memory: float) -> None:
    command = [sys.executable, "-m", "tools.benchmark.long_party", resolution]
    print("an evening with 12 phones, twice over: the peak in each game, and the level after it")
    peaks = []
    with subprocess.Popen(command, stdout=subprocess.PIPE) as party:
        for game, minutes, resident, peak in map(json.loads, party.stdout or ()):
            print(f"  {game:12}{minutes:4.0f} min{peak:6.0f} MiB{resident:6.0f} MiB", flush=True)
            peaks.append(peak)
    if party.returncode:
        raise subprocess.CalledProcessError(party.returncode, command)
    target = 7 if resolution == "1080p" else None
    row("peak memory", max(peaks), "MiB", max(peaks) / bare_memory, "× bare", target)


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("--part", choices=_PARTS, action="append", help="default: all of them")
    parser.add_argument("--game", choices=shipped_games(), action="append", help="default: all of them")
    parser.add_argument("--seconds", type=float, default=math.inf, help="of each game; default: all of it")
    parser.add_argument("--resolution", choices=RESOLUTIONS, default="1080p")
    parser.add_argument("--runs", type=int, default=5, help="of the evening; default: 5")
    arguments = parser.parse_args()
    parts = arguments.part or (("games",) if arguments.game else _PARTS)
    # As on any machine that has started it once before, Python may keep its compiled modules.
    os.environ.pop("PYTHONDONTWRITEBYTECODE", None)
    for driver_kind in ("SDL_VIDEODRIVER", "SDL_AUDIODRIVER"):
        os.environ.setdefault(driver_kind, "dummy")
    with tempfile.TemporaryDirectory() as home:
        # First, since a child's peak memory starts from its parent's. And apart, since it leaves saves.
        os.environ["TABELLONE_HOME"] = str(Path(home, "apart"))
        if "packs" in parts:
            report_packs(Path(home, "made"), arguments.resolution, arguments.seconds)
        os.environ["TABELLONE_HOME"] = home
        bare_memory = report_launch(arguments.resolution) if {"games", "phones", "memory"} & set(parts) else 0
        for game in (arguments.game or shipped_games()) if "games" in parts else ():
            report_game(game, arguments.resolution, arguments.seconds, bare_memory)
        for game in (arguments.game or ("coppie", "venner", "partners")) if "phones" in parts else ():
            for flags in (["--phones"], ["--phones", "--cheering"]):
                report_game(game, arguments.resolution, min(arguments.seconds, 300), bare_memory, *flags)
        if "evening" in parts:
            report_evening(arguments.resolution, min(arguments.seconds, 30), arguments.runs)
        if "memory" in parts:
            report_memory(arguments.resolution, bare_memory)
        if "photos" in parts:
            report_photos(Path(home, "photos"), arguments.resolution, min(arguments.seconds, 60))
        if "party" in parts:
            report_screens(party_screens.measure(arguments.resolution), party_screens.PEOPLE)
        if "contests" in parts:
            report_screens(contests.measure(arguments.resolution), contests.PEOPLE)
        if "flip" in parts:
            report_real_screen("the flip", real_screen.flips())
        if "paused" in parts:
            report_real_screen("the paused menu with reduced motion, target 3%", real_screen.paused())
        if "waiting" in parts:
            report_waiting()
        if "simulation" in parts:
            report_simulation()


if __name__ == "__main__":
    main()
