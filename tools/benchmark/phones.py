"""Times the frames of a game that a crowd of phones plays, and how soon each tap shows."""

import subprocess
import sys
import time
from bisect import bisect

from game.engine.protocol import Answer
from game.packs.loader import load_pack
from game.scenes.play.scene import TableScene
from tools.benchmark.frames import Stopwatch, Timings
from tools.benchmark.memory import peak_mib
from tools.driver import drive


def measure(game: str, resolution: str, seconds: float) -> Timings:
    pack = load_pack(game)
    count = min(9, pack.entrants[-1])
    players = ",".join(f"A{n}+B{n}" if pack.couples else f"A{n}" for n in range(count))
    table = ("--players", players, "--bots", str(pack.entrants[-1] - count), "--seed", "1", "--exit-at-end")
    with drive("play", game, *table, "--phones", "--resolution", resolution) as driver:
        room, stopwatch = driver.flow.console.phones, Stopwatch(driver.loop, seconds)
        assert room and driver.flow.games.session
        log, timings = driver.flow.games.session.table.match.log, stopwatch.timings
        people = driver.flow.games.session.table.people
        shown_at, answered_in = list[float](), list[tuple[int, int]]()

        def frame(elapsed: float) -> None:
            before, floors = len(log), len(timings.floors)
            stopwatch(elapsed)
            # While the floor is sampled the game stands still, which is no frame's fault.
            timed = timings.gaps and floors == len(timings.floors) and driver.showing(TableScene)
            for action in log[before:] if timed else ():
                if isinstance(action, Answer) and not people[action.seat].bot:
                    answered_in.append((len(shown_at), action.seat))
            shown_at.append(time.monotonic())
            if not timings.early_memory and len(timings.gaps) > seconds * 60 / 2:
                timings.early_memory = peak_mib(alone=True)

        command = [sys.executable, "-m", "tools.benchmark.crowd", str(room.port), room.code]
        with subprocess.Popen(command, stdout=subprocess.PIPE, text=True) as crowd:
            driver.loop.run(frame)
            crowd.terminate()
            taps = [line.split() for line in crowd.communicate()[0].splitlines()]
        timings.memory = peak_mib(alone=True)
    for index, seat in answered_in:
        tapped = max(float(at) for by, at in taps if int(by) == seat and float(at) < shown_at[index])
        timings.taps.append(index + 1 - bisect(shown_at, tapped))
    return timings
