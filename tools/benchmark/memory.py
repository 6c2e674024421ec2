"""Peak resident memory, as Linux reports it."""

import re
from collections.abc import Iterable
from pathlib import Path


def peak_mib(others: Iterable[int | None] = ()) -> float:
    """This process's, plus that of each of the others."""
    statuses = (Path(f"/proc/{pid}/status").read_text() for pid in ("self", *others))
    return sum(int(re.findall(r"VmHWM:\s*(\d+)", status)[0]) for status in statuses) / 1024
