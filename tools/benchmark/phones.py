"""Times the frames of a game at a full party of phones, and how soon each tap shows."""

import subprocess
import sys
import time
from bisect import bisect
from contextlib import ExitStack

from game.arcade.loop import STEP
from game.engine.protocol import Answer
from game.scenes.party_games import PartyGames
from game.scenes.play.scene import TableScene
from tools.benchmark.frames import Stopwatch, Timings
from tools.benchmark.memory import peak_mib
from tools.driver import Driver, drive


def _start_the_game(driver: Driver) -> None:
    """Once the whole crowd has joined. All but its last two, the nuisances, come as couples."""
    games = driver.flow.games
    assert isinstance(games, PartyGames)
    roster = games.evening.roster
    while roster.has_room:
        driver.frame()
        time.sleep(STEP)
    for one, other in zip(roster.members[:-2:2], roster.members[1:-2:2], strict=True):
        roster.pair(one, other)
        roster.opt_in(one, True)
        roster.opt_in(other, True)
    driver.choose("ready", "play", "start", "next")


def measure(game: str, resolution: str, seconds: float, cheering: bool) -> Timings:
    party = ("party", "--games", game, "--seed", "1", "--exit-at-end", "--phones", "--resolution", resolution)
    with drive(*party) as driver, ExitStack() as stack:
        room = driver.flow.console.phones
        assert room
        command = [
            sys.executable,
            "-m",
            "tools.benchmark.crowd",
            str(room.port),
            room.code,
            "cheering" if cheering else "quiet",
        ]
        crowd = stack.enter_context(subprocess.Popen(command, stdout=subprocess.PIPE, text=True))
        stack.callback(crowd.terminate)
        _start_the_game(driver)
        stopwatch = Stopwatch(driver.loop, seconds)
        assert driver.flow.games.session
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

        driver.loop.run(frame)
        assert crowd.poll() is None, "a phone was cut off"
        crowd.terminate()
        taps = [line.split() for line in crowd.communicate()[0].splitlines()]
        timings.memory = peak_mib(alone=True)
    for index, seat in answered_in:
        tapped = max(float(at) for by, at in taps if int(by) == seat and float(at) < shown_at[index])
        timings.taps.append(index + 1 - bisect(shown_at, tapped))
    return timings
