"""What a kiosk remembers across restarts: games played, wrong PINs, and what its operator has changed."""

from collections import Counter
from contextlib import suppress
from functools import partial
from pathlib import Path
from typing import Annotated

import msgspec

from game.storage.files import set_aside, write_atomically
from game.storage.writer import Writer

FORMAT = 1
Count = Annotated[int, msgspec.Meta(ge=0)]


class _Saved(msgspec.Struct):
    format: int
    started: dict[str, Count] = {}
    finished: dict[str, Count] = {}
    wrong_guesses: Count = 0
    overruled: dict[str, str | int] = {}


class Record:
    def __init__(self, folder: Path, writer: Writer) -> None:
        self._file, self._writer = folder / "record.json", writer
        saved = _Saved(FORMAT)
        with suppress(OSError):
            try:
                saved = msgspec.json.decode(self._file.read_bytes(), type=_Saved)
            except (msgspec.DecodeError, UnicodeError):
                set_aside(self._file)
        self._ours = saved.format <= FORMAT
        self.started, self.finished = Counter(saved.started), Counter(saved.finished)
        self.wrong_guesses, self.overruled = saved.wrong_guesses, saved.overruled
        """`overruled` has the values in the kiosk's file that the operator has changed on screen."""

    def save(self) -> None:
        saved = _Saved(FORMAT, dict(self.started), dict(self.finished), self.wrong_guesses, self.overruled)
        if self._ours:
            self._writer.submit(self, partial(self._write, msgspec.json.encode(saved)))

    def _write(self, content: bytes) -> None:
        with suppress(OSError):
            write_atomically(self._file, content)
