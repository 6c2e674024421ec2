"""What a player's row and a team's row in the roster have in common."""

from dataclasses import replace
from typing import NamedTuple

from game.arcade.graphics.canvas import LEFT, RIGHT, Placed, Sprite
from game.arcade.graphics.label import Label
from game.arcade.graphics.sprites import Emoji, Panel, Pill
from game.rules.race.standing import Token
from game.scenes.board.layout import ROSTER
from game.scenes.kit import theme


class RowState(NamedTuple):
    active: bool
    begun: bool
    leads: bool
    progress: float | None
    """Towards the finish, if that is what counts."""
    note: str
    counters: str
    """They take the note's place."""
    score: str


def second_line(state: RowState, width: float, pitch: int) -> Sprite:
    if not state.counters:
        style = replace(theme.inked(theme.NOTE) if state.active else theme.NOTE, size=theme.SMALLEST_TEXT)
        return Label(state.note, style, width, pitch + 6)
    # On a ground of their own, since a golden icon would vanish on the active row.
    label = Label(
        state.counters, replace(theme.NAME, size=max(theme.SMALLEST_TEXT, pitch - 6)), width - 16, pitch + 6
    )
    return Pill(label, Panel(0, max(30, pitch), theme.NIGHT, theme.NIGHT, pitch / 2, 0, shadow=0), 8)


def progress_bar(state: RowState, tint: str, x: float, y: float, length: float) -> list[Placed]:
    if state.progress is None:
        return []
    parts = ((length, theme.VIOLET), (12 + (length - 12) * state.progress, tint))
    return [
        Placed(Panel(round(part), 14, color, theme.INK, 7, 3, shadow=0), x, y, LEFT) for part, color in parts
    ]


def badge(token: Token, is_a_bot: bool, state: RowState, x: float, y: float) -> list[Placed]:
    if token.place:
        return [Placed(theme.ui_art(f"medal-{token.place}", 44), x + 2, y + 4)]
    icon = "🔒" if token.held else "💤" if token.skips else "👑" if state.leads else "🤖" * is_a_bot
    return [Placed(Emoji(icon, 32), x, y)] if icon else []


def score_pill(state: RowState, y: float) -> list[Placed]:
    if not state.score:
        return []
    return [Placed(Pill(Label(state.score, theme.NAME), theme.chip(46), 10), ROSTER.width + 14, y, RIGHT)]
