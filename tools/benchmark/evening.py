"""A person's evening: the menus, a stretch of each game with its ending, and a party."""

import json
import os
import random
import sys
import tempfile
from collections.abc import Iterator
from dataclasses import asdict

import pygame

from game.arcade.input.buttons import Button
from game.arcade.loop import STEP
from game.scenes.front.lobby import LobbyScreen
from game.scenes.front.shelf import ShelfScreen
from game.scenes.party.finale import FinaleScreen
from game.scenes.party.gathering import Gathering
from game.scenes.party.shelf import PartyShelf
from game.scenes.play.ending import LastScreen
from game.scenes.play.scene import TableScene
from tools.benchmark.frames import Timings
from tools.benchmark.person import Person
from tools.driver import drive

GAMES = ("coppie", "venner", "partners", "oca", "giostra")
_NAMES = ("Søren", "Niccolò", "Carla", "Bo")
_SECONDS_TO_DECIDE = 0.4
_CONTEST_KEYS = (pygame.K_a, pygame.K_SPACE, pygame.K_l, pygame.K_RETURN)


def _settings(person: Person) -> None:
    person.wait(2)
    person.choose("settings")
    person.press(*[Button.DOWN] * 4)
    person.choose("controls")
    person.press(Button.RIGHT, Button.DOWN, Button.BACK, Button.BACK)
    person.choose("play")


def _turn_to(person: Person, game: str) -> None:
    shelf = person.top(ShelfScreen)
    person.go_to("play")
    while not shelf.game or shelf.game.id != game:
        person.press(Button.RIGHT)
    person.choose("play")


def _lobby(person: Person) -> None:
    person.choose("how")
    person.wait(1)
    person.press(Button.CONFIRM)
    person.wait(1)
    while not person.showing(LobbyScreen):
        person.press(Button.BACK)
    if "add" in (item.id for item in person.menu.items):
        person.choose("add")
    person.choose("couple-0", "name-0")
    person.type(_NAMES[0])
    person.press(Button.CONFIRM, Button.BACK)
    if "options" in (item.id for item in person.menu.items):
        person.choose("options")
        person.press(Button.RIGHT, Button.LEFT, Button.DOWN, Button.BACK)


def _start(person: Person) -> None:
    person.choose("start")
    while not person.showing(TableScene):
        person.wait(1)
        person.press(Button.CONFIRM)


def _act(person: Person, scene: TableScene, pause: float) -> None:
    """A press, if one is wanted, or else a frame."""
    if scene.arena:
        key = random.choice(_CONTEST_KEYS)
        for kind in (pygame.KEYDOWN, pygame.KEYUP):
            pygame.event.post(pygame.Event(kind, key=key, mod=0))
            person.wait(0.25)
    elif not scene.guard.ready or (scene.prompt and scene.prompt.live):
        person.frame()
    else:
        person.wait(pause)
        if person.showing(TableScene):
            person.play_a_press()


def _play(person: Person, seconds: float) -> None:
    """A contest that has begun is played to its end."""
    scene = person.top(TableScene)
    end = scene.timeline.time + seconds
    while person.showing(TableScene) and (scene.timeline.time < end or scene.arena):
        _act(person, scene, _SECONDS_TO_DECIDE)


def _pause(person: Person) -> None:
    person.press(Button.HELP)
    person.wait(1)
    person.press(Button.BACK, Button.PAUSE)
    for page in ("log", "host"):
        person.choose(page)
        person.press(Button.BACK)
    person.choose("undo")
    if not person.showing(TableScene) and "yes" in (item.id for item in person.menu.items):
        person.choose("yes")
    while not person.showing(TableScene):
        person.press(Button.BACK)


def _skip_to_the_ending(person: Person) -> None:
    with person.skipping(as_long_as=lambda: person.showing(TableScene)):
        while person.showing(TableScene):
            _act(person, person.top(TableScene), STEP)


def _game(person: Person, game: str, seconds: float) -> None:
    _turn_to(person, game)
    _lobby(person)
    _start(person)
    _play(person, seconds)
    _pause(person)
    _play(person, 3)
    _skip_to_the_ending(person)
    while not (person.showing(LastScreen) and "shelf" in (item.id for item in person.menu.items)):
        person.wait(3)
        person.press(Button.CONFIRM)
    person.wait(2)
    person.choose("shelf")


def _party(person: Person) -> None:
    person.press(Button.BACK)
    person.choose("party")
    person.top(Gathering).evening.change(seed=1)
    for name in _NAMES:
        person.choose("add")
        person.type(name)
        person.press(Button.CONFIRM)
    person.choose("ready")
    _turn_to(person, "oca")
    _start(person)
    _play(person, 3)
    _skip_to_the_ending(person)
    while not person.showing(PartyShelf):
        person.wait(3)
        if not person.showing(PartyShelf):
            person.press(Button.CONFIRM)
    person.press(Button.PAUSE)
    person.choose("finale", "yes")
    person.top(FinaleScreen)
    person.wait(12)


def parts(person: Person, seconds: float) -> Iterator[str]:
    """Yields the name of each part when it is over. Each game is played for `seconds`."""
    random.seed(1)
    person.flow.games.seed = 1
    _settings(person)
    yield "title and settings"
    for game in GAMES:
        _game(person, game, seconds)
        yield game
    _party(person)
    yield "party"


def measure(resolution: str, seconds: float) -> dict[str, Timings]:
    found = {}
    with drive("--resolution", resolution, "--lang", "en") as driver:
        driver.loop.frame(STEP)  # The first frame is the launch's.
        person = Person(driver)
        for name in parts(person, seconds):
            person.sample_the_floor()
            found[name], person.timings = person.timings, Timings()
    return found


if __name__ == "__main__":
    with tempfile.TemporaryDirectory() as home:
        os.environ["TABELLONE_HOME"] = home
        timed = measure(sys.argv[1], float(sys.argv[2]))
    print(json.dumps({name: asdict(timings) for name, timings in timed.items()}))
