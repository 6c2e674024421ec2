"""Times whole games on the real console, at normal speed, against the length that set-up promises.

    python -m tools.game_length --players 4 10

People take four seconds over each decision, and play the contests about as well as a bot.
"""

import argparse
import random
from contextlib import ExitStack

from game.arcade.input.buttons import Button
from game.arcade.loop import STEP
from game.scenes.contests.arena import Arena
from game.scenes.race.scene import RaceScene
from game.storage.library import open_game
from game.table.seating import sign_up
from game.table.sign_up_sheet import SignUpSheet
from tools.driver import Driver, keyboard
from tools.screenshots import fresh_console
from tools.virtual_pad import VirtualPad

SECONDS_TO_DECIDE = 4


class Room:
    def __init__(self, driver: Driver, pads: list[VirtualPad], seed: int) -> None:
        self._driver, self._pads, self._dice = driver, pads, random.Random(seed)
        self._race = driver.top(RaceScene)
        self._asked: object = None
        self._waited = 0.0

    def play(self) -> None:
        while self._driver.showing(RaceScene):
            self._driver.frame()
            if self._race.arena:
                self._compete(self._race.arena)
            else:
                self._decide()

    def _decide(self) -> None:
        race = self._race
        asked = (race.live_prompts(), race.director.reading and race.director.events_shown)
        if asked != self._asked:
            self._asked, self._waited = asked, 0
        self._waited += STEP
        if any(asked) and self._waited >= SECONDS_TO_DECIDE:
            seats = race.director.readers if race.director.reading else asked[0][0].seats
            for device in [self._pads[seat] for seat in seats] if self._pads else [keyboard]:
                self._driver.device = device
                if race.prompt and race.prompt.kind == "vote":
                    self._driver.press(*[Button.RIGHT] * self._dice.randrange(4))
                self._driver.press(Button.CONFIRM)
            self._asked = None

    def _compete(self, arena: Arena) -> None:
        """Presses go straight to the arena: which key is whose makes no difference to the time."""
        go, phase, start = arena.go, arena.phase, arena.timeline.time
        lanes = range(len(go.heat))
        due: list[tuple[float, int]] = (
            [(SECONDS_TO_DECIDE, lane) for lane in lanes] if phase == "ready" else []
        )
        if phase == "playing":
            due = sorted((at, lane) for lane in lanes for at in go.contest.bots_presses(lane))
        while self._race.arena and (arena.go, arena.phase) == (go, phase):
            while due and start + due[0][0] <= arena.timeline.time:
                arena.press(due.pop(0)[1], arena.timeline.time)
            self._driver.frame()


def minutes_of(game: str, players: int, length: str, on_pads: bool, seed: int) -> tuple[float, int]:
    """And the number of rounds."""
    with fresh_console(game, "en", seed) as driver, ExitStack() as stack:
        pads = [stack.enter_context(VirtualPad(mapped=True)) for _ in range(players * on_pads)]
        driver.wait(0.1)
        pack = open_game(game)
        sheet = SignUpSheet(pack, sign_up(pack, [f"P{n}" for n in range(players)], 0))
        sheet.options["length"] = length
        for entry, pad in zip(sheet.entries, pads, strict=False):
            entry.people[0].device = pad.id
        driver.flow.games.start(sheet)
        driver.until(lambda: driver.showing(RaceScene))
        race = driver.top(RaceScene)
        start = race.timeline.time
        Room(driver, pads, seed).play()
        return (race.timeline.time - start) / 60, race.show.standing.round


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("--game", default="giostra")
    parser.add_argument("--players", type=int, nargs="+", default=[4, 10])
    parser.add_argument("--length", nargs="+", default=["short", "normal", "long"])
    parser.add_argument("--seeds", type=int, default=3)
    arguments = parser.parse_args()
    for length in arguments.length:
        for players in arguments.players:
            for on_pads in (True, False):
                games = [
                    minutes_of(arguments.game, players, length, on_pads, n) for n in range(arguments.seeds)
                ]
                minutes = ", ".join(f"{one:.1f}" for one, _ in games)
                where = "a pad each" if on_pads else "one keyboard"
                print(
                    f"{length}, {players} with {where}: {games[0][1]} rounds in {minutes} minutes", flush=True
                )


if __name__ == "__main__":
    main()
