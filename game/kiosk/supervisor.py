"""Runs the kiosk as a second process, and starts it again when it crashes or freezes."""

import io
import logging
import shutil
import subprocess
import sys
import time
from collections.abc import Callable, Mapping, Sequence
from contextlib import suppress
from pathlib import Path
from subprocess import PIPE
from threading import Thread
from typing import NamedTuple

from game.storage.files import latest_save

BEAT = "."
"""The line that the game writes every second from its loop. Any other line is for the log."""
MISTAKE = 2
_KEPT_ASIDE = 3

log = logging.getLogger("tabellone.kiosk")


class Patience(NamedTuple):
    """In seconds."""

    to_start: float = 60
    between_beats: float = 6
    to_stop: float = 10
    first_pause: float = 1
    longest_pause: float = 30
    healthy_after: float = 60
    crashes_on_one_save: int = 3


class Supervisor:
    def __init__(
        self,
        command: Sequence[str],
        environment: Mapping[str, str],
        folder: Path,
        patience: Patience | None = None,
    ) -> None:
        """`folder` holds the saves."""
        self._command, self._environment, self._folder = command, environment, folder
        self._patience = patience or Patience()
        self.meanwhile: Callable[[], None] = lambda: None
        """Called many times a second."""
        self.stop_asked = False
        self._last_beat: float | None = None

    def run(self) -> int:
        """Until the game ends of its own accord, or a stop is asked for. Returns the exit status."""
        patience, failures, ever_ran = self._patience, 0, False
        suspects: list[Path | None] = []
        while not self.stop_asked:
            started = time.monotonic()
            status = self._run_once()
            ever_ran |= self._last_beat is not None
            if status == 0 or self.stop_asked:
                break
            if (
                status == MISTAKE and not ever_ran
            ):  # It has said what is wrong, and that will not mend itself.
                return status
            failures = 1 if time.monotonic() - started > patience.healthy_after else failures + 1
            # A save is under suspicion only while the game fails without getting past it.
            save = latest_save(self._folder) if status != MISTAKE else None
            suspects = [*(one for one in suspects if one == save), save]
            if save and len(suspects) >= patience.crashes_on_one_save:
                self._set_aside(save.parent)
            pause = min(patience.longest_pause, patience.first_pause * 2 ** min(failures - 2, 10)) * (
                failures > 1
            )
            log.warning("the game ended with status %s; starting it again in %.0f s", status, pause)
            self._wait(pause, until=lambda: self.stop_asked)
        log.info("stopped")
        return 0

    def _run_once(self) -> int:
        patience, started, self._last_beat = self._patience, time.monotonic(), None

        def frozen() -> bool:
            if self._last_beat is None:
                return time.monotonic() - started > patience.to_start
            return time.monotonic() - self._last_beat > patience.between_beats

        try:
            game = subprocess.Popen(
                self._command, stdin=PIPE, stdout=PIPE, stderr=PIPE, env=self._environment
            )
        except OSError as error:
            log.error("the game could not be started: %s", error.strerror)
            return 1
        log.info("started the game as process %d", game.pid)
        listeners = [Thread(target=job, args=[game], daemon=True) for job in (self._listen, _pass_on_errors)]
        for listener in listeners:
            listener.start()
        self._wait(float("inf"), until=lambda: game.poll() is not None or self.stop_asked or frozen())
        assert game.stdin
        with game.stdin:
            if self.stop_asked:
                # The end of its input asks it to close. On Windows any signal would simply kill it.
                game.stdin.close()
                self._wait(patience.to_stop, until=lambda: game.poll() is not None)
            if game.poll() is None:
                log.error("the game did not close in time" if self.stop_asked else "the game has frozen")
                game.kill()
        status = game.wait()
        for listener in listeners:
            listener.join(1)
        return status

    def _listen(self, game: subprocess.Popen[bytes]) -> None:
        assert game.stdout
        with game.stdout as lines:
            for line in lines:
                if (words := line.decode(errors="replace").rstrip()) == BEAT:
                    self._last_beat = time.monotonic()
                else:
                    log.info("game: %s", words)

    def _wait(self, seconds: float, until: Callable[[], bool]) -> None:
        deadline = time.monotonic() + seconds
        while not until() and time.monotonic() < deadline:
            self.meanwhile()
            time.sleep(0.05)

    def _set_aside(self, game: Path) -> None:
        log.error("save %s crashes the game, and is set aside", game.name)
        with suppress(OSError):
            aside = self._folder / "crashed"
            aside.mkdir(exist_ok=True)
            game.rename(aside / game.name)
            # Their names come from a clock, which may have been wrong, so this one is never among them.
            for old in sorted(set(aside.iterdir()) - {aside / game.name})[: 1 - _KEPT_ASIDE]:
                shutil.rmtree(old)


def _pass_on_errors(game: subprocess.Popen[bytes]) -> None:
    """A supervisor that was started from its icon has no terminal for the game to inherit."""
    assert game.stderr
    with io.TextIOWrapper(game.stderr, errors="replace") as lines:
        for line in lines:
            with suppress(OSError):  # The terminal has been closed.
                print(line, end="", file=sys.stderr, flush=True)
