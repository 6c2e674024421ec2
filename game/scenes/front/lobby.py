"""Who is playing. It is ready to start as it opens: nobody has to type a thing."""

from collections.abc import Callable, Iterator, Sequence
from dataclasses import replace
from functools import partial

import pygame

from game.arcade.graphics.canvas import BOTTOM, Canvas, Placed, Sprite
from game.arcade.graphics.label import Label
from game.arcade.graphics.sprites import Emoji, Pill
from game.arcade.input.buttons import KEYBOARD, Button, Device, Input, Press
from game.engine.text import text
from game.rules.people import Entrant
from game.scenes.families import how_to_play, screens_for
from game.scenes.front.options import OptionsOverlay
from game.scenes.kit import hints, theme, widgets
from game.scenes.kit.characters import Character, cast, in_skins
from game.scenes.kit.console import Console, marked
from game.scenes.kit.devices import device_name
from game.scenes.kit.hints import Hint
from game.scenes.kit.menu import Item
from game.scenes.kit.places import Place
from game.scenes.kit.screens import MenuScreen, notice
from game.scenes.people.comfort import WhoseComfort, owners_on
from game.scenes.people.entry import CoupleEditor
from game.scenes.phones.invitation import invitation
from game.scenes.phones.overlay import open_phones, turn_on_phones
from game.table.party import is_phone
from game.table.seating import free_piece, seat
from game.table.sign_up_sheet import SignUpSheet
from game.table.skins import naming

_GRID_Y = 448
_WHOLE_WIDTH = widgets.box(theme.MIDDLE, _GRID_Y, theme.SAFE_RIGHT - theme.SAFE_LEFT, 584)
_INVITATION = pygame.FRect(_WHOLE_WIDTH.topleft, (384, _WHOLE_WIDTH.height))
_BESIDE_INVITATION = _WHOLE_WIDTH.move(200, 0).inflate(-400, 0)


