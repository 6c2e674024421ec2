"""Who is with whom, down the side of the screen."""

from dataclasses import replace
from functools import lru_cache

from game.arcade.graphics.canvas import BOTTOM, LEFT, RIGHT, TOP_LEFT, Placed
from game.arcade.graphics.label import Label
from game.arcade.graphics.sprites import Emoji, Group, Panel, Pill
from game.engine.people import SeatedPerson
from game.packs.race.pack import Board, RacePack
from game.rules.race.standing import RaceStanding, Token
from game.scenes.board.layout import ROSTER
from game.scenes.kit import theme
from game.scenes.kit.characters import Character
from game.scenes.kit.console import Screen
from game.scenes.kit.widgets import role_name
from game.scenes.race.stage import barometer
from game.scenes.race.stage.seating import ROOMY, sides
from game.scenes.race.team_row import lines_of, team_row


def roster(standing: RaceStanding, pack: RacePack, board: Board, screen: Screen) -> list[Placed]:
    """A single player's second line gives their square or, in a team, their chair as seen from the turn's."""
    if board.race.endings and len(standing.tokens) > ROOMY:
        return _large_team(standing, board.race.track.goal)
    lines = sum(lines_of(standing, token) for token in standing.tokens)
    seating = sides(standing) if board.race.endings else {}
    pitch, padding = (40, 30) if lines <= 14 and not seating else (33, 18) if lines <= 21 else (32, 14)
    rows, y = [], ROSTER.top
    for token in standing.tokens:
        height = pitch * lines_of(standing, token) + padding - 4 * bool(seating)
        active = token.id == standing.turn and standing.round > 0 and not standing.over
        note = "" if pack.couples else screen.say("play.square", square=token.square)
        note = screen.say(f"seating.{seating[token.holder]}") if seating else note
        score = f"{pack.meter.icon}{token.meter}" if pack.meter and not seating else ""
        people = tuple(standing.people[seat] for seat in token.seats)
        if standing.is_team(token):
            name, faces = screen.say(standing.name_of(token)), tuple(one.piece for one in people)
            row = team_row(token, name, faces, active, pitch, height, board.race.track.goal, note, score)
        else:
            row = _row(
                token, people, active, standing.round > 0, pitch, height, board.race.track.goal, note, score
            )
        rows.append(Placed(row, ROSTER.left, y, TOP_LEFT))
        y += height + padding * 0.45
    return rows


def _large_team(standing: RaceStanding, goal: int) -> list[Placed]:
    """One line for each, in the room that the barometer leaves."""
    pitch = (ROSTER.height - barometer.HEIGHT) // len(standing.tokens)
    rows = []
    for index, token in enumerate(standing.tokens):
        active = token.id == standing.turn and standing.round > 0 and not standing.over
        row = _line(token, standing.people[token.holder], active, pitch - 2, goal)
        rows.append(Placed(row, ROSTER.left, ROSTER.top + index * pitch, TOP_LEFT))
    return rows


@lru_cache(maxsize=64)
def _line(token: Token, person: SeatedPerson, active: bool, height: float, goal: int) -> Group:
    tint = theme.PIECE_COLORS[token.piece]
    fill, outline = (theme.GOLD, theme.CREAM) if active else (theme.NIGHT, tint)
    style, left = replace(theme.NAME, size=28), height + 14
    room = ROSTER.width - left - 14
    name = role_name(None, person.label, theme.inked(style) if active else style, room, 38)
    parts = [
        Placed(Panel(ROSTER.width, height, fill, outline, 16, 3, shadow=0), 0, 0, TOP_LEFT),
        Placed(Character(token.piece, height), 8 + height / 2, height, BOTTOM),
        Placed(name, left, height / 2 - 2, LEFT),
    ]
    if token.square:
        length = round(10 + (room - 10) * token.square / goal)
        parts.append(Placed(Panel(length, 10, tint, theme.INK, 5, 2, shadow=0), left, height - 3, LEFT))
    if token.held or token.skips or person.bot:
        parts.append(Placed(Emoji("🔒" if token.held else "💤" if token.skips else "🤖", 26), 6, 14))
    return Group(ROSTER.width, height, tuple(parts))


@lru_cache(maxsize=64)
def _row(
    token: Token,
    people: tuple[SeatedPerson, ...],
    active: bool,
    begun: bool,
    pitch: int,
    height: float,
    goal: int,
    note: str,
    score: str,
) -> Group:
    tint = theme.PIECE_COLORS[token.piece]
    fill, outline = (theme.GOLD, theme.CREAM) if active else (theme.NIGHT, tint)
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
    for position, person in enumerate(people):
        name = role_name(
            None if note else position,
            person.label,
            theme.inked(style) if active else style,
            ROSTER.width - left - 14,
            pitch + 7,
        )
        parts.append(
            Placed(
                name,
                left,
                height / 2 + (position - (len(token.partners) or begun) / 2) * pitch,
                LEFT,
            )
        )
    if note and begun:
        label = Label(
            note,
            replace(theme.inked(theme.NOTE) if active else theme.NOTE, size=theme.SMALLEST_TEXT),
            250,
            pitch + 6,
        )
        parts.append(Placed(label, left, (height + pitch) / 2 - 2, LEFT))
    if begun:
        # How far along it is, on a track along the row's lower edge.
        track = ROSTER.width - left - 24
        for length, color in ((track, theme.VIOLET), (12 + (track - 12) * token.square / goal, tint)):
            parts.append(
                Placed(Panel(round(length), 14, color, theme.INK, 7, 3, shadow=0), left, height - 1, LEFT)
            )
    if token.place:
        parts.append(Placed(theme.ui_art(f"medal-{token.place}", 44), 16, 20))
    elif token.held or token.skips or people[0].bot:
        parts.append(Placed(Emoji("🔒" if token.held else "💤" if token.skips else "🤖", 32), 14, 16))
    if score:
        parts.append(
            Placed(Pill(Label(score, theme.NAME), theme.chip(46), 10), ROSTER.width + 14, height - 26, RIGHT)
        )
    return Group(ROSTER.width, height, tuple(parts))
