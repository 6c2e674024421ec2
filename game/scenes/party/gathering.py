"""Who is here? A phone scans, a pad presses, a keyboard types. Nobody has to type."""

from collections.abc import Callable, Sequence
from dataclasses import replace
from functools import partial

from pygame import FRect

from game.arcade.graphics.canvas import Canvas, Placed
from game.arcade.graphics.label import Label
from game.arcade.graphics.sprites import Emoji, Pill
from game.arcade.input.buttons import KEYBOARD, Button, Device, Input, Press
from game.engine.protocol import Refused
from game.scenes.kit import hints, theme, widgets
from game.scenes.kit.characters import draw_alive
from game.scenes.kit.console import Console
from game.scenes.kit.devices import device_name
from game.scenes.kit.hints import Hint
from game.scenes.kit.menu import Item
from game.scenes.kit.screens import Message, notice
from game.scenes.party.earlier import EarlierGuests
from game.scenes.party.menu import PartyMenu, PartyWays
from game.scenes.party.person import PersonCard
from game.scenes.party.picker import Picker
from game.scenes.party.tiles import Choice, choice_of, id_of, other_choice, tiles
from game.scenes.party.watching import PeopleScreen
from game.scenes.people.text_entry import TextEntry
from game.scenes.phones.invitation import invitation
from game.scenes.phones.overlay import open_phones, turn_on_phones
from game.table.evening.evening import Evening
from game.table.evening.roster import Member
from game.table.table import AnyTable

_PHONES = FRect(theme.SAFE_LEFT, 156, 384, 676)
_PEOPLE = FRect(_PHONES.right + 16, 156, theme.SAFE_RIGHT - _PHONES.right - 16, 676)
_WAYS_IN = widgets.grid(3, 3, _PEOPLE.centerx, _PEOPLE.centery - 20, (400, 500), 20)
_TIP_HEIGHT, _BUTTONS_Y = 68, 900
_CHEERING_SECONDS = 0.7
# Earlier guests and a tip are shown among those who are here, for as long as there is room to spare.
_FEW = 12


class NewName(TextEntry):
    """Whoever backs out of it has added nobody."""

    hints = (*TextEntry.hints[:-1], Hint(Button.PAUSE, "hint.back"))

    def press(self, button: Button) -> None:
        if button is Button.PAUSE:
            self.console.audio.play("back")
            self.back()
        else:
            super().press(button)


