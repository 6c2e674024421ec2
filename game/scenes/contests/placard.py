"""A number or a word that is to be read from across the room."""

from dataclasses import replace
from functools import lru_cache

from game.arcade.graphics.label import Label
from game.arcade.graphics.sprites import Panel, Pill
from game.scenes.kit import theme


@lru_cache(maxsize=256)
def placard(words: str, size: int, color: str = theme.CREAM) -> Pill:
    style = replace(theme.HEADING, size=size, smallest=size, color=theme.ink_for(color))
    ground = Panel(round(size * 1.6), round(size * 1.35), color, theme.INK, round(size * 0.35), 4, shadow=0)
    return Pill(Label(words, style, height=ground.height), ground, round(size * 0.25))
