"""A matter that needs a few sentences and an answer."""

from collections.abc import Sequence
from dataclasses import replace

from game.arcade.graphics.canvas import Placed, Sprite
from game.arcade.graphics.label import Label
from game.arcade.input.buttons import Input
from game.arcade.input.guard import MashGuard
from game.language.catalog import Catalog, Phrase
from game.scenes.kit import theme, widgets
from game.scenes.kit.console import Console
from game.scenes.kit.menu import Item
from game.scenes.kit.screens import Line, MenuScreen

_WIDTH, _PITCH = 1280, 92
_HEAD, _GAP, _FOOT = 270, 16, 40


class Dialog(MenuScreen):
    """The first answer has the focus. A press that comes before anybody could have read it does nothing."""

    overlay = True
    words_height, note_height = 130, 84

    def __init__(self, console: Console) -> None:
        super().__init__(console)
        self._guard = MashGuard()

    def picture(self) -> Sprite:
        raise NotImplementedError

    def title(self) -> str:
        raise NotImplementedError

    def words(self) -> str:
        raise NotImplementedError

    def note(self) -> str:
        """In smaller type, beneath the words."""
        return ""

    def answers(self) -> Sequence[Line]:
        raise NotImplementedError

    def plainly(self, phrase: Phrase) -> str:
        """With no marks round names, so that a path can wrap."""
        return Catalog(self.console.language).say(phrase)

    def build(self) -> tuple[Sequence[Placed], Sequence[Item]]:
        answers, note, middle = self.answers(), self.note(), theme.MIDDLE
        above = _HEAD + self.words_height + self.note_height * bool(note) + _GAP
        height = above + len(answers) * _PITCH + _FOOT
        top = 510 - height / 2
        words = Label(self.words(), replace(theme.BODY, size=38), _WIDTH, self.words_height - 10)
        fixed = [
            Placed(theme.sheet(_WIDTH + 100, height), middle, 510),
            Placed(self.picture(), middle, top + 104),
            Placed(Label(self.title(), theme.TITLE, _WIDTH), middle, top + 222),
            Placed(words, middle, top + _HEAD + self.words_height / 2),
        ]
        if note:
            small = Label(note, theme.NOTE, _WIDTH, self.note_height - 4)
            fixed.append(Placed(small, middle, top + above - _GAP - self.note_height / 2 - 6))
        areas = widgets.grid(len(answers), 1, middle, top + above + len(answers) * _PITCH / 2, (900, 82), 10)
        return fixed, [
            widgets.list_row(line.id, line.icon, line.text, area, line.choose)
            for line, area in zip(answers, areas, strict=True)
        ]

    def handle(self, event: Input) -> None:
        if not self.menu.chooses(event) or self._guard.admit():
            super().handle(event)

    def step(self, seconds: float) -> None:
        super().step(seconds)
        self._guard.step(seconds)
