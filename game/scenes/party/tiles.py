"""A party's people as things to choose, from one to thirty-two."""

from collections.abc import Callable, Sequence
from dataclasses import replace
from functools import lru_cache, partial
from typing import NamedTuple

from pygame import FRect

from game.arcade.graphics.canvas import BOTTOM, LEFT, RIGHT, Placed, Sprite
from game.arcade.graphics.label import Label
from game.arcade.graphics.sprites import Emoji, Pill, Row
from game.scenes.kit import theme, widgets
from game.scenes.kit.characters import Character
from game.scenes.kit.console import marked
from game.scenes.kit.menu import Item
from game.table.party import Person

_GAP, _LINES_IN_A_ROW = 8, 4
_WIDE_PORTRAIT, _NARROW_PORTRAIT, _LOW_PORTRAIT = 264, 216, 220
"""With the gap beside it."""
_SHOULDER, _SHORT_NAME = 0.62, 10


class Look(NamedTuple):
    picture: str | tuple[str, ...]
    """An emoji, or the pieces of a person or a couple."""
    name: str
    note: str = ""
    color: str = theme.VIOLET
    badge: str = ""
    """A sign or two, such as their device."""
    partner: str = ""
    """The piece of whoever they came with."""


class Choice(NamedTuple):
    id: str
    look: Look
    choose: Callable[[], None]


def id_of(person: Person) -> str:
    return f"person-{person.id}"


def choice_of(people: Sequence[Person], choose: Callable[[], None], **details: str) -> Choice:
    """For one person, or a couple. The details are those of a `Look`."""
    names = " & ".join(marked(one.label) for one in people)
    return Choice(id_of(people[0]), Look(tuple(one.piece for one in people), names, **details), choose)


def other_choice(id: str, icon: str, words: str, choose: Callable[[], None]) -> Choice:
    """For an answer that is not a person."""
    return Choice(id, Look(icon, words, color=theme.PLUM), choose)


def tiles(choices: Sequence[Choice], room: FRect) -> list[Item]:
    """Portraits for as many as there is room for, and lines for a crowd."""
    if not choices:
        return []
    count, most_rows = len(choices), int(room.height // _LOW_PORTRAIT)
    rows = min(most_rows, -(-count // int(room.width // _WIDE_PORTRAIT)))
    columns = -(-count // rows)
    if is_crowd := columns > room.width // _NARROW_PORTRAIT:
        rows, columns = -(-count // _LINES_IN_A_ROW), _LINES_IN_A_ROW
    gap = _GAP if is_crowd else 2 * _GAP
    width, height = (room.width + gap) / columns - gap, (room.height + gap) / rows - gap
    size = (width, min(height, 128)) if is_crowd else (min(width, 320), min(height, 400))
    # All portraits leave the same room for words, so that their characters are of one size.
    may_wrap = any(" " in one.look.name and len(one.look.name) > _SHORT_NAME for one in choices)
    lines = 2 if may_wrap and size[1] > 250 else 1
    foot = 60 if any(one.look.note for one in choices) else 22
    areas = widgets.grid(count, columns, room.centerx, room.centery, size, gap)
    return [
        Item(one.id, area, *_faces(one.look, size, None if is_crowd else (lines, foot)), one.choose)
        for one, area in zip(choices, areas, strict=True)
    ]


@lru_cache(maxsize=128)
def _faces(look: Look, size: tuple[float, float], words: tuple[int, int] | None) -> tuple[Sprite, Sprite]:
    """Remembered, since one arrival lays out all the others again."""
    content = partial(_portrait, look, *size, *words) if words else partial(_line, look, *size)
    item = widgets.tile("", FRect((0, 0), size), content, lambda: None, look.color)
    return item.normal, item.focused


def _picture(look: Look, size: float, room: float, x: float, bottom: float) -> list[Placed]:
    """A couple stand shoulder to shoulder."""
    if isinstance(look.picture, str):
        return [Placed(Emoji(look.picture, size * 0.6), x, bottom - size / 2)]
    last = len(look.picture) - 1
    size = min(size, room / (1 + _SHOULDER * last))
    return [
        Placed(Character(piece, size), x + (place - last / 2) * size * _SHOULDER, bottom, BOTTOM)
        for place, piece in reversed(list(enumerate(look.picture)))
    ]


def _came_with(look: Look, size: float) -> tuple[Sprite, ...]:
    return (theme.ui_art("heart", size * 0.7), Character(look.partner, size)) if look.partner else ()


def _portrait(
    look: Look, width: float, height: float, lines: int, foot: int, ink: widgets.Ink
) -> list[Placed]:
    middle, room, top = width / 2, width - 24, height - foot - 42 * lines
    parts = [
        *_picture(look, min(250, top - 16), room, middle, top - 4),
        Placed(
            Label(look.name, ink(replace(theme.NAME, size=36)), room, 44 * lines), middle, top + 21 * lines
        ),
        Placed(Label(look.note, ink(theme.NAME), room), middle, height - 38),
    ]
    if look.badge:
        badge = Label(look.badge, theme.inked(replace(theme.NAME, size=26)), room / 2)
        parts.append(Placed(Pill(badge, theme.chip(44, 0, theme.CREAM), 10), width - 8, 32, RIGHT))
    if look.partner:
        parts.append(Placed(Row(_came_with(look, min(56, width / 5))), 10, 34, LEFT))
    return parts


def _line(look: Look, width: float, height: float, ink: widgets.Ink) -> list[Placed]:
    size, middle = min(96, height - 12), (height - 7) / 2
    note = "  ".join(filter(None, (look.badge, look.note)))
    left, apart = size + 16, min(20, height * 0.2) * bool(note or look.partner)
    room, style = width - left - 10, replace(theme.NAME, size=32 if height > 90 else 28)
    tallest = 2 * apart + 8 if apart else 0
    marks = Label(note, ink(replace(theme.NAME, size=26)), room - 70 * bool(look.partner), tallest)
    return [
        *_picture(look, size, size, 10 + size / 2, middle + size / 2),
        Placed(Label(look.name, ink(style), room, tallest), left, middle - apart, LEFT),
        Placed(Row((marks, 10 * bool(note), *_came_with(look, 34))), left, middle + apart, LEFT),
    ]
