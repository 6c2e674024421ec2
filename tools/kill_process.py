"""The console as a real process that can be killed, watched through its data folder."""

import os
import subprocess
import sys
import time
from collections.abc import Iterator, Sequence
from contextlib import contextmanager, suppress
from pathlib import Path
from typing import NamedTuple

import msgspec

from game import data
from game.storage import evening_record, save_format
from game.storage.evening_record import EveningRecord
from game.storage.files import PARTY_FILE, latest_save, saved_parties

_POLL_SECONDS, _LONGEST_SECONDS = 0.004, 900


class Failure(Exception):
    pass


class Progress(NamedTuple):
    games: int
    """Those of a party that are over and put away."""
    actions: int
    """-1 if no game is saved."""


NOTHING_SAVED = Progress(-1, -1)


def saved_party(home: Path) -> EveningRecord | None:
    """It raises if the file is torn."""
    for folder in saved_parties(home):
        with suppress(FileNotFoundError):  # The party has just ended.
            return evening_record.decode((folder / PARTY_FILE).read_bytes())
    return None


def games_behind(party: EveningRecord) -> int:
    return sum(one.played.id != party.game for one in party.finished)


class Run:
    def __init__(self, process: subprocess.Popen[str], home: Path) -> None:
        self.process, self._home, self.started = process, home, time.monotonic()
        self._file: Path | None = None
        self._progress = NOTHING_SAVED

    def progress(self) -> Progress:
        party = saved_party(self._home)
        games = games_behind(party) if party else 0
        if party and not party.game:
            self._progress = Progress(games, -1)
        elif (file := latest_save(self._home)) and file != self._file:
            with suppress(FileNotFoundError):  # A newer generation has already pushed it out.
                save_format.heading_of(content := file.read_bytes())  # It raises if the save is torn.
                if party is None or party.game == file.parent.name:
                    actions = len(msgspec.json.decode(content)["save"]["actions"])
                    self._progress, self._file = Progress(games, actions), file
        return self._progress

    def goes_on(self, after_seconds: float = _POLL_SECONDS) -> bool:
        time.sleep(after_seconds)
        if time.monotonic() - self.started > _LONGEST_SECONDS:
            raise Failure(f"still running after {_LONGEST_SECONDS} seconds")
        return self.process.poll() is None

    def lines(self, killed: bool = False) -> list[str]:
        out, errors = self.process.communicate(timeout=_LONGEST_SECONDS)
        if "Traceback" in errors or (self.process.returncode and not killed):
            raise Failure(f"exit status {self.process.returncode}\n{errors}")
        return out.splitlines()


@contextmanager
def running(home: Path, command: Sequence[str]) -> Iterator[Run]:
    unseen = {"TABELLONE_HOME": str(home), "SDL_VIDEODRIVER": "dummy", "SDL_AUDIODRIVER": "dummy"}
    with subprocess.Popen(
        [sys.executable, str(data.ROOT / "main.py"), *command, "--resolution", "720p", "--lang", "en"],
        env=os.environ | unseen,
        stdout=subprocess.PIPE,
        stderr=subprocess.PIPE,
        text=True,
    ) as process:
        try:
            yield Run(process, home)
        finally:
            process.kill()
