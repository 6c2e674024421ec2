"""What PyInstaller is to do. It runs this in the place of a spec file."""

import shutil
import sys
from importlib import import_module
from pathlib import Path

import pygame
from PyInstaller.building.api import COLLECT, EXE, PYZ
from PyInstaller.building.build_main import Analysis
from PyInstaller.building.osx import BUNDLE

from game import data
from game.cli import frozen
from game.cli.frozen import ICON_PROGRAM, TERMINAL_PROGRAM
from game.storage.bundles.names import SUFFIX
from tools.bundle import contents, licences, packages

_REPLACEABLE = ("pygame", "pytmx", "bidi")
"""Under the LGPL, so they stay files of their own."""
_HOW_TO_COLLECT = {
    # The editors' schema reads its descriptions from the source.
    "game.packs": "pyz+py",
    **dict.fromkeys(_REPLACEABLE, "pyc"),
}
_FOR_THE_FINDER = {
    "CFBundleExecutable": ICON_PROGRAM,
    "LSBackgroundOnly": False,
    "NSHighResolutionCapable": True,
    "NSLocalNetworkUsageDescription": "Guests play on their phones.",
    "CFBundleDocumentTypes": [
        {
            "CFBundleTypeName": "Tabellone game",
            "CFBundleTypeExtensions": [SUFFIX[1:]],
            "CFBundleTypeRole": "Viewer",
        }
    ],
}


def cook(work: str, out: str) -> None:
    found = Analysis(
        [frozen.__file__],
        pathex=[str(data.ROOT)],
        hiddenimports=contents.modules(),
        datas=contents.files(),
        excludes=[*contents.UNUSED_MODULES, *packages.unneeded_modules()],
        module_collection_mode=_HOW_TO_COLLECT,
    )
    files = [one for one in (*found.binaries, *found.datas) if contents.is_used(one[0])]
    notices = Path(work, "Licences")
    # The files of the replaceable ones come from PyInstaller's scratch folder, which tells of no package.
    sources = [
        *(one[1] for one in (*found.pure, *files)),
        *(import_module(one).__file__ for one in _REPLACEABLE),
    ]
    licences.write(
        notices,
        packages.owners(Path(source) for source in sources if source),
        [name for name, _, kind in files if kind in ("BINARY", "EXTENSION")],
    )
    icon, code = _icon(Path(work)), PYZ(found.pure)
    programs = [
        # Without UTF-8 mode, Windows would write a pipe in a code page that lacks most letters.
        EXE(code, found.scripts, [("X utf8", None, "OPTION")], name=name, console=name == TERMINAL_PROGRAM,
            icon=None if sys.platform == "linux" else str(icon), exclude_binaries=True)
        for name in (TERMINAL_PROGRAM, ICON_PROGRAM)
    ]  # fmt: skip
    folder = Path(out, ICON_PROGRAM)
    if sys.platform == "darwin":
        app = BUNDLE(
            COLLECT(*programs, files, name="parts"),
            name=f"{ICON_PROGRAM}.app",
            icon=str(icon),
            bundle_identifier="games.tabellone",
            info_plist=_FOR_THE_FINDER,
        )
        folder.mkdir()
        shutil.move(app.name, folder)
    else:
        COLLECT(*programs, files, name=ICON_PROGRAM)
    if sys.platform == "linux":  # A program cannot hold its icon there.
        shutil.copy(icon, folder)
    shutil.move(notices, folder)


def _icon(folder: Path) -> Path:
    """PyInstaller makes the system's own format of it."""
    file = folder / "icon.png"
    pygame.image.save(pygame.image.load_sized_svg(data.ASSETS / "ui" / "icon.svg", (1024, 1024)), file)
    return file
