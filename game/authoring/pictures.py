"""Pictures for an author: a board as players see it, and where its pieces land."""

import os
from collections.abc import Mapping
from dataclasses import replace
from pathlib import Path

import pygame

from game.arcade.graphics.canvas import HEIGHT, LEFT, WIDTH, Canvas
from game.arcade.graphics.label import Label
from game.arcade.graphics.lighting import dim
from game.arcade.graphics.scenery import Scenery
from game.arcade.graphics.sprites import Pill, mix
from game.engine.protocol import Refused
from game.engine.text import text
from game.language.catalog import Catalog
from game.packs.pack import Board, Look
from game.scenes.kit import theme
from game.scenes.kit.pictures import picture_or_icon
from game.scenes.play.layout import ROSTER, STATUS
from game.scenes.play.squares import square_sprite
from game.scenes.race.board_art import RaceBoard
from game.scenes.race.layout import lay_out

_HEAT = ("#2b2f6a", "#7a2fa8", "#e0344b", "#ff9a2b", "#fff3a0")
_SWATCHES = 6


def check_destination(file: Path, sources: tuple[Path, ...]) -> None:
    if file.suffix.lower() not in (".png", ".jpg", ".jpeg"):
        raise Refused(text("refused.picture_name", file=str(file)))
    if file.resolve() in [source.resolve() for source in sources]:
        raise Refused(text("refused.own_picture", file=str(file)))


def save_picture(picture: pygame.Surface, file: Path) -> None:
    try:
        file.parent.mkdir(parents=True, exist_ok=True)
        with file.open("wb") as opened:
            pygame.image.save(picture, opened, file.suffix)
    except (OSError, pygame.error) as error:
        cause = error.strerror if isinstance(error, OSError) else error
        raise Refused(text("refused.unwritable", file=str(file), cause=str(cause))) from None


def _unseen_canvas(size: tuple[int, int]) -> Canvas:
    """Sprites take their pixel format from a window, and this one is never shown."""
    if not pygame.display.get_init():
        os.environ["SDL_VIDEODRIVER"] = "dummy"
        pygame.display.set_mode((1, 1))
    return Canvas(pygame.Surface(size).convert())


def board_picture(board: Scenery, size: tuple[int, int]) -> pygame.Surface:
    return _unseen_canvas(size).snapshot(lambda canvas: board.draw(canvas, 0))


def heat_map(board: Board, landings: Mapping[int, int], games: int, catalog: Catalog) -> pygame.Surface:
    counts = [round(100 * landings.get(square, 0) / games) for square in range(len(board.squares))]
    most = max(1, *counts)

    def swatch(count: int) -> Look:
        band, part = divmod(count / most * (len(_HEAT) - 1) * 0.9999, 1)
        return Look(mix(_HEAT[int(band)], _HEAT[int(band) + 1], part))

    def draw(canvas: Canvas) -> None:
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
        note = Label(catalog.say("simulate.heat_note", count=games), theme.BODY, STATUS.width - 60)
        canvas.draw(Pill(note, theme.chip(68), 30), *STATUS.center)

    return _unseen_canvas((WIDTH, HEIGHT)).snapshot(draw)
