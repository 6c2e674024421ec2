"""Who is playing. It is ready to start as it opens: nobody has to type a thing."""

from collections.abc import Callable, Sequence
from dataclasses import replace
from functools import partial

import pygame

from game.arcade.graphics.canvas import BOTTOM, Placed
from game.arcade.graphics.label import Label
from game.arcade.graphics.sprites import Emoji, Pill
from game.arcade.input.buttons import KEYBOARD, Button, Device, Input, Press
from game.engine.text import text
from game.language.catalog import Catalog
from game.rules.people import Party
from game.scenes.front.boards import place_of
from game.scenes.front.couple import CoupleEditor
from game.scenes.front.how_to_play import HowToPlay
from game.scenes.front.options import OptionsOverlay, summary
from game.scenes.kit import hints, theme, widgets
from game.scenes.kit.characters import Character
from game.scenes.kit.console import Console
from game.scenes.kit.devices import device_name
from game.scenes.kit.hints import Hint
from game.scenes.kit.menu import Item
from game.scenes.kit.screens import MenuScreen, notice
from game.scenes.partners.board import TEAM_ICONS
from game.table.seating import seat
from game.table.sign_up_sheet import SignUpSheet

_GRID_Y = 448


class LobbyScreen(MenuScreen):
    def __init__(
        self, console: Console, sheet: SignUpSheet, start: Callable[[], None], leave: Callable[[], None]
    ) -> None:
        super().__init__(console, sheet.pack)
        self.place = place_of(sheet.pack)
        self._sheet, self._start, self._leave = sheet, start, leave
        self._seated_once: set[int] = set()
        self._opened_with = console.controls.last_device if console.controls.ever_pressed else None

    def on_top(self) -> None:
        self.console.audio.play_music("title")
        super().on_top()

    def back(self) -> None:
        self._leave()

    def handle(self, event: Input) -> None:
        """A pad's first press claims a seat. It does nothing else, except on the pad that led here."""
        if isinstance(event, Press) and event.device != KEYBOARD and event.device.id not in self._seated_once:
            self._seated_once.add(event.device.id)
            if self._seat(event.device) and event.device != self._opened_with:
                self.refresh()
                return
        super().handle(event)

    def _seat(self, device: Device) -> bool:
        sheet, opener = self._sheet, self._opened_with
        if any(entry.device == device.id for entry in sheet.entries):
            return False
        if device == opener and len(self.console.controls.devices) == 2:
            # The only pad there is will be passed round, and needs no seat.
            self._seated_once.discard(device.id)
            return False
        claimed = sheet.claim(device.id) is not None
        if claimed:
            self.console.audio.play("join")
        return claimed

    def step(self, seconds: float) -> None:
        super().step(seconds)
        present = [device.id for device in self.console.controls.devices]
        if any(entry.device not in (None, *present) for entry in self._sheet.entries):
            self._sheet.release_all_but(present)
            self.refresh()

    def _claim_focused(self) -> None:
        focus, entries, device = self.menu.focus, self._sheet.entries, self.console.controls.last_device.id
        if focus and focus.id.startswith("couple-"):
            index = int(focus.id.removeprefix("couple-"))
            entries[index] = replace(
                entries[index], device=None if entries[index].device == device else device, bot=False
            )
        else:
            self._sheet.claim(device)
        self.console.audio.play("join")

    def press(self, button: Button) -> None:
        if button is Button.HELP:
            self._how_to_play()
        elif button is Button.PEEK and len(self.console.controls.devices) > 1:
            self._claim_focused()
        else:
            super().press(button)

    def build(self) -> tuple[Sequence[Placed], Sequence[Item]]:
        sheet, say = self._sheet, self.say
        slots = len(sheet.entries) + (sheet.has_room or sheet.fixed_size)
        claiming = [Hint(Button.PEEK, "lobby.claim")] * (len(self.console.controls.devices) > 1)
        self.hints = (hints.CHOOSE, hints.SELECT, *claiming, hints.BACK)
        size = (328, 400) if slots <= 5 else (328, 282)
        areas = widgets.grid(slots, 5 if slots <= 5 else -(-slots // 2), theme.MIDDLE, _GRID_Y, size, 20)
        parties = seat(sheet.entries, Catalog(self.console.language))
        big = replace(theme.BUTTON, size=52)
        options = widgets.button(
            "options", say("options.title"), widgets.box(1420, 892, 420, 84), self._options, "⚙️"
        )
        items = [
            widgets.button(
                "start", say("lobby.start"), widgets.box(960, 892, 440, 108), self._start, "🎲", big
            ),
            widgets.button("how", say("how.title"), widgets.box(500, 892, 420, 84), self._how_to_play, "📖"),
            *[options] * any(choices[1:] for choices in sheet.pack.options.values()),
            *(self._couple(index, party, areas[index]) for index, party in enumerate(parties)),
        ]
        if sheet.has_room or sheet.fixed_size:
            bots = sum(entry.bot for entry in sheet.entries)
            adders = [("add", "💞" if sheet.pack.couples else "🙋", False)] * bool(sheet.has_room or bots)
            adders += [("add_bots", "🤖", True)] * (sheet.has_room or bots < len(sheet.entries))
            places = widgets.grid(
                len(adders), 1, *areas[-1].center, (size[0], (size[1] + 16) / len(adders) - 16), 16
            )
            items += [
                self._adder(id, icon, area, bot) for (id, icon, bot), area in zip(adders, places, strict=True)
            ]
        facts = [summary(self, sheet)]
        if level := sheet.options.get("level"):
            facts.append(say("lobby.level", level=text(f"options.level.{level}")))
        line = Label(" · ".join(facts), theme.NAME, 1600)
        fixed = [
            self.heading(say("lobby.title", game=sheet.pack.title)),
            Placed(Pill(line, theme.chip(60), 32), theme.MIDDLE, 786),
        ]
        if self.console.store.warning:
            fixed[0] = notice(say(self.console.store.warning), fixed[0].y)
        elif slots <= 5:
            fixed.append(
                Placed(Pill(Label(say("lobby.tip"), theme.BODY, 1600), theme.chip(64), 32), theme.MIDDLE, 190)
            )
        return fixed, items

    def _couple(self, index: int, party: Party, area: pygame.FRect) -> Item:
        def content(ink: widgets.Ink) -> list[Placed]:
            middle, pitch = area.width / 2, 38 if area.height < 300 else 46
            names_top = area.height - 24 - pitch * len(party.guests)
            size = min(220, names_top - 18)
            parts = [Placed(Character(party.piece, size), middle, (names_top + size) / 2 + 6, BOTTOM)]
            for position, guest in enumerate(party.guests):
                name = widgets.role_name(
                    position if self._sheet.pack.couples else None,
                    guest.label,
                    ink(replace(theme.NAME, size=pitch - 10)),
                    296,
                    pitch + 6,
                )
                parts.append(Placed(name, middle, names_top + pitch * (position + 0.5)))
            parts.append(Placed(Emoji("🤖" if party.bot else "✏️", 38), area.width - 40, 40))
            if self._sheet.fixed_size:
                parts.append(Placed(Emoji(TEAM_ICONS[index % 2], 52), 44, 44))
            if holder := device_name(self, self._sheet.entries[index].device, short=True):
                parts.append(
                    Placed(
                        Pill(Label(holder, theme.inked(theme.SMALL)), theme.chip(46, 0, theme.TEAL), 10),
                        56,
                        names_top - 26,
                    )
                )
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
        sheet = self._sheet
        if sheet.fixed_size:
            sheet.set_bot_count(sum(one.bot for one in sheet.entries) + (1 if bot else -1))
        else:
            sheet.add(bot)
        self.console.audio.play("join")
        # The button may be gone now, and one press too many must not land on Start.
        pressed = self.menu.focus
        self.refresh()
        if pressed and self.menu.focus and self.menu.focus.id != pressed.id:
            self.refresh(focus=f"couple-{len(sheet.entries) - 1}")

    def _edit(self, index: int) -> None:
        self.console.stage.push(CoupleEditor(self.console, self._sheet, index))

    def _options(self) -> None:
        self.console.stage.push(OptionsOverlay(self.console, self._sheet))

    def _how_to_play(self) -> None:
        self.console.stage.push(HowToPlay(self.console, self._sheet.pack))
