"""For screens that show a party, which phones change at any moment."""

from game.arcade.input.buttons import DIRECTIONS, Input, Press
from game.packs.pack import Pack
from game.scenes.kit.console import Console
from game.scenes.kit.screens import MenuScreen
from game.scenes.party.tile_menu import TileMenu
from game.table.evening.evening import Evening

_DOUBLE_PRESS_SECONDS = 0.3


class Watching(MenuScreen):
    evening: Evening
    _laid_out_for: object = None
    _guarded_since = 0.0

    def handle(self, event: Input) -> None:
        """The second half of a double press would start a game, or opt somebody in."""
        focus = self.menu.focus
        if isinstance(event, Press) and event.button in DIRECTIONS and focus and not focus.adjust:
            self.menu.handle(event)  # Only the focus moves, so nothing is laid out again.
        elif self.timeline.time - self._guarded_since > _DOUBLE_PRESS_SECONDS or not self.menu.chooses(event):
            super().handle(event)

    def guard_again(self) -> None:
        """For a press after which the focus is on something else."""
        self._guarded_since = self.timeline.time

    def refresh(self, focus: str | None = None) -> None:
        self._laid_out_for = self.evening.record
        super().refresh(focus)

    def step(self, seconds: float) -> None:
        super().step(seconds)
        if self._laid_out_for is not self.evening.record and self.console.stage.scenes[-1:] == [self]:
            self.refresh()


class PeopleScreen(Watching):
    """One that is mostly tiles of people."""

    def __init__(self, console: Console, evening: Evening, pack: Pack | None = None) -> None:
        super().__init__(console, pack)
        self.evening = evening
        self.menu: TileMenu = TileMenu(console.audio, self.timeline)
