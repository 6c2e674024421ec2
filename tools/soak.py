"""Runs a kiosk for twelve hours of game time, and watches for leaks: python -m tools.soak --help

Every step of the logic is taken. Frames are drawn at 1080p: throughout each load and transition, and
otherwise every few seconds. It reads /proc, and so needs Linux.

Memory is the process's resident set, with no collecting or trimming before a reading. It is judged twice,
and both must grow under 5%: the kernel's own peak at the end, against that peak after the first hour; and
the highest mean of any later hour, against the mean of the first hour's second half. The means are of a
reading every ten seconds.
"""

import argparse
import re
import sys
import time
from collections.abc import Sequence
from contextlib import suppress
from pathlib import Path
from statistics import mean
from typing import NamedTuple

from tools.driver import drive
from tools.fast_driver import FastDriver
from tools.repeatable import repeatable_home
from tools.soak_visitors import Visitors

_CONFIG = "games: [coppie, giostra, oca, venner, partners, circo]\nfree_text: yes\n"
_SECONDS_BETWEEN_READINGS = 10
_READINGS_AN_HOUR = 3600 // _SECONDS_BETWEEN_READINGS
_MOST_GROWTH = 0.05
# A save in progress has a thread, a lock and a file or two, which a reading may or may not catch.
_SPARE_FILES, _SPARE_THREADS = 4, 2
# Room for a copy of each game's files, and for three generations of one long game.
_MOST_DISK_MIB = 16
_MOST_DISK_GROWTH_WHEN_IDLE_KIB = 64


class Reading(NamedTuple):
    resident_mib: float
    peak_mib: float
    files: int
    threads: int
    disk_kib: float


def read(home: Path) -> Reading:
    status = {key: int(n) for key, n in re.findall(r"(\w+):\s*(\d+)", Path("/proc/self/status").read_text())}
    disk = 0
    with suppress(FileNotFoundError):  # A folder may go while it is being listed.
        for file in home.rglob("*"):
            with suppress(FileNotFoundError):
                disk += file.stat().st_blocks * 512
    files = len(list(Path("/proc/self/fd").iterdir()))
    return Reading(status["VmRSS"] / 1024, status["VmHWM"] / 1024, files, status["Threads"], disk / 1024)


class Hour(NamedTuple):
    mean_mib: float
    late_mean_mib: float
    peak_mib: float
    files: int
    threads: int
    most_disk_kib: float
    idle_disk_kib: float
    """At the hour's last reading in attract mode, when no visitor's game should be left. 0 if it had none."""


class Gauges:
    def __init__(self, driver: FastDriver, home: Path) -> None:
        self._driver, self._home, self._began = driver, home, time.monotonic()
        self._readings: list[Reading] = []
        self._due, self._idle_disk = float(_SECONDS_BETWEEN_READINGS), 0.0
        self.hours: list[Hour] = []
        print("hour  mean MiB  peak MiB  most files  most threads  most disk KiB  idle disk KiB  wall s")

    def watch(self) -> None:
        if self._driver.seconds < self._due:
            return
        self._due += _SECONDS_BETWEEN_READINGS
        self._readings.append(read(self._home))
        if self._driver.flow.games.session is None:
            self._idle_disk = self._readings[-1].disk_kib
        if len(self._readings) == _READINGS_AN_HOUR:
            self._close_hour()

    def _close_hour(self) -> None:
        resident, peak, files, threads, disk = zip(*self._readings, strict=True)
        late = resident[_READINGS_AN_HOUR // 2 :]
        hour = Hour(
            mean(resident), mean(late), max(peak), max(files), max(threads), max(disk), self._idle_disk
        )
        self.hours.append(hour)
        self._readings, self._idle_disk = [], 0
        print(
            f"{len(self.hours):4}{hour.mean_mib:10.1f}{hour.peak_mib:10.1f}{hour.files:12}{hour.threads:14}"
            f"{hour.most_disk_kib:15.0f}{hour.idle_disk_kib:15.0f}{time.monotonic() - self._began:8.0f}",
            flush=True,
        )


def growths(hours: Sequence[Hour]) -> dict[str, tuple[float, float]]:
    first, *later = hours
    return {
        "peak memory": (first.peak_mib, max(hour.peak_mib for hour in later)),
        "mean memory": (first.late_mean_mib, max(hour.mean_mib for hour in later)),
    }


def faults(hours: Sequence[Hour]) -> list[str]:
    first, *later = hours
    found = [
        f"{name} grew by {_MOST_GROWTH:.0%} or more"
        for name, (before, after) in growths(hours).items()
        if after >= before * (1 + _MOST_GROWTH)
    ]
    if max(hour.files for hour in later) > first.files + _SPARE_FILES:
        found.append("open files grew")
    if max(hour.threads for hour in later) > first.threads + _SPARE_THREADS:
        found.append("threads grew")
    if max(hour.most_disk_kib for hour in hours) > _MOST_DISK_MIB * 1024:
        found.append(f"the home folder passed {_MOST_DISK_MIB} MiB")
    # Not from the first hour, since a game's files are copied when somebody first plays it.
    idle = [hour.idle_disk_kib for hour in hours[len(hours) // 2 :] if hour.idle_disk_kib]
    if idle and max(idle) > idle[0] + _MOST_DISK_GROWTH_WHEN_IDLE_KIB:
        found.append("the home folder was still growing in the second half")
    return found


def soak(hours: int, seed: int, seconds_between_frames: float) -> list[Hour]:
    with repeatable_home(str(seed)) as home:
        (home / "soak.yaml").write_text(_CONFIG)
        with drive("kiosk", "--config", str(home / "soak.yaml"), "--resolution", "1080p") as plain:
            driver = FastDriver(plain, seconds_between_frames)
            gauges, visitors = Gauges(driver, home), Visitors(driver, seed)
            driver.watch = gauges.watch
            while len(gauges.hours) < hours:
                visitors.come_and_go()
            print(", ".join(f"{what}: {count}" for what, count in sorted(visitors.tally.items())))
            print(f"{driver.frames_drawn} frames drawn in {driver.seconds / 3600:.2f} hours")
            return gauges.hours


def main() -> int:
    parser = argparse.ArgumentParser(description=__doc__, formatter_class=argparse.RawTextHelpFormatter)
    parser.add_argument("--hours", type=int, default=12, help="of game time, from 2 (default: 12)")
    parser.add_argument("--seed", type=int, default=1)
    parser.add_argument("--draw-every", type=float, default=5, metavar="SECONDS", help="default: 5")
    arguments = parser.parse_args()
    if arguments.hours < 2:
        parser.error("--hours must be at least 2, since the first is what the rest are compared with")
    hours = soak(arguments.hours, arguments.seed, arguments.draw_every)
    for name, (before, after) in growths(hours).items():
        print(f"{name}: {before:.1f} MiB, then {after:.1f} MiB ({after / before - 1:+.1%})")
    found = faults(hours)
    print(f"FAILED with --seed {arguments.seed}: {'; '.join(found)}" if found else "Passed.")
    return 1 if found else 0


if __name__ == "__main__":
    sys.exit(main())
