"""A board's picture: the map's scenery, with the road and the squares drawn where its objects are."""

import math
from collections.abc import Generator, Iterator
from dataclasses import dataclass
from itertools import pairwise

import pygame

from game.arcade.graphics.canvas import Canvas, Placed
from game.arcade.graphics.map_art import MapArt
from game.arcade.graphics.scenery import Scenery
from game.packs.race.pack import Board
from game.scenes.board.layout import Spot
from game.scenes.board.squares import pointer, ribbon, square_sprite
from game.scenes.board.track import compose_with_track
from game.scenes.race.board.layout import BoardLayout, lay_out
from game.scenes.race.board.links import link_sprite
from game.scenes.race.board.numbers import blank_square, marks_on

_PODIUM_HEIGHT = 120


@dataclass(frozen=True)
class RaceBoard(Scenery):
    board: Board

    def compose(self, canvas: Canvas) -> Generator[None, None, MapArt]:
        board, track = self.board, self.board.race.track
        layout = lay_out(board)
        area, squares, places, usual, _ = layout
        on_road = pointed_at = squares
        if places and track.goal is not None:
            # The road runs on to the podium's foot, so that the last square is not taken for the finish.
            last, podium = pygame.Vector2(squares[track.predecessors[track.goal][0]][:2]), places[0][:2]
            end = last.move_towards(podium, max(usual * 0.3, last.distance_to(podium) - _PODIUM_HEIGHT))
            beyond = last.move_towards(podium, usual * 1.1)
            on_road, pointed_at = (
                (*squares, Spot(point.x, point.y, usual, usual)) for point in (end, beyond)
            )
        if not board.draws_squares:
            return compose_with_track(canvas, board.map, area, "", ())
        marks, numbers = [], []
        for number, (spot, look) in enumerate(zip(squares, board.looks, strict=True)):
            if layout.is_crowded:
                marks.append(blank_square(look, spot))
                numbers += marks_on(look, number, spot)
            else:
                marks.append(Placed(square_sprite(look, number, spot.width, spot.height), spot.x, spot.y))
        runs = track.roads()
        steps = ((pointed_at[start], pointed_at[end]) for run in runs for start, end in pairwise(run))
        largest = usual * (0.36 if layout.is_crowded else 0.46)
        marks += [pointer(*pair, round(min(largest, _gap(*pair)))) for pair in steps]
        roads = "".join(
            ribbon(tuple(on_road[n] for n in run), usual * 0.5, board.road) for run in runs if board.road
        )
        return compose_with_track(canvas, board.map, area, roads, [*marks, *self._links(layout), *numbers])

    def _links(self, layout: BoardLayout) -> Iterator[Placed]:
        # Where squares touch, a link that stopped at the rim could belong to either.
        squares, rim = layout.squares, 0.24 if layout.is_crowded else 0.42
        for number, look in enumerate(self.board.looks):
            if look.link and look.leads_to is not None and look.leads_to < len(squares):
                link = link_sprite(
                    look.link_from(number), squares[number], squares[look.leads_to], number, rim
                )
                yield from [link] if link else []


def _gap(one: Spot, other: Spot) -> float:
    """The room for a pointer between two squares, which may overlap their rims."""
    return max(one.width * 0.3, math.dist(one[:2], other[:2]) - (one.height + other.height) * 0.25)
