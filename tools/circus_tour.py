"""Every screen of the kiosk's two-minute game."""

from collections.abc import Iterator

from game.arcade.input.buttons import Button
from game.kiosk.circus.best import BestScores
from game.kiosk.circus.initials import Initials
from game.kiosk.circus.scores import Score
from game.kiosk.circus.totals import Totals
from game.kiosk.lock import KioskLock
from game.scenes.contests.screen import ContestScreen
from game.table.pieces import PIECES
from tools.contest_player import play_contest
from tools.driver import Driver


def circus_tour(driver: Driver) -> Iterator[str]:
    """The driver must be at a kiosk's shelf, which Circo leads, and the kiosk must allow free text."""
    kiosk = driver.flow
    assert isinstance(kiosk, KioskLock)
    for players in (1, 6):
        yield f"circo-{players}-shelf"
        driver.choose("play")
        yield f"circo-{players}-how-many"
        driver.choose(f"players-{players}")
        while driver.showing(ContestScreen):
            play_contest(driver)
            if driver.showing(Totals):
                yield f"circo-{players}-totals"
                driver.choose("next")
        while driver.showing(Initials):
            driver.type("WW")
            yield f"circo-{players}-initials"
            driver.choose("done")
        driver.wait(1)
        yield f"circo-{players}-best"
        driver.choose("shelf")
        others = [Score(PIECES[n % len(PIECES)], 2990 - 20 * n, "WWW" * (n % 2)) for n in range(140)]
        kiosk.games.circus.scores.add(others)
    driver.until(lambda: driver.showing(BestScores))
    yield "circo-attract"
    driver.press(Button.CONFIRM)
    kiosk.games.circus.scores.clear()
