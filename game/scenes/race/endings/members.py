"""Who was in each team, for the ending of a race."""

from dataclasses import replace

from game.arcade.graphics.canvas import LEFT, Placed
from game.arcade.graphics.label import Label
from game.arcade.graphics.sprites import Pill
from game.engine.text import joined
from game.rules.race.standing import RaceStanding, Token
from game.scenes.kit import theme
from game.scenes.kit.console import Screen
from game.scenes.kit.faces import side_by_side

_MOST_NAMED, _LOW_ROW = 6, 90


def name_and_faces(
    standing: RaceStanding, token: Token, name: Label, left: float, y: float, pitch: float
) -> list[Placed]:
    """For a row of the ranking. A team's faces stand under its name, or in a low row beside it."""
    if not standing.is_team(token):
        return [Placed(name, left, y, LEFT)]
    pieces = [standing.people[seat].piece for seat in token.seats]
    name = replace(name, style=replace(name.style, size=32), height=42)
    if pitch > _LOW_ROW:
        return [
            Placed(name, left, y - pitch * 0.22, LEFT),
            *side_by_side(pieces, 44, left, y + pitch * 0.19, 460),
        ]
    return [
        Placed(replace(name, width=336), left - 36, y, LEFT),
        *side_by_side(pieces, 42, left + 306, y, 160),
    ]


def names_of(screen: Screen, standing: RaceStanding, token: Token, x: float, y: float) -> list[Placed]:
    """On a plaque, for the winners."""
    if not standing.is_team(token):
        return []
    labels = standing.labels(token.seats)
    rest = len(labels) - _MOST_NAMED
    names = joined(*labels[:_MOST_NAMED], f"+{rest}", by="list.comma") if rest > 0 else joined(*labels)
    words = Label(screen.say(names), theme.SMALL, 640, 104)
    return [Placed(Pill(words, theme.chip(120), 40), x, y)]
