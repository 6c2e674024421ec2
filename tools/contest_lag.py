"""Measures what a slow network costs a phone in a contest: python -m tools.contest_lag --help"""

import argparse
import os
import random
import shutil
import statistics
import tempfile
import time
from collections.abc import Callable
from concurrent.futures import ThreadPoolExecutor

from playwright.sync_api import Browser, Page, sync_playwright

from game.rules.contests.geese import Geese
from game.scenes.contests.arena import Arena
from game.scenes.contests.screen import ContestScreen
from game.scenes.party_games import PartyGames
from game.table.heats import Player, in_heats
from tools.driver import Driver, drive
from tools.slow_network import slow_network

_TARGET_MS = 30
_MARGIN = 0.3
"""Seconds at either end of a contest, in which one press of a pair might count and the other not."""
_NOTE_TOUCHES = """
window.touches = [];
addEventListener("pointerdown", (event) => touches.push(performance.timeOrigin + event.timeStamp), true);
"""
_FORGET_THE_TIME = """
const send = WebSocket.prototype.send;
WebSocket.prototype.send = function (data) {
  send.call(this, JSON.parse(data).type === "tap" ? '{"type": "tap"}' : data);
};
"""


class _Ring:
    """Keeps a contest going for a party's first two. It is the geese, in which every press counts."""

    def __init__(self, driver: Driver) -> None:
        assert isinstance(driver.flow.games, PartyGames)
        self._console, self._roster = driver.flow.console, driver.flow.games.evening.roster
        self.arena: Arena | None = None
        self._rest = 0.0

    def tend(self, seconds: float) -> None:
        """The phones leave the contest in between, so each begins with clocks that are not matched."""
        stage, present = self._console.stage, self._roster.present
        if isinstance(stage.top, ContestScreen):
            if stage.top.arena.phase == "revealing":
                stage.pop()
            return
        self._rest += seconds
        if len(present) == 2 and self._rest > 1:
            heats = in_heats([Player(one.id, one.label, one.piece, one.device) for one in present], (), False)
            screen = ContestScreen(self._console, Geese, heats, 1, False, lambda _: None, stage.pop)
            self.arena, self._rest = screen.arena, 0
            stage.push(screen)

    def next_arena(self, after: Arena | None) -> Arena:
        _wait(lambda: self.arena is not after)
        assert self.arena
        return self.arena


def _wait(condition: Callable[[], object]) -> None:
    deadline = time.monotonic() + 60
    while not condition():
        if time.monotonic() > deadline:
            raise TimeoutError("the contest is stuck")
        time.sleep(0.01)


def _join(browser: Browser, url: str, name: str, is_matched: bool) -> Page:
    # Without motion, since drawing that would take the console's processor, as no real phone does.
    page = browser.new_page(
        viewport={"width": 390, "height": 664}, is_mobile=True, has_touch=True, reduced_motion="reduce"
    )
    page.add_init_script(_NOTE_TOUCHES + ("" if is_matched else _FORGET_THE_TIME))
    page.goto(url)
    page.fill("[name=name]", name)
    page.wait_for_timeout(1000)  # The page takes no tap on what has only just appeared.
    page.tap("form button")
    page.wait_for_selector("header .me, .whole")
    return page


def _play(arena: Arena, pages: list[Page], dice: random.Random) -> list[float]:
    """For each pair of presses, the milliseconds by which the second page's was counted too late."""
    for page in pages:
        page.tap(".whole")
    _wait(lambda: arena.time > _MARGIN)
    for page in pages:
        page.evaluate("touches.length = 0")
    while arena.time < arena.go.contest.length - 2 * _MARGIN:
        for page in dice.sample(pages, 2):
            page.touchscreen.tap(195, 400)
        time.sleep(dice.uniform(0.15, 0.35))
    _wait(lambda: arena.phase == "revealing")
    touches = [page.evaluate("touches") for page in pages]
    if lost := sum(map(len, touches)) - sum(map(len, arena.go.presses)):
        # A busy machine can hold the last touch back past the end. Any other loss shows in the figures.
        print(f"  {lost} of a contest's touches did not count", flush=True)
    pairs = zip(*arena.go.presses, *touches, strict=False)
    return [1000 * (slow - quick) - (touched - beside) for quick, slow, beside, touched in pairs]


def _press(ring: _Ring, url: str, slow_port: int, is_matched: bool, asked: argparse.Namespace) -> list[float]:
    # The console answers only to its own port, so the browser is sent to the relay by a name.
    flags = [
        f"--host-resolver-rules=MAP localhost 127.0.0.1:{slow_port}",
        "--no-proxy-server",
        "--disable-gpu",
    ]
    with sync_playwright() as playwright:
        browser = playwright.chromium.launch(executable_path=shutil.which("chromium"), args=flags)
        pages = [
            _join(browser, url, "Quick", is_matched),
            _join(browser, url.replace("127.0.0.1", "localhost"), "Slow", is_matched),
        ]
        dice, arena, differences = random.Random(asked.seed), None, list[float]()
        while len(differences) < asked.presses:
            arena = ring.next_arena(arena)
            differences += _play(arena, pages, dice)
        return differences


def measure(is_matched: bool, asked: argparse.Namespace) -> list[float]:
    with drive("party", "--phones", "--mute", "--resolution", "1080p") as driver:
        loop, room, ring = driver.loop, driver.flow.console.phones, _Ring(driver)
        assert room
        loop.chores.append(ring.tend)
        port = int(room.address.rpartition(":")[2])
        network = slow_network(port, asked.round_trip / 1000, asked.jitter / 1000, asked.seed)
        with network as slow_port, ThreadPoolExecutor(1) as hands:
            pressing = hands.submit(_press, ring, room.url, slow_port, is_matched, asked)
            pressing.add_done_callback(lambda _: loop.ask_to_stop())
            loop.run()
            return pressing.result()


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("--round-trip", type=float, default=150, help="in ms; default: 150")
    parser.add_argument("--jitter", type=float, default=50, help="ms more or less, each way; default: 50")
    parser.add_argument("--presses", type=int, default=100, help="at least; default: 100")
    parser.add_argument("--seed", type=int, default=1)
    asked = parser.parse_args()
    for is_matched in (True, False):
        with tempfile.TemporaryDirectory() as home:
            os.environ["TABELLONE_HOME"] = home
            sizes = [abs(one) for one in measure(is_matched, asked)]
        verdict = "met" if max(sizes) <= _TARGET_MS else "MISSED"
        print(
            f"{'with' if is_matched else 'without'} clock matching, {len(sizes)} presses: "
            f"median {statistics.median(sizes):.1f} ms, "
            f"95th percentile {statistics.quantiles(sizes, n=20, method='inclusive')[-1]:.1f} ms, "
            f"worst {max(sizes):.1f} ms; target {_TARGET_MS}: {verdict}",
            flush=True,
        )


if __name__ == "__main__":
    main()
