"""Who is with whom, down the side of the screen."""

from dataclasses import replace
from functools import lru_cache

from game.arcade.graphics.canvas import BOTTOM, LEFT, TOP_LEFT, Placed
from game.arcade.graphics.sprites import Emoji, Group, Panel
from game.engine.people import SeatedPerson
from game.packs.race.pack import Board, RacePack, what_it_holds
from game.rules.race.finish import at_one_end
from game.rules.race.standing import RaceStanding, Token
from game.rules.race.track import Track
from game.scenes.board.layout import ROSTER
from game.scenes.kit import theme
from game.scenes.kit.characters import Character
from game.scenes.kit.console import Screen
from game.scenes.kit.widgets import role_name
from game.scenes.race.row_parts import RowState, badge, progress_bar, score_pill, second_line
from game.scenes.race.stage import barometer
from game.scenes.race.stage.seating import ROOMY, sides
from game.scenes.race.team_row import lines_of, team_row


def roster(standing: RaceStanding, pack: RacePack, board: Board, screen: Screen) -> list[Placed]:
    """A single player's second line gives their square or, in a team, their chair as seen from the turn's."""
    if board.race.endings and len(standing.tokens) > ROOMY:
        return _large_team(standing, board.race.track)
    lines = sum(lines_of(standing, token) for token in standing.tokens)
    seating = sides(standing) if board.race.endings else {}
    pitch, padding = (40, 30) if lines <= 14 and not seating else (33, 18) if lines <= 21 else (32, 14)
    rows, y = [], ROSTER.top
    leaders = at_one_end(standing, board.race, "leader") if board.race.is_won_on_counters else []
    for token in standing.tokens:
        height = pitch * lines_of(standing, token) + padding - 4 * bool(seating)
        active = token.id == standing.turn and standing.round > 0 and not standing.over
        note = "" if pack.couples else screen.say("play.square", square=token.square)
        note = screen.say(f"seating.{seating[token.holder]}") if seating else note
        score = f"{pack.meter.icon}{token.meter}" if pack.meter and not seating else ""
        held = what_it_holds(token, pack, board.race)
        if held and (pack.couples or seating):  # Their second line is taken.
            score, held = f"{held} {score}".strip(), ""
        progress = None if board.race.is_won_on_counters else board.race.track.progress(token.square)
        state = RowState(active, standing.round > 0, leaders == [token], progress, note, held, score)
        people = tuple(standing.people[seat] for seat in token.seats)
        if standing.is_team(token):
            name, faces = screen.say(standing.name_of(token)), tuple(one.piece for one in people)
            row = team_row(token, name, faces, pitch, height, state)
        else:
            row = _row(token, people, pitch, height, state)
        rows.append(Placed(row, ROSTER.left, y, TOP_LEFT))
        y += height + padding * 0.45
    return rows


def _large_team(standing: RaceStanding, track: Track) -> list[Placed]:
    """One line for each, in the room that the barometer leaves."""
    pitch = (ROSTER.height - barometer.HEIGHT) // len(standing.tokens)
    rows = []
    for index, token in enumerate(standing.tokens):
        active = token.id == standing.turn and standing.round > 0 and not standing.over
        row = _line(token, standing.people[token.holder], active, pitch - 2, track.progress(token.square))
        rows.append(Placed(row, ROSTER.left, ROSTER.top + index * pitch, TOP_LEFT))
    return rows


@lru_cache(maxsize=64)
def _line(token: Token, person: SeatedPerson, active: bool, height: float, progress: float | None) -> Group:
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
    if progress:
        length = round(10 + (room - 10) * progress)
        parts.append(Placed(Panel(length, 10, tint, theme.INK, 5, 2, shadow=0), left, height - 3, LEFT))
    if token.held or token.skips or person.bot:
        parts.append(Placed(Emoji("🔒" if token.held else "💤" if token.skips else "🤖", 26), 6, 14))
    return Group(ROSTER.width, height, tuple(parts))


@lru_cache(maxsize=64)
def _row(token: Token, people: tuple[SeatedPerson, ...], pitch: int, height: float, state: RowState) -> Group:
    active, begun, note = state.active, state.begun, state.note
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
        parts.append(
            Placed(second_line(state, ROSTER.width - left - 10, pitch), left, (height + pitch) / 2 - 2, LEFT)
        )
    if begun:
        parts += progress_bar(state, tint, left, height - 1, ROSTER.width - left - 24)
    parts += badge(token, people[0].bot, state, 14, 16)
    parts += score_pill(state, height - 26)
    return Group(ROSTER.width, height, tuple(parts))
