"""Tabellone itself has gone wrong: what that means for the game, and the ways on."""

from collections.abc import Sequence
from pathlib import Path

from game.arcade.graphics.canvas import Sprite
from game.arcade.graphics.sprites import Row
from game.engine.text import Text, text
from game.scenes.kit import hints
from game.scenes.kit.characters import Character
from game.scenes.kit.console import Console
from game.scenes.kit.dialog import Dialog
from game.scenes.kit.screens import Line


class MishapScreen(Dialog):
    overlay = False
    note_height = 130  # A path is one long word, and may need two lines to itself.
    hints = (hints.CHOOSE, hints.SELECT)

    def __init__(self, console: Console, words: Text, log: Path | None, ways: Sequence[Line]) -> None:
        super().__init__(console)
        self._words, self._log, self._ways = words, log, ways

    def picture(self) -> Sprite:
        return Row(tuple(Character(piece, 140, "sulk") for piece in ("frog", "fox", "octopus")))

    def title(self) -> str:
        return self.say("saving.mishap.title")

    def words(self) -> str:
        return self.say(self._words)

    def note(self) -> str:
        return self.plainly(text("saving.mishap.log", file=str(self._log))) if self._log else ""

    def answers(self) -> Sequence[Line]:
        return self._ways

    def back(self) -> None:
        """There is nothing to go back to, and the press may have been meant for the game."""
