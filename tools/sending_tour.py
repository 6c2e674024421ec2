"""Every screen of sending a game as one file, and of taking one in."""

from collections.abc import Iterator
from pathlib import Path

from game.scenes.front.problems import ProblemsOverlay
from game.scenes.front.sending import Saved
from game.scenes.front.shelf import ShelfScreen
from game.scenes.kit.errand import Errand
from game.storage.bundles.packing import write_bundle
from game.storage.files import data_folder, packs_folder
from game.storage.library import open_game
from tools.driver import Driver
from tools.own_packs import stock_the_shelf

_LONG_NAME = "Anna and Bo's wedding in Middelfart, 12 June.tabellone"


def sending_tour(driver: Driver) -> Iterator[str]:
    console, games = driver.flow.console, driver.flow.games
    stock_the_shelf(data_folder(), console.language)

    def drop(file: Path) -> Iterator[str]:
        driver.drop(file)
        yield "opening"
        finish_errand(driver)

    games.open_shelf_at(packs_folder() / "garden party")
    yield "shelf-own"
    driver.choose("send")
    finish_errand(driver)
    yield "saved"
    sent = driver.top(Saved).file
    driver.choose("done")
    yield from drop(sent)
    yield "offer-already"
    driver.choose("show")
    long = data_folder() / _LONG_NAME
    for game, name, answer in (("coppie", "offer-new", "install"), ("snakes", "offer-taken", "replace")):
        write_bundle(open_game(game), long, replace=True)
        yield from drop(long)
        yield name
        driver.choose(answer)
        finish_errand(driver)
        driver.top(ShelfScreen)
        yield f"shelf-after-{answer}"
    long.write_bytes(long.read_bytes()[:-99])
    yield from drop(long)
    driver.top(ProblemsOverlay)
    yield "problems"
    driver.choose("close")


def finish_errand(driver: Driver) -> None:
    """Its thread runs in real time, so the game's clock stands still meanwhile."""
    if driver.showing(Errand):
        driver.top(Errand).outcome.exception(timeout=60)
        driver.frame()
