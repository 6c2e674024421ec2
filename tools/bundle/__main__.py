"""Builds Tabellone for this platform, as a folder that needs no Python.

python -m tools.bundle [--out DIR] [--archive]
"""

import argparse
import platform
import shutil
import sys
import tomllib
from pathlib import Path
from tempfile import TemporaryDirectory

import PyInstaller.__main__

from game import data
from game.cli.frozen import ICON_PROGRAM
from tools.bundle.licences import NotAllowed

SYSTEM = {"win32": "windows", "darwin": "macos"}.get(sys.platform, sys.platform)


def build(out: Path) -> Path:
    folder = out / ICON_PROGRAM
    with TemporaryDirectory() as scratch:
        # PyInstaller wants a script. The recipe is a module, so that it is checked like all other code.
        spec = Path(scratch, "tabellone.spec")
        spec.write_text("from tools.bundle.recipe import cook\ncook(workpath, DISTPATH)\n")
        places = ["--workpath", f"{scratch}/work", "--distpath", f"{scratch}/dist"]
        PyInstaller.__main__.run([str(spec), "--log-level", "ERROR", *places])
        if folder.exists():
            shutil.rmtree(folder)
        out.mkdir(parents=True, exist_ok=True)
        shutil.move(Path(scratch, "dist", ICON_PROGRAM), folder)
    return folder


def archive(folder: Path) -> Path:
    """A zip would lose the links and the right to run, which only Windows can do without."""
    version = tomllib.loads((data.ROOT / "pyproject.toml").read_text(encoding="utf-8"))["project"]["version"]
    name = folder.with_name(f"Tabellone-{version}-{SYSTEM}-{platform.machine().lower()}")
    return Path(
        shutil.make_archive(str(name), "zip" if SYSTEM == "windows" else "gztar", folder.parent, folder.name)
    )


def main() -> None:
    parser = argparse.ArgumentParser(prog="python -m tools.bundle", description=__doc__)
    parser.add_argument("--out", type=Path, default=Path("dist"), help="gets Tabellone/ (default: dist)")
    parser.add_argument("--archive", action="store_true", help="also pack it as one file, to download")
    arguments = parser.parse_args()
    out = arguments.out.resolve()
    # A checkout is called tabellone, which on some disks is the same name.
    if (out / ICON_PROGRAM).exists() and not (out / ICON_PROGRAM / "Licences").is_dir():
        parser.error(
            f"{out / ICON_PROGRAM} is not an earlier build, and is left alone. Choose another --out."
        )
    try:
        folder = build(out)
    except NotAllowed as refusal:
        raise SystemExit(f"Nothing was built.\n{refusal}") from None
    sizes = [one.stat().st_size for one in folder.rglob("*") if one.is_file() and not one.is_symlink()]
    print(f"{folder}: {sum(sizes) / 1e6:.0f} MB in {len(sizes)} files")
    if arguments.archive:
        file = archive(folder)
        print(f"{file}: {file.stat().st_size / 1e6:.0f} MB")


if __name__ == "__main__":
    main()
