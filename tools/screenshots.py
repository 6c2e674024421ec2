"""Saves a picture of every screen and prompt: python -m tools.screenshots --help"""

import argparse
import os
import random
import tempfile
from collections.abc import Iterator
from contextlib import contextmanager
from pathlib import Path

import pygame

from game.arcade.display import RESOLUTIONS
from game.language.files import LANGUAGES
from game.packs.loader import shipped_games
from tools.along_tour import along_tour
from tools.colour_vision import VISIONS, simulated
from tools.driver import Driver, drive
from tools.examples_tour import examples_tour
from tools.finale_tour import finale_tour
from tools.kiosk_tour import KIOSK, kiosk_tour
from tools.making_tour import making_tour
from tools.own_packs import OWN_PACKS, stock_the_shelf
from tools.party_tour import party_tour
from tools.sending_tour import sending_tour
from tools.teams_tour import teams_tour
from tools.tour import CROWD, ORDINARY, tour


@contextmanager
def fresh_console(game: str, language: str, seed: int, *arguments: str) -> Iterator[Driver]:
    """A console that has never been used, with `game` on its shelf."""
    random.seed(seed)
    with tempfile.TemporaryDirectory() as home:
        os.environ["TABELLONE_HOME"] = home
        Path(home, "kiosk.yaml").write_text(KIOSK, encoding="utf-8")
        if game in OWN_PACKS:
            stock_the_shelf(Path(home), language, game)
        with drive(*arguments, "--lang", language, "--mute") as driver:
            driver.flow.games.seed = seed
            yield driver


def main() -> None:
    parts = [*shipped_games(), "kiosk", "party", "teams", "along", "finale", "making", "sending"]
    parts += ["examples", *OWN_PACKS]
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("--game", choices=parts, action="append", help="default: all of them")
    parser.add_argument("--lang", choices=LANGUAGES, default="en")
    parser.add_argument("--resolution", choices=RESOLUTIONS, default="1080p")
    parser.add_argument("--larger-text", action="store_true")
    parser.add_argument(
        "--ordinary", action="store_true", help="a usual party, not the most and longest names"
    )
    parser.add_argument("--vision", choices=VISIONS, help="as people with this kind of sight see it")
    parser.add_argument("--seed", type=int, default=1)
    parser.add_argument("--out", type=Path, default=Path("screenshots"))
    arguments = parser.parse_args()
    for game in arguments.game or parts:
        folder = arguments.out / game
        folder.mkdir(parents=True, exist_ok=True)
        command = ["kiosk"] * (game == "kiosk") + ["--resolution", arguments.resolution]
        with fresh_console(game, arguments.lang, arguments.seed, *command) as driver:
            names = ORDINARY if arguments.ordinary else CROWD
            others = {
                "kiosk": kiosk_tour(driver),
                "party": party_tour(driver, names),
                "teams": teams_tour(driver, names),
                "along": along_tour(driver, names, 12 if arguments.ordinary else 32),
                "making": making_tour(driver),
                "finale": finale_tour(driver, names),
                "sending": sending_tour(driver),
                "examples": examples_tour(driver, names, 2 if arguments.ordinary else 30),
            }
            for name in others.get(game) or tour(driver, names, game):
                driver.flow.console.change(larger_text=arguments.larger_text)
                picture = driver.picture()
                seen = simulated(picture, arguments.vision) if arguments.vision else picture
                pygame.image.save(seen, folder / f"{name}.png")
                print(folder / f"{name}.png")


if __name__ == "__main__":
    main()
