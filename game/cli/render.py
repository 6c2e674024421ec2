"""The `render` command."""

import sys
from argparse import Namespace
from pathlib import Path

from game.arcade.display import RESOLUTIONS
from game.arcade.graphics import map_render
from game.authoring import pictures
from game.language.catalog import Catalog
from game.language.problems import in_one_line
from game.language.system import system_language
from game.packs.errors import PackError
from game.scenes.families import screens_for
from game.storage.library import open_game
from game.table import options
from game.tiled.model import MapError
from game.tiled.reader import read_map

_MAP_SUFFIXES = (".tmx", ".tmj", ".json", ".xml")
# Whoever names one takes it for a map, and reading it as a map tells them how to make one of it.
_PICTURE_SUFFIXES = (".jpg", ".jpeg", ".png", ".svg", ".webp", ".gif", ".bmp", ".heic", ".pdf")


def run(arguments: Namespace) -> None:
    catalog = Catalog(arguments.lang or system_language())
    target = Path(arguments.target)
    out = arguments.out or Path(f"{target.resolve().stem}-board.png")
    if target.suffix.lower() in _MAP_SUFFIXES + _PICTURE_SUFFIXES and not target.is_dir():
        try:
            tile_map = read_map(target)
        except MapError as error:
            raise PackError(*error.problems) from None
        pictures.check_destination(out, tile_map.files)
        if damaged := map_render.unreadable_pictures(tile_map.pictures):
            raise PackError(*damaged)
        picture, undrawn = map_render.render(tile_map), list(tile_map.undrawn)
    else:
        pack = open_game(arguments.target)
        pictures.check_destination(out, pack.every_file)
        chosen = options.complete(pack, dict(arguments.option))
        board = screens_for(pack).board(chosen)
        picture = pictures.board_picture(board, RESOLUTIONS[arguments.resolution or "1080p"])
        undrawn = [problem for tile_map in pack.maps for problem in tile_map.undrawn]
    pictures.save_picture(picture, out)
    for problem in dict.fromkeys(undrawn):
        print(f"tabellone: {in_one_line(problem, catalog)}", file=sys.stderr)
    print(catalog.say("authoring.wrote", file=str(out)))
