"""Memory over an evening: twelve phones play every shipped game to its end, and then all of them again.

It runs faster than real time. Every step of the logic is taken, but only some frames are drawn.
"""

import json
import sys
import time
from collections.abc import Iterator
from contextlib import ExitStack, closing

from game.arcade.input.buttons import Button
from game.arcade.loop import MOST_CATCH_UP
from game.packs.loader import shipped_games
from game.phones import limits
from game.scenes.party.set_up import SetUp
from game.scenes.party.shelf import PartyShelf
from game.scenes.party_games import PartyGames
from game.scenes.play.scene import TableScene
from game.table.gallery import CHEERS
from tools.benchmark.memory import Level, peak_mib, resident_mib, start_a_new_peak
from tools.driver import drive
from tools.fast_driver import FastDriver
from tools.virtual_phone import VirtualPhone

PHONES = 12
_SECONDS_BETWEEN_FRAMES = 0.75
_SECONDS_TO_LOOK, _SECONDS_BETWEEN_CHEERS = 3, 10
_SECONDS_BEFORE_A_PAUSE, _LONGEST_GAME = 120, 2 * 3600


class _Party:
    def __init__(self, driver: FastDriver, phones: list[VirtualPhone]) -> None:
        assert isinstance(driver.flow.games, PartyGames)
        self._driver, self._games, self._phones = driver, driver.flow.games, phones
        self._sent: dict[VirtualPhone, object] = {}
        driver.watch = self._listen

    def _listen(self) -> None:
        assert self._driver.loop.running, "the console was closed"
        time.sleep(0)  # The server's thread gets its turn.
        for phone in self._phones:
            phone.listen()
            phone.heard.clear()  # They share this process, and must add nothing to its memory.
            assert not phone.closed, "a phone was cut off"

    def _look(self) -> None:
        self._driver.until(lambda: self._driver.loop.stage.settled)
        self._driver.wait(_SECONDS_TO_LOOK)

    def gather(self, code: str) -> None:
        """They come as couples."""
        roster = self._games.evening.roster
        for number, phone in enumerate(self._phones, 1):
            phone.send("join", code=code, name=f"Guest {number}")
            while len(roster.members) < number:
                self._driver.frame()
        for one, other in zip(roster.members[::2], roster.members[1::2], strict=True):
            roster.pair(one, other)
        self._look()
        self._driver.choose("ready")

    def start(self, game: str) -> None:
        driver, roster = self._driver, self._games.evening.roster
        self._look()
        driver.go_to("play")
        while not (pack := driver.top(PartyShelf).game) or pack.id != game:
            driver.press(Button.RIGHT)
            driver.wait(1)
        driver.choose("play")
        for member in roster.members:
            roster.opt_in(member, True)
        lineup = driver.top(SetUp).lineup
        if "bots" in lineup.options:  # Strong ones think in a process of their own, which counts too.
            lineup.options["bots"] = "strong"
            lineup.put(1, ())
        self._look()
        driver.choose("start")
        while not driver.showing(TableScene):
            self._look()
            driver.press(Button.CONFIRM)
        self._look()

    def pause(self) -> None:
        for button in (Button.PAUSE, Button.BACK):
            self._driver.press(button)
            self._look()
        self._sent.clear()  # A move that arrived during the pause was turned down.

    def play(self, seconds: float) -> None:
        """Or until the game is over."""
        driver, began, cheers = self._driver, self._driver.seconds, 0
        while not self._games.finished and driver.seconds < began + seconds:
            driver.wait(MOST_CATCH_UP)
            for phone in self._phones:
                if (move := phone.plain_move() or phone.plain_guess()) and move != self._sent.get(phone):
                    self._sent[phone] = move
                    phone.send(**move)
            if driver.seconds > began + cheers * _SECONDS_BETWEEN_CHEERS:
                cheers += 1
                self._phones[cheers % PHONES].send("cheer", kind=list(CHEERS)[cheers % len(CHEERS)])
            scene = driver.loop.stage.top
            if isinstance(scene, TableScene) and scene.guard.ready and not scene.waits_for_phones:
                driver.play_a_press()

    def go_back_to_the_shelf(self) -> None:
        """By way of the ending and the stars."""
        assert self._games.finished, "the game is stuck"
        while not self._driver.showing(PartyShelf):
            self._look()
            self._driver.press(Button.CONFIRM)
        self._look()


def measure(resolution: str, rounds: int = 2) -> Iterator[Level]:
    """After each game, back at the shelf."""
    # These phones are far quicker than any thumb.
    limits.MESSAGES = limits.BYTES = limits.CHEERS = limits.Rate(10**9, 1)
    party_flags = ("--seed", "1", "--speed", "fast", "--phones", "--resolution", resolution)
    with drive("party", *party_flags) as plain, ExitStack() as stack:
        room = plain.flow.console.phones
        assert room
        phones = [stack.enter_context(closing(VirtualPhone(room.port))) for _ in range(PHONES)]
        driver = FastDriver(plain, _SECONDS_BETWEEN_FRAMES)
        party = _Party(driver, phones)
        party.gather(room.code)
        for game in [*shipped_games()] * rounds:
            party.start(game)
            party.play(_SECONDS_BEFORE_A_PAUSE)
            party.pause()
            party.play(_LONGEST_GAME)
            with_any_worker = peak_mib()
            party.go_back_to_the_shelf()
            yield Level(game, driver.seconds / 60, resident_mib(), max(with_any_worker, peak_mib()))
            start_a_new_peak()


if __name__ == "__main__":
    for level in measure(sys.argv[1]):
        print(json.dumps(level), flush=True)
