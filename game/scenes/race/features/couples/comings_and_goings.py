"""People who arrive late or leave early."""

from collections.abc import Callable, Sequence
from functools import partial

from game.arcade.graphics.canvas import Placed
from game.arcade.graphics.label import Label
from game.engine.protocol import Action, Refused
from game.engine.text import Text, joined, text
from game.rules.host import HandOver
from game.rules.race.standing import RaceStanding, Token
from game.scenes.kit import theme, widgets
from game.scenes.kit.characters import Character
from game.scenes.kit.console import Console, marked
from game.scenes.kit.menu import Item
from game.scenes.kit.screens import Line, MenuScreen, notice
from game.scenes.people.entry import EntryOverlay
from game.table.race.table import RaceTable
from game.table.seating import PIECES, Entry, blank_entry, free_piece


def new_couples(before: RaceStanding, afterwards: RaceStanding) -> Text | None:
    """Names the couples that have been made by people coming or going."""
    old = [set(token.seats) for token in before.tokens]
    made = [afterwards.name_of(token) for token in afterwards.tokens if set(token.seats) not in old]
    if len(made) > 2:
        return text("news.regrouped", count=len(made))
    return text("news.together", couple=joined(*made, by="list.also")) if made else None


def why_nobody_new(table: RaceTable) -> Text | None:
    """A full race of couples is left to the rules, since a single may still find a place in it."""
    standing, race = table.view().standing, table.board.race
    if race.endings:
        return text("refused.team")
    has_a_bot = any(standing.people[token.holder].bot for token in standing.racing)
    is_full = (
        not (race.couples or has_a_bot or standing.has_teams) and len(standing.tokens) == race.max_tokens
    )
    return text("refused.full", count=race.max_tokens) if is_full else None


def who_can_leave(table: RaceTable) -> list[tuple[Token, int]]:
    standing = table.view().standing
    if table.pack.couples:
        return [(token, seat) for token in standing.racing for seat in token.seats]
    return [
        (token, seat) for token in standing.tokens for seat in token.seats if not standing.people[seat].bot
    ]


def joining_help(table: RaceTable) -> str:
    return "teams.join_help" if table.view().standing.has_teams else "join.help"


def leaving_help(table: RaceTable) -> str:
    if table.view().standing.has_teams:
        return "teams.leave_help"
    return "leave.team_help" if table.board.race.endings else "leave.help"


class LateArrival(EntryOverlay):
    def __init__(self, console: Console, table: RaceTable, done: Callable[[], None]) -> None:
        standing = table.view().standing
        taken = [token.piece for token in standing.tokens]
        faces = {*taken, *(one.piece for one in standing.present if standing.has_teams)}
        piece = free_piece(faces if len(faces) < len(PIECES) else taken)
        super().__init__(console, blank_entry(table.pack, piece, bot=False), taken, table.pack)
        self._table, self._done = table, done
        self._problem: Text | None = None

    def title(self) -> str:
        return self.say("join.title")

    def lines(self) -> Sequence[Line]:
        say, table = self.say, self._table
        back = [
            Line(
                f"back-{one.seat}",
                Character(one.piece, 64),
                say("join.back", name=one.label),
                partial(self._come_back, one.seat),
                help=say("join.back_help"),
            )
            for one in table.present
            if one.stand_in
        ]
        if why_nobody_new(table):
            return back
        return [
            *back,
            *self.entry_lines(),
            *([self._size_line()] if table.pack.couples else []),
            Line("done", "✅", say("join.confirm"), self._join, help=say(joining_help(table))),
        ]

    def _size_line(self) -> Line:
        say, names = self.say, self.entry.names
        alone = len(names) == 1
        return Line(
            "size",
            "🙋",
            say("join.who"),
            value=say("join.one" if alone else "join.couple"),
            adjust=lambda _: self.update(Entry.of(self.entry.piece, (*names, "") if alone else names[:1])),
            help=say("join.one_help" if alone else "join.help"),
        )

    def _come_back(self, seat: int) -> None:
        self._table.act(HandOver(seat, bot=False))
        self._done()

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


def _what_changes(before: RaceStanding, afterwards: RaceStanding) -> Text:
    if len(afterwards.tokens) < len(before.tokens):
        return text("meter.rescaled", value=afterwards.meter, top=afterwards.meter_top)
    minded = [one.label for one in afterwards.people if one.bot and not before.people[one.seat].bot]
    return text("leave.stand_in", count=len(minded), name=minded[0]) if minded else text("teams.play_on")


class Leavers(MenuScreen):
    overlay = True

    def __init__(self, console: Console, table: RaceTable, done: Callable[[], None]) -> None:
        super().__init__(console, table.pack)
        self._table, self._done = table, done
        self._leaving: set[int] = set()

    def build(self) -> tuple[Sequence[Placed], Sequence[Item]]:
        standing, say = self._table.view().standing, self.say
        people = who_can_leave(self._table)
        columns, size = (4, (420, 90)) if len(people) <= 24 else (5, (336, 76))
        areas = widgets.grid(len(people), columns, theme.MIDDLE, 532, size, 10)
        items = [
            widgets.person_tile(
                f"seat-{seat}",
                area,
                standing.people[seat].piece if standing.is_team(token) else token.piece,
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
            else Placed(Label(say(leaving_help(self._table)), theme.BODY, 1700), theme.MIDDLE, 180)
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
        if not self._table.pack.couples:
            return _what_changes(standing, afterwards), True
        return text("leave.ends_game") if afterwards.over else new_couples(standing, afterwards), True

    def _command(self) -> Action:
        return self._table.leaving(sorted(self._leaving))

    def _toggle(self, seat: int) -> None:
        self._leaving ^= {seat}

    def _leave(self) -> None:
        self._table.act(self._command())
        self._done()
