"""A board's picture: the map's scenery, with the road and the squares drawn where its objects are."""

import math
from dataclasses import dataclass, replace
from functools import lru_cache
from itertools import pairwise

import pygame

from game.arcade.graphics.canvas import HEIGHT, WIDTH, Canvas, Placed, Sprite
from game.arcade.graphics.label import Label
from game.arcade.graphics.map_art import MapArt
from game.arcade.graphics.sprites import Drawing, Emoji, Group, Panel, Pill, mix
from game.packs.pack import PATH_LAYER, Board, Look
from game.scenes.kit import theme
from game.scenes.race.layout import STAGE, Spot, lay_out

_PODIUM_HEIGHT = 120


@lru_cache(maxsize=256)
def square_sprite(look: Look, number: int, width: float, height: float) -> Group:
    """A thick counter in the kind's colour, with its icon, or else its caption or its number."""
    x, rx, depth = width / 2, width / 2 - 2, height * 0.11
    ry = (height - depth) / 2 - 2
    y = ry + 2
    outline = f'stroke="{theme.INK}" stroke-width="4"'
    side = mix(look.color, theme.INK, 0.4)
    disc = (
        f'<radialGradient id="g" gradientUnits="userSpaceOnUse" cx="{x}" cy="{y * 0.6}" r="{rx * 1.2}">'
        f'<stop offset="0" stop-color="{mix(look.color, "white", 0.35)}"/>'
        f'<stop offset="1" stop-color="{look.color}"/></radialGradient>'
        f'<ellipse cx="{x}" cy="{y + depth}" rx="{rx}" ry="{ry}" fill="{side}" {outline}/>'
        f'<ellipse cx="{x}" cy="{y}" rx="{rx}" ry="{ry}" fill="url(#g)" {outline}/>'
        f'<ellipse cx="{x}" cy="{y}" rx="{rx - 5}" ry="{ry - 5}" fill="none" '
        'stroke="#fff" stroke-width="3" opacity=".5"/>'
    )
    parts = [Placed(Drawing(disc, width, height), x, height / 2)]
    if look.icon and look.caption:
        caption = Label(
            look.caption, replace(theme.SMALL, size=max(theme.SMALLEST_TEXT, round(height * 0.27)))
        )
        parts.append(Placed(Emoji(look.icon, height * 0.5), x, y * 0.76))
        parts.append(
            Placed(Pill(caption, replace(theme.chip(height * 0.1 + 22), shadow=0), 3), x, height * 0.82)
        )
    elif look.icon:
        parts.append(Placed(Emoji(look.icon, height * 0.62), x, y))
    else:
        style = replace(theme.inked(theme.HEADING), size=max(30, round(height * 0.46)))
        parts.append(Placed(Label(look.caption or str(number), style, width * 0.9), x, y))
    return Group(width, height, tuple(parts))


def _road(squares: tuple[Spot, ...], width: float) -> str:
    """A ribbon through the squares, as a Catmull-Rom spline, so that it follows any that are moved."""
    points = [pygame.Vector2(spot.x, spot.y) for spot in (squares[0], *squares, squares[-1])]
    path = f"M{points[0].x} {points[0].y}"
    for before, start, end, beyond in zip(points, points[1:], points[2:], points[3:], strict=False):
        controls = (start + (end - before) / 6, end - (beyond - start) / 6, end)
        path += "C" + " ".join(f"{point.x:.1f} {point.y:.1f}" for point in controls)
    strokes = ((theme.INK, width + 14), ("#d4699c", width + 7), ("#8f2a6e", width))
    return "".join(
        f'<path d="{path}" fill="none" stroke="{color}" stroke-width="{thickness}" stroke-linecap="round" '
        'stroke-linejoin="round"/>'
        for color, thickness in strokes
    )


def _arrow(start: Spot, end: Spot, size: float) -> Placed:
    share = start.width / (start.width + end.width)
    angle = round(math.degrees(math.atan2(end.y - start.y, end.x - start.x)))
    place = f"translate({size / 2} {size / 2}) rotate({angle}) scale({size})"
    shape = (
        f'<path d="M-.2-.3 .26 0-.2.3Z" transform="{place}" '
        f'fill="{theme.CREAM}" stroke="{theme.INK}" stroke-width=".08" stroke-linejoin="round"/>'
    )
    x, y = start.x + (end.x - start.x) * share, start.y + (end.y - start.y) * share
    return Placed(Drawing(shape, size, size), x, y)


def board_art(canvas: Canvas, board: Board) -> MapArt:
    def compose() -> MapArt:
        area, squares, places = lay_out(board)
        usual = squares[1].width
        # The road runs on to the foot of the podium, so that the last square is not taken for the finish.
        last = pygame.Vector2(squares[-1][:2])
        end = last.move_towards(
            places[0][:2], max(usual * 0.3, last.distance_to(places[0][:2]) - _PODIUM_HEIGHT)
        )
        beyond = last.move_towards(places[0][:2], usual * 1.1)
        track = Drawing(
            _road((*squares, Spot(end.x, end.y, usual, usual)), usual * 0.5), WIDTH, HEIGHT
        ).render(canvas)
        for number, (spot, look) in enumerate(zip(squares, board.looks, strict=True)):
            canvas.draw(square_sprite(look, number, spot.width, spot.height), spot.x, spot.y, onto=track)
        for pair in pairwise((*squares, Spot(beyond.x, beyond.y, usual, usual))):
            canvas.draw(*_arrow(*pair, round(usual * 0.46)), onto=track)
        pixels = pygame.FRect([side * canvas.scale for side in area])
        return MapArt(board.map, canvas.size, pixels, theme.NIGHT, {PATH_LAYER: track})

    return canvas.scenery(board, compose)


@dataclass(frozen=True)
class BoardPicture(Sprite):
    """A board in a frame, for the shelf."""

    board: Board
    width: float
    height: float

    def render(self, canvas: Canvas) -> pygame.Surface:
        source = board_art(canvas, self.board).surface
        wanted = pygame.FRect(0, 0, self.width, self.height).fit(STAGE.left - 20, 0, STAGE.width + 80, HEIGHT)
        crop = pygame.Rect([canvas.pixels(side) for side in wanted.move_to(top=0)]).clip(source.get_rect())
        mask = canvas.picture(Panel(self.width, self.height, "white", "white", 32, shadow=0))
        picture = pygame.transform.smoothscale(source.subsurface(crop), mask.get_size()).convert_alpha()
        picture.blit(mask, special_flags=pygame.BLEND_RGBA_MULT)
        picture.blit(
            canvas.picture(Panel(self.width, self.height, "white", theme.GOLD, 32, 6, opacity=0, shadow=0))
        )
        return picture
