"""Plays contests, and saves each as a strip of frames: python -m tools.contest_strips --help"""

import argparse
import time
from collections.abc import Iterator
from itertools import cycle, islice, product
from pathlib import Path

import pygame

from game.language.files import LANGUAGES
from game.rules.contests.programme import CONTESTS
from game.scenes.contests.screen import ContestScreen
from game.table.heats import Player, Starter
from game.table.party import FIRST_PHONE
from game.table.pieces import PIECES
from tools.driver import Driver
from tools.screenshots import fresh_console
from tools.tour import CROWD, ORDINARY

_FRAME, _ACROSS = (480, 270), 4


def contest_tour(
    driver: Driver, id: str, names: list[str], seed: int = 1, every: float = 1.5
) -> Iterator[str]:
    """Stops so often, and names the phase. The first player is a person, who presses as a bot would."""
    console, done = driver.flow.console, list[object]()
    players = [Player(n, name, PIECES[n], FIRST_PHONE, bot=n > 0) for n, name in enumerate(names)]
    heat = tuple(Starter(one, None if one.bot else one.device) for one in players)
    screen = ContestScreen(console, CONTESTS[id], [heat], seed, True, done.append, lambda: None)
    console.stage.push(screen)
    arena, due, go = screen.arena, 1.0, None
    while not done:
        if arena.go is not go and arena.phase == "playing":
            go = arena.go
            presses = [arena.timeline.time + at for at in go.contest.bots_presses(0)]
        while go is arena.go and presses and presses[0] <= arena.timeline.time:
            arena.tap(FIRST_PHONE, time.monotonic())
            del presses[0]
        driver.frame()
        if arena.timeline.time >= due:
            due += every / (3 if arena.phase == "revealing" else 1)
            yield f"{arena.timeline.time:04.1f}-{'practice' if arena.go.contest.practice else arena.phase}"
    console.stage.pop()


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("--contest", choices=CONTESTS, action="append", help="default: all of them")
    parser.add_argument("--players", type=int, action="append", help="default: 2 and 10")
    parser.add_argument("--lang", choices=LANGUAGES, default="en")
    parser.add_argument("--every", type=float, default=1.5, help="seconds between two frames")
    parser.add_argument("--seed", type=int, default=1)
    parser.add_argument("--calm", action="store_true", help="with reduced motion")
    parser.add_argument("--long-names", action="store_true")
    parser.add_argument("--whole", action="store_true", help="also save each frame at its full size")
    parser.add_argument("--out", type=Path, default=Path("screenshots/contests"))
    asked = parser.parse_args()
    asked.out.mkdir(parents=True, exist_ok=True)
    with fresh_console("contests", asked.lang, asked.seed, "--resolution", "1080p") as driver:
        driver.flow.console.change(reduced_motion=asked.calm)
        for id, count in product(asked.contest or CONTESTS, asked.players or (2, 10)):
            names, frames = list(islice(cycle(CROWD if asked.long_names else ORDINARY), count)), []
            for name in contest_tour(driver, id, names, asked.seed, asked.every):
                frames.append(pygame.transform.smoothscale(driver.picture(), _FRAME))
                if asked.whole:
                    pygame.image.save(driver.picture(), asked.out / f"{id}-{count}-{name}.png")
            strip = pygame.Surface((_FRAME[0] * _ACROSS, _FRAME[1] * -(-len(frames) // _ACROSS)))
            strip.blits(
                [(one, (n % _ACROSS * _FRAME[0], n // _ACROSS * _FRAME[1])) for n, one in enumerate(frames)]
            )
            pygame.image.save(strip, file := asked.out / f"{id}-{count}.png")
            print(file)


if __name__ == "__main__":
    main()
