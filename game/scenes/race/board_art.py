"""A board's picture: the map's scenery, with the road and the squares drawn where its objects are."""

import math
from collections.abc import Generator, Iterator
from dataclasses import dataclass
from itertools import pairwise

import pygame

from game.arcade.graphics.canvas import Canvas, Placed
from game.arcade.graphics.map_art import MapArt
from game.arcade.graphics.scenery import Scenery
from game.packs.pack import Board
from game.scenes.play.layout import Spot
from game.scenes.play.squares import pointer, ribbon, square_sprite
from game.scenes.play.track import compose_with_track
from game.scenes.race.layout import lay_out
from game.scenes.race.links import link_sprite

_PODIUM_HEIGHT = 120


@dataclass(frozen=True)
class RaceBoard(Scenery):
    board: Board

    def compose(self, canvas: Canvas) -> Generator[None, None, MapArt]:
        board = self.board
        area, squares, places, usual = lay_out(board)
        road, pointers = squares, squares
        if places:
            # The road runs on to the podium's foot, so that the last square is not taken for the finish.
            last, podium = pygame.Vector2(squares[-1][:2]), places[0][:2]
            end = last.move_towards(podium, max(usual * 0.3, last.distance_to(podium) - _PODIUM_HEIGHT))
            beyond = last.move_towards(podium, usual * 1.1)
            road, pointers = ((*squares, Spot(point.x, point.y, usual, usual)) for point in (end, beyond))
        if not board.draws_squares:
            return compose_with_track(canvas, board.map, area, "", ())
        marks = [
            Placed(square_sprite(look, number, spot.width, spot.height), spot.x, spot.y)
            for number, (spot, look) in enumerate(zip(squares, board.looks, strict=True))
        ]
        marks += [pointer(*pair, round(min(usual * 0.46, _gap(*pair)))) for pair in pairwise(pointers)]
        roads = ribbon(road, usual * 0.5, board.road) if board.road else ""
        return compose_with_track(canvas, board.map, area, roads, [*marks, *self._links(squares)])

    def _links(self, squares: tuple[Spot, ...]) -> Iterator[Placed]:
        for number, look in enumerate(self.board.looks):
            if look.link and look.leads_to is not None and look.leads_to < len(squares):
                link = link_sprite(look.link_from(number), squares[number], squares[look.leads_to], number)
                yield from [link] if link else []


def _gap(one: Spot, other: Spot) -> float:
    """The room for a pointer between two squares, which may overlap their rims."""
    return max(one.width * 0.3, math.dist(one[:2], other[:2]) - (one.height + other.height) * 0.25)