class Gathering(PeopleScreen):
    def __init__(
        self,
        console: Console,
        evening: Evening,
        ways: PartyWays,
        onward: Callable[[], None] | None,
        table: AnyTable | None = None,
    ) -> None:
        """With a `table`, and no way onward, it lies over that game."""
        self.overlay = onward is None
        super().__init__(console, evening)
        self._roster, self._ways = evening.roster, ways
        self._onward, self._table = onward, table
        self._leading = console.controls.last_device.id if console.controls.used else None
        """The device that led here. It may be only the host's remote control."""
        self._greeted: set[int] = set()
        """The pads whose first press has come."""
        self._cheering: dict[int, float] = {}
        """Until when a pad that has just brought somebody is only being pressed for joy."""
        self._known = self._company()
        self._went_on_alone = self._is_empty = False

    def on_top(self) -> None:
        if not self.overlay:
            self.console.audio.play_music("title")
        super().on_top()

    def back(self) -> None:
        if self.overlay:
            super().back()
        elif self._roster.members:
            self.console.stage.push(PartyMenu(self.console, self.evening, self._ways))
        else:
            self._ways.throw_away()

    # Arriving.

    def handle(self, event: Input) -> None:
        """A pad's first press says that somebody holds it, and does nothing else."""
        if not isinstance(event, Press) or event.device == KEYBOARD:
            super().handle(event)
        elif self._is_a_stranger(event.device):
            self._greeted.add(event.device.id)
            self._greet(event.device)
        elif event.button is Button.CONFIRM and self.timeline.time < self._cheering.get(event.device.id, 0):
            self._cheering[event.device.id] = self.timeline.time + _CHEERING_SECONDS
            self.menu.welcome(self._tiles_of(event.device))
        else:
            self._cheering.pop(event.device.id, None)
            super().handle(event)

    def _tiles_of(self, pad: Device) -> list[str]:
        return [id_of(one) for one in self._roster.present if one.device == pad.id]

    def _is_a_stranger(self, pad: Device) -> bool:
        """The host's own pad is asked only once another has joined here, or the host would be left out."""
        is_asked = pad.id != self._leading or bool(self._greeted)
        return is_asked and pad.id not in self._greeted and not self._is_held(pad)

    def _is_held(self, device: Device) -> bool:
        return any(one.device == device.id for one in self._roster.present)

    def _greet(self, pad: Device) -> None:
        def admit() -> None:
            self._cheering[pad.id] = self.timeline.time + _CHEERING_SECONDS
            self._admit("", pad.id)
            if self.menu.focus and self.menu.focus.id == "phones":  # It is for the host to turn them on.
                self.refresh(focus=next(iter(self._tiles_of(pad)), None))

        def choices() -> list[Choice]:
            return [
                other_choice("new", "🙋", self.say("party.somebody_new"), admit),
                other_choice("shared", "🔄", self.say("party.passed_round"), lambda: None),
                *(choice_of([one], partial(self._roster.give, one, pad.id)) for one in without_a_device()),
            ]

        def without_a_device() -> list[Member]:
            return [one for one in self._roster.present if one.device is None and not one.bot]

        if without_a_device() or pad.id == self._leading:
            self.console.stage.push(Picker(self, self.say("party.whose_pad"), choices))
        else:
            admit()

    def _add(self) -> None:
        controls, roster = self.console.controls, self._roster
        device = controls.last_device
        if device == KEYBOARD and roster.has_room:
            piece = roster.next_piece()
            self.console.stage.push(NewName(self.console, piece, "", self.say(f"piece.{piece}"), self._admit))
        else:
            # The only pad there is will be passed round.
            is_theirs = len(controls.pads.devices) > 1 and device != KEYBOARD and not self._is_held(device)
            self._admit("", device.id if is_theirs else None)

    def _admit(self, name: str, device: int | None = None) -> None:
        self._let_in(Member(name, device, named=bool(name)))

    def _let_in(self, member: Member) -> None:
        try:
            self._roster.admit(member, self.console.language)
        except Refused as refusal:
            self.console.stage.push(Message(self.console, refusal.reason))
        self.refresh()

    def _go_on(self) -> None:
        if self._onward is None:
            self.back()
        elif self._roster.present:
            self._onward()
        else:
            self.console.audio.play("deny")
            self._went_on_alone = True
            self.refresh(focus="ready" if self.console.phones else "add")

    def _phones(self) -> None:
        """The first press is the switch, and the next opens the rest."""
        if self.console.phones:
            open_phones(self.console)
        elif turn_on_phones(self.console):
            self.guard_again()
            self.refresh(focus="ready")

    # The layout.

    def _company(self) -> set[tuple[str, int]]:
        return {(id_of(one), one.couple) for one in self._roster.present}

    def refresh(self, focus: str | None = None) -> None:
        """Whoever has arrived, or found their partner, cheers."""
        super().refresh(focus)
        before, self._known = self._known, self._company()
        ids = {id for id, _ in before}
        self.menu.welcome(id for id, couple in self._known - before if couple or id not in ids)

    def build(self) -> tuple[Sequence[Placed], Sequence[Item]]:
        present, phones, say = self._roster.present, self.console.phones, self.say
        has_a_menu = self._roster.members and not self.overlay
        self.hints = (
            hints.CHOOSE,
            hints.SELECT,
            Hint(Button.PAUSE, "hint.menu") if has_a_menu else hints.BACK,
        )
        choices = [*self._people(), *self._earlier(_FEW - len(present))]
        fixed = [self.heading(say("party.who_count", count=len(present)) if present else say("party.who"))]
        room, self._is_empty = _PEOPLE.copy(), not choices
        if self._is_empty:
            fixed += self._welcome()
        if len(choices) <= _FEW and (tip := self._tip()):
            room.height -= _TIP_HEIGHT
            color = theme.BERRY if self._went_on_alone and not present else theme.NIGHT
            words = Pill(Label(tip, theme.NAME, _PEOPLE.width - 80), theme.chip(56, 0, color), 24)
            fixed.append(Placed(words, _PEOPLE.centerx, _PEOPLE.bottom - (50 if self._is_empty else 28)))
        if phones and phones.unheard and not any(one.own_phone for one in present):
            fixed[0] = notice(say("phones.unheard", port=phones.port), fixed[0].y, 1660)
        buttons, switch = self._buttons(), self._phones_tile()
        first = [*buttons, switch] if present or phones else [switch, *buttons]  # The first has the focus.
        return fixed, [*first, *tiles(choices, room)]

    def _tip(self) -> str:
        if self._roster.present:
            pads = self.console.controls.pads.devices
            return self.say("party.tip_pad" if any(map(self._is_a_stranger, pads)) else "party.tip_card")
        if self._went_on_alone:
            return self.say("party.nobody_yet")
        return "" if self._is_empty else self.say("party.tip_again")

    def _people(self) -> list[Choice]:
        """In the order of their arrival, but with couples side by side."""
        couples: dict[int, list[Member]] = {}
        for one in self._roster.present:
            couples.setdefault(one.couple or one.id, []).append(one)
        stars, host = self.evening.stars, self.evening.record.host
        return [
            choice_of(
                [one],
                partial(self._open, one),
                note=f"⭐ {stars[one.id]}" * bool(stars[one.id]),
                badge=self._device(one) + "🎛️" * (one.id == host),
                partner=next((other.piece for other in couple if other is not one), ""),
            )
            for couple in couples.values()
            for one in couple
        ]

    def _device(self, member: Member) -> str:
        return "🤖" if member.bot else "📱" if member.phone else device_name(self, member.device, short=True)

    def _earlier(self, room: int) -> list[Choice]:
        """Those of other parties. Whoever has left this one is not put on show."""
        names = {one.name.casefold() for one in self._roster.members}
        guests = [one for one in self.evening.earlier_guests if one.name.casefold() not in names]
        return [
            choice_of([one], partial(self._let_in, one), note=self.say("party.add_again"), color=theme.NIGHT)
            for one in guests[: 0 if self.evening.games or self._table else max(0, room)]
        ]

    def _welcome(self) -> list[Placed]:
        parts = [Placed(theme.sheet(*_PEOPLE.size), *_PEOPLE.center)]
        by_phone = "party.by_code" if self.console.phones else "party.by_phone"
        keys = (by_phone, "party.by_pad", "party.by_keyboard")
        for icon, key, area in zip(("📱", "🎮", "⌨️"), keys, _WAYS_IN, strict=True):
            words = Label(self.say(key), replace(theme.BODY, size=38), area.width - 20, 230)
            parts += [
                Placed(theme.chip(132, 132, theme.CREAM), area.centerx + 96, area.top + 130),
                Placed(Emoji(icon, 92), area.centerx + 96, area.top + 128),
                Placed(words, area.centerx, area.top + 350),
            ]
        return parts

    def draw_between(self, canvas: Canvas) -> None:
        turn = int(self.timeline.ambient / 1.8) % len(_WAYS_IN)
        for index, piece in enumerate(("fox", "frog", "octopus") * self._is_empty):
            x, y = _WAYS_IN[index].centerx - 56, _WAYS_IN[index].top + 210
            draw_alive(canvas, self.timeline, piece, 190, x, y, "cheer" if index == turn else "idle")

    def _phones_tile(self) -> Item:
        middle = _PHONES.width / 2

        def switch(ink: widgets.Ink) -> list[Placed]:
            return [
                Placed(Emoji("📱", 190), middle, 190),
                Placed(Label(self.say("party.use_phones"), ink(theme.HEADING), 350, 120), middle, 380),
                Placed(Label(self.say("party.use_phones_help"), ink(theme.SMALL), 340, 170), middle, 540),
            ]

        phones = self.console.phones
        content = partial(invitation, self, phones, middle, 56, 344) if phones else switch
        return widgets.tile("phones", _PHONES, content, self._phones, theme.PLUM)

    def _buttons(self) -> list[Item]:
        say, big = self.say, replace(theme.BUTTON, size=50)
        words = say("party.ready" if self._onward else "common.done")
        items = [
            widgets.button(
                "ready", words, widgets.box(theme.MIDDLE, _BUTTONS_Y, 660, 104), self._go_on, "🎉", big
            ),
            widgets.button("add", say("party.add"), widgets.box(354, _BUTTONS_Y, 516, 84), self._add, "🙋"),
        ]
        if self.evening.earlier_guests:
            area = widgets.box(1566, _BUTTONS_Y, 516, 84)
            items.append(widgets.button("earlier", say("party.earlier"), area, self._open_earlier, "📇"))
        return items

    def _open_earlier(self) -> None:
        self.console.stage.push(EarlierGuests(self.console, self.evening))

    def _open(self, member: Member) -> None:
        self.console.stage.push(PersonCard(self.console, self.evening, member, self._table))
