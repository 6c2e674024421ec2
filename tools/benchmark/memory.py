"""Peak resident memory, as Linux reports it."""

import re
from pathlib import Path


def peak_mib(alone: bool = False) -> float:
    """This process's, and unless `alone`, that of each that it has started."""
    statuses = []
    for file in Path("/proc").glob("[0-9]*/status"):
        try:
            statuses.append(dict(re.findall(r"(\w+):\s*(\d+)", file.read_text())))
        except OSError:  # It has just ended.
            continue
    own = Path("/proc/self").readlink().name
    counted = (one for one in statuses if own == one["Pid"] or (own == one["PPid"] and not alone))
    return sum(int(one.get("VmHWM", 0)) for one in counted) / 1024
