"""Resident memory, as Linux reports it."""

import re
from pathlib import Path
from typing import NamedTuple


class Level(NamedTuple):
    """How things stand after a game."""

    game: str
    minutes: float
    """Of play so far."""
    resident: float
    peak: float
    """Since the game before."""


def peak_mib(alone: bool = False) -> float:
    """This process's, and unless `alone`, that of each that it has started."""
    return _mib("VmHWM", alone)


def start_a_new_peak() -> None:
    Path("/proc/self/clear_refs").write_text("5")


def resident_mib() -> float:
    """What this process, and each that it has started, holds just now."""
    return _mib("VmRSS", alone=False)


def _mib(field: str, alone: bool) -> float:
    statuses = []
    for file in Path("/proc").glob("[0-9]*/status"):
        try:
            statuses.append(dict(re.findall(r"(\w+):\s*(\d+)", file.read_text())))
        except OSError:  # It has just ended.
            continue
    own = Path("/proc/self").readlink().name
    counted = (one for one in statuses if own == one["Pid"] or (own == one["PPid"] and not alone))
    return sum(int(one.get(field, 0)) for one in counted) / 1024
