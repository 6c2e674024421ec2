"""How a contest came out: everybody in order, the best first."""

from collections.abc import Sequence
from dataclasses import replace
from typing import NamedTuple

from game.arcade.graphics.canvas import BOTTOM, Canvas, Placed
from game.arcade.graphics.label import Label
from game.arcade.graphics.sprites import Panel
from game.engine.text import Text, joined, text
from game.rules.contests.contest import Contest
from game.scenes.contests.sight import Lane, lanes_for
from game.scenes.contests.signs import HEADING_AT, heading, name_plate
from game.scenes.contests.tent import draw_tent
from game.scenes.kit import theme
from game.scenes.kit.characters import character
from game.scenes.kit.console import Screen
from game.table.heats import Player

_MOST_NAMED, _SECONDS_TO_RISE = 2, 0.5


class Result(NamedTuple):
    player: Player
    score: int
    figure: Text


def place_of(score: int, scores: Sequence[int]) -> int | None:
    """Those who tie share the higher place. Nothing at all gets none."""
    return 1 + sum(other > score for other in scores) if score else None


class Results:
    def __init__(self, screen: Screen, kind: type[Contest], results: Sequence[Result]) -> None:
        self._screen, scores = screen, [one.score for one in results]
        ranked = sorted(results, key=lambda one: -one.score)
        lanes = lanes_for([one.player.piece for one in ranked])
        self._stands = [
            (one, lane, place_of(one.score, scores)) for one, lane in zip(ranked, lanes, strict=True)
        ]
        winners = [one.player.label for one, _, place in self._stands if place == 1]
        key = "nobody_wins" if not winners else "wins" if len(winners) <= _MOST_NAMED else "many_win"
        verdict = text(f"contests.{key}", count=len(winners), names=joined(*winners[:_MOST_NAMED]))
        self._heading = heading(screen.say(verdict), f"{kind.icon} {screen.say(f'contests.{kind.id}.title')}")
        self._best = max(1, *scores)

    def draw(self, canvas: Canvas, seconds: float) -> None:
        draw_tent(canvas)
        for result, lane, place in self._stands:
            canvas.attempt(lambda: self._draw_one(canvas, result, lane, place, seconds))  # noqa: B023  It is called at once.
        canvas.attempt(lambda: canvas.draw(self._heading, *HEADING_AT))

    def _draw_one(
        self, canvas: Canvas, result: Result, lane: Lane, place: int | None, seconds: float
    ) -> None:
        """In a single row each stands on a drum as high as their score."""
        room = max(0, lane.headroom - lane.size - 130)
        height = round((70 + (room - 70) * result.score / self._best) / 10) * 10 if room else 0
        top, width = lane.y - height, min(260, lane.width - 8)
        figure = Label(
            self._screen.say(result.figure),
            replace(theme.NAME, outline=3, outline_color=theme.INK),
            width - 8,
            76 if height > 80 else 40,
        )
        parts = [Placed(name_plate(result.player.label, lane.width, place == 1), lane.x, lane.y)]
        if height:
            drum = Panel(
                width, height + 10, theme.BERRY if place == 1 else theme.VIOLET, theme.INK, 16, shadow=0
            )
            parts += [
                Placed(drum, lane.x, lane.y + 4, BOTTOM),
                Placed(figure, lane.x, top + min(46, height / 2)),
            ]
        hop = abs(self._screen.timeline.wave(0.9)) * 24 * (place == 1 and seconds > _SECONDS_TO_RISE)
        parts.append(
            Placed(
                character(lane.piece, lane.size, "cheer" if place == 1 else "idle"), lane.x, top - hop, BOTTOM
            )
        )
        if place and place <= 3:
            parts.append(
                Placed(
                    theme.ui_art(f"medal-{place}", round(lane.size * 0.45)),
                    lane.x + lane.size * 0.34,
                    top - lane.size * 0.2,
                )
            )
        for part in parts:
            canvas.draw(*part)