class LobbyScreen(MenuScreen):
    def __init__(
        self, console: Console, sheet: SignUpSheet, start: Callable[[], None], leave: Callable[[], None]
    ) -> None:
        super().__init__(console, sheet.pack)
        self.place = Place(sheet.pack.maps[0])
        self.sheet, self._start, self._leave = sheet, start, leave
        self._seated_once: set[int] = set()
        self._ahead: list[Sprite] = []
        self._opened_with = console.controls.last_device if console.controls.used else None

    def prepare(self, canvas: Canvas) -> Iterator[None]:
        yield from super().prepare(canvas)
        yield from canvas.prepare(in_skins(canvas))

    def draw_between(self, canvas: Canvas) -> None:
        canvas.work_ahead(self._ahead)

    def on_top(self) -> None:
        self.console.audio.play_music(self.sheet.pack.lobby_music)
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
        sheet, opener = self.sheet, self._opened_with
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
        held = (person.device for entry in self.sheet.entries for person in entry.people)
        if any(device is not None and self._has_gone(device) for device in held):
            self.sheet.party.release(self._has_gone)
            self.refresh()

    def _has_gone(self, device: int) -> bool:
        """A phone that is only asleep keeps its seat."""
        if is_phone(device):
            return self.console.phones is None
        return all(one.id != device for one in self.console.controls.devices)

    def _claim_focused(self) -> None:
        focus, entries, device = self.menu.focus, self.sheet.entries, self.console.controls.last_device.id
        if focus and focus.id.startswith("couple-"):
            index = int(focus.id.removeprefix("couple-"))
            entries[index].toggle(device)
            self.sheet.put(index, replace(entries[index], bot=False))
        else:
            self.sheet.claim(device)
        self.console.audio.play("join")

    def press(self, button: Button) -> None:
        if button is Button.HELP:
            self._how_to_play()
        elif button is Button.PEEK and len(self.console.controls.devices) > 1:
            self._claim_focused()
        else:
            super().press(button)

    def build(self) -> tuple[Sequence[Placed], Sequence[Item]]:
        sheet, say = self.sheet, self.say
        slots = len(sheet.entries) + (sheet.has_room or sheet.fixed_size)
        claiming = [Hint(Button.PEEK, "lobby.claim")] * (len(self.console.controls.devices) > 1)
        self.hints = (hints.CHOOSE, hints.SELECT, *claiming, hints.BACK)
        phones = self.console.phones
        room = _BESIDE_INVITATION if phones else _WHOLE_WIDTH
        columns = slots if slots <= 5 else -(-slots // 2)
        gap = 12 if phones else 20
        size = (min(328, (room.width + gap) / columns - gap), 400 if columns == slots else 282)
        areas = widgets.grid(slots, columns, room.centerx, _GRID_Y, size, gap)
        entrants = seat(sheet.entries, naming(sheet.pack, self.console.language))
        items = [
            *self._buttons(),
            *(self._couple(n, entrant, areas[n]) for n, entrant in enumerate(entrants)),
        ]
        if phones:
            content = partial(invitation, self, phones, _INVITATION.width / 2, 12, 344)
            items.append(widgets.tile("invitation", _INVITATION, content, self._phones, theme.PLUM))
        if sheet.has_room:
            self._ahead = list(cast([free_piece(entry.piece for entry in sheet.entries)]))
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
        facts = [screens_for(sheet.pack).summary(self, sheet)]
        if level := sheet.options.get("level"):
            facts.append(say("lobby.level", level=text(f"options.level.{level}")))
        line = Label(" · ".join(facts), theme.NAME, 1600)
        fixed = [
            self.heading(say("lobby.title", game=sheet.pack.title)),
            Placed(Pill(line, theme.chip(60), 32), theme.MIDDLE, 786),
        ]
        if phones and phones.unheard:
            fixed[1] = notice(say("phones.unheard", port=phones.port), 786, 1660)
        if self.console.store.warning:
            fixed[0] = notice(say(self.console.store.warning), fixed[0].y)
        elif columns == slots:
            tip = Label(say("phones.tip" if phones else "lobby.tip"), theme.BODY, room.width - 128)
            fixed.append(Placed(Pill(tip, theme.chip(64), 32), room.centerx, 190))
        return fixed, items

    def _buttons(self) -> list[Item]:
        say, sheet = self.say, self.sheet
        has_comfort = sheet.pack.couples and not all(entry.bot for entry in sheet.entries)
        has_options = any(choices[1:] for choices in sheet.pack.options.values())
        row = [
            ("how", "how.title", self._how_to_play, "📖", 5),
            *[("comfort", "comfort.title", self._comfort, "🌼", 4.4)] * has_comfort,
            ("start", "lobby.start", self._start, "🎲", 5),
            *[("options", "options.title", self._options, "⚙️", 4.4)] * has_options,
            ("phones", "phones.title", self._phones, "📱", 4),
        ]
        gap, shares = 16, sum(share for *_, share in row)
        unit = min(88, (_WHOLE_WIDTH.width - gap * (len(row) - 1)) / shares)
        left, items = theme.MIDDLE - (unit * shares + gap * (len(row) - 1)) / 2, []
        for id, key, choose, icon, share in row:
            height, style = (108, replace(theme.BUTTON, size=52)) if id == "start" else (84, theme.BUTTON)
            area = widgets.box(left + unit * share / 2, 892, unit * share, height)
            items.append(widgets.button(id, say(key), area, choose, icon, style))
            left = area.right + gap
        return sorted(items, key=lambda item: item.id != "start")  # The first has the focus.

    def _comfort(self) -> None:
        owners = partial(owners_on, self.sheet, self.console.language)
        self.console.stage.push(WhoseComfort(self.console, owners))

    def _phones(self) -> None:
        """The first press is the switch, and the next opens the rest."""
        (open_phones if self.console.phones else turn_on_phones)(self.console)

    def _couple(self, index: int, entrant: Entrant, area: pygame.FRect) -> Item:
        def content(ink: widgets.Ink) -> list[Placed]:
            middle, pitch = area.width / 2, 38 if area.height < 300 else 46
            names_top = area.height - 24 - pitch * len(entrant.people)
            size, entry = min(220, names_top - 18, area.width - 30), self.sheet.entries[index]
            parts = [Placed(Character(entrant.piece, size), middle, (names_top + size) / 2 + 6, BOTTOM)]
            for position, person in enumerate(entrant.people):
                mark = (theme.PARTNER if position else theme.HOLDER) * self.sheet.pack.couples
                mark = device_name(self, entry.people[position].phone, short=True) or mark
                style = ink(replace(theme.NAME, size=pitch - 10))
                name = Label(f"{mark} {marked(person.label)}".lstrip(), style, area.width - 32, pitch + 6)
                parts.append(Placed(name, middle, names_top + pitch * (position + 0.5)))
            parts.append(Placed(Emoji("🤖" if entrant.bot else "✏️", 38), area.width - 40, 40))
            for icon, team in zip(theme.TEAM_ICONS, self.sheet.pack.teams, strict=False):
                parts += [Placed(Emoji(icon, 52), 44, 44)] * (index in team)
            if holder := device_name(self, entry.device, short=True):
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
                Placed(
                    Label(self.say(f"lobby.{id}"), ink(theme.BUTTON), area.width - 28, 76),
                    area.width / 2,
                    middle + 26,
                ),
            ]

        return widgets.tile(id, area, content, partial(self._add, bot), color=theme.PLUM)

    def _add(self, bot: bool) -> None:
        sheet = self.sheet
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
        self.console.stage.push(CoupleEditor(self.console, self.sheet, index))

    def _options(self) -> None:
        self.console.stage.push(OptionsOverlay(self.console, self.sheet))

    def _how_to_play(self) -> None:
        self.console.stage.push(how_to_play(self.console, self.sheet.pack, options=self.sheet.options))
