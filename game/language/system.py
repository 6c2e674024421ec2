"""Which of our languages the computer is set to."""

import locale
import os
import re
import sys
from collections.abc import Iterator

from game.language.files import LANGUAGES


def system_language() -> str:
    codes = (re.split("[^a-z]", name.lower())[0] for name in _preferred_locales())
    return next((code for code in codes if code in LANGUAGES), "en")


def _preferred_locales() -> Iterator[str]:
    yield from os.environ.get("LANGUAGE", "").split(":")
    chosen = next(filter(None, map(os.environ.get, ("LC_ALL", "LC_MESSAGES", "LANG"))), None)
    if chosen:
        yield chosen
    elif sys.platform == "win32":
        import ctypes

        yield locale.windows_locale.get(ctypes.windll.kernel32.GetUserDefaultUILanguage(), "")
    elif sys.platform == "darwin":
        import subprocess

        # A program started from the Finder gets no LANG.
        command = ["defaults", "read", "-g", "AppleLocale"]
        yield subprocess.run(command, capture_output=True, text=True, check=False).stdout
