"""Sends seeded random input to every screen: python -m tools.monkey --help

The inputs come in rounds. Each has a fresh home and starts in one of the console's entrances: the title,
one of the games, a party, a kiosk, or its operator's screen. It fails on an exception, on a dead end, and on
any way out of the kiosk.
"""

import argparse
import random
import shlex
import sys
import traceback
from collections import Counter
from collections.abc import Iterator, Sequence
from contextlib import contextmanager
from pathlib import Path
from typing import NamedTuple
from unittest.mock import patch

from game.arcade.display import RESOLUTIONS, Display
from game.arcade.input.buttons import Button
from game.arcade.scene import Scene
from game.kiosk.operator import PinPad
from game.scenes.party.stars import StarsScreen
from game.scenes.play.scene import TableScene
from game.storage.settings import SettingsStore
from tools.driver import drive, keyboard
from tools.fast_driver import FastDriver
from tools.monkey_checks import Broken, KioskWalls, prove_no_dead_end
from tools.monkey_hands import Hands
from tools.repeatable import repeatable_home
from tools.sensible_player import SensiblePlayer

_SMALL_SCREEN = (480, 270)
_SECONDS_BETWEEN_FRAMES, _SECONDS_BETWEEN_FRAMES_UNWATCHED = 0.5, 4
_INPUTS_BETWEEN_PROOFS = 250
_INPUTS_BETWEEN_UNLOCKINGS = 25
_SHARE_PLAYED_OUT = 0.1
_SECONDS_TO_PLAY_OUT = 1800


class Entrance(NamedTuple):
    name: str
    arguments: tuple[str, ...] = ()
    kiosk_file: str | None = None
    listed: tuple[str, ...] = ()


_ALL, _PIN = ("coppie", "giostra", "oca", "venner", "partners"), "830571946208"
_WITH_PIN = Entrance("kiosk with a PIN", (), f'games: [{", ".join(_ALL)}]\npin: "{_PIN}"', _ALL)
_WITHOUT_PIN = Entrance("kiosk with no PIN", (), 'pin: ""', ("oca", "giostra", "venner", "partners"))
_OPERATOR = Entrance("operator", (), _WITH_PIN.kiosk_file)
_EVENING = Entrance(
    "evening", ("party", "--players", "Ada+Bo,Cy+Di,Eva", "--bots", "1", "--games", "oca,coppie")
)
ENTRANCES = (
    Entrance("title"),
    Entrance("coppie", ("play", "coppie", "--players", "Ada+Bo,Cy+Di", "--bots", "1")),
    _WITH_PIN,
    Entrance("venner", ("play", "venner", "--players", "Ada,Bo,Cy", "--bots", "1")),
    Entrance("partners", ("play", "partners", "--players", "Ada,Bo", "--bots", "2")),
    Entrance("oca", ("play", "oca", "--players", "Ada,Bo", "--bots", "1")),
    Entrance(
        "giostra", ("play", "giostra", "--players", "Ada,Bo", "--bots", "1", "--option", "length=short")
    ),
    _WITHOUT_PIN,
    _OPERATOR,
    Entrance("gathering", ("party", "--phones")),
    _EVENING,
)


class Monkey:
    def __init__(self, seed: int, inputs_a_round: int, entrances: Sequence[Entrance] = ENTRANCES) -> None:
        self._seed, self._inputs_a_round, self._entrances = seed, inputs_a_round, entrances
        self.number = 0
        """That of the latest input, from 1."""
        self.entrance = ENTRANCES[0]
        self.stack: list[Scene] = []
        self.sent, self.by_entrance, self.reached, self.totals = (Counter[str]() for _ in range(4))

    def run(self, inputs: int, start: int = 1) -> None:
        """From the beginning of the round that holds input number `start`."""
        self.number = (start - 1) // self._inputs_a_round * self._inputs_a_round
        while self.number < inputs:
            index = self.number // self._inputs_a_round
            self.entrance, seed = self._entrances[index % len(self._entrances)], f"{self._seed} {index}"
            chance, end = random.Random(seed), min(inputs, self.number + self._inputs_a_round)
            with repeatable_home(seed) as home, _small_screen():
                arguments = self._prepare(home)
                while self.number < end:  # Outside the kiosk it may quit, and is then launched again.
                    self._launch(home, arguments, chance, end)

    def _prepare(self, home: Path) -> tuple[str, ...]:
        if self.entrance.kiosk_file is None:
            return self.entrance.arguments
        SettingsStore(home).change(windowed=True)  # The owner's own choice, which a kiosk must override.
        (home / "event.yaml").write_text(self.entrance.kiosk_file)
        return ("kiosk", "--config", str(home / "event.yaml"))

    def _launch(self, home: Path, arguments: tuple[str, ...], chance: random.Random, end: int) -> None:
        self.totals["launches"] += 1
        with drive(*arguments) as plain:
            driver, listed = FastDriver(plain, _SECONDS_BETWEEN_FRAMES), self.entrance.listed
            walls = KioskWalls(driver, home / "settings.json", listed) if listed else None
            hands = Hands(driver, chance, in_a_kiosk=walls is not None)

            def watch() -> None:
                self.stack = driver.loop.stage.scenes
                if walls:
                    walls.check()
                if self.stack:
                    self.reached[type(self.stack[-1]).__name__] += 1

            driver.watch = watch
            try:
                if self.entrance is _EVENING:
                    _play_a_game(driver, SensiblePlayer(driver, hands.pads))
                while self.number < end and driver.loop.running:
                    if self.entrance is _OPERATOR and self.number % _INPUTS_BETWEEN_UNLOCKINGS == 0:
                        _unlock(driver, hands)
                    self.number += 1
                    self.by_entrance[self.entrance.name] += 1
                    hands.do_something()
                    if self.number % _INPUTS_BETWEEN_PROOFS == 0 or self.number == end:
                        self._behave(driver, hands, chance)
            finally:
                hands.unplug_all()
                self.sent += hands.sent
                self.totals.update({"frames": driver.frames_drawn, "game seconds": round(driver.seconds)})

    def _behave(self, driver: FastDriver, hands: Hands, chance: random.Random) -> None:
        hands.let_go()
        driver.wait(0.1)
        if not driver.loop.running:
            return
        player = SensiblePlayer(driver, hands.pads)
        prove_no_dead_end(driver, player)
        self.totals["proofs of no dead end"] += 1
        if chance.random() < _SHARE_PLAYED_OUT:  # Random presses alone would hardly ever see an ending.
            deadline = driver.seconds + _SECONDS_TO_PLAY_OUT
            driver.seconds_between_frames = _SECONDS_BETWEEN_FRAMES_UNWATCHED
            while isinstance(driver.loop.stage.base, TableScene) and driver.seconds < deadline:
                player.go_on()
            driver.seconds_between_frames = _SECONDS_BETWEEN_FRAMES


