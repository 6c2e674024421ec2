"""Kills games and parties of bots.

Each is first played unbroken, for its final line and its timing. It is then played again with the same
seed, and killed several times. Every final line that is printed must be that of the unbroken run.
"""

import random
import tempfile
import time
from collections import Counter
from collections.abc import Callable, Sequence
from itertools import count
from pathlib import Path
from typing import NamedTuple

from game.packs.loader import load_pack
from game.storage.files import latest_save, saved_parties
from tools.kill_process import NOTHING_SAVED, Failure, Progress, Run, running

_UNATTENDED = ("--speed", "instant", "--exit-at-end")
_MOST_KILLS_A_RUN = 12
_MOST_BOTS = 4
# More than a game seats, so that who has had to wait decides the next game.
_BOTS_AT_A_PARTY = (5, 7, 9, 13)
_SHARE_WHILE_RESUMING = 0.2
_SHARE_BETWEEN_GAMES, _SECONDS_BETWEEN_GAMES = 0.5, 0.15


class Moment(NamedTuple):
    """By the game's progress and not by the clock alone, which a resume or a busy machine would upset."""

    progress: Progress
    seconds_later: float


def _kill_at(run: Run, moment: Moment) -> bool:
    """False if it ended first."""
    while run.progress() < moment.progress and run.goes_on():
        pass
    due = time.monotonic() + moment.seconds_later
    while time.monotonic() < due and run.goes_on():
        pass
    was_running = run.process.poll() is None
    run.process.kill()
    return was_running and run.process.wait() != 0


class Unbroken:
    def __init__(self, home: Path, play: Sequence[str]) -> None:
        self._saved_at: dict[Progress, float] = {}
        with running(home, (*play, *_UNATTENDED)) as run:
            while run.goes_on():
                self._saved_at.setdefault(run.progress(), time.monotonic() - run.started)
            self._ended = time.monotonic() - run.started
            lines = run.lines()
        self._saved_at.pop(NOTHING_SAVED, None)
        if len(lines) != 1 or not self._saved_at:
            raise Failure(f"the unbroken run made {len(self._saved_at)} saves, and printed {lines}")
        self.line = lines[0]
        self.actions = dict(sorted(self._saved_at))
        """The most that were seen saved in each game."""

    def moments(self, chance: random.Random, kills: int) -> list[Moment]:
        """Spread evenly over the time from the first save to the exit, with some in a resume's start.

        At a party many are aimed at the short while in which one game gives way to the next.
        """
        first, moments = min(self._saved_at.values()), []
        for _ in range(kills):
            if len(self.actions) > 1 and chance.random() < _SHARE_BETWEEN_GAMES:
                last = Progress(*chance.choice(list(self.actions.items())))
                moments.append(Moment(last, chance.uniform(0, _SECONDS_BETWEEN_GAMES)))
            else:
                when = chance.uniform(first, self._ended)
                progress = max(one for one, saved in self._saved_at.items() if saved <= when)
                moments.append(Moment(progress, when - self._saved_at[progress]))
        return [
            Moment(NOTHING_SAVED, chance.uniform(0, 1.5 * first))
            if number and chance.random() < _SHARE_WHILE_RESUMING
            else moment
            for number, moment in enumerate(sorted(moments))
        ]

    def part(self, before: Progress, after: Progress) -> str:
        if after.actions < 0:
            return "the finale" if after.games == max(self.actions) else "a change of game"
        if after.actions >= self.actions.get(after.games, 0):
            return "an ending"
        return "a resume, before its first move" if after == before else "play"


def _is_saved(home: Path) -> bool:
    return bool(latest_save(home) or saved_parties(home))


def play_broken(home: Path, play: Sequence[str], unbroken: Unbroken, moments: Sequence[Moment]) -> list[str]:
    """Returns the part in which each kill landed."""
    landed: list[str] = []
    lines: list[str] = []
    for moment in (*moments, None):
        with running(home, (*(("resume",) if landed else play), *_UNATTENDED)) as run:
            before = run.progress()
            killed = moment is not None and _kill_at(run, moment)
            lines += (printed := run.lines(killed))
            if not killed and not printed:
                raise Failure(f"no final line, after kills in {landed}")
            if killed:
                landed.append("the exit" if printed else unbroken.part(before, run.progress()))
        # The save may go only once the result has been printed. Until it has gone, it must resume.
        if not killed or (lines and not _is_saved(home)):
            break
    if set(lines) != {unbroken.line}:
        raise Failure(f"after kills in {landed}\nexpected {unbroken.line}\nbut got  {lines}")
    if _is_saved(home):
        raise Failure("what is finished is still saved")
    return landed


def kill_games(games: Sequence[str], kills: int, seed: int) -> Counter[str]:
    def command(number: int, chance: random.Random) -> tuple[str, ...]:
        name = games[number % len(games)]
        entrants = load_pack(name).entrants
        bots = chance.choice([size for size in entrants if size <= _MOST_BOTS] or entrants[:1])
        return "play", name, "--bots", str(bots)

    return _kill_runs(command, kills, -(-kills // len(games)), seed)


def kill_parties(games: Sequence[str], kills: int, seed: int) -> Counter[str]:
    def command(number: int, chance: random.Random) -> tuple[str, ...]:
        listed = ",".join(chance.sample(games, len(games)))
        return "party", "--bots", str(chance.choice(_BOTS_AT_A_PARTY)), "--games", listed

    return _kill_runs(command, kills, kills, seed)


def _kill_runs(
    command: Callable[[int, random.Random], tuple[str, ...]], kills: int, most_a_run: int, seed: int
) -> Counter[str]:
    """A kill that comes too late does not count, and is made up for in a further run."""
    chance, parts = random.Random(seed), Counter[str]()
    for number in count():
        if parts.total() >= kills:
            break
        play = (*command(number, chance), "--seed", str(chance.randrange(10_000)))
        share = min(_MOST_KILLS_A_RUN, most_a_run, kills - parts.total())
        print(" ".join(play), end=": ", flush=True)
        with tempfile.TemporaryDirectory() as folder:
            unbroken = Unbroken(Path(folder, "unbroken"), play)
            moments = unbroken.moments(random.Random(f"{seed} {number}"), share)
            landed = play_broken(Path(folder, "broken"), play, unbroken, moments)
        parts.update(landed)
        print(f"{len(landed)} kills, the same final line", flush=True)
    return parts
