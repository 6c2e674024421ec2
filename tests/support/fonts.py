"""Fonts for the tests of other scripts."""

import os
from pathlib import Path

import fontpkg_heebo
import pytest

from game.arcade.graphics import fonts

A_HEBREW_FONT = next(Path(fontpkg_heebo.ROOT).glob("files/*.ttf"))
IN_NO_FONT = "\U0003fff0"
"""Unicode has not assigned it."""


def system_font_with(letter):
    """Skips where there is none, except in CI, which must have one."""
    file = fonts.file_for(letter, "body")
    if file is None and not os.environ.get("CI"):
        pytest.skip(f"needs a system font with {letter}, such as fonts-wqy-microhei")
    assert file
    return file
