"""What shows while a game with many photos is copied for its save."""

from collections.abc import Callable
from concurrent.futures import ThreadPoolExecutor
from contextlib import suppress

from game.arcade.graphics.canvas import Canvas
from game.arcade.graphics.label import Label
from game.arcade.graphics.sprites import Emoji, Pill
from game.packs.pack import Pack
from game.scenes.kit import theme
from game.scenes.kit.console import Console, Screen
from game.storage.saves import Saves
from game.storage.slot import is_shipped

_COPIED_AT_ONCE = 4_000_000
"""In bytes. It takes a few frames, which the curtain hides."""


def once_copied(console: Console, saves: Saves, onward: Callable[[Pack], None], pack: Pack) -> None:
    if _own_bytes(pack) > _COPIED_AT_ONCE:
        console.stage.push(Copying(console, saves, onward, pack))
    else:
        onward(pack)


def _own_bytes(pack: Pack) -> int:
    if not is_shipped(pack):
        with suppress(OSError):  # Its first save says what is wrong.
            return sum(file.stat().st_size for file in pack.every_file if pack.file.parent in file.parents)
    return 0


class Copying(Screen):
    overlay = True

    def __init__(self, console: Console, saves: Saves, onward: Callable[[Pack], None], pack: Pack) -> None:
        super().__init__(console)
        copier = ThreadPoolExecutor(1)
        self._onward, self._copy = onward, copier.submit(saves.frozen, pack)
        copier.shutdown(wait=False)

    def step(self, seconds: float) -> None:
        super().step(seconds)
        if self._copy.done():
            self._onward(self._copy.result())

    def draw(self, canvas: Canvas) -> None:
        canvas.draw(Emoji("📦", 160), theme.MIDDLE, 430 + 12 * self.timeline.wave(1.2))
        words = Label(self.say("own_pieces.copying"), theme.HEADING, 1200)
        canvas.draw(Pill(words, theme.chip(96), 40), theme.MIDDLE, 600)
