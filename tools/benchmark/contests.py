"""Times the frames of each contest within Giostra, from its playbill to its results."""

from collections.abc import Iterator
from contextlib import ExitStack

from game.arcade.loop import STEP
from game.rules.contests.programme import CONTESTS
from tools.benchmark.frames import Timings, floor_times, paced
from tools.contest_race import Fingers, seed_that_opens_with, skip_to_the_playbill
from tools.driver import Driver, drive
from tools.virtual_pad import VirtualPad

PEOPLE = 10
_NAMES = ",".join(f"Guest {number}" for number in range(1, PEOPLE + 1))
_FLOOR_EVERY = 450


def _watch(driver: Driver, fingers: Fingers) -> Timings:
    loop, timings, changed = driver.loop, Timings(), list[bool]()
    driver.draw_every_frame = True
    driver.until(lambda: loop.stage.settled)
    race = skip_to_the_playbill(driver)

    def frame() -> None:
        loop.update(STEP)
        changed.append(bool(loop.draw()))

    while race.prompt and race.prompt.live:
        assert loop.stage.top is race, "with something over it, the contest would never end"
        if len(changed) % _FLOOR_EVERY == 0:
            timings.floors += floor_times(loop.display.canvas, race)
            loop.draw()  # It paints over the floor's blits, which no game has to.
        if race.arena:
            assert len(race.arena.go.heat) == PEOPLE, "they should all play at once"
            fingers.play(race.arena)
        spent = paced(frame, loop)
        if changed[-1]:
            timings.frames.append(spent)
    return timings


def measure_one(contest: str, resolution: str) -> Timings:
    """It is the first of a new console's, so nothing of it is cached. Everybody has a pad."""
    game = ("play", "giostra", "--players", _NAMES, "--seed", str(seed_that_opens_with(contest)))
    with drive(*game, "--resolution", resolution) as driver, ExitStack() as plugged:
        pads = [plugged.enter_context(VirtualPad(mapped=True)) for _ in range(PEOPLE)]
        return _watch(driver, Fingers(pads))


def measure(resolution: str) -> Iterator[tuple[str, Timings]]:
    return ((contest, measure_one(contest, resolution)) for contest in CONTESTS)
