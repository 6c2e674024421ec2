"""Saves one of the host's own games as a file to send, and says where it is."""

from collections.abc import Sequence
from functools import partial
from pathlib import Path

from game.arcade.graphics.canvas import Sprite
from game.arcade.graphics.sprites import Emoji
from game.engine.text import text
from game.packs.pack import Pack
from game.problems import Problem
from game.scenes.front.problems import ProblemsOverlay
from game.scenes.kit import hints, widgets
from game.scenes.kit.console import Console, Screen
from game.scenes.kit.dialog import Dialog
from game.scenes.kit.errand import Errand
from game.scenes.kit.menu import Item
from game.scenes.kit.screens import Line
from game.storage.bundles.packing import write_bundle_into
from game.storage.files import folder_in_sight

_AREA = widgets.box(1068, 96, 600, 76)
"""To the left of “Make a game”."""


def send_button(screen: Screen, pack: Pack) -> Item:
    words = screen.say("bundle.send.button")
    return widgets.button("send", words, _AREA, partial(_send, screen.console, pack), "📦")


def _send(console: Console, pack: Pack) -> None:
    place, folder = folder_in_sight()

    def done(file: Path) -> None:
        console.audio.play("done")
        console.stage.push(Saved(console, place, file))

    def failed(problems: Sequence[Problem]) -> None:
        console.stage.push(ProblemsOverlay(console, pack.file.parent, problems))

    work = partial(write_bundle_into, pack, folder)
    console.stage.push(Errand(console, "bundle.busy.packing", work, done, failed))


class Saved(Dialog):
    hints = (hints.SELECT,)
    words_height = 170

    def __init__(self, console: Console, place: str, file: Path) -> None:
        super().__init__(console)
        self._place, self.file = place, file

    def picture(self) -> Sprite:
        return Emoji("📦", 120)

    def title(self) -> str:
        return self.say(f"bundle.send.{self._place}")

    def words(self) -> str:
        return self.plainly(text("bundle.send.words", name=self.file.name))

    def note(self) -> str:
        return str(self.file.parent)

    def answers(self) -> Sequence[Line]:
        return [Line("done", "✅", self.say("common.done"), self.back)]
