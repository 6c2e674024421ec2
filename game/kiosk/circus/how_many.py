"""Circo in a picture and a sentence, over one button for each number of players."""

from collections.abc import Callable, Sequence
from dataclasses import replace
from functools import partial

from game.arcade.graphics.canvas import Placed
from game.arcade.graphics.label import Label
from game.arcade.graphics.sprites import Emoji, Panel
from game.kiosk.choices import row_of_choices
from game.kiosk.circus.outing import minutes_by_size, programme
from game.kiosk.circus.scores import today
from game.scenes.help.how_to_play import page_text, page_title
from game.scenes.kit import theme, widgets
from game.scenes.kit.console import Console
from game.scenes.kit.menu import Item
from game.scenes.kit.screens import MenuScreen


class HowManyAtTheCircus(MenuScreen):
    overlay = True

    def __init__(self, console: Console, start: Callable[[int], None]) -> None:
        super().__init__(console)
        self._start = start

    def build(self) -> tuple[Sequence[Placed], Sequence[Item]]:
        say, controls, kinds = self.say, self.console.controls, programme(today())
        fixed = [
            Placed(theme.sheet(1660, 890, radius=52), theme.MIDDLE, 510),
            Placed(page_title(say("circus.today")), theme.MIDDLE, 130),
            Placed(page_text(say("circus.how")), theme.MIDDLE, 752),
        ]
        areas = widgets.grid(len(kinds), len(kinds), theme.MIDDLE, 430, (504, 470), 24)
        for kind, area in zip(kinds, areas, strict=True):
            x, words = area.centerx, f"contests.{kind.id}"
            fixed += [
                Placed(Panel(*area.size, theme.PLUM, theme.INK, 36, shadow=0), *area.center),
                Placed(Emoji(kind.icon, 170), x, 310),
                Placed(Label(say(f"{words}.title"), replace(theme.HEADING, color=theme.GOLD), 470), x, 446),
                Placed(Label(say(f"{words}.rule"), theme.SMALL, 460, 164), x, 566),
            ]
        return fixed, row_of_choices(
            [
                (
                    f"players-{count}",
                    say("kiosk.players", count=count),
                    "⏱️ " + say("kiosk.about", minutes=minutes),
                    partial(self._start, count),
                )
                for count, minutes in minutes_by_size(
                    today(), controls.last_device, controls.pads.devices
                ).items()
            ]
        )
