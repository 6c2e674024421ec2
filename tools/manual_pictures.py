"""Makes the manual's pictures and the README's animated capture again: python -m tools.manual_pictures

The picture of phones comes from the page's own tests, and so needs Chromium.
"""

import os
import subprocess
import sys
import tempfile
from collections.abc import Iterable, Iterator

import pygame
from PIL import Image

from game import cli, data
from game.arcade.input.buttons import Button
from game.rules.race.swaps import Swapped
from game.scenes.kit import theme
from game.scenes.race.scene import RaceScene
from tools.along_tour import along_tour
from tools.driver import Driver
from tools.making_tour import making_tour
from tools.party_tour import party_tour
from tools.screenshots import fresh_console
from tools.tour import ORDINARY, tour

FOLDER = data.ROOT / "docs" / "pictures"
STILLS = {
    "coppie": {"shelf": "shelf", "revealed": "declaration"},
    "oca": {"prompt-throw-late": "oca"},
    "garden party": {"prompt-throw-late": "starter", "quiz-4-asked": "quiz", "problems": "problems"},
    "venner": {"prompt-throw-late": "venner", "meter-full": "barometer"},
    "giostra": {"prompt-way-late": "giostra"},
    "partners": {"peek-play-late": "partners"},
    "party": {"8-who": "party-who", "8-shelf-leaders": "party-shelf"},
    "making": {"cards-quiz": "making-cards", "squares": "making-squares"},
    "along": {"letters-revealed": "guesses"},
}
_STILL_SIZE, _FILM_SIZE = (960, 540), (640, 360)
_FRAMES_A_PICTURE = 5
_PHONE_SHOTS = (
    "tv-coppie-seated",
    "partners-en-390-7-0-steps",
    "venner-en-390-question",
    "coppie-en-390-comfort",
)
_PHONES_HEIGHT, _PHONES_GAP = 460, 12


def _image(driver: Driver, size: tuple[int, int]) -> Image.Image:
    picture = driver.picture()
    whole = Image.frombytes("RGB", picture.get_size(), pygame.image.tobytes(picture, "RGB"))
    return whole.resize(size, Image.Resampling.LANCZOS)


def _turn(driver: Driver) -> Iterator[Image.Image]:
    """From one throw until the next is asked for."""
    race = driver.top(RaceScene)
    driver.press(Button.CONFIRM)
    while race.mode != "throwing":
        if race.guard.ready:
            driver.press(Button.CONFIRM)
        for _ in range(_FRAMES_A_PICTURE):
            driver.frame()
        yield _image(driver, _FILM_SIZE)


def film(driver: Driver) -> list[Image.Image]:
    """The first turn that ends in a swap of partners."""
    while race := driver.await_turn():
        before, frames = len(race.table.events), list(_turn(driver))
        if any(isinstance(event, Swapped) for event in race.table.events[before:]):
            return frames
    raise LookupError("nobody swapped")


def heat_map() -> None:
    with tempfile.TemporaryDirectory() as folder:
        pack, picture = f"{folder}/class-4b", f"{folder}/heat.png"
        cli.main(["new", pack, "--lang", "en"])
        cli.main(["simulate", pack, "--players", "6", "--seed", "1", "--heatmap", picture, "--lang", "en"])
        Image.open(picture).convert("RGB").resize(_STILL_SIZE, Image.Resampling.LANCZOS).save(
            FOLDER / "heat.jpg", quality=72
        )


def phones() -> None:
    with tempfile.TemporaryDirectory() as folder:
        tests = [sys.executable, "-m", "pytest", "--all", "tests/phones/page/test_whole_games.py"]
        subprocess.run(tests, cwd=data.ROOT, env=os.environ | {"PHONE_PICTURES": folder}, check=True)
        shots = [Image.open(f"{folder}/{name}.png").copy() for name in _PHONE_SHOTS]
    widths = [shot.width * _PHONES_HEIGHT // shot.height for shot in shots]
    row = Image.new("RGB", (sum(widths) + _PHONES_GAP * (len(shots) - 1), _PHONES_HEIGHT), theme.CREAM)
    for index, (shot, width) in enumerate(zip(shots, widths, strict=True)):
        left = sum(widths[:index]) + _PHONES_GAP * index
        row.paste(shot.resize((width, _PHONES_HEIGHT), Image.Resampling.LANCZOS), (left, 0))
    row.save(FOLDER / "phones.jpg", quality=76)


def _screens(driver: Driver, game: str) -> Iterator[str]:
    if game == "making":
        return making_tour(driver)
    if game == "party":
        return party_tour(driver, ORDINARY, [8])
    return along_tour(driver, ORDINARY) if game == "along" else tour(driver, ORDINARY, game)


def stills(games: Iterable[str] = STILLS) -> None:
    for game in games:
        wanted = dict(STILLS[game])
        with fresh_console(game, "en", 1) as driver:
            for name in _screens(driver, game):
                if name in wanted:
                    _image(driver, _STILL_SIZE).save(FOLDER / f"{wanted.pop(name)}.jpg", quality=72)
                if not wanted:
                    break
        if wanted:
            raise LookupError(f"the tour of {game} no longer comes to {', '.join(wanted)}")


def contest() -> None:
    """With bots, who need no buttons, so that all ten play in one heat."""
    party = ("--players", "Anna,Bo,Carla", "--bots", "7", "--seed", "1")
    with fresh_console("giostra", "en", 1, "play", "giostra", *party) as driver:
        race = driver.top(RaceScene)
        while not ((arena := race.arena) and arena.phase == "playing" and not arena.go.contest.practice):
            driver.wait(0.9)
            driver.press(Button.CONFIRM)
        driver.wait(3)
        _image(driver, _STILL_SIZE).save(FOLDER / "contest.jpg", quality=72)


def capture() -> None:
    party = ("--players", "Anna+Bo,Carla+Dan,Søren+Freja", "--option", "board=short", "--seed", "1")
    with fresh_console("coppie", "en", 1, "play", "coppie", *party) as driver:
        first, *rest = film(driver)
    milliseconds = round(1000 * _FRAMES_A_PICTURE / 60)
    first.save(
        FOLDER / "turn.webp",
        save_all=True,
        append_images=rest,
        duration=milliseconds,
        quality=38,
        minimize_size=True,
    )


if __name__ == "__main__":
    heat_map()
    stills()
    contest()
    capture()
    phones()
