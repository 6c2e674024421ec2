"""Who is here? A phone scans, a pad presses, a keyboard types. Nobody has to type."""

from collections.abc import Callable, Sequence
from dataclasses import replace
from functools import partial

from pygame import FRect

from game.arcade.graphics.canvas import Placed
from game.arcade.graphics.label import Label
from game.arcade.graphics.sprites import Emoji
from game.arcade.input.buttons import KEYBOARD, Button, Device, Input, Press
from game.engine.protocol import Refused
from game.scenes.kit import hints, theme, widgets
from game.scenes.kit.console import Console, marked
from game.scenes.kit.devices import device_name
from game.scenes.kit.hints import Hint
from game.scenes.kit.menu import Item
from game.scenes.kit.screens import Message, notice
from game.scenes.party.earlier import EarlierGuests
from game.scenes.party.menu import PartyMenu, PartyWays
from game.scenes.party.person import PersonCard
from game.scenes.party.tiles import Choice, Picker, choice_of, tiles
from game.scenes.party.watching import Watching
from game.scenes.people.text_entry import TextEntry
from game.scenes.phones.invitation import invitation
from game.scenes.phones.overlay import open_phones, turn_on_phones
from game.table.evening.evening import Evening
from game.table.evening.roster import Member
from game.table.table import AnyTable

_PHONES = FRect(theme.SAFE_LEFT, 156, 384, 676)
_PEOPLE = FRect(_PHONES.right + 16, 156, theme.SAFE_RIGHT - _PHONES.right - 16, 676)
_BUTTONS_Y = 900
# Earlier guests are offered among those who are here, for as long as there is room to spare.
_MOST_TILES_WITH_GUESTS = 16


class Gathering(Watching):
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
        super().__init__(console)
        self.evening, self._roster, self._ways = evening, evening.roster, ways
        self._onward, self._table = onward, table
        self._greeted = {console.controls.last_device.id} if console.controls.ever_pressed else set()
        """The pads whose first press has come. That of the one that led here has."""
        self._headcount = len(self._roster.present)
        self.hints = (hints.CHOOSE, hints.SELECT, hints.BACK if table else Hint(Button.PAUSE, "hint.menu"))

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
        if isinstance(event, Press) and event.device != KEYBOARD and event.device.id not in self._greeted:
            self._greeted.add(event.device.id)
            if not self._is_held(event.device):
                self._greet(event.device)
                return
        super().handle(event)

    def _is_held(self, device: Device) -> bool:
        return any(one.device == device.id for one in self._roster.present)

    def _greet(self, pad: Device) -> None:
        def choices() -> list[Choice]:
            return [
                Choice(
                    "new",
                    "🙋",
                    self.say("party.somebody_new"),
                    partial(self._admit, "", pad.id),
                    color=theme.PLUM,
                ),
                *(choice_of([one], partial(self._roster.give, one, pad.id)) for one in without_a_device()),
                Choice("shared", "🔄", self.say("party.passed_round"), lambda: None, color=theme.PLUM),
            ]

        def without_a_device() -> list[Member]:
            return [one for one in self._roster.present if one.device is None and not one.bot]

        if without_a_device():
            self.console.stage.push(Picker(self.console, self.say("party.whose_pad"), choices))
        else:
            self._admit("", pad.id)

    def _add(self) -> None:
        controls, roster = self.console.controls, self._roster
        device = controls.last_device
        if device == KEYBOARD and roster.has_room:
            piece = roster.next_piece()
            self.console.stage.push(
                TextEntry(self.console, piece, "", self.say(f"piece.{piece}"), self._admit)
            )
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
            self.refresh(focus="add")

    def _phones(self) -> None:
        """The first press is the switch, and the next opens the rest."""
        if self.console.phones:
            open_phones(self.console)
        elif turn_on_phones(self.console):
            self.refresh(focus="ready")

    # The layout.

    def build(self) -> tuple[Sequence[Placed], Sequence[Item]]:
        present, phones, say = self._roster.present, self.console.phones, self.say
        if len(present) > self._headcount:
            self.console.audio.play("join")
        self._headcount = len(present)
        stars = self.evening.stars
        choices = [
            choice_of([one], partial(self._open, one), self._note(one, stars[one.id])) for one in present
        ]
        choices += self._earlier(_MOST_TILES_WITH_GUESTS - len(present))
        fixed = [self.heading(say("party.who_count", count=len(present)) if present else say("party.who"))]
        if not choices:
            fixed += self._welcome()
        if phones and phones.unheard and not any(one.own_phone for one in present):
            fixed[0] = notice(say("phones.unheard", port=phones.port), fixed[0].y, 1660)
        buttons, switch = self._buttons(), self._phones_tile()
        first = [*buttons, switch] if present or phones else [switch, *buttons]  # The first has the focus.
        return fixed, [*first, *tiles(choices, _PEOPLE)]

    def _note(self, member: Member, stars: int) -> str:
        device = (
            "🤖" if member.bot else "📱" if member.phone else device_name(self, member.device, short=True)
        )
        marks = (
            device,
            "🎛️" * (member.id == self.evening.record.host),
            *(f"💞 {marked(one.label)}" for one in self._roster.partners(member)[:1]),
            f"⭐ {stars}" * bool(stars),
        )
        return "  ".join(filter(None, marks))

    def _earlier(self, room: int) -> list[Choice]:
        """Those of other parties. Whoever has left this one is not put on show."""
        names = {one.name.casefold() for one in self._roster.members}
        guests = [one for one in self.evening.earlier_guests if one.name.casefold() not in names]
        return [
            choice_of([one], partial(self._let_in, one), self.say("party.add_again"))._replace(
                color=theme.NIGHT
            )
            for one in guests[: 0 if self.evening.games or self._table else max(0, room)]
        ]

    def _welcome(self) -> list[Placed]:
        parts = [Placed(theme.sheet(*_PEOPLE.size), *_PEOPLE.center)]
        ways = {"📱": "party.by_phone", "🎮": "party.by_pad", "⌨️": "party.by_keyboard"}
        for (icon, key), area in zip(
            ways.items(), widgets.grid(3, 3, *_PEOPLE.center, (400, 400), 20), strict=True
        ):
            words = Label(self.say(key), replace(theme.BODY, size=38), area.width - 20, 230)
            parts += [
                Placed(Emoji(icon, 150), area.centerx, area.top + 50),
                Placed(words, area.centerx, area.top + 280),
            ]
        return parts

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
