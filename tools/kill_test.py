"""Kills bot games at random moments, and resumes them: python -m tools.kill_test --help

Each game is first played unbroken, for its final line and its timing. It is then played again with the
same seed, and killed several times. Every final line that is printed must be that of the unbroken run.
"""

import argparse
import os
import random
import subprocess
import sys
import tempfile
import time
from collections import Counter
from collections.abc import Iterator, Sequence
from contextlib import contextmanager, suppress
from itertools import count
from pathlib import Path
from typing import NamedTuple

import msgspec

from game import data
from game.packs.loader import load_pack, shipped_games
from game.storage import save_format
from game.storage.files import latest_save

_UNATTENDED = ("--speed", "instant", "--exit-at-end", "--resolution", "720p")
_MOST_KILLS_A_GAME = 12
_MOST_BOTS = 4
_SHARE_WHILE_RESUMING = 0.2
_POLL_SECONDS, _LONGEST_SECONDS = 0.002, 120
_NOTHING_SAVED = -1


class Failure(Exception):
    pass


class Moment(NamedTuple):
    """By the game's progress and not by the clock alone, which a resume or a busy machine would upset."""

    actions: int
    seconds_later: float


class Run:
    """One real process, watched through its saves."""

    def __init__(self, process: subprocess.Popen[str], home: Path) -> None:
        self.process, self._home, self.started = process, home, time.monotonic()
        self._file: Path | None = None
        self._actions = _NOTHING_SAVED

    def saved_actions(self) -> int:
        if (file := latest_save(self._home)) and file != self._file:
            with suppress(FileNotFoundError):  # A newer generation has already pushed it out.
                save_format.heading_of(content := file.read_bytes())  # It raises if the save is torn.
                self._actions, self._file = len(msgspec.json.decode(content)["save"]["actions"]), file
        return self._actions

    def goes_on(self) -> bool:
        time.sleep(_POLL_SECONDS)
        if time.monotonic() - self.started > _LONGEST_SECONDS:
            raise Failure(f"still running after {_LONGEST_SECONDS} seconds")
        return self.process.poll() is None

    def kill_at(self, moment: Moment) -> bool:
        """False if it ended first."""
        while self.saved_actions() < moment.actions and self.goes_on():
            pass
        due = time.monotonic() + moment.seconds_later
        while time.monotonic() < due and self.goes_on():
            pass
        running = self.process.poll() is None
        self.process.kill()
        return running and self.process.wait() != 0

    def lines(self, killed: bool = False) -> list[str]:
        out, errors = self.process.communicate(timeout=_LONGEST_SECONDS)
        if "Traceback" in errors or (self.process.returncode and not killed):
            raise Failure(f"exit status {self.process.returncode}\n{errors}")
        return out.splitlines()


@contextmanager
def running(home: Path, command: Sequence[str]) -> Iterator[Run]:
    unseen = {"TABELLONE_HOME": str(home), "SDL_VIDEODRIVER": "dummy", "SDL_AUDIODRIVER": "dummy"}
    with subprocess.Popen(
        [sys.executable, str(data.ROOT / "main.py"), *command, *_UNATTENDED],
        env=os.environ | unseen,
        stdout=subprocess.PIPE,
        stderr=subprocess.PIPE,
        text=True,
    ) as process:
        try:
            yield Run(process, home)
        finally:
            process.kill()


