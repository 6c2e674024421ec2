"""Measures one game in a process of its own, so that its memory is that game's alone."""

import json
import sys
from dataclasses import asdict

from tools.benchmark import frames, phones

if __name__ == "__main__":
    asked = (sys.argv[1], sys.argv[2], float(sys.argv[3]))
    timings = (
        phones.measure(*asked, "--cheering" in sys.argv) if "--phones" in sys.argv else frames.measure(*asked)
    )
    print(json.dumps(asdict(timings)))
