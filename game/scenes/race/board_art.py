"""A board's picture: the map's scenery, with the road and the squares drawn where its objects are."""

from itertools import pairwise

import pygame

from game.arcade.graphics.canvas import HEIGHT, WIDTH, Canvas
from game.arcade.graphics.map_art import MapArt
from game.arcade.graphics.sprites import Drawing
from game.packs.pack import PATH_LAYER, Board
from game.scenes.kit import theme
from game.scenes.play.layout import Spot
from game.scenes.play.squares import pointer, ribbon, square_sprite
from game.scenes.race.layout import lay_out

_PODIUM_HEIGHT = 120


def board_art(canvas: Canvas, board: Board) -> MapArt:
    def compose() -> MapArt:
        area, squares, places = lay_out(board)
        usual = squares[1].width
        road, pointers = squares, squares
        if places:
            # The road runs on to the podium's foot, so that the last square is not taken for the finish.
            last, podium = pygame.Vector2(squares[-1][:2]), places[0][:2]
            end = last.move_towards(podium, max(usual * 0.3, last.distance_to(podium) - _PODIUM_HEIGHT))
            beyond = last.move_towards(podium, usual * 1.1)
            road, pointers = ((*squares, Spot(point.x, point.y, usual, usual)) for point in (end, beyond))
        track = Drawing(ribbon(road, usual * 0.5, board.road), WIDTH, HEIGHT).render(canvas)
        for number, (spot, look) in enumerate(zip(squares, board.looks, strict=True)):
            canvas.draw(square_sprite(look, number, spot.width, spot.height), spot.x, spot.y, onto=track)
        for pair in pairwise(pointers):
            canvas.draw(*pointer(*pair, round(usual * 0.46)), onto=track)
        pixels = pygame.FRect([side * canvas.scale for side in area])
        return MapArt(board.map, canvas.size, pixels, theme.NIGHT, {PATH_LAYER: track})

    return canvas.scenery(board, compose)
