"""How a contest came out: everybody in order, the best first."""

from collections.abc import Sequence
from functools import lru_cache, partial
from typing import NamedTuple

from game.arcade.graphics.canvas import BOTTOM, Canvas, Placed
from game.arcade.graphics.label import Label
from game.arcade.graphics.sprites import Drawing, Panel, Pill
from game.arcade.tween import arc
from game.engine.text import Text, joined, text
from game.rules.contests.contest import Contest, place_of
from game.scenes.contests.sight import RING, Lane, lanes_for
from game.scenes.contests.signs import HEADING_AT, heading, name_plate
from game.scenes.contests.stagecraft import in_a_crowd, scatter
from game.scenes.contests.tent import draw_tent
from game.scenes.kit import theme
from game.scenes.kit.characters import Pose, character
from game.scenes.kit.console import Screen, marked
from game.scenes.kit.particles import CONFETTI
from game.table.heats import Player

_MOST_NAMED, _MOST_SHOWERED = 2, 2
_SECONDS_TO_LINE_UP, _SECONDS_A_HOP, _SECONDS_A_SHOWER = 0.5, 0.45, 1.5
_LOWEST_DRUM, _FIGURE_HEIGHT = 120, 68
_LETTER_WIDTH, _NAME_HEIGHT = 19, 46
_STAR = theme.ui_art("star", 52)
_CROWD_SPREAD = 1.42
"""A crowd's rows stand further apart than in the contest, to make room for the figures."""


class Result(NamedTuple):
    player: Player
    score: int
    figure: Text


class _Stand(NamedTuple):
    parts: list[Placed]
    """What stays still."""
    player: list[Placed]
    has_won: bool


@lru_cache(maxsize=8)
def _drum_head(width: int) -> Drawing:
    teeth = width // 36
    tooth = (width - 16) / teeth
    bunting = f"l{tooth / 2} 22l{tooth / 2} -22" * teeth
    return Drawing(
        f'<path d="M8 20{bunting}Z" fill="{theme.CREAM}" {theme.svg_outline(4)}/>'
        f'<rect x="3" y="3" width="{width - 6}" height="20" rx="10" fill="{theme.GOLD}" '
        f"{theme.svg_outline(5)}/>",
        width,
        46,
    )


