"""The shelf of games."""

from collections.abc import Callable, Sequence
from dataclasses import replace

from game.arcade.graphics.canvas import Canvas, Placed
from game.arcade.graphics.label import Label
from game.arcade.graphics.sprites import Pill
from game.packs.pack import Pack
from game.scenes.kit import hints, theme
from game.scenes.kit.characters import draw_alive
from game.scenes.kit.console import Console
from game.scenes.kit.menu import Item
from game.scenes.kit.screens import MenuScreen
from game.scenes.kit.widgets import arrow, box, button
from game.scenes.race.board_art import BoardPicture
from game.table import options
from game.table.seating import PIECES

_TEXT_X, _TEXT_WIDTH = 1455, 560


class ShelfScreen(MenuScreen):
    def __init__(self, console: Console, packs: Sequence[Pack], choose: Callable[[Pack], None]) -> None:
        super().__init__(console)
        self._packs, self._choose = packs, choose
        self._index = 0
        if len(packs) == 1:
            self.hints = (hints.SELECT, hints.BACK)

    def build(self) -> tuple[Sequence[Placed], Sequence[Item]]:
        pack = self._packs[self._index]
        self.speak_for(pack)
        say, couples = self.say, pack.couples
        defaults = options.complete(pack, {})
        minutes = [
            options.likely_minutes(pack, options.board_for(pack, defaults, count), [False] * count)
            for count in couples
        ]
        facts = (
            "💞 " + say("shelf.couples", min=couples[0], max=couples[-1]),
            "⏱️ " + say("shelf.minutes", min=min(minutes), max=max(minutes)),
        )
        fixed = [
            self.heading(say("shelf.title")),
            Placed(theme.sheet(1660, 740, radius=52), theme.MIDDLE, 550),
            Placed(BoardPicture(next(iter(pack.boards.values())), 960, 660), 650, 550),
            Placed(
                Label(say(pack.title), replace(theme.SHOUT, size=120, color=theme.PINK), _TEXT_WIDTH),
                _TEXT_X,
                290,
            ),
            Placed(Label(say(pack.tagline), theme.BODY, _TEXT_WIDTH, 180), _TEXT_X, 470),
            *(
                Placed(
                    Pill(Label(fact, theme.NAME, 440), theme.chip(60, 380, theme.PLUM)),
                    _TEXT_X,
                    618 + 74 * row,
                )
                for row, fact in enumerate(facts)
            ),
        ]
        big = replace(theme.BUTTON, size=52)
        play = button(
            "play", say("title.play"), box(_TEXT_X, 822, 460, 108), lambda: self._choose(pack), "🎲", big
        )
        if len(self._packs) > 1:
            play = replace(play, adjust=self._browse)
            fixed += [Placed(arrow(side, theme.GOLD, 64), theme.MIDDLE + side * 830, 550) for side in (-1, 1)]
        return fixed, [play]

    def _browse(self, step: int) -> None:
        self._index = (self._index + step) % len(self._packs)

    def draw_between(self, canvas: Canvas) -> None:
        draw_alive(canvas, self.timeline, PIECES[0], 230, 270, 912, "cheer")
        draw_alive(canvas, self.timeline, PIECES[2], 190, 460, 912)
