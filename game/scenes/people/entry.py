"""Editing one couple, or one player: names, piece, seat and controller."""

from collections.abc import Callable, Iterable, Sequence
from dataclasses import replace
from functools import partial

from game.arcade.input.bindings import STANDARD
from game.arcade.input.buttons import Input, Typed
from game.engine.text import joined
from game.language.catalog import Catalog
from game.packs.pack import Pack
from game.scenes.kit import theme
from game.scenes.kit.characters import Character
from game.scenes.kit.console import Console, marked
from game.scenes.kit.devices import device_name
from game.scenes.kit.screens import Line, ListOverlay, ask_first
from game.scenes.people.text_entry import TextEntry
from game.table.names import introduce, printable
from game.table.party import Person
from game.table.pieces import CHARACTERS
from game.table.seating import TRIO, Entry, free_piece, nickname
from game.table.sign_up_sheet import SignUpSheet
from game.table.skins import naming, own_skins


class EntryOverlay(ListOverlay):
    """The lines that the lobby and a late arrival have in common."""

    def __init__(
        self, console: Console, entry: Entry, taken_pieces: Iterable[str], pack: Pack | None = None
    ) -> None:
        super().__init__(console, pack)
        self._in_couples = pack is None or pack.couples
        self._names = naming(pack, console.language) if pack else Catalog(console.language)
        self.entry = entry
        self._taken_pieces = list(taken_pieces)
        self._on_offer = list(dict.fromkeys((*CHARACTERS, *(own_skins(pack) if pack else ()), entry.piece)))
        """Hats are for parties that run out of characters. Here they would only make browsing slow."""

    def update(self, entry: Entry) -> None:
        self.entry = entry

    @property
    def _name_in_focus(self) -> int | None:
        kind, _, position = self.menu.focus.id.partition("-") if self.menu.focus else ("", "", "")
        return int(position) if kind == "name" else None

    def step(self, seconds: float) -> None:
        super().step(seconds)
        controls = self.console.controls
        # Letters that have been bound to buttons must stay buttons.
        standard = controls.bindings.layouts["keyboard"] == STANDARD.layouts["keyboard"]
        controls.set_typing(standard and self._name_in_focus is not None)

    def handle(self, event: Input) -> None:
        if not isinstance(event, Typed):
            super().handle(event)
        elif (position := self._name_in_focus) is not None:
            self._ask_name(position, event.text.strip())

    def entry_lines(self) -> list[Line]:
        entry, say = self.entry, self.say
        names = [
            Line(
                f"name-{position}",
                theme.PARTNER if position else theme.HOLDER if self._in_couples else "✏️",
                say("couple.partner" if position else "couple.holder"),
                partial(self._ask_name, position),
                marked(introduce(name or self._nickname(position), ()).label),
                help=say("couple.partner_help" if position else "couple.holder_help"),
            )
            for position, name in enumerate(entry.names)
        ]
        piece = Line(
            "piece",
            Character(entry.piece, 64),
            say("couple.piece"),
            value=self._names.say(f"piece.{entry.piece}"),
            adjust=lambda step: self.update(
                replace(entry, piece=free_piece(self._taken_pieces, entry.piece, step, self._on_offer))
            ),
        )
        return [*(names if self.console.shows_free_text else ()), piece]

    def _nickname(self, position: int) -> str:
        return nickname(self.entry, position, self._names)

    def _ask_name(self, position: int, typed: str = "") -> None:
        def rename(name: str) -> None:
            names = self.entry.names
            self.update(self.entry.with_name(position, name))
            self.refresh(focus=f"name-{position + 1}" if position + 1 < len(names) else "done")

        entry = TextEntry(
            self.console,
            self.entry.piece,
            printable(typed) or self.entry.names[position],
            self._nickname(position),
            rename,
        )
        self.console.stage.push(entry)


class CoupleEditor(EntryOverlay):
    def __init__(self, console: Console, sheet: SignUpSheet, index: int) -> None:
        entry = sheet.entries[index]
        super().__init__(
            console, entry, (other.piece for other in sheet.entries if other is not entry), sheet.pack
        )
        self._sheet, self._index = sheet, index

    def update(self, entry: Entry) -> None:
        self._sheet.put(self._index, entry)
        self.entry = self._sheet.entries[self._index]

    def title(self) -> str:
        return self.say("couple.title", number=self._index + 1)

    def lines(self) -> Sequence[Line]:
        self.entry = self._sheet.entries[self._index]  # A phone may have taken it meanwhile.
        sheet, entry, say = self._sheet, self.entry, self.say
        lines = self.entry_lines()
        lines.append(
            Line(
                "bot",
                "🤖",
                say("couple.played_by"),
                value=say("couple.bots" if entry.bot else "couple.people"),
                adjust=lambda _: self.update(Entry.of(entry.piece, entry.names[:2], not entry.bot)),
                help=say("couple.bots_help"),
            )
        )
        if (len(self.console.controls.devices) > 1 and not entry.bot) or entry.has_phones:
            holder = device_name(self, next((one.phone for one in entry.people if one.phone), entry.device))
            lines.append(
                Line(
                    "device", "🎮", say("devices.line"), self._toggle_claim, holder, help=say("devices.help")
                )
            )
        if not sheet.pack.couples:
            place = say("couple.seat_value", number=self._index + 1)
            lines.append(
                Line(
                    "seat",
                    "🪑",
                    say("couple.seat"),
                    value=place,
                    adjust=self._move,
                    help=say("couple.seat_help"),
                )
            )
        elif len(entry.names) == TRIO:
            lines.append(
                Line("third", "👋", say("couple.remove_third"), partial(self._if_sure, 2, self._remove_third))
            )
        elif not sheet.has_trio and not entry.bot:
            grow = partial(self.update, entry.with_person(2, Person(device=entry.device)))
            lines.append(Line("third", "🙋", say("couple.add_third"), grow, help=say("couple.third_help")))
        if sheet.pack.can_start_with(len(sheet.entries) - 1):
            lines.append(Line("remove", "🗑️", say("couple.remove"), partial(self._if_sure, 0, self._remove)))
        elif sheet.pack.takes_teams and sheet.entries[1:] and not entry.bot:
            # Removing them one by one would pass through sizes that the game does not take.
            lines.append(
                Line(
                    "alone", "🎯", say("teams.practice.line"), self._practise, help=say("teams.practice.help")
                )
            )
        return [*lines, self.done()]

    def _toggle_claim(self) -> None:
        self.entry.toggle(self.console.controls.last_device.id)
        self.update(replace(self.entry, bot=False))

    def _move(self, step: int) -> None:
        entries, here = self._sheet.entries, self._index
        self._index = there = (here + step) % len(entries)
        entries[here], entries[there] = entries[there], entries[here]

    def _remove_third(self) -> None:
        self.update(replace(self.entry, people=self.entry.people[:2]))

    def _if_sure(self, first: int, remove: Callable[[], None]) -> None:
        """It asks if a name that was typed, from this position on, would be lost."""
        if names := [introduce(name, ()).label for name in self.entry.names[first:] if name]:
            ask_first(self.console, "remove_guest", remove, joined(*names, by="list.couple"))
        else:
            remove()

    def _practise(self) -> None:
        self._sheet.entries[:], self._index = [self.entry], 0
        self.console.audio.play("leave")
        self.back()

    def _remove(self) -> None:
        del self._sheet.entries[self._index]
        self.console.audio.play("leave")
        self.back()
