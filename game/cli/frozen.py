"""Where the programs of the folder that needs no Python begin. tools/bundle builds them."""

import multiprocessing
import runpy
import sys
import traceback
from pathlib import Path

ICON_PROGRAM, TERMINAL_PROGRAM = "Tabellone", "tabellone-cli"
"""Windows has a program either open a terminal or never write to one, so there are two."""


def main() -> int:
    try:
        return _run()
    except Exception:
        # PyInstaller would put up a box, and a worker that was given a bad photo would wait behind it.
        traceback.print_exc()
        return 1


def _run() -> int:
    multiprocessing.freeze_support()
    match sys.argv[1:]:
        # The game starts its other processes with `sys.executable`, which here is this program.
        case ["-m", module, *arguments] | ["-P", "-m", module, *arguments]:
            sys.argv[1:] = arguments
            runpy.run_module(module, run_name="__main__")
            return 0
    if Path(sys.executable).stem == TERMINAL_PROGRAM:
        from game import cli

        return cli.main()
    from game.cli import desktop

    return desktop.main(sys.argv[1:])


if __name__ == "__main__":
    raise SystemExit(main())
