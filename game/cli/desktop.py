"""Tabellone as it is started from an icon. What the terminal would have said is shown in a window."""

import io
import re
import sys
import textwrap
from collections.abc import Sequence
from contextlib import redirect_stderr, redirect_stdout, suppress
from itertools import pairwise
from typing import TextIO

from game import cli
from game.language.catalog import Catalog
from game.language.files import LANGUAGES
from game.language.system import system_language
from game.storage.error_log import describe, log_entry

# Ours and argparse's. The sound system and the graphics driver write to the same stream.
_COMPLAINT = re.compile(r"^tabellone(?: \w+)?: (.*)", re.MULTILINE | re.DOTALL)
_MOST_KEPT, _MOST_LINES, _COLUMNS = 100_000, 30, 80


class _Overheard(io.StringIO):
    """Passes on what is written, if there is a stream to take it, and keeps it."""

    encoding = "utf-8"

    def __init__(self, stream: TextIO | None) -> None:
        super().__init__()
        self._stream = stream

    def write(self, words: str) -> int:
        if self._stream:
            print(words, end="", file=self._stream, flush=True)
        if self.tell() > _MOST_KEPT:  # A kiosk runs for days.
            self.seek(0)
            self.truncate()
        return super().write(words)


def main(arguments: Sequence[str]) -> int:
    # On Windows all three streams are None.
    sys.stdin = sys.stdin or io.StringIO()
    output, errors, fault = _Overheard(None), _Overheard(sys.stderr), None
    with redirect_stdout(sys.stdout or output), redirect_stderr(errors):
        try:
            status = cli.main(arguments)
        except SystemExit as leaving:
            status = int(leaving.code or 0)
        except Exception as error:
            status, fault = 1, describe(error)
    say = Catalog(_language(arguments)).say
    complaint = _COMPLAINT.search(errors.getvalue())
    if words := say("saving.mishap.stopped") if fault else complaint and complaint[1].strip():
        log = log_entry(f"Tabellone closed with {fault or words}")
        # A fault that kept coming back has named the log already.
        where = say("saving.mishap.log", file=str(log)) if log and str(log) not in words else ""
        _show(words, where, say("saving.mishap.close"), failed=True)
    elif output.getvalue():
        _show(output.getvalue(), "", say("saving.mishap.close"), failed=bool(status))
    return status


def _language(arguments: Sequence[str]) -> str:
    """As `cli.main` chooses it, though the arguments may be the very thing that is wrong."""
    asked = (code for flag, code in pairwise(arguments) if flag == "--lang" and code in LANGUAGES)
    return next(asked, None) or system_language()


def _show(words: str, footnote: str, button: str, failed: bool) -> None:
    import pygame

    lines = words.splitlines()
    if sys.platform == "linux":  # The other systems' boxes break lines by themselves.
        lines = [part for line in lines for part in textwrap.wrap(line, _COLUMNS) or [""]]
    if lines[_MOST_LINES:]:  # Or the button would be below the screen.
        lines[_MOST_LINES:] = ["…"]
    message = "\n".join([*lines, "", footnote]).strip().encode(errors="replace").decode()
    with suppress(pygame.error):  # There is no screen.
        pygame.display.message_box("Tabellone", message, "error" if failed else "info", buttons=(button,))
