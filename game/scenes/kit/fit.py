"""Whether a pack's text would be cut off, found by setting it in the very sprite that shows it."""

from collections.abc import Callable, Iterator
from dataclasses import replace

from game.arcade.graphics.canvas import Canvas, Sprite
from game.arcade.graphics.label import Label
from game.arcade.graphics.sprites import Group, Pill, Row
from game.language.catalog import PLACEHOLDER

_A_NAME = "Annabel"


def room_if_too_long(written: str, shown: Callable[[str], Sprite], canvas: Canvas) -> int | None:
    """About how many letters would fit."""
    words = PLACEHOLDER.sub(_A_NAME, written)
    rooms = (_room_in(label, canvas) for label in _labels(shown(words)) if words in label.text)
    return next(filter(None, rooms), None)


def _room_in(label: Label, canvas: Canvas) -> int | None:
    """How many letters it has room for, if that is too few."""
    setting = replace(label, style=replace(label.style, size=label.style.smallest)).setting(canvas)
    shown = sum(len(run.text) for line in setting.lines for run in line)
    return max(5, int(shown * 0.95) // 5 * 5) if setting.cut else None


def _labels(sprite: Sprite | float) -> Iterator[Label]:
    match sprite:
        case Label():
            yield sprite
        case Pill():
            yield from _labels(sprite.content)
        case Row():
            yield from (label for item in sprite.items for label in _labels(item))
        case Group():
            yield from (label for part in sprite.parts for label in _labels(part.sprite))
