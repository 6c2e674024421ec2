"""A board, coloured by how often each square is landed on."""

from collections import Counter
from collections.abc import Sequence
from dataclasses import replace

from game.arcade.graphics.canvas import HEIGHT, LEFT, Canvas
from game.arcade.graphics.label import Label
from game.arcade.graphics.lighting import dim
from game.arcade.graphics.sprites import Pill, mix
from game.language.catalog import Catalog
from game.packs.pack import Look
from game.packs.race.pack import Board
from game.scenes.board.layout import ROSTER, STATUS
from game.scenes.board.squares import square_sprite
from game.scenes.kit import theme
from game.scenes.kit.pictures import picture_or_icon
from game.scenes.race.board.art import RaceBoard
from game.scenes.race.board.layout import lay_out

_HEAT = ("#2b2f6a", "#7a2fa8", "#e0344b", "#ff9a2b", "#fff3a0")
_SWATCHES = 6


def draw_heat_map(
    canvas: Canvas, board: Board, landed_on: Sequence[int], games: int, catalog: Catalog
) -> None:
    landings = Counter(landed_on)
    # A square has room for three digits.
    per = next((n for n in (100, 10) if n * max(landings.values(), default=0) / games < 999), 1)
    counts = [round(per * landings[square] / games) for square in range(len(board.squares))]
    most = max(1, *counts)

    def swatch(count: int) -> Look:
        band, part = divmod(count / most * (len(_HEAT) - 1) * 0.9999, 1)
        return Look(mix(_HEAT[int(band)], _HEAT[int(band) + 1], part))

    RaceBoard(board).draw(canvas, 0)
    dim(canvas, theme.SHADE)
    for spot, look, count in zip(lay_out(board).squares, board.looks, counts, strict=True):
        canvas.draw(square_sprite(swatch(count), count, spot.width, spot.height), spot.x, spot.y)
        if look.picture or look.icon:
            badge = picture_or_icon(look.picture, look.icon, spot.height * 0.42)
            canvas.draw(badge, spot.x + spot.width * 0.36, spot.y - spot.height * 0.4)
    canvas.draw(theme.sheet(ROSTER.width, 820), ROSTER.centerx, HEIGHT / 2)
    title = Label(catalog.say("simulate.heat"), replace(theme.HEADING, color=theme.GOLD), 300, 130)
    canvas.draw(title, ROSTER.centerx, 215)
    for step in range(_SWATCHES):
        count, y = round(most * (1 - step / (_SWATCHES - 1))), 350 + step * 106
        canvas.draw(square_sprite(swatch(count), count, 104, 92), ROSTER.left + 80, y)
    for key, y in (("simulate.often", 350), ("simulate.rarely", 350 + (_SWATCHES - 1) * 106)):
        canvas.draw(Label(catalog.say(key), theme.BODY, 180), ROSTER.left + 150, y, LEFT)
    note = Label(catalog.say("simulate.heat_note", count=games, per=per), theme.BODY, STATUS.width - 60)
    canvas.draw(Pill(note, theme.chip(68), 30), *STATUS.center)
