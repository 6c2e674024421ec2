"""What a square says for itself: on a sign when a piece lands there, and in the legend."""

from dataclasses import replace
from functools import lru_cache

from game.arcade.graphics.canvas import LEFT, Placed
from game.arcade.graphics.label import Label
from game.arcade.graphics.sprites import Group, Panel
from game.packs.pack import Look
from game.packs.race.pack import Board
from game.scenes.board.squares import square_sprite
from game.scenes.kit import theme
from game.scenes.kit.pictures import picture_or_icon

_WIDTH, _HEIGHT = 1060, 250
LEGEND_LINE, NARROW_LEGEND_LINE = (750, 140), (500, 140)


@lru_cache(maxsize=32)
def sign(look: Look, title: str, help: str) -> Group:
    left, room, middle = 290, _WIDTH - 320, _HEIGHT / 2
    parts = (
        Placed(replace(theme.sheet(_WIDTH, _HEIGHT), outline=theme.GOLD), _WIDTH / 2, middle),
        Placed(Panel(230, 230, look.color, theme.CREAM, 115, 6, shadow=0), 140, middle),
        Placed(picture_or_icon(look.picture, look.icon or "✨", 240 if look.picture else 150), 140, middle),
        Placed(Label(title, theme.BANNER, room, align=0), left, 70 if help else middle, LEFT),
        Placed(Label(help, replace(theme.BODY, size=40), room, 112, align=0), left, 172, LEFT),
    )
    return Group(_WIDTH, _HEIGHT, parts)


def legend_of(board: Board) -> list[Look]:
    """The kinds that need a word, once each. A score of ladders is one line."""
    looks = {(look.title, look.icon, look.picture): look for look in board.looks if look.title and look.help}
    return list(looks.values()) or list({look.color: look for look in board.looks if look.title}.values())


def legend_line(look: Look, title: str, help: str, size: tuple[int, int] = LEGEND_LINE) -> Group:
    width, height = size
    parts = (
        Placed(square_sprite(look, None, 120, 108), 76, height / 2),
        Placed(
            Label(title, replace(theme.BUTTON, color=theme.GOLD), width - 170, align=0),
            160,
            30 if help else height / 2,
            LEFT,
        ),
        Placed(Label(help, theme.SMALL, width - 160, 80, align=0), 160, 52, (0, 0)),
    )
    return Group(width, height, parts)
