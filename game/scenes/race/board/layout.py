"""Where a race's squares fall on the screen, whatever the size and the shape of its map."""

import math
from functools import lru_cache
from statistics import median
from typing import NamedTuple

import pygame

from game.arcade.graphics.canvas import HEIGHT, WIDTH
from game.packs.race.pack import Board
from game.scenes.board.layout import STAGE, Spot, spot_of

_SCREEN = pygame.FRect(0, 0, WIDTH, HEIGHT)
_ROOM = pygame.FRect(STAGE.left + 10, STAGE.top + 30, STAGE.width - 20, STAGE.height - 36)
"""For the squares, less what a piece on the top row needs for its head."""
_ROOM_WHEN_CROWDED = STAGE.inflate(-40, -20)
_SMALLEST, _COMFORTABLE, _LARGEST = 14, 72, 200
_MOST_ZOOM = 2
_ROOMY, _MANY, _FILL = 100, 80, 0.93


class BoardLayout(NamedTuple):
    area: pygame.FRect
    squares: tuple[Spot, ...]
    places: tuple[Spot, ...]
    usual: float
    """The width of a typical square."""
    pitch: float
    """How far a typical square is from the nearest other."""

    @property
    def is_crowded(self) -> bool:
        """Pieces then keep within their squares, and people find their way by the numbers."""
        return self.pitch < _ROOMY or len(self.squares) >= _MANY

    def is_hidden_by(self, sign: pygame.FRect) -> bool:
        """Whether it would lie over one of a crowded board's numbers."""
        reach = sign.inflate(self.usual / 2, self.usual / 2)
        return self.is_crowded and any(reach.collidepoint(spot.x, spot.y) for spot in self.squares)


@lru_cache(maxsize=8)
def lay_out(board: Board) -> BoardLayout:
    """The whole map is shown if its squares are then large enough, and clear of the roster and the bars."""
    area = pygame.FRect(0, 0, board.map.width, board.map.height).fit(_SCREEN)
    area = area.move_to(centerx=STAGE.centerx).clamp(_SCREEN) if area.width < WIDTH - 1 else area
    layout = _within(board, area)
    on_stage = all(STAGE.collidepoint(spot.x, spot.y) for spot in layout.squares + layout.places)
    if on_stage and layout.usual >= _COMFORTABLE:
        return layout
    if not area.inflate(2, 2).contains(_SCREEN):  # It stands in a frame anyway, so none of it need be lost.
        layout = _within(board, area.fit(_ROOM))
        if layout.usual >= _COMFORTABLE and not layout.is_crowded:
            return layout
    layout = _within(board, _around_the_track(board, _ROOM))
    return _within(board, _around_the_track(board, _ROOM_WHEN_CROWDED)) if layout.is_crowded else layout


def _around_the_track(board: Board, room: pygame.FRect) -> pygame.FRect:
    tile_map = board.map
    first, *rest = (
        pygame.FRect(one.x - one.width / 2, one.y - one.height / 2, max(1, one.width), max(1, one.height))
        for one in board.squares + board.places
    )
    track = first.unionall(rest)
    covering = max(WIDTH / tile_map.width, HEIGHT / tile_map.height)
    legible = _COMFORTABLE / max(1, median(square.width for square in board.squares))
    scale = min(
        room.width / track.width,
        room.height / track.height,
        min(max(covering, legible), covering * _MOST_ZOOM),
    )
    area = pygame.FRect(0, 0, tile_map.width * scale, tile_map.height * scale)
    # As near the middle as keeps every square in the room.
    area.center = (room if area.width < WIDTH else _SCREEN).centerx, _SCREEN.centery
    placed = pygame.FRect([side * scale for side in track]).move(area.topleft)
    kept = placed.clamp(room)
    return area.move(kept.x - placed.x, kept.y - placed.y)


def _within(board: Board, area: pygame.FRect) -> BoardLayout:
    squares = tuple(_disc(spot_of(shape, board.map, area)) for shape in board.squares)
    places = tuple(spot_of(shape, board.map, area) for shape in board.places)
    layout = BoardLayout(area, squares, places, median(spot.width for spot in squares), _pitch(squares))
    if not (layout.is_crowded and board.draws_squares):
        return layout
    squares = tuple(_grown(squares, number, layout.pitch) for number in range(len(squares)))
    return layout._replace(squares=squares, usual=median(spot.width for spot in squares))


def _grown(squares: tuple[Spot, ...], number: int, pitch: float) -> Spot:
    """To the room that its neighbours leave, which its number needs."""
    spot = squares[number]
    beside = (*squares[max(0, number - 1) : number], *squares[number + 1 : number + 2])
    side = _FILL * min([pitch, _ROOMY, *(math.dist(spot[:2], other[:2]) for other in beside)])
    return spot._replace(width=max(spot.width, side), height=max(spot.height, side))


def _pitch(squares: tuple[Spot, ...]) -> float:
    """From some of them, since there may be a thousand."""
    return median(
        min((math.dist(one[:2], other[:2]) for other in squares if other is not one), default=WIDTH)
        for one in squares[:: 1 + len(squares) // 100]
    )


def _disc(spot: Spot) -> Spot:
    """An object of any shape becomes a counter that lies flat, and fits within it."""
    width = min(_LARGEST, max(_SMALLEST, min(spot.width, spot.height * 1.6)))
    return spot._replace(width=width, height=min(width, max(width / 1.6, spot.height)))
