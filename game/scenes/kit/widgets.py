"""The items that menus are made of."""

from collections.abc import Callable, Sequence
from dataclasses import replace
from functools import lru_cache
from typing import TypeVar

import pygame

from game.arcade.graphics.canvas import BOTTOM, LEFT, Placed, Sprite
from game.arcade.graphics.label import Label, Style
from game.arcade.graphics.sprites import Drawing, Emoji, Group, Panel, Pill, Row
from game.scenes.kit import theme
from game.scenes.kit.characters import Character
from game.scenes.kit.console import marked
from game.scenes.kit.menu import Item

T = TypeVar("T")
Ink = Callable[[Style], Style]
_LIP = 7
POINTER = Drawing(f'<path d="M4 4H48L26 38Z" fill="{theme.GOLD}" {theme.svg_outline(5)}/>', 52, 44)


def box(x: float, y: float, width: float, height: float) -> pygame.FRect:
    """An area, by its centre."""
    return pygame.FRect(x - width / 2, y - height / 2, width, height)


def grid(
    count: int, columns: int, x: float, y: float, size: tuple[float, float], gap: float
) -> list[pygame.FRect]:
    """Areas in rows around (x, y). A short last row is centred."""
    rows = -(-count // columns)
    areas = []
    for index in range(count):
        row, column = divmod(index, columns)
        in_row = min(columns, count - row * columns)
        across, down = column - (in_row - 1) / 2, row - (rows - 1) / 2
        areas.append(box(x + across * (size[0] + gap), y + down * (size[1] + gap), *size))
    return areas


def cycle(choices: Sequence[T], current: T, step: int) -> T:
    return choices[(choices.index(current) + step) % len(choices)]


def climb(choices: Sequence[T], current: T, step: int) -> T:
    """Like `cycle`, but a step down from the mildest choice never lands on the boldest."""
    return current if step < 0 and current == choices[0] else cycle(choices, current, step)


def tile(
    id: str,
    area: pygame.FRect,
    content: Callable[[Ink], Sequence[Placed]],
    choose: Callable[[], None],
    color: str = theme.VIOLET,
) -> Item:
    """A pressable panel. `content` is asked twice, with the way to ink its type for each of the two faces."""
    width, height = area.size

    def face(fill: str, outline: str, border: float, ink: Ink) -> Group:
        panel = Panel(width, height, fill, outline, min(28, height / 3), border, lip=_LIP + border / 2)
        parts = content(ink) if fill is color else map(_delighted, content(ink))
        return Group(width, height, (Placed(panel, width / 2, height / 2), *parts))

    normal = face(color, theme.INK, 4, lambda style: style)
    return Item(id, area, normal, face(theme.GOLD, theme.CREAM, 5, theme.inked), choose)


def _delighted(part: Placed) -> Placed:
    """A character cheers at having the focus."""
    return (
        part._replace(sprite=replace(part.sprite, pose="cheer"))
        if isinstance(part.sprite, Character)
        else part
    )


def button(
    id: str,
    text: str,
    area: pygame.FRect,
    choose: Callable[[], None],
    icon: str = "",
    style: Style = theme.BUTTON,
    color: str = theme.VIOLET,
) -> Item:
    def content(ink: Ink) -> list[Placed]:
        lead: tuple[Sprite | float, ...] = (Emoji(icon, style.size * 1.15), 14) if icon else ()
        room = area.width - 28 - (style.size * 1.15 + 14 if icon else 0)
        return [Placed(Row((*lead, Label(text, ink(style), room))), area.width / 2, (area.height - _LIP) / 2)]

    return tile(id, area, content, choose, color)


def list_row(
    id: str,
    icon: str | Sprite,
    text: str,
    area: pygame.FRect,
    choose: Callable[[], None] | None = None,
    value: str | Sprite = "",
    adjust: Callable[[int], None] | None = None,
) -> Item:
    """A line of a list: something to do, or with `adjust` a value to step through."""
    middle, value_width = (area.height - _LIP) / 2, 420 if adjust or isinstance(value, str) else 200
    value_x = area.width - value_width / 2 - (60 if value_width > 200 else 20)

    def content(ink: Ink) -> list[Placed]:
        room = area.width - 120 - (2 * (area.width - value_x) - 20 if value else 0)
        parts = [
            Placed(Emoji(icon, 42) if isinstance(icon, str) else icon, 52, middle),
            Placed(Label(text, ink(theme.BUTTON), room), 96, middle, LEFT),
        ]
        if isinstance(value, Sprite):
            parts.append(Placed(value, value_x, middle))
        elif value:
            parts.append(
                Placed(Label(value, ink(replace(theme.BODY, smallest=28)), value_width), value_x, middle)
            )
        for side in (-1, 1) if adjust else ():
            parts.append(Placed(arrow(side, ink(theme.NOTE).color), value_x + side * 230, middle))
        return parts

    def step_on() -> None:
        if adjust:
            adjust(1)

    item = tile(id, area, content, choose or step_on)
    return replace(item, adjust=adjust, previous_until=area.left + value_x - 120)


def arrow(side: int, color: str, size: float = 28) -> Drawing:
    tip, base = (0.2, 0.75) if side < 0 else (0.8, 0.25)
    points = f"{base * size},{0.18 * size} {tip * size},{0.5 * size} {base * size},{0.82 * size}"
    paint = f'fill="{color}" stroke="{color}" stroke-width="{size * 0.2}" stroke-linejoin="round"'
    return Drawing(f'<polygon points="{points}" {paint}/>', size, size)


def role_name(position: int | None, label: str, style: Style, width: float, height: float = 0) -> Label:
    """A name with the sign of its role. The first of a couple holds the piece; None is no couple."""
    if position is None:
        return Label(marked(label), style, width, height)
    return Label(f"{theme.PARTNER if position else theme.HOLDER} {marked(label)}", style, width, height)


@lru_cache(maxsize=64)
def name_tag(position: int | None, label: str, width: float = 250) -> Pill:
    return Pill(
        role_name(position, label, theme.inked(theme.NAME), width - 28), theme.chip(52, 0, theme.CREAM), 14
    )


def person_tile(
    id: str,
    area: pygame.FRect,
    piece: str,
    name: str,
    note: str,
    choose: Callable[[], None],
    marked_with: str = "",
    color: str = theme.VIOLET,
) -> Item:
    """Somebody to choose: a portrait if the area is tall, and otherwise a line with a small picture."""

    def portrait(ink: Ink) -> list[Placed]:
        middle, room = area.width / 2, area.width - 36
        return [
            Placed(Character(piece, 230), middle, area.height - 140, BOTTOM),
            Placed(Label(name, ink(replace(theme.NAME, size=40)), room), middle, area.height - 100),
            Placed(Label(note, ink(theme.SMALL), room), middle, area.height - 52),
        ]

    def line(ink: Ink) -> list[Placed]:
        size, middle = min(110, area.height - 26), (area.height - _LIP) / 2
        left, room = size + 26, area.width - size - 42
        parts = [
            Placed(
                Emoji(marked_with, size) if marked_with else Character(piece, size),
                16 + size / 2,
                middle + size / 2,
                BOTTOM,
            ),
            Placed(
                Label(name, ink(replace(theme.NAME, size=34)), room), left, middle - (20 if note else 0), LEFT
            ),
        ]
        if note:
            parts.append(Placed(Label(note, ink(theme.SMALL), room), left, middle + 22, LEFT))
        return parts

    return tile(
        id,
        area,
        portrait if area.height > area.width else line,
        choose,
        theme.BERRY if marked_with else color,
    )
