"""For screens that show a party, which phones change at any moment."""

from game.arcade.input.buttons import Input
from game.scenes.kit.screens import MenuScreen
from game.table.evening.evening import Evening

_DOUBLE_PRESS_SECONDS = 0.3


class Watching(MenuScreen):
    evening: Evening
    _laid_out_for: object = None

    def handle(self, event: Input) -> None:
        """The second half of a double press would start a game, or opt somebody in."""
        if self.timeline.time > _DOUBLE_PRESS_SECONDS or not self.menu.chooses(event):
            super().handle(event)

    def refresh(self, focus: str | None = None) -> None:
        self._laid_out_for = self.evening.record
        super().refresh(focus)

    def step(self, seconds: float) -> None:
        super().step(seconds)
        if self._laid_out_for is not self.evening.record and self.console.stage.scenes[-1:] == [self]:
            self.refresh()
