"""On a crowded board every square shows its number, over whatever crosses it."""

from dataclasses import replace

from game.arcade.graphics.canvas import Placed
from game.arcade.graphics.label import Label
from game.packs.pack import Look
from game.scenes.board.layout import Spot
from game.scenes.board.squares import square_sprite
from game.scenes.kit import theme
from game.scenes.kit.pictures import picture_or_icon

_ROOM_FOR_A_NUMBER = 30


def blank_square(look: Look, spot: Spot) -> Placed:
    return Placed(square_sprite(Look(look.color), None, spot.width, spot.height), spot.x, spot.y)


def marks_on(look: Look, number: int, spot: Spot) -> list[Placed]:
    """Its number, under its icon or caption if it has one. A ladder or a snake speaks for itself."""
    x, y, width, height = spot
    marks = []
    if look.icon or look.picture:
        marks.append(Placed(picture_or_icon(look.picture, look.icon, height * 0.56), x, y - height * 0.24))
    elif look.caption and not look.link:
        caption = _haloed(look.caption, theme.GOLD, theme.INK, height * 0.34, width)
        marks.append(Placed(caption, x, y - height * 0.28))
    if height < _ROOM_FOR_A_NUMBER:
        return marks
    ink = theme.ink_for(look.color)
    size, down = (height * 0.4, height * 0.18) if marks else (height * 0.48, -height * 0.05)
    size = max(size, min(theme.SMALLEST_TEXT, height * 0.56))
    label = _haloed(str(number), ink, theme.CREAM if ink == theme.INK else theme.INK, size, width)
    return [*marks, Placed(label, x, y + down)]


def _haloed(words: str, ink: str, halo: str, size: float, width: float) -> Label:
    style = replace(theme.HEADING, size=round(size), smallest=round(size * 0.6), color=ink)
    return Label(words, replace(style, outline=max(2, size * 0.11), outline_color=halo), width * 1.04)