def _play_a_game(driver: FastDriver, player: SensiblePlayer) -> None:
    """Up to its stars. Random presses would hardly ever get to those, or to the finale."""
    for item in ("ready", "play", "start"):
        driver.until(lambda: driver.loop.stage.settled)
        driver.choose(item)
    while not driver.showing(TableScene):
        driver.wait(1)
    driver.until(lambda: driver.top(TableScene).guard.ready)
    driver.press(Button.PAUSE)
    driver.choose("host", "last_round")
    driver.seconds_between_frames = _SECONDS_BETWEEN_FRAMES_UNWATCHED
    while not driver.showing(StarsScreen):
        if driver.seconds > _SECONDS_TO_PLAY_OUT:
            raise Broken("a party's game did not end")
        player.go_on()
    driver.seconds_between_frames = _SECONDS_BETWEEN_FRAMES


def _unlock(driver: FastDriver, hands: Hands) -> None:
    """Random presses never find the PIN, and soon leave the screens behind it."""
    if not driver.flow.console.visiting:
        return
    hands.let_go()
    driver.wait(0.1)
    keyboard(Button.PAUSE, True)
    driver.wait(3.1)
    keyboard(Button.PAUSE, False)
    if driver.showing(PinPad):
        driver.type(_PIN)
        driver.choose("enter")


@contextmanager
def _small_screen() -> Iterator[None]:
    """Only so that frames are quick. The resolutions in the settings shrink with it."""
    smaller = {name: (width // 4, height // 4) for name, (width, height) in RESOLUTIONS.items()}
    with patch.object(Display, "screens", [_SMALL_SCREEN]), patch.dict(RESOLUTIONS, smaller):
        yield


def _listed(counts: Counter[str]) -> str:
    return ", ".join(f"{name} {count}" for name, count in counts.most_common())


def main() -> int:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("--inputs", type=int, default=100_000, help="in all (default: 100000)")
    parser.add_argument("--seed", type=int, default=1)
    parser.add_argument("--round", type=int, default=2000, help="inputs in a round (default: 2000)")
    parser.add_argument("--start", type=int, default=1, metavar="N", help="skip the rounds before input N's")
    names = [one.name for one in ENTRANCES]
    parser.add_argument("--entrance", choices=names, action="append", help="default: all of them")
    arguments = parser.parse_args()
    if min(arguments.inputs, arguments.round, arguments.start) < 1:
        parser.error("--inputs, --round and --start count from 1")
    entrances = [one for one in ENTRANCES if one.name in (arguments.entrance or names)]
    monkey, failed = Monkey(arguments.seed, arguments.round, entrances), False
    try:
        monkey.run(arguments.inputs, arguments.start)
    except Exception:
        traceback.print_exc()
        failed = True
    print(f"{monkey.sent.total()} inputs: {_listed(monkey.sent)}")
    print(f"By entrance: {_listed(monkey.by_entrance)}\nBesides: {_listed(monkey.totals)}")
    print(f"{len(monkey.reached)} scenes reached: {', '.join(sorted(monkey.reached))}")
    if failed:
        number, scenes = monkey.number, " > ".join(type(scene).__name__ for scene in monkey.stack)
        print(f"FAILED with seed {arguments.seed} at input {number} ({monkey.entrance.name}: {scenes})")
        again = f"--seed {arguments.seed} --round {arguments.round} --start {number} --inputs {number}"
        again += "".join(f" --entrance {shlex.quote(name)}" for name in arguments.entrance or ())
        print(f"To see it again: python -m tools.monkey {again}")
    return int(failed)


if __name__ == "__main__":
    sys.exit(main())
