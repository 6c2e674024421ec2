"""A board's picture: the map's scenery, with the road and the squares drawn where its objects are."""

from collections.abc import Generator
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

_PODIUM_HEIGHT = 120


@dataclass(frozen=True)
class RaceBoard(Scenery):
    board: Board

    def compose(self, canvas: Canvas) -> Generator[None, None, MapArt]:
        board = self.board
        area, squares, places = lay_out(board)
        usual = squares[1].width
        road, pointers = squares, squares
        if places:
            # The road runs on to the podium's foot, so that the last square is not taken for the finish.
            last, podium = pygame.Vector2(squares[-1][:2]), places[0][:2]
            end = last.move_towards(podium, max(usual * 0.3, last.distance_to(podium) - _PODIUM_HEIGHT))
            beyond = last.move_towards(podium, usual * 1.1)
            road, pointers = ((*squares, Spot(point.x, point.y, usual, usual)) for point in (end, beyond))
        marks = [
            Placed(square_sprite(look, number, spot.width, spot.height), spot.x, spot.y)
            for number, (spot, look) in enumerate(zip(squares, board.looks, strict=True))
        ]
        marks += [pointer(*pair, round(usual * 0.46)) for pair in pairwise(pointers)]
        return compose_with_track(canvas, board.map, area, ribbon(road, usual * 0.5, board.road), marks)