class Unbroken:
    def __init__(self, home: Path, play: Sequence[str]) -> None:
        self._saved_at: dict[int, float] = {}
        with running(home, play) as run:
            while run.goes_on():
                self._saved_at.setdefault(run.saved_actions(), time.monotonic() - run.started)
            self._ended = time.monotonic() - run.started
            lines = run.lines()
        self._saved_at.pop(_NOTHING_SAVED, None)
        if len(lines) != 1 or not self._saved_at:
            raise Failure(f"the unbroken run made {len(self._saved_at)} saves, and printed {lines}")
        self.line, self.actions = lines[0], max(self._saved_at)

    def moments(self, chance: random.Random, kills: int) -> list[Moment]:
        """Spread evenly over the time from the first save to the exit, with some in a resume's start."""
        first = min(self._saved_at.values())
        moments: list[Moment] = []
        for share in sorted(chance.random() for _ in range(kills)):
            if moments and chance.random() < _SHARE_WHILE_RESUMING:
                moments.append(Moment(_NOTHING_SAVED, chance.uniform(0, 1.5 * first)))
            else:
                when = first + share * (self._ended - first)
                actions = max(number for number, saved in self._saved_at.items() if saved <= when)
                moments.append(Moment(actions, when - self._saved_at[actions]))
        return moments


def play_broken(home: Path, play: Sequence[str], unbroken: Unbroken, moments: Sequence[Moment]) -> list[str]:
    """Returns the part of the game in which each kill landed."""
    landed: list[str] = []
    lines: list[str] = []
    for moment in (*moments, None):
        with running(home, ("resume",) if landed else play) as run:
            before = run.saved_actions()
            killed = moment is not None and run.kill_at(moment)
            lines += (printed := run.lines(killed))
            if not killed and not printed:
                raise Failure(f"no final line, after kills in {landed}")
            if killed:
                landed.append(_part(before, run.saved_actions(), unbroken.actions, bool(printed)))
        # The save may go only once the result has been printed. Until it has gone, it must resume.
        if not killed or (lines and latest_save(home) is None):
            break
    if set(lines) != {unbroken.line}:
        raise Failure(f"after kills in {landed}\nexpected {unbroken.line}\nbut got  {lines}")
    if latest_save(home):
        raise Failure("the finished game is still saved")
    return landed


def _part(before: int, after: int, total: int, printed: bool) -> str:
    if printed:
        return "the exit"
    if after == total:
        return "the ending"
    return "a resume, before its first move" if after == before else f"quarter {4 * after // total + 1}"


def kill_games(games: Sequence[str], kills: int, seed: int) -> Counter[str]:
    """A kill that comes too late does not count, and is made up for in a further game."""
    chance, parts = random.Random(seed), Counter[str]()
    for number in count():
        if parts.total() >= kills:
            break
        name = games[number % len(games)]
        entrants = load_pack(name).entrants
        bots = chance.choice([size for size in entrants if size <= _MOST_BOTS] or entrants[:1])
        play = ("play", name, "--bots", str(bots), "--seed", str(chance.randrange(10_000)))
        share = min(_MOST_KILLS_A_GAME, -(-kills // len(games)), kills - parts.total())
        print(" ".join(play), end=": ", flush=True)
        with tempfile.TemporaryDirectory() as folder:
            unbroken = Unbroken(Path(folder, "unbroken"), play)
            moments = unbroken.moments(random.Random(f"{seed} {number}"), share)
            landed = play_broken(Path(folder, "broken"), play, unbroken, moments)
        parts.update(landed)
        print(f"{unbroken.actions} actions, {len(landed)} kills, the same final line", flush=True)
    return parts


def main() -> int:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("--kills", type=int, default=100, help="in all (default: 100)")
    parser.add_argument("--seed", type=int, default=1)
    parser.add_argument("--game", choices=shipped_games(), action="append", help="default: all of them")
    arguments = parser.parse_args()
    try:
        parts = kill_games(arguments.game or list(shipped_games()), arguments.kills, arguments.seed)
    except (Failure, save_format.Damaged, subprocess.TimeoutExpired) as failure:
        print(f"FAILED with --seed {arguments.seed}: {failure!s} ({type(failure).__name__})")
        return 1
    print(f"{parts.total()} kills:", ", ".join(f"{kills} in {part}" for part, kills in sorted(parts.items())))
    return 0


if __name__ == "__main__":
    sys.exit(main())
