"""Does the main jobs with real processes, unseen, under a path with spaces and letters from outside ASCII.

python -m tools.jobs [--bundle FOLDER] [JOB ...]
"""

import argparse
import shutil
import sys
import time
import traceback
from pathlib import Path
from tempfile import TemporaryDirectory

from tools.jobs import authoring, playing
from tools.jobs.installation import Installation, programs_in

JOBS = {job.__name__: job for job in (*playing.JOBS, *authoring.JOBS)}
AWKWARD_NAME = "Søren’s più 遊び"


def main() -> int:
    parser = argparse.ArgumentParser(prog="python -m tools.jobs", description=__doc__)
    parser.add_argument("jobs", nargs="*", metavar="JOB", help=f"by default all: {', '.join(JOBS)}")
    parser.add_argument("--bundle", type=Path, metavar="FOLDER", help="try this, and not the source")
    arguments = parser.parse_args()
    if unknown := set(arguments.jobs) - JOBS.keys():
        parser.error(f"there is no job {min(unknown)}, only {', '.join(JOBS)}")
    if arguments.bundle and not Path(programs_in(arguments.bundle).icon[0]).is_file():
        parser.error(f"{arguments.bundle} is not a folder that `python -m tools.bundle` has built here")
    sys.stdout.reconfigure(errors="replace", line_buffering=True)  # type: ignore[union-attr]
    failed = []
    with TemporaryDirectory(ignore_cleanup_errors=True) as scratch:
        folder = Path(scratch, AWKWARD_NAME)
        bundle = arguments.bundle and shutil.copytree(arguments.bundle, folder / "Tabellone", symlinks=True)
        for name in arguments.jobs or JOBS:
            started = time.monotonic()
            try:
                JOBS[name](Installation(programs_in(bundle), folder / name))
            except Exception:
                failed.append(name)
                print(f"FAILED  {name}\n{traceback.format_exc()}")
            else:
                print(f"ok      {name}, in {time.monotonic() - started:.0f} s")
    print(f"Failed: {', '.join(failed)}" if failed else "All done.")
    return 1 if failed else 0


if __name__ == "__main__":
    raise SystemExit(main())
