"""Who is playing. It is ready to start as it opens: nobody has to type a thing."""

from collections.abc import Callable, Sequence
from dataclasses import replace
from functools import partial

import pygame

from game.arcade.graphics.canvas import BOTTOM, Placed
from game.arcade.graphics.label import Label
from game.arcade.graphics.sprites import Emoji, Pill
from game.arcade.input.buttons import Button
from game.engine.text import text
from game.language.catalog import Catalog
from game.rules.people import Party
from game.scenes.front.couple import CoupleEditor
from game.scenes.front.how_to_play import HowToPlay
from game.scenes.front.options import OptionsOverlay, board_summary
from game.scenes.kit import theme, widgets
from game.scenes.kit.characters import Character
from game.scenes.kit.console import Console
from game.scenes.kit.menu import Item
from game.scenes.kit.screens import MenuScreen, notice
from game.table.seating import seat
from game.table.sign_up_sheet import SignUpSheet

_GRID_Y = 448


class LobbyScreen(MenuScreen):
    def __init__(self, console: Console, sheet: SignUpSheet, start: Callable[[], None]) -> None:
        super().__init__(console, sheet.pack)
        self._sheet, self._start = sheet, start

    def on_top(self) -> None:
        self.console.audio.play_music("title")
        super().on_top()

    def press(self, button: Button) -> None:
        if button is Button.HELP:
            self._how_to_play()
        else:
            super().press(button)

    def build(self) -> tuple[Sequence[Placed], Sequence[Item]]:
        sheet, say = self._sheet, self.say
        slots = len(sheet.entries) + sheet.has_room
        size = (328, 400) if slots <= 5 else (328, 282)
        areas = widgets.grid(slots, 5 if slots <= 5 else -(-slots // 2), theme.MIDDLE, _GRID_Y, size, 20)
        parties = seat(sheet.entries, Catalog(self.console.language))
        big = replace(theme.BUTTON, size=52)
        items = [
            widgets.button(
                "start", say("lobby.start"), widgets.box(960, 892, 440, 108), self._start, "🎲", big
            ),
            widgets.button("how", say("how.title"), widgets.box(500, 892, 420, 84), self._how_to_play, "📖"),
            widgets.button(
                "options", say("options.title"), widgets.box(1420, 892, 420, 84), self._options, "⚙️"
            ),
            *(self._couple(index, party, areas[index]) for index, party in enumerate(parties)),
        ]
        if sheet.has_room:
            half = (size[0], size[1] / 2 - 8)
            upper, lower = widgets.grid(2, 1, *areas[-1].center, half, 16)
            items += [
                self._adder("add", "💞", upper, bot=False),
                self._adder("add_bots", "🤖", lower, bot=True),
            ]
        level = say("lobby.level", level=text(f"options.level.{sheet.options['level']}"))
        summary = Label(f"{board_summary(self, sheet)}  ·  {level}", theme.NAME, 1600)
        fixed = [
            self.heading(say("lobby.title")),
            Placed(Pill(summary, theme.chip(60), 32), theme.MIDDLE, 786),
        ]
        if self.console.store.warning:
            fixed[0] = notice(say(self.console.store.warning), fixed[0].y)
        elif slots <= 5:
            fixed.append(Placed(Label(say("lobby.tip"), theme.BODY, 1600), theme.MIDDLE, 186))
        return fixed, items

    def _couple(self, index: int, party: Party, area: pygame.FRect) -> Item:
        def content(ink: widgets.Ink) -> list[Placed]:
            middle, pitch = area.width / 2, 38 if area.height < 300 else 46
            names_top = area.height - 24 - pitch * len(party.guests)
            size = min(220, names_top - 18)
            parts = [Placed(Character(party.piece, size), middle, (names_top + size) / 2 + 6, BOTTOM)]
            for position, guest in enumerate(party.guests):
                name = widgets.role_name(
                    position, guest.label, ink(replace(theme.NAME, size=pitch - 10)), 296
                )
                parts.append(Placed(name, middle, names_top + pitch * (position + 0.5)))
            parts.append(Placed(Emoji("🤖" if party.bot else "✏️", 38), area.width - 40, 40))
            return parts

        return widgets.tile(f"couple-{index}", area, content, partial(self._edit, index))

    def _adder(self, id: str, icon: str, area: pygame.FRect, bot: bool) -> Item:
        def content(ink: widgets.Ink) -> list[Placed]:
            middle = area.height / 2
            return [
                Placed(Emoji(icon, 52), area.width / 2, middle - 26),
                Placed(Label(self.say(f"lobby.{id}"), ink(theme.BUTTON), 300), area.width / 2, middle + 26),
            ]

        return widgets.tile(id, area, content, partial(self._add, bot), color=theme.PLUM)

    def _add(self, bot: bool) -> None:
        self._sheet.add(bot)
        self.console.audio.play("join")
        if not self._sheet.has_room:
            self.refresh(focus=f"couple-{len(self._sheet.entries) - 1}")

    def _edit(self, index: int) -> None:
        self.console.stage.push(CoupleEditor(self.console, self._sheet, index))

    def _options(self) -> None:
        self.console.stage.push(OptionsOverlay(self.console, self._sheet))

    def _how_to_play(self) -> None:
        self.console.stage.push(HowToPlay(self.console, self._sheet.pack))
