"""Times the way from a new process to the title on a screen, for a bundle and for the source. It needs Xvfb.

python -m tools.bundle.timing FOLDER
"""

import argparse
import mmap
import os
import statistics
import subprocess
import time
from pathlib import Path
from tempfile import TemporaryDirectory

from tools.jobs.installation import programs_in

_RUNS, _LONGEST_SECONDS = 11, 60
_WIDTH, _HEIGHT = 1920, 1080
_COLOURS_OF_A_TITLE = 20


def seconds_to_the_title(command: list[str], folder: Path) -> float:
    """The title is the first thing that is drawn, so it is there when the screen has many colours."""
    xvfb = ["Xvfb", "-displayfd", "1", "-nolisten", "tcp", "-fbdir", str(folder), "-screen", "0"]
    with subprocess.Popen([*xvfb, f"{_WIDTH}x{_HEIGHT}x24"], stdout=subprocess.PIPE, text=True) as server:
        try:
            assert server.stdout
            environment = os.environ | {
                "DISPLAY": f":{server.stdout.readline().strip()}",
                "SDL_VIDEODRIVER": "x11",
                "SDL_AUDIODRIVER": "dummy",
                "TABELLONE_HOME": str(folder),
            }
            with (folder / "Xvfb_screen0").open("rb") as file:
                screen = memoryview(mmap.mmap(file.fileno(), 0, access=mmap.ACCESS_READ))
            middle_column = screen[-_WIDTH * _HEIGHT * 4 :].cast("I")[_WIDTH // 2 :: _WIDTH]
            started = time.perf_counter()
            with subprocess.Popen([*command, "--windowed"], env=environment) as game:
                try:
                    while len(set(middle_column)) < _COLOURS_OF_A_TITLE:
                        if game.poll() is not None or time.perf_counter() - started > _LONGEST_SECONDS:
                            raise SystemExit(f"{command[-1]} showed no title.")
                        time.sleep(0.005)
                    return time.perf_counter() - started
                finally:
                    game.kill()
        finally:
            server.terminate()


def main() -> None:
    parser = argparse.ArgumentParser(prog="python -m tools.bundle.timing", description=__doc__)
    parser.add_argument("folder", type=Path, metavar="FOLDER")
    parser.add_argument("--runs", type=int, default=_RUNS)
    arguments = parser.parse_args()
    commands = {"bundle": programs_in(arguments.folder.resolve()).icon, "source": programs_in(None).icon}
    with TemporaryDirectory() as scratch:
        runs = [
            [seconds_to_the_title(one, Path(scratch)) for one in commands.values()]
            for _ in range(arguments.runs)
        ]
    for name, seconds in zip(commands, zip(*runs, strict=True), strict=True):
        print(f"{name}: {statistics.median(seconds):.2f} s ({min(seconds):.2f} to {max(seconds):.2f})")


if __name__ == "__main__":
    main()
