"""This computer's fonts, for the letters that no font of ours has. They are searched only then."""

from collections.abc import Set
from functools import cache
from pathlib import Path
from threading import Lock

import pygame

from game.arcade.graphics.glyphs import lacking

# Plain faces from Linux, Windows and macOS, to be tried before all the rest.
_PREFERRED = (
    "notosanscjksc", "notosanscjk", "microsoftyahei", "pingfang", "hiraginosansgb", "yugothic",
    "malgungothic", "applesdgothicneo", "wenquanyimicrohei", "nirmalaui", "segoeui", "dejavusans",
    "arialunicodems",
)  # fmt: skip
# These answer for letters with a box or a bitmap.
_USELESS = ("lastresort", "emoji", "unifont", "adobeblank")

_searching = Lock()
_useful: list[Path] = []
_nowhere: set[str] = set()


def unsettled(characters: Set[str]) -> set[str]:
    """Those that it would take a search to place."""
    left = set(characters) - _nowhere
    for file in _useful:
        left = lacking(file, left)
    return left


def fonts_for(characters: Set[str]) -> list[Path]:
    """Fonts that between them have all of these that any has. A search may take a second."""
    if unsettled(characters):
        with _searching:
            _search(unsettled(characters))
    return _useful


def _search(left: set[str]) -> None:
    for file in _installed():
        if left != (still := lacking(file, left)):
            _useful[:] = sorted({*_useful, file}, key=_installed().index)
        left = still
    _nowhere.update(left)


@cache
def _installed() -> list[Path]:
    names = sorted(pygame.font.get_fonts(), key=lambda name: (not name.startswith("notosans"), name))
    usable = (name for name in (*_PREFERRED, *names) if not any(word in name for word in _USELESS))
    files = (pygame.font.match_font(name, bold=True) for name in usable if name in names)
    return [Path(file) for file in dict.fromkeys(files) if file]
