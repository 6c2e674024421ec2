"""People who arrive late or leave early."""

from collections.abc import Callable, Sequence
from dataclasses import replace
from functools import partial

from game.arcade.graphics.canvas import Placed
from game.arcade.graphics.label import Label
from game.engine.protocol import Action, Refused
from game.engine.text import Text
from game.language.catalog import Catalog
from game.rules.race.host import Join, Leave
from game.scenes.front.couple import EntryOverlay
from game.scenes.kit import theme, widgets
from game.scenes.kit.console import Console, marked
from game.scenes.kit.menu import Item
from game.scenes.kit.screens import Line, MenuScreen, notice
from game.table.seating import Entry, free_piece, seat
from game.table.table import Table


def _attempt(console: Console, table: Table, action: Action, done: Callable[[], None]) -> Text | None:
    """Carries the action out, or returns why not."""
    try:
        table.act(action)
    except Refused as refusal:
        console.audio.play("deny")
        return refusal.reason
    done()
    return None


class LateArrival(EntryOverlay):
    def __init__(self, console: Console, table: Table, done: Callable[[], None]) -> None:
        taken = [token.piece for token in table.view().standing.tokens]
        super().__init__(console, Entry(free_piece(taken)), taken)
        self._table, self._done = table, done
        self._problem: Text | None = None

    def title(self) -> str:
        return self.say("join.title")

    def lines(self) -> Sequence[Line]:
        say, names = self.say, self.entry.names
        alone = len(names) == 1
        return [
            *self.entry_lines(),
            Line(
                "size",
                "🙋",
                say("join.who"),
                value=say("join.one" if alone else "join.couple"),
                adjust=lambda _: self.update(replace(self.entry, names=(*names, "") if alone else names[:1])),
                help=say("join.one_help" if alone else "join.help"),
            ),
            Line("done", "✅", say("join.confirm"), self._join, help=say("join.help")),
        ]

    def build(self) -> tuple[Sequence[Placed], Sequence[Item]]:
        fixed, items = super().build()
        return [*fixed, *([notice(self.say(self._problem), 920)] if self._problem else [])], items

    def _join(self) -> None:
        labels = (person.label for person in self._table.view().standing.people)
        (party,) = seat([self.entry], Catalog(self.console.language), labels)
        self._problem = _attempt(self.console, self._table, Join(party), self._done)


class Leavers(MenuScreen):
    overlay = True

    def __init__(self, console: Console, table: Table, done: Callable[[], None]) -> None:
        super().__init__(console)
        self._table, self._done = table, done
        self._leaving: set[int] = set()
        self._problem: Text | None = None

    def build(self) -> tuple[Sequence[Placed], Sequence[Item]]:
        standing, say = self._table.view().standing, self.say
        people = [(token, seat) for token in standing.racing for seat in token.seats]
        areas = widgets.grid(len(people), 4, theme.MIDDLE, 532, (420, 90), 10)
        items = [
            widgets.person_tile(
                f"seat-{seat}",
                area,
                token.piece,
                marked(standing.people[seat].label),
                "",
                partial(self._toggle, seat),
                badge="👋" if seat in self._leaving else "",
            )
            for (token, seat), area in zip(people, areas, strict=True)
        ]
        if self._leaving:
            label = say("leave.confirm", count=len(self._leaving))
            items.append(
                widgets.button("done", label, widgets.box(theme.MIDDLE, 896, 760, 88), self._leave, "👋")
            )
        help = Placed(Label(say("leave.help"), theme.BODY, 1700), theme.MIDDLE, 180)
        return [
            self.heading(say("leave.pick")),
            notice(say(self._problem), 180) if self._problem else help,
        ], items

    def _toggle(self, seat: int) -> None:
        self._leaving ^= {seat}
        self._problem = None

    def _leave(self) -> None:
        self._problem = _attempt(self.console, self._table, Leave(tuple(sorted(self._leaving))), self._done)
