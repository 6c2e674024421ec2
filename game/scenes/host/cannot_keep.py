"""The host wants to keep a game or a party for later, and it cannot be saved."""

from collections.abc import Callable, Sequence
from typing import Any

from game.arcade.graphics.canvas import Sprite
from game.arcade.graphics.sprites import Emoji
from game.scenes.kit.console import Console
from game.scenes.kit.dialog import Dialog
from game.scenes.kit.screens import Line
from game.storage.kept_folder import KeptFolder


class CannotKeep(Dialog):
    def __init__(self, console: Console, file: KeptFolder[Any], leave: Callable[[], None]) -> None:
        super().__init__(console)
        self._file, self._leave = file, leave
        self._trouble = file.unsaved

    def picture(self) -> Sprite:
        return Emoji("⚠️" if self._trouble else "✅", 120)

    def title(self) -> str:
        return self.say(self._trouble or "saving.keep.saved")

    def words(self) -> str:
        return self.say("saving.keep.words" if self._trouble else "saving.keep.saved_words")

    def answers(self) -> Sequence[Line]:
        stay = Line("stay", "🎲", self.say("saving.keep.stay"), self.console.stage.pop_overlays)
        if self._trouble:
            return [stay, Line("leave", "🚪", self.say("saving.keep.leave"), self._leave)]
        return [stay, Line("leave", "💾", self.say("confirm.abandon.keep"), self._leave)]

    def step(self, seconds: float) -> None:
        """The file goes on trying, while somebody makes room on the disk."""
        super().step(seconds)
        if self._trouble != self._file.unsaved:
            self._trouble = self._file.unsaved
            self.refresh()
