"""The table of Partners: where each place is, and its picture in the players' colours."""

from collections.abc import Generator
from dataclasses import dataclass
from functools import cached_property

import pygame

from game.arcade.graphics.canvas import HEIGHT, WIDTH, Canvas, Placed
from game.arcade.graphics.map_art import MapArt
from game.arcade.graphics.scenery import Scenery
from game.arcade.graphics.sprites import mix
from game.packs.pack import Look
from game.packs.partners.pack import PartnersPack
from game.rules.partners.board import HOME, LANE, SIDE, START, Place, lane_entrance
from game.scenes.board.layout import Spot, spot_of
from game.scenes.board.squares import pointer, ribbon, square_sprite
from game.scenes.board.track import compose_with_track
from game.scenes.kit import theme
from game.scenes.kit.characters import Emblem
from game.table.pieces import seat_colors
from game.tiled.model import Shape

CENTRE = (theme.MIDDLE, 490)
_PLAIN = "#f3e3c3"


@dataclass(frozen=True)
class TableBoard(Scenery):
    pack: PartnersPack
    pieces: tuple[str, ...]
    """Each seat's character, which gives its squares their colour."""

    @cached_property
    def _area(self) -> pygame.FRect:
        return pygame.FRect(0, 0, self.pack.map.width, self.pack.map.height).fit(0, 0, WIDTH, HEIGHT)

    def _spot(self, shape: Shape) -> Spot:
        return spot_of(shape, self.pack.map, self._area)

    def spot(self, owner: int, place: Place, bed: int = 0) -> Spot:
        """At home each piece has a `bed` of its own."""
        pack = self.pack
        if place in (HOME, START):
            return self._spot(pack.homes[owner][bed] if place == HOME else pack.starts[owner])
        return self._spot(pack.lanes[owner][LANE.index(place)] if place in LANE else pack.track[place])

    def compose(self, canvas: Canvas) -> Generator[None, None, MapArt]:
        ring = tuple(map(self._spot, self.pack.track))
        roads, squares = [ribbon((*ring, ring[0]), 16, "#0c3d45")], [(spot, Look(_PLAIN)) for spot in ring]
        pointers, emblems = [], []
        for seat, color in enumerate(seat_colors(self.pieces)):
            lane = tuple(self.spot(seat, place) for place in (lane_entrance(seat), *LANE))
            way_out = (self.spot(seat, START), ring[SIDE * seat])
            roads += [ribbon(lane, 16, mix(color, theme.INK, 0.3)), ribbon(way_out, 16, color)]
            own = (*lane[1:], *(self.spot(seat, HOME, bed) for bed in range(len(LANE))))
            squares += [(spot, Look(color)) for spot in own]
            emblems += [
                Placed(Emblem(self.pieces[seat], spot.height * 0.7), spot.x, spot.y - 3) for spot in own
            ]
            squares.append((way_out[0], Look(color, "❤️")))
            pointers += [lane[:2], way_out, *(ring[n : n + 2] for n in (SIDE * seat + 3, SIDE * seat + 8))]
        marks = [
            Placed(square_sprite(look, None, round(spot.width), round(spot.height)), spot.x, spot.y)
            for spot, look in squares
        ]
        marks += [*emblems, *(pointer(start, end, 38) for start, end in pointers)]
        return compose_with_track(canvas, self.pack.map, self._area, "".join(roads), marks)
