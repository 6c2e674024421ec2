"""Who is with whom, down the side of the screen."""

from dataclasses import replace

from game.arcade.graphics.canvas import BOTTOM, LEFT, TOP_LEFT, Placed
from game.arcade.graphics.sprites import Emoji, Group, Panel
from game.engine.text import Text, joined, text
from game.rules.race.state import Standing, Token
from game.rules.race.steps import couple_name
from game.scenes.kit import theme
from game.scenes.kit.characters import Character
from game.scenes.kit.widgets import role_name
from game.scenes.race.layout import ROSTER


def roster(standing: Standing, goal: int) -> list[Placed]:
    lines = sum(len(token.seats) for token in standing.tokens)
    pitch, padding = (40, 30) if lines <= 14 else (33, 18) if lines <= 21 else (32, 14)
    rows, y = [], ROSTER.top
    for token in standing.tokens:
        height = pitch * len(token.seats) + padding
        rows.append(Placed(_row(standing, token, pitch, height, goal), ROSTER.left, y, TOP_LEFT))
        y += height + padding * 0.45
    return rows


def new_couples(before: Standing, afterwards: Standing) -> Text | None:
    """Names the couples that have been made by people coming or going."""
    old = [set(token.seats) for token in before.tokens]
    made = [couple_name(afterwards, token) for token in afterwards.tokens if set(token.seats) not in old]
    if len(made) > 2:
        return text("news.regrouped", count=len(made))
    return text("news.together", couple=joined(*made, by="list.also")) if made else None


def _row(standing: Standing, token: Token, pitch: int, height: float, goal: int) -> Group:
    active = token.id == standing.turn and not standing.over
    fill, outline = (theme.GOLD, theme.CREAM) if active else (theme.NIGHT, theme.PIECE_COLORS[token.piece])
    style = replace(theme.NAME, size=min(30, pitch - 5))
    size = min(84, 2 * pitch + 4)
    left = size + 10
    parts = [
        Placed(Panel(ROSTER.width, height, fill, outline, 22, 4 if active else 3, shadow=8), 0, 0, TOP_LEFT),
        Placed(
            Character(token.piece, size, "cheer" if token.place else "idle"),
            size / 2 + 6,
            (height + size) / 2,
            BOTTOM,
        ),
    ]
    for position, label in enumerate(standing.labels(token.seats)):
        name = role_name(position, label, theme.inked(style) if active else style, ROSTER.width - left - 14)
        parts.append(Placed(name, left, height / 2 + (position - len(token.partners) / 2) * pitch, LEFT))
    if token.square:
        # How far along the couple is, as a bar on the row's lower edge.
        length = 12 + round((ROSTER.width - 52) * token.square / goal)
        bar = Panel(length, 12, theme.PIECE_COLORS[token.piece], theme.INK, 6, 2, shadow=0)
        parts.append(Placed(bar, 20, height - 2, LEFT))
    if token.place:
        parts.append(Placed(theme.ui_art(f"medal-{token.place}", 44), 16, 20))
    elif token.skips or standing.people[token.holder].bot:
        parts.append(Placed(Emoji("💤" if token.skips else "🤖", 32), 14, 16))
    return Group(ROSTER.width, height, tuple(parts))
