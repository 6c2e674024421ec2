"""A team's row in the roster: its name, its members' faces, and how it is doing."""

import math
from dataclasses import replace
from functools import lru_cache

from game.arcade.graphics.canvas import BOTTOM, LEFT, TOP_LEFT, Placed
from game.arcade.graphics.label import Label
from game.arcade.graphics.sprites import Group, Panel
from game.rules.race.standing import RaceStanding, Token
from game.scenes.board.layout import ROSTER
from game.scenes.kit import theme
from game.scenes.kit.characters import Character
from game.scenes.kit.faces import side_by_side
from game.scenes.race.row_parts import RowState, badge, progress_bar, score_pill, second_line

_MOST_LINES, _FACES_ON_A_LINE = 21, 6
_FACE, _FACE_ON_THE_EDGE = 40, 32


def lines_of(standing: RaceStanding, token: Token) -> int:
    """How tall any token's row is. A team's faces get lines of their own while the roster has room."""
    if not standing.is_team(token):
        return max(2, len(token.seats))
    for most in (math.ceil(len(standing.people) / _FACES_ON_A_LINE), 1):
        if sum(2 + min(most, _lines_of_faces(one)) for one in standing.tokens) <= _MOST_LINES:
            return 2 + min(most, _lines_of_faces(token))
    return 2


def _lines_of_faces(token: Token) -> int:
    return math.ceil(len(token.seats) / _FACES_ON_A_LINE) if token.partners else 0


@lru_cache(maxsize=64)
def team_row(
    token: Token, name: str, faces: tuple[str, ...], pitch: int, height: float, state: RowState
) -> Group:
    active = state.active
    tint, lines = theme.PIECE_COLORS[token.piece], int(height // pitch)
    is_tall = lines > 2
    fill, outline = (theme.GOLD, theme.CREAM) if active else (theme.NIGHT, tint)
    name_style = theme.inked(theme.NAME) if active else theme.NAME
    # The name has the whole width, since a character in a hat makes a long one.
    size, top = min(84, height - pitch - 8), (height - pitch * lines) / 2
    left = size + 14
    room = ROSTER.width - left - 14
    title = Label(name, replace(name_style, size=min(30, pitch - 5)), ROSTER.width - 26, pitch + 2)
    second = second_line(state, room, pitch - 4)
    parts = [
        Placed(Panel(ROSTER.width, height, fill, outline, 22, 4 if active else 3, shadow=8), 0, 0, TOP_LEFT),
        Placed(
            Character(token.piece, size, "cheer" if token.place else "idle"), size / 2 + 8, height - 4, BOTTOM
        ),
        Placed(title, 14, top + pitch / 2 - 3, LEFT),
        Placed(second, left, top + pitch * 1.5 - (5 if is_tall else 7), LEFT),
    ]
    track = room - 10
    if is_tall:
        across, width = math.ceil(len(faces) / (lines - 2)), room - 70 * bool(state.score)
        size_of_a_face = _FACE if lines == 3 else min(pitch, width // across)
        for line in range(lines - 2):
            y = top + pitch * (2.5 + line) - 4
            parts += side_by_side(faces[line * across :][:across], size_of_a_face, left, y, width)
    else:
        width = min(len(faces) * _FACE_ON_THE_EDGE, room - 100)
        track -= width
        parts += side_by_side(faces, _FACE_ON_THE_EDGE, left + track + 8, height - 6, width)
    parts += progress_bar(state, tint, left, height - 1, track)
    parts += badge(token, False, state, 8, height - size + 10)
    parts += score_pill(state, height - (26 if is_tall else 42))
    return Group(ROSTER.width, height, tuple(parts))
