"""A game's illustrated pages."""

from collections.abc import Callable, Mapping, Sequence
from dataclasses import replace
from functools import partial
from typing import Any

from game.arcade.graphics.canvas import Canvas, Placed, Sprite
from game.arcade.graphics.compositor import Layer
from game.arcade.graphics.label import Label
from game.arcade.graphics.sprites import Panel
from game.arcade.input.buttons import Button
from game.packs.pack import Pack
from game.scenes.kit import hints, theme
from game.scenes.kit.console import Console, Screen
from game.scenes.kit.hints import Hint
from game.scenes.kit.menu import Item
from game.scenes.kit.screens import MenuScreen
from game.scenes.kit.widgets import arrow, box, button


def page_title(words: str) -> Label:
    return Label(words, theme.TITLE, 1500)


def page_text(words: str) -> Label:
    return Label(words, replace(theme.BODY, size=36), 1520, 140)


class Vignettes:
    """A family's moving pictures for its pages."""

    def __init__(self, screen: Screen, pack: Any) -> None:
        self._say, self._timeline = screen.say, screen.timeline

    def draw(self, canvas: Canvas, name: str) -> None:
        raise NotImplementedError


class HowToPlay(MenuScreen):
    overlay = True
    hints: Sequence[Hint] = (Hint(Button.UP, "how.turn_page"), hints.SELECT, Hint(Button.BACK, "how.close"))

    def __init__(
        self,
        console: Console,
        pack: Pack,
        vignettes: type[Vignettes],
        about: str = "",
        begin: Callable[[], None] | None = None,
        options: Mapping[str, str] = {},
    ) -> None:
        """Opens at the page that explains the kind of prompt `about`, if there is one.

        With `begin` it is an introduction, which costs one press: the other pages are optional.
        """
        super().__init__(console, pack)
        self._pages, self._begin = pack.pages_for(options), begin
        if begin:
            self.hints = (hints.CHOOSE, hints.SELECT, hints.BACK)
        self._vignettes = vignettes(self, pack)
        self._index = next((n for n, page in enumerate(self._pages) if about in page.help_for), 0)
        self._picture: Sequence[Layer] = ()
        self._ahead: list[Sprite] = []

    def page(self) -> list[Placed]:
        page = self._pages[self._index]
        return [
            Placed(theme.sheet(1660, 890, radius=52), theme.MIDDLE, 510),
            Placed(page_title(self.say(page.title)), theme.MIDDLE, 130),
            Placed(Panel(1560, 470, theme.PLUM, theme.INK, 36, shadow=0), theme.MIDDLE, 425),
            Placed(page_text(self.say(page.text)), theme.MIDDLE, 752),
        ]

    def build(self) -> tuple[Sequence[Placed], Sequence[Item]]:
        fixed, count = self.page(), len(self._pages)
        following = self._pages[(self._index + 1) % count]
        self._ahead = [page_title(self.say(following.title)), page_text(self.say(following.text))]
        for index in range(count):
            color, size = (theme.GOLD, 28) if index == self._index else (theme.VIOLET, 20)
            fixed.append(
                Placed(theme.chip(size, size, color), theme.MIDDLE + (index - (count - 1) / 2) * 42, 884)
            )
        for side in (-1, 1):
            if 0 <= self._index + side < count and not self._begin:
                fixed.append(
                    Placed(arrow(side, theme.GOLD, 44), theme.MIDDLE + side * (count * 21 + 36), 884)
                )
        last = bool(self._begin) or self._index == count - 1
        label = self.say("how.begin" if self._begin else "how.close" if last else "how.next")
        onward = button(
            "next",
            label,
            box(1570, 884, 340, 84),
            (self._begin or self.back) if last else lambda: self._turn(1),
        )
        if self._begin and self._index < count - 1:
            return fixed, [
                onward,
                button("more", self.say("how.more"), box(350, 884, 340, 84), lambda: self._turn(1)),
            ]
        return fixed, [replace(onward, adjust=self._turn)]

    def _turn(self, step: int) -> None:
        self._index = min(len(self._pages) - 1, max(0, self._index + step))

    def press(self, button: Button) -> None:
        super().press(Button.BACK if button is Button.HELP else button)

    def draw_between(self, canvas: Canvas) -> None:
        draw = partial(self._vignettes.draw, canvas, self._pages[self._index].picture)
        self._picture = canvas.steadily(draw, otherwise=self._picture)
        canvas.work_ahead(self._ahead)
