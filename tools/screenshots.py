"""Saves a picture of every screen and prompt: python -m tools.screenshots --help"""

import argparse
import os
import random
import tempfile
from pathlib import Path

import pygame

from game.arcade.display import RESOLUTIONS
from game.language.catalog import LANGUAGES
from game.packs.loader import shipped_games
from tools.colour_vision import VISIONS, simulated
from tools.driver import drive
from tools.tour import CROWD, ORDINARY, tour


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("--game", choices=shipped_games(), action="append", help="default: all of them")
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
    for game in arguments.game or shipped_games():
        folder = arguments.out / game
        folder.mkdir(parents=True, exist_ok=True)
        random.seed(arguments.seed)
        with tempfile.TemporaryDirectory() as home:
            os.environ["TABELLONE_HOME"] = home
            with drive("--lang", arguments.lang, "--resolution", arguments.resolution, "--mute") as driver:
                driver.flow.games.seed = arguments.seed
                driver.flow.console.change(larger_text=arguments.larger_text)
                for name in tour(driver, ORDINARY if arguments.ordinary else CROWD, game):
                    picture = driver.picture()
                    seen = simulated(picture, arguments.vision) if arguments.vision else picture
                    pygame.image.save(seen, folder / f"{name}.png")
                    print(folder / f"{name}.png")


if __name__ == "__main__":
    main()
