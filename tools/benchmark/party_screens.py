"""Times the frames of the screens between games, at a full party."""

import time
from collections.abc import Iterator

from game.arcade.loop import STEP
from game.scenes.party.finale import FinaleScreen
from game.scenes.party.stars import StarsScreen
from game.scenes.party_games import PartyGames
from tools.benchmark.frames import Timings, paced
from tools.driver import Driver, drive
from tools.finale_tour import games_of

PEOPLE = 32
_NAMES = ",".join(f"Guest {number}" for number in range(1, PEOPLE + 1))
_FLOOR_FRAMES = 60


def _watch(driver: Driver, seconds: float) -> Timings:
    """The top scene, from when it has loaded, with nobody pressing."""
    loop, timings = driver.loop, Timings()
    while not loop.stage.settled:
        loop.update(STEP)
        loop.draw()
        time.sleep(STEP)
    scene, changed = loop.stage.top, list[bool]()

    def frame() -> None:
        loop.update(STEP)
        changed.append(bool(loop.draw()))

    for _ in range(round(seconds / STEP)):
        spent = paced(frame, loop)
        if loop.stage.top is not scene:
            break
        if changed[-1]:
            timings.frames.append(spent)
    screen = loop.display.canvas.surface
    opaque = screen.copy()
    timings.floors = [paced(lambda: screen.blit(opaque)) for _ in range(_FLOOR_FRAMES)]
    return timings


def measure(resolution: str) -> Iterator[tuple[str, Timings]]:
    with drive("party", "--players", _NAMES, "--games", "oca", "--resolution", resolution) as driver:
        console, stage, party = driver.flow.console, driver.loop.stage, driver.flow.games
        assert isinstance(party, PartyGames)
        yield "who is here", _watch(driver, 8)
        driver.choose("ready")
        yield "shelf", _watch(driver, 8)
        driver.choose("play")
        yield "set-up", _watch(driver, 8)
        faces = party.evening.faces
        games = games_of(faces)
        stage.push(StarsScreen(console, faces, games, stage.pop))
        yield "stars", _watch(driver, 8)
        stage.push(FinaleScreen(console, faces, games, lambda _: None, stage.pop, by_itself=True))
        yield "finale", _watch(driver, 60)
