"""Pictures for an author: a board as players see it, and where its pieces land."""

import os
from collections.abc import Sequence
from pathlib import Path

import pygame

from game.arcade.graphics.canvas import HEIGHT, WIDTH, Canvas
from game.arcade.graphics.scenery import Scenery
from game.authoring.family import Experiment, Tally
from game.engine.protocol import Refused
from game.engine.text import text
from game.language.catalog import Catalog
from game.packs.pack import Pack
from game.scenes.families import screens_for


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


def heat_map(
    pack: Pack, experiment: Experiment, tallies: Sequence[Tally], catalog: Catalog
) -> pygame.Surface:
    landings = [square for tally in tallies for square in tally.landings]

    def draw(canvas: Canvas) -> None:
        screens_for(pack).draw_heat_map(
            canvas, experiment.options, experiment.players, landings, len(tallies), catalog
        )

    return _unseen_canvas((WIDTH, HEIGHT)).snapshot(draw)
