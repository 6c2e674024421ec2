"""People who arrive late or leave early."""

from collections.abc import Callable, Sequence
from functools import partial

from game.arcade.graphics.canvas import Placed
from game.arcade.graphics.label import Label
from game.engine.protocol import Refused
from game.engine.text import Text, joined, text
from game.rules.race.host import Leave
from game.rules.race.standing import RaceStanding
from game.scenes.kit import theme, widgets
from game.scenes.kit.console import Console, marked
from game.scenes.kit.menu import Item
from game.scenes.kit.screens import Line, MenuScreen, notice
from game.scenes.people.entry import EntryOverlay
from game.table.race.table import RaceTable
from game.table.seating import Entry, free_piece


def new_couples(before: RaceStanding, afterwards: RaceStanding) -> Text | None:
    """Names the couples that have been made by people coming or going."""
    old = [set(token.seats) for token in before.tokens]
    made = [afterwards.name_of(token) for token in afterwards.tokens if set(token.seats) not in old]
    if len(made) > 2:
        return text("news.regrouped", count=len(made))
    return text("news.together", couple=joined(*made, by="list.also")) if made else None


class LateArrival(EntryOverlay):
    def __init__(self, console: Console, table: RaceTable, done: Callable[[], None]) -> None:
        taken = [token.piece for token in table.view().standing.tokens]
        super().__init__(console, Entry.of(free_piece(taken), ("", "")), taken)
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
                adjust=lambda _: self.update(
                    Entry.of(self.entry.piece, (*names, "") if alone else names[:1])
                ),
                help=say("join.one_help" if alone else "join.help"),
            ),
            Line("done", "✅", say("join.confirm"), self._join, help=say("join.help")),
        ]

    def build(self) -> tuple[Sequence[Placed], Sequence[Item]]:
        fixed, items = super().build()
        return [*fixed, *([notice(self.say(self._problem), 920)] if self._problem else [])], items

    def _join(self) -> None:
        try:
            self._table.join(self.entry, self.console.language)
        except Refused as refusal:
            self.console.audio.play("deny")
            self._problem = refusal.reason
        else:
            self._done()


class Leavers(MenuScreen):
    overlay = True

    def __init__(self, console: Console, table: RaceTable, done: Callable[[], None]) -> None:
        super().__init__(console)
        self._table, self._done = table, done
        self._leaving: set[int] = set()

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
                marked_with="👋" if seat in self._leaving else "",
            )
            for (token, seat), area in zip(people, areas, strict=True)
        ]
        note, allowed = self._consequence(standing)
        if allowed:
            label = say("leave.confirm", count=len(self._leaving))
            items.append(
                widgets.button("done", label, widgets.box(theme.MIDDLE, 896, 760, 88), self._leave, "👋")
            )
        help = (
            notice(say(note), 180)
            if note
            else Placed(Label(say("leave.help"), theme.BODY, 1700), theme.MIDDLE, 180)
        )
        return [self.heading(say("leave.pick")), help], items

    def _consequence(self, standing: RaceStanding) -> tuple[Text | None, bool]:
        """What these people's leaving would do, and whether it can be done."""
        if not self._leaving:
            return None, False
        try:
            afterwards = self._table.preview(self._command())
        except Refused as refusal:
            return refusal.reason, False
        return text("leave.ends_game") if afterwards.over else new_couples(standing, afterwards), True

    def _command(self) -> Leave:
        return Leave(tuple(sorted(self._leaving)))

    def _toggle(self, seat: int) -> None:
        self._leaving ^= {seat}

    def _leave(self) -> None:
        self._table.act(self._command())
        self._done()
