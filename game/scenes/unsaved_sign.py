"""Says over menus and endings that something is not being saved. A board has its own place for that."""

from game.arcade.graphics.canvas import RIGHT, Canvas
from game.arcade.loop import Overseer
from game.engine.text import Text, text
from game.language.catalog import Catalog
from game.scenes.flow import Flow
from game.scenes.kit import theme
from game.scenes.kit.dialog import Dialog
from game.scenes.kit.screens import HINTS_Y, MenuScreen, notice


class UnsavedSign(Overseer):
    def __init__(self, flow: Flow) -> None:
        self._flow, self._console = flow, flow.console

    def step(self, seconds: float) -> None:
        self._flow.not_now.step(seconds)

    def draw(self, canvas: Canvas) -> None:
        self._flow.not_now.draw(canvas)
        if self._console.stage.settled and (trouble := self._trouble()):
            words = "⚠️ " + Catalog(self._console.language).say(trouble)
            canvas.draw(notice(words, 0, 480).sprite, theme.SAFE_RIGHT, HINTS_Y - 4, RIGHT)

    def _trouble(self) -> Text | None:
        top = self._console.stage.top
        if isinstance(top, Dialog) or not (top.overlay or isinstance(top, MenuScreen)):
            return None
        if trouble := next((file.trouble for file in self._flow.files if file.trouble), None):
            return trouble
        # The title and the lobby say it at length. Everywhere else, settings are changed in an overlay.
        return text("saving.trouble.settings") if top.overlay and self._console.store.unsaved else None
