"""A bundle or the source, with a home of its own."""

import os
import subprocess
import sys
import time
from collections.abc import Callable, Iterator
from contextlib import contextmanager, suppress
from pathlib import Path
from tempfile import TemporaryFile
from typing import IO, NamedTuple, TypeVar

import psutil

from game import data
from game.cli.frozen import ICON_PROGRAM, TERMINAL_PROGRAM

T = TypeVar("T")
_LONGEST_SECONDS = 300
_QUICKLY = ("--speed", "instant", "--resolution", "720p")


class Programs(NamedTuple):
    icon: list[str]
    terminal: list[str]


def programs_in(bundle: Path | None) -> Programs:
    if not bundle:
        source = [sys.executable, "-X", "utf8", str(data.ROOT / "main.py")]
        return Programs(source, source)
    folder = bundle / f"{ICON_PROGRAM}.app/Contents/MacOS" if sys.platform == "darwin" else bundle
    ending = ".exe" if sys.platform == "win32" else ""
    return Programs(*([f"{folder / name}{ending}"] for name in (ICON_PROGRAM, TERMINAL_PROGRAM)))


class Installation:
    def __init__(self, programs: Programs, folder: Path) -> None:
        self._programs, self.folder, self.home = programs, folder, folder / "home"
        folder.mkdir(parents=True)
        self._environment = os.environ | {
            "TABELLONE_HOME": str(self.home),
            "LANGUAGE": "en",
            "SDL_VIDEODRIVER": "dummy",
            "SDL_AUDIODRIVER": "dummy",
            "PATH": "",  # So that no Python or library of this machine's can help out.
        }

    def run(self, *arguments: str, status: int = 0) -> str:
        """A command in a terminal. Returns what it printed, and for a failure its complaint."""
        # Not pipes. Wine's desktop would inherit them, and they would never end.
        with TemporaryFile() as out, TemporaryFile() as errors:
            ended = subprocess.call(
                [*self._programs.terminal, *arguments],
                cwd=self.folder,
                env=self._environment,
                stdin=subprocess.DEVNULL,
                stdout=out,
                stderr=errors,
                timeout=_LONGEST_SECONDS,
            )
            printed, complaint = _words_in(out), _words_in(errors)
        assert ended == status and "Traceback" not in complaint, (arguments, ended, printed, complaint)
        return complaint if status else printed

    def play(self, *arguments: str) -> str:
        """Bots play to the end. Returns the line with the result."""
        return self.run(*arguments, *_QUICKLY, "--exit-at-end").splitlines()[-1]

    @contextmanager
    def opened(self, *arguments: str, speed: str = "instant") -> Iterator["Running"]:
        """As from its icon. It is killed at the end, and nothing that it has started may outlive it."""
        command = [*self._programs.icon, *arguments, *_QUICKLY, "--speed", speed]
        said = self.folder / "said.txt"
        with (
            said.open("ab") as out,
            subprocess.Popen(
                command,
                cwd=self.folder,
                env=self._environment,
                stdin=subprocess.DEVNULL,
                stdout=out,
                stderr=out,
            ) as process,
        ):
            running = Running(process, said)
            try:
                yield running
            finally:
                try:
                    children = running.children()
                finally:  # Or leaving the `with` would wait for it for ever.
                    process.kill()
        try:
            until(lambda: not any(map(is_alive, children)), seconds=60)
        finally:
            for child in filter(is_alive, children):
                child.kill()
        errors = self.home / "logs" / "errors.log"
        assert not errors.exists(), errors.read_text(encoding="utf-8")


class Running:
    def __init__(self, process: subprocess.Popen[bytes], said: Path) -> None:
        self._process, self._said = process, said

    @property
    def said(self) -> str:
        return self._said.read_text(encoding="utf-8", errors="replace")

    def children(self) -> list[psutil.Process]:
        """Only our own program's. Wine starts its desktop as the child of whoever first needs it."""
        with suppress(psutil.NoSuchProcess):
            parent = psutil.Process(self._process.pid)
            return [one for one in parent.children(recursive=True) if _program(one) == _program(parent)]
        return []

    def until(self, look: Callable[[], T | None]) -> T:
        def look_while_it_runs() -> T | None:
            assert "Traceback" not in self.said, self.said
            assert self._process.poll() is None, f"it has ended with {self._process.returncode}\n{self.said}"
            return look()

        return until(look_while_it_runs)


def _program(process: psutil.Process) -> str:
    """Wine 8 cannot answer psutil's own `name`."""
    with suppress(psutil.NoSuchProcess, IndexError):
        return Path(process.cmdline()[0]).name
    return ""


def _words_in(file: IO[bytes]) -> str:
    file.seek(0)
    return file.read().decode(errors="replace")


def until(look: Callable[[], T | None], seconds: float = _LONGEST_SECONDS) -> T:
    deadline = time.monotonic() + seconds
    while not (seen := look()):
        assert time.monotonic() < deadline, "it never happened"
        time.sleep(0.1)
    return seen


def is_alive(process: psutil.Process) -> bool:
    with suppress(psutil.NoSuchProcess):
        return process.is_running() and process.status() != psutil.STATUS_ZOMBIE
    return False
