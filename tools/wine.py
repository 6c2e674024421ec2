"""Does the main jobs on Windows' Python under Wine, from the source or from a bundle that it builds there.

python -m tools.wine [--bundle] [--folder DIR] [JOB ...]

It needs Wine, binutils and micromamba, and sets up the rest in the folder the first time.
"""

import argparse
import os
import shutil
import subprocess
import sys
from pathlib import Path

from game import data

_PROGRAMS = {"wine": "wine and wine64", "ld": "binutils", "micromamba": "micromamba"}
_REQUIREMENTS = ("requirements.txt", "requirements-bundle.txt")
# pip reads a requirement's markers for the system that it runs on, and so leaves these out.
_ONLY_ON_WINDOWS = ("colorama", "pefile", "pywin32-ctypes")
_TURNED_OFF = (
    # They would offer to download .NET, to add menu entries or to debug.
    "mscoree", "mshtml", "winemenubuilder.exe", "winedbg.exe",
    # Wine 8 leaves a thread running in these when SDL unloads them, which can crash a program as it ends.
    "xinput1_4", "xinput1_3", "xinput9_1_0",
)  # fmt: skip


class Wine:
    def __init__(self, folder: Path) -> None:
        self.folder, self._python = folder, folder / "python"
        self._environment = os.environ | {
            "WINEPREFIX": str(folder / "prefix"),
            "WINEDEBUG": "-all",
            "WINEDLLOVERRIDES": f"ucrtbase=n,b;{','.join(_TURNED_OFF)}=d",
            "WINEPATH": f"Z:{self._python / 'Library' / 'bin'}",
            "CONDA_OVERRIDE_WIN": "10",
            "PYTHONDONTWRITEBYTECODE": "",  # Or every process would compile all that it imports.
            "LC_ALL": "C.UTF-8",
        }

    def set_up(self) -> None:
        wanted = "".join((data.ROOT / name).read_text(encoding="utf-8") for name in _REQUIREMENTS)
        stamp = self.folder / "ready"
        if stamp.exists() and stamp.read_text(encoding="utf-8") == wanted:
            return
        print(f"Setting up Windows in {self.folder}.", flush=True)
        self.folder.mkdir(parents=True, exist_ok=True)
        if not (self._python / "python.exe").exists():
            from_conda = ("--platform", "win-64", "--override-channels", "--channel", "conda-forge")
            self._run(
                "micromamba",
                "create",
                "--quiet",
                "--yes",
                "--prefix",
                self._python,
                *from_conda,
                "python=3.11",
            )
        packages = self._python / "Lib" / "site-packages"
        shutil.rmtree(packages, ignore_errors=True)
        wheels = ("--platform", "win_amd64", "--python-version", "3.11", "--only-binary", ":all:")
        pip = (sys.executable, "-m", "pip", "install", "--quiet", "--no-compile", "--target", packages)
        self._run(*pip, *wheels, "--requirement", _REQUIREMENTS[-1], *_ONLY_ON_WINDOWS)
        self._run("wine", "winecfg", "-v", "win10")
        self._supply_what_wine_lacks()
        stamp.write_text(wanted, encoding="utf-8")

    def _supply_what_wine_lacks(self) -> None:
        """So that Wine 8 runs the very wheels that Windows gets, and not older ones."""
        system = self.folder / "prefix" / "drive_c" / "windows" / "system32"
        # NumPy needs its complex numbers.
        (system / "ucrtbase.dll").unlink()
        shutil.copy(self._python / "ucrtbase.dll", system)
        # Whatever is written in Rust gets its random bytes here. Wine has the same function by an older name.
        exports = self.folder / "bcryptprimitives.def"
        exports.write_text("EXPORTS\nProcessPrng = advapi32.SystemFunction036\n")
        self._run(
            "ld", "-m", "i386pep", "--shared", "--entry", "0", exports, "-o", system / "bcryptprimitives.dll"
        )

    def python(self, *arguments: str) -> None:
        self._run("wine", self._python / "python.exe", *arguments)

    def _run(self, *command: str | Path) -> None:
        # Windows' Python cannot start with its output in one of Linux's files, so it writes through a pipe.
        # Wine's server may hold that open for long after, so nobody waits for `cat`.
        pipe = subprocess.Popen(["cat"], stdin=subprocess.PIPE).stdin
        assert pipe
        with pipe:
            status = subprocess.call(
                command,
                cwd=data.ROOT,
                env=self._environment,
                stdin=subprocess.DEVNULL,
                stdout=pipe,
                stderr=pipe,
            )
        if status:
            raise SystemExit(status)


def main() -> None:
    parser = argparse.ArgumentParser(prog="python -m tools.wine", description=__doc__)
    parser.add_argument("jobs", nargs="*", metavar="JOB", help="as for tools.jobs; by default all")
    parser.add_argument("--bundle", action="store_true", help="build Windows' bundle, and try that")
    parser.add_argument(
        "--folder", type=Path, default=data.ROOT / "build" / "wine", help="default: build/wine"
    )
    arguments = parser.parse_args()
    if missing := [package for program, package in _PROGRAMS.items() if not shutil.which(program)]:
        parser.error(f"install these first: {', '.join(missing)}")
    wine = Wine(arguments.folder.resolve())
    wine.set_up()
    if arguments.bundle:
        wine.python("-m", "tools.bundle", "--archive", "--out", f"Z:{wine.folder}")
        wine.python("-m", "tools.jobs", "--bundle", f"Z:{wine.folder / 'Tabellone'}", *arguments.jobs)
    else:
        wine.python("-m", "tools.jobs", *arguments.jobs)


if __name__ == "__main__":
    main()