class Results:
    def __init__(self, screen: Screen, kind: type[Contest], results: Sequence[Result]) -> None:
        self._screen, self._scores = screen, [one.score for one in results]
        ranked = sorted(results, key=lambda one: -one.score)
        self._lanes = lanes_for([one.player.piece for one in ranked])
        if in_a_crowd(self._lanes):
            self._lanes = [
                lane._replace(y=RING.bottom - 30 - round((RING.bottom - lane.y) * _CROWD_SPREAD))
                for lane in self._lanes
            ]
        longest = max(len(one.player.label) for one in ranked)
        self._is_staggered = not in_a_crowd(self._lanes) and longest * _LETTER_WIDTH > self._lanes[0].width
        self._stands = [self._stand(one, lane) for one, lane in zip(ranked, self._lanes, strict=True)]
        winners = [one.player.label for one in ranked if place_of(one.score, self._scores) == 1]
        key = "nobody_wins" if not winners else "wins" if len(winners) <= _MOST_NAMED else "many_win"
        verdict = text(f"contests.{key}", count=len(winners), names=joined(*winners[:_MOST_NAMED]))
        self._heading = heading(screen.say(verdict), f"{kind.icon} {screen.say(f'contests.{kind.id}.title')}")

    def _stand(self, result: Result, lane: Lane) -> _Stand:
        """In a single row each stands on a drum as high as their score."""
        place, width = place_of(result.score, self._scores), round(min(260, lane.width - 4))
        if in_a_crowd(self._lanes):
            top, figure_y = lane.y, lane.y + 44 + _FIGURE_HEIGHT / 2
            ground = Panel(width - 4, _FIGURE_HEIGHT + 28, theme.PLUM, theme.INK, 16, 3, shadow=0)
            parts = [Placed(ground, lane.x, figure_y - 14)]
        else:
            room = lane.headroom - lane.size - 50 - _LOWEST_DRUM
            height = _LOWEST_DRUM + round(room * (result.score / max(1, *self._scores)) ** 2 / 40) * 40
            top, figure_y = lane.y - height, lane.y - height + 78
            color = theme.BERRY if place == 1 else theme.VIOLET
            parts = [
                Placed(Panel(width - 6, height, color, theme.INK, 12, shadow=0), lane.x, lane.y + 8, BOTTOM),
                Placed(_drum_head(width), lane.x, top + 16),
            ]
            parts += [Placed(_STAR, lane.x, y) for y in range(round(figure_y) + 90, round(lane.y) - 40, 90)]
        style = theme.HEADING if width > 240 else theme.NAME
        parts += [
            Placed(
                Label(self._screen.say(result.figure), style, width - 12, _FIGURE_HEIGHT), lane.x, figure_y
            ),
            self._name(result.player.label, lane, place == 1),
        ]
        pose: Pose = "cheer" if place == 1 else "idle" if place else "sulk"
        player = [Placed(character(lane.piece, lane.size, pose), lane.x, top, BOTTOM)]
        if place and place <= 3:
            medal = theme.ui_art(f"medal-{place}", round(lane.size * 0.45))
            player.append(Placed(medal, lane.x + lane.size * 0.34, top - lane.size * 0.2))
        return _Stand(parts, player, place == 1)

    def _name(self, label: str, lane: Lane, lit: bool) -> Placed:
        """Long names take turns on two lines, so that each can reach under its neighbours' drums."""
        if not self._is_staggered:
            return Placed(name_plate(label, lane.width, lit), lane.x, lane.y, (0.5, 0))
        number = self._lanes.index(lane)
        # Those at the two ends can only grow inwards.
        side = -1 if number == 0 else 1 if number == len(self._lanes) - 1 else 0
        room, least = lane.width * (1.5 if side else 2) - 28, lane.width - 6
        fill, edge = (theme.GOLD, theme.CREAM) if lit else (theme.NIGHT, theme.INK)
        words = Label(marked(label), theme.inked(theme.NAME) if lit else theme.NAME, room, 40)
        plate = Pill(words, Panel(least, _NAME_HEIGHT, fill, edge, 23, 3, shadow=0), 12)
        y = lane.y + number % 2 * (_NAME_HEIGHT + 2)
        return Placed(plate, lane.x + side * least / 2, y, (0.5 + side / 2, 0))

    def draw(self, canvas: Canvas, seconds: float) -> None:
        draw_tent(canvas)
        for stand in self._stands[:_MOST_SHOWERED]:
            if stand.has_won and seconds > _SECONDS_TO_LINE_UP and not self._screen.calm:
                _, x, y, _ = stand.player[0]
                age = (seconds - _SECONDS_TO_LINE_UP) % _SECONDS_A_SHOWER
                canvas.attempt(partial(scatter, canvas, CONFETTI, x, y - 90, age, 30, 340, _SECONDS_A_SHOWER))
        canvas.attempt(lambda: canvas.draw(self._heading, *HEADING_AT))
        # They come from the last to the first, which also spreads the rasterising.
        for number, stand in enumerate(self._stands):
            age = seconds - _SECONDS_TO_LINE_UP * (1 - (number + 1) / len(self._stands))
            if age >= 0 or self._screen.calm:
                canvas.attempt(partial(self._draw_one, canvas, stand, age))

    def _draw_one(self, canvas: Canvas, stand: _Stand, age: float) -> None:
        hops = stand.has_won and not self._screen.calm
        for part in stand.parts:
            canvas.draw(*part)
        with canvas.shifted(0, -24 * arc(age / _SECONDS_A_HOP % 1) * hops):
            for part in stand.player:
                canvas.draw(*part)
