"""Choosing one of the people at the table."""

from collections.abc import Sequence
from functools import partial

from game.arcade.graphics.canvas import Placed
from game.arcade.graphics.label import Label
from game.engine.people import SeatedPerson
from game.rules.host import HandOver
from game.scenes.kit import theme, widgets
from game.scenes.kit.console import Console, marked
from game.scenes.kit.devices import device_name
from game.scenes.kit.menu import Item
from game.scenes.kit.screens import MenuScreen
from game.scenes.people.text_entry import TextEntry
from game.table.table import AnyTable


class PersonPicker(MenuScreen):
    overlay = True
    title_key: str
    help_key = ""
    with_bots = False

    def __init__(self, console: Console, table: AnyTable) -> None:
        super().__init__(console, table.pack)
        self.table = table

    def note(self, person: SeatedPerson) -> str:
        return ""

    def candidates(self) -> list[SeatedPerson]:
        return [person for person in self.table.present if self.with_bots or not person.bot]

    def pick(self, person: SeatedPerson) -> None:
        raise NotImplementedError

    def build(self) -> tuple[Sequence[Placed], Sequence[Item]]:
        people = self.candidates()
        size = (420, 104) if len(people) > 4 else (340, 410)
        columns, size, gap = (4, size, 12) if len(people) <= 24 else (5, (338, 100), 6)
        fixed = [self.heading(self.say(self.title_key))]
        if self.help_key:
            fixed.append(Placed(Label(self.say(self.help_key), theme.BODY, 1700), theme.MIDDLE, 180))
        return fixed, [
            widgets.person_tile(
                f"seat-{one.seat}",
                area,
                one.piece,
                marked(one.label),
                self.note(one),
                partial(self.pick, one),
            )
            for one, area in zip(
                people, widgets.grid(len(people), columns, theme.MIDDLE, 580, size, gap), strict=True
            )
        ]


class Controllers(PersonPicker):
    """Who holds each seat. Confirming on one takes it over, with whichever device confirmed."""

    title_key, help_key = "devices.title", "devices.help"

    def note(self, person: SeatedPerson) -> str:
        return device_name(self, self.table.devices.get(person.seat))

    def pick(self, person: SeatedPerson) -> None:
        device = self.console.controls.last_device.id
        self.table.claim([person.seat], None if self.table.devices.get(person.seat) == device else device)


class Renaming(PersonPicker):
    title_key, with_bots = "host.rename_whom", True

    def pick(self, person: SeatedPerson) -> None:
        def rename(name: str) -> None:
            if name and name != person.label:
                self.table.rename(person.seat, name, self.table.person(person.seat).device)
                self.refresh()

        self.console.stage.push(TextEntry(self.console, person.piece, "", person.label, rename))


class HandingOver(PersonPicker):
    title_key, help_key, with_bots = "host.bots", "host.bots_how", True

    def note(self, person: SeatedPerson) -> str:
        return "🤖 " * person.bot + self.say("couple.bots" if person.bot else "couple.people")

    def pick(self, person: SeatedPerson) -> None:
        self.table.act(HandOver(person.seat, not person.bot))
