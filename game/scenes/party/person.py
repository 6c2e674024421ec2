"""One person's card: name, character, partner and device, and coming or going."""

from collections.abc import Callable, Sequence
from dataclasses import replace
from functools import partial

from game.arcade.graphics.canvas import Canvas
from game.engine.text import joined
from game.scenes.kit import theme
from game.scenes.kit.characters import Character, draw_alive
from game.scenes.kit.console import Console, marked
from game.scenes.kit.devices import device_name
from game.scenes.kit.screens import Line, ListOverlay
from game.scenes.kit.widgets import cycle
from game.scenes.party.earlier import ask_to_forget
from game.scenes.party.picker import Picker
from game.scenes.party.tiles import Choice, choice_of, other_choice
from game.scenes.party.watching import PeopleScreen, Watching
from game.scenes.people.text_entry import TextEntry
from game.table.evening.evening import Evening
from game.table.evening.roster import Member
from game.table.table import AnyTable

_BESIDE_THE_CARD, _FLOOR = 790, 640


def pick_partner(screen: Watching, member: Member) -> None:
    roster = screen.evening.roster

    def choices() -> list[Choice]:
        return [
            other_choice("nobody", "🧍", screen.say("party.nobody"), partial(roster.pair, member, None)),
            *(choice_of([one], partial(roster.pair, member, one)) for one in roster.may_pair_with(member)),
        ]

    question, help = screen.say("party.came_with_whom", name=member.label), screen.say("party.came_with_help")
    screen.console.stage.push(Picker(screen, question, choices, help))


class PersonCard(PeopleScreen, ListOverlay):
    def __init__(self, console: Console, evening: Evening, member: Member, table: AnyTable | None) -> None:
        super().__init__(console, evening)
        self._roster, self._member, self._table = evening.roster, member, table
        self._keeps_a_secret = member.own_phone is not None
        """Whether they sit out is between them and their phone, until it is set here."""

    def title(self) -> str:
        return marked(self._member.label)

    def step(self, seconds: float) -> None:
        if self._member in self._roster.present:
            super().step(seconds)
        else:
            self.back()

    def lines(self) -> Sequence[Line]:
        member, say = self._member, self.say
        is_seated = self._table is not None and self._table.seat_of(member) is not None
        forget = partial(ask_to_forget, self.console, self.evening, member)
        return [
            Line("name", "✏️", say("party.name"), self._ask_name, marked(member.label)),
            *(() if is_seated else self._between_games()),
            *(() if member.bot else self._devices()),
            self._sitting_out(is_seated),
            Line("leave", "👋", say("party.has_left"), self._leave, help=say("party.has_left_help")),
            *[Line("forget", "🗑️", say("party.forget"), forget, help=say("confirm.forget_person.note"))]
            * (not self._table),
            self.done(),
        ]

    def _switch(self, id: str, icon: str, key: str, is_on: bool, flip: Callable[[], None]) -> Line:
        say = self.say
        value = say("common.yes" if is_on else "common.no")
        return Line(
            id, icon, say(f"party.{key}"), value=value, adjust=lambda _: flip(), help=say(f"party.{key}_help")
        )

    def _sitting_out(self, is_seated: bool) -> Line:
        is_secret = self._keeps_a_secret and not is_seated
        sits_out = self.evening.sits_out(self._member) and not is_secret

        def flip() -> None:
            self._keeps_a_secret = False
            self.evening.sit_out(self._member, not sits_out, is_seated)

        line = self._switch("sit_out", "🛋️", "sit_out_now" if is_seated else "sit_out_next", sits_out, flip)
        return replace(line, value=self.say("party.up_to_them")) if is_secret else line

    def _between_games(self) -> list[Line]:
        """What cannot change under a piece that is on the board."""
        member, roster, say = self._member, self._roster, self.say
        partners = [one.label for one in roster.partners(member)]

        def dress(step: int) -> None:
            roster.dress(member, cycle(roster.free_pieces(member), member.piece, step), self.console.language)

        lines = [
            Line(
                "piece",
                Character(member.piece, 56),
                say("party.character"),
                value=say(f"piece.{member.piece}"),
                adjust=dress,
            )
        ]
        if not member.bot:
            names = say("option.name", name=joined(*partners)) if partners else say("party.nobody")
            pick = partial(pick_partner, self, member)
            lines.append(
                Line("partner", "💞", say("party.came_with"), pick, names, help=say("party.came_with_help"))
            )
        if partners and not member.phone:  # Those who have a phone answer there, in private.
            flip = partial(roster.opt_in, member, not member.opted_in)
            lines.append(self._switch("opt_in", "💌", "opt_in", member.opted_in, flip))
        return lines

    def _devices(self) -> list[Line]:
        member, evening, say, lines = self._member, self.evening, self.say, []
        if member.device is not None or member.own_phone or self.console.controls.pads.devices:
            holder = device_name(self, member.device)
            lines.append(
                Line("device", "🎮", say("devices.line"), self._claim, holder, help=say("devices.help"))
            )
        if member.own_phone:
            is_host = evening.record.host == member.id
            flip = partial(evening.change, host=0 if is_host else member.id)
            lines.append(self._switch("host", "🎛️", "host", is_host, flip))
        return lines

    def _claim(self) -> None:
        member, device = self._member, self.console.controls.last_device.id
        self._roster.give(member, member.own_phone if member.device == device else device)

    def _ask_name(self) -> None:
        member = self._member

        def rename(name: str) -> None:
            if name != typed:
                self._roster.rename(member, name, self.console.language)

        typed, placeholder = member.label * member.named, self.say(f"piece.{member.piece}")
        self.console.stage.push(TextEntry(self.console, member.piece, typed, placeholder, rename))

    def draw_between(self, canvas: Canvas) -> None:
        super().draw_between(canvas)
        people = (self._member, *self._roster.partners(self._member))
        for side, one in zip((-1, 1), people, strict=False):
            x = theme.MIDDLE + side * _BESIDE_THE_CARD
            canvas.attempt(partial(draw_alive, canvas, self.timeline, one.piece, 240, x, _FLOOR))

    def _leave(self) -> None:
        self.console.audio.play("leave")
        self._roster.leave(self._member)
        self.back()
