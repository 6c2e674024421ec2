"""The table of Partners: where each place is, and its picture in the players' colours."""

from dataclasses import dataclass
from functools import cached_property

import pygame

from game.arcade.graphics.canvas import HEIGHT, WIDTH, Canvas
from game.arcade.graphics.map_art import MapArt
from game.arcade.graphics.sprites import Drawing, mix
from game.packs.pack import PATH_LAYER, Look, PartnersPack
from game.rules.partners.board import HOME, LANE, SEATS, SIDE, START, Place, lane_entrance
from game.scenes.kit import theme
from game.scenes.play.layout import Spot, spot_of
from game.scenes.play.squares import pointer, ribbon, square_sprite
from game.tiled.model import Shape

CENTRE = (theme.MIDDLE, 490)
TEAM_ICONS = ("☀️", "🌙")
_PLAIN = "#f3e3c3"


@dataclass(frozen=True)
class TableBoard:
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

    def art(self, canvas: Canvas) -> MapArt:
        return canvas.scenery(self, lambda: self._compose(canvas))

    def _compose(self, canvas: Canvas) -> MapArt:
        ring = tuple(map(self._spot, self.pack.track))
        roads, squares = [ribbon((*ring, ring[0]), 16, "#0c3d45")], [(spot, Look(_PLAIN)) for spot in ring]
        pointers = []
        for seat in SEATS:
            color = theme.PIECE_COLORS[self.pieces[seat]]
            lane = tuple(self.spot(seat, place) for place in (lane_entrance(seat), *LANE))
            way_out = (self.spot(seat, START), ring[SIDE * seat])
            roads += [ribbon(lane, 16, mix(color, theme.INK, 0.3)), ribbon(way_out, 16, color)]
            squares += [(spot, Look(color, "⭐" if spot is lane[-1] else "")) for spot in lane[1:]]
            squares += [
                (self.spot(seat, HOME, bed), Look(mix(color, theme.INK, 0.3))) for bed in range(len(LANE))
            ]
            squares.append((way_out[0], Look(color, "❤️")))
            pointers += [lane[:2], way_out, *(ring[n : n + 2] for n in (SIDE * seat + 3, SIDE * seat + 8))]
        track = Drawing("".join(roads), WIDTH, HEIGHT).render(canvas)
        for spot, look in squares:
            canvas.draw(
                square_sprite(look, None, round(spot.width), round(spot.height)), spot.x, spot.y, onto=track
            )
        for start, end in pointers:
            canvas.draw(*pointer(start, end, 38), onto=track)
        pixels = pygame.FRect([side * canvas.scale for side in self._area])
        return MapArt(self.pack.map, canvas.size, pixels, theme.NIGHT, {PATH_LAYER: track})
