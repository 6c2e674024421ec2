"""Asks what each column of a spreadsheet holds, where its headings did not say."""

from collections.abc import Callable, Sequence
from dataclasses import replace
from functools import partial

import pygame

from game.arcade.graphics.canvas import Canvas, Placed
from game.arcade.graphics.label import Label
from game.arcade.graphics.sprites import Group, Panel
from game.making.columns import AS_HEADED, ROLES, UNUSED, Columns
from game.scenes.kit import theme, widgets
from game.scenes.kit.console import Console, marked
from game.scenes.kit.menu import Item
from game.scenes.kit.screens import Line, ListOverlay
from game.scenes.making.screen import FOOT_Y, GO, MakerScreen, pager

_ICONS = {
    "text": "💬", "answer": "✅", "answer_number": "🔢", "answer_text": "🔤", "wrong": "❌", "options": "🔘",
    "explanation": "💡", "seconds": "⏱️", "level": "🌶️", UNUSED: "🚫", AS_HEADED: "📝",
}  # fmt: skip
_IN_VIEW, _SAMPLES, _ROW_HEIGHT, _GAP = 5, 7, 68, 10
_ROOM = pygame.FRect(theme.SAFE_LEFT, 216, theme.SAFE_RIGHT - theme.SAFE_LEFT, 660)
_WIDEST, _BUTTON_HEIGHT, _LONGEST_SAMPLE, _PAGER_X = 760, 140, 80, 1090


class ColumnsScreen(MakerScreen):
    def __init__(
        self, console: Console, columns: Columns, onward: Callable[[Columns], None], leave: Callable[[], None]
    ) -> None:
        super().__init__(console, leave)
        self._columns, self._onward = columns, onward
        self._own_roles = columns.roles
        self._first = 0
        self._papers: list[Placed] = []

    def on_top(self) -> None:
        self.refresh(None if self.menu.focus else "next")

    def build(self) -> tuple[Sequence[Placed], Sequence[Item]]:
        say, columns = self.say, self._columns
        shown = range(len(columns.roles))[self._first :][:_IN_VIEW]
        width = min(_WIDEST, (_ROOM.width + _GAP) / len(shown) - _GAP)
        areas = widgets.grid(
            len(shown), _IN_VIEW, theme.MIDDLE, _ROOM.top + _BUTTON_HEIGHT / 2, (width, _BUTTON_HEIGHT), _GAP
        )
        items = [self._role_button(position, area) for position, area in zip(shown, areas, strict=True)]
        self._papers = [
            Placed(self._paper(position, width), area.centerx, area.bottom + _GAP, (0.5, 0))
            for position, area in zip(shown, areas, strict=True)
        ]
        help = say("making.columns.help" if columns.has_text else "making.columns.no_text")
        fixed = [
            self.heading(say("making.columns.title")),
            Placed(Label(help, theme.BODY, 1600), theme.MIDDLE, 174),
        ]
        key = "making.columns.headed" if columns.headed else "making.columns.bare"
        items.append(widgets.button("headed", say(key), widgets.box(416, FOOT_Y, 640, 80), self._flip, "🔁"))
        if columns.roles[_IN_VIEW:]:
            words = say(
                "making.columns.in_view", first=shown[0] + 1, last=shown[-1] + 1, count=len(columns.roles)
            )
            place, arrows = pager(words, _PAGER_X, lambda step: self.scroll(step * (_IN_VIEW - 1)))
            fixed.append(place)
            items += arrows
        if columns.has_text:
            items.append(self.next_button(partial(self._onward, columns)))
        return fixed, items

    def _role_button(self, position: int, area: pygame.FRect) -> Item:
        role = self._columns.roles[position]
        words = f"{_ICONS[role]} {self.say(f'making.roles.{role}')}"
        style = replace(theme.BUTTON, size=34, smallest=26)
        roles = ROLES + (AS_HEADED,) * (self._own_roles[position] == AS_HEADED)
        return widgets.tile(
            f"column-{position}",
            area,
            lambda ink: [
                Placed(
                    Label(words, ink(style), area.width - 30, area.height - 24),
                    area.width / 2,
                    area.height / 2 - 4,
                )
            ],
            lambda: self.console.stage.push(
                _Roles(self.console, roles, role, partial(self._assign, position))
            ),
            theme.PLUM if role == UNUSED else GO if role.startswith("answer") else theme.VIOLET,
        )

    def _paper(self, position: int, width: float) -> Group:
        columns, height = self._columns, _SAMPLES * _ROW_HEIGHT + 24
        color = theme.LILAC if columns.roles[position] == UNUSED else theme.CREAM
        parts = [Placed(Panel(width, height, color, theme.INK, 20), width / 2, height / 2)]
        for n, row in enumerate(columns.rows[:_SAMPLES]):
            style = (
                replace(theme.BUTTON, size=32, smallest=26, color=theme.BERRY)
                if n < columns.headed
                else theme.inked(theme.NAME)
            )
            if cell := " ".join(row.cells[position].split())[:_LONGEST_SAMPLE]:
                parts.append(
                    Placed(Label(marked(cell), style, width - 32), width / 2, 12 + (n + 0.5) * _ROW_HEIGHT)
                )
        return Group(width, height, tuple(parts))

    def draw_between(self, canvas: Canvas) -> None:
        for paper in self._papers:
            canvas.attempt(partial(canvas.draw, *paper))

    def scroll(self, down: int) -> None:
        self._first = max(0, min(len(self._columns.roles) - _IN_VIEW, self._first + down))

    def _flip(self) -> None:
        self._columns = replace(self._columns, headed=not self._columns.headed)

    def _assign(self, position: int, role: str) -> None:
        self._columns = self._columns.assigned(position, role)


class _Roles(ListOverlay):
    def __init__(
        self, console: Console, roles: Sequence[str], now: str, assign: Callable[[str], None]
    ) -> None:
        super().__init__(console)
        self._roles, self._now, self._assign = roles, now, assign

    def on_top(self) -> None:
        self.refresh(self._now)

    def title(self) -> str:
        return self.say("making.columns.which")

    def lines(self) -> Sequence[Line]:
        return [
            Line(role, _ICONS[role], self.say(f"making.roles.{role}"), partial(self._pick, role))
            for role in self._roles
        ]

    def _pick(self, role: str) -> None:
        self._assign(role)
        self.back()
