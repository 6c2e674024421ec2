"""The one palette, type scale and spacing, in 1920×1080 units."""

from dataclasses import replace
from functools import cache, lru_cache
from string import ascii_lowercase, ascii_uppercase, digits

from pygame import Color

from game import data
from game.arcade.graphics.canvas import HEIGHT, WIDTH
from game.arcade.graphics.label import Label, Style
from game.arcade.graphics.sprites import Art, Panel
from game.arcade.transitions import Curtain
from game.table import pieces

INK = "#1b1035"
NIGHT = "#241553"
PLUM = "#3d2380"
VIOLET = "#5533b0"
LILAC = "#cdbcff"
GOLD = "#ffc93c"
PINK = "#ff4f93"
BERRY = "#a30e50"
TEAL = "#2fd6c3"
CREAM = "#fff6e3"
SHADE = "#6a5c96"
"""Scenery is multiplied by this when something else needs the attention."""
DUSK = "#9a90bd"
"""And by this behind a menu."""

PIECE_COLORS = pieces.PIECE_COLORS
HOLDER, PARTNER = "⭐", "💙"
TEAM_ICONS = ("☀️", "🌙")

# A TV may crop what lies outside these.
SAFE_LEFT, SAFE_TOP = 96, 54
SAFE_RIGHT, SAFE_BOTTOM = WIDTH - SAFE_LEFT, HEIGHT - SAFE_TOP
MIDDLE = WIDTH / 2
SMALLEST_TEXT = 26

SHOUT = Style("heading", 84, 44, CREAM, GOLD, outline=7, outline_color=INK)
BANNER = replace(SHOUT, size=72, smallest=36, outline=5)
TITLE = Style("heading", 60, 36, CREAM, GOLD, outline=5, outline_color=INK)
HEADING = Style("heading", 42, 30, CREAM, GOLD)
BUTTON = Style("heading", 36, 30, CREAM)
BODY = Style("body", 34, 30, CREAM, GOLD)
SMALL = Style("body", 30, SMALLEST_TEXT, CREAM, GOLD)
NAME = Style("body", 30, SMALLEST_TEXT, CREAM)
NOTE = replace(SMALL, color=LILAC)
PRINT = Style("body", 52, 30, INK, BERRY)


@cache
def inked(style: Style) -> Style:
    """The same type for a light ground."""
    return replace(style, color=INK, accent=None, outline=0)


def ink_for(ground: str) -> str:
    return INK if Color(ground).grayscale().r > 105 else CREAM


def specimens() -> list[Label]:
    """Setting these opens the fonts and rasterises their letters, which would otherwise delay a frame."""
    alphabet = " ".join(
        (ascii_lowercase[:13], ascii_lowercase[13:], ascii_uppercase[:13], ascii_uppercase[13:])
    )
    styles = (
        BANNER,
        TITLE,
        HEADING,
        BUTTON,
        BODY,
        SMALL,
        PRINT,
        replace(PRINT, size=48),
        replace(PRINT, size=44),
    )
    return [Label(f"{alphabet} {digits}.,!?", style, 4 * WIDTH) for style in styles]


def svg_outline(width: float) -> str:
    return f'stroke="{INK}" stroke-width="{width}" stroke-linejoin="round"'


@lru_cache(maxsize=128)
def sheet(width: float, height: float, radius: float = 40) -> Panel:
    """The dark ground under any block of text."""
    return Panel(width, height, NIGHT, VIOLET, radius=radius, border=5)


@lru_cache(maxsize=128)
def chip(height: float, width: float = 0, color: str = NIGHT) -> Panel:
    return Panel(width, height, color, INK, radius=height / 2, border=3, shadow=6)


@cache
def ui_art(name: str, width: float, height: float | None = None) -> Art:
    return Art(data.ASSETS / "ui" / f"{name}.svg", width, height or width)


CURTAIN = Curtain((PINK, GOLD, TEAL, VIOLET), NIGHT, ui_art("icon", 200))
