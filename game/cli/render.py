"""The `render` command."""

from argparse import Namespace
from pathlib import Path

from game.arcade.display import RESOLUTIONS
from game.arcade.graphics import map_render
from game.authoring import pictures
from game.language.catalog import Catalog
from game.language.system import system_language
from game.packs.errors import PackError
from game.packs.pack import RacePack
from game.scenes.front.boards import board_of
from game.scenes.race.board_art import RaceBoard
from game.storage.library import open_game
from game.table import options
from game.table.race import board_for
from game.tiled.model import MapError
from game.tiled.reader import read_map

_MAP_SUFFIXES = (".tmx", ".tmj", ".json", ".xml")


def run(arguments: Namespace) -> None:
    catalog = Catalog(arguments.lang or system_language())
    target = Path(arguments.target)
    out = arguments.out or Path(f"{target.resolve().stem}-board.png")
    if target.suffix.lower() in _MAP_SUFFIXES and not target.is_dir():
        try:
            tile_map = read_map(target)
        except MapError as error:
            raise PackError(*error.problems) from None
        pictures.check_destination(out, tile_map.files)
        if damaged := map_render.unreadable_pictures(tile_map.pictures):
            raise PackError(*damaged)
        picture = map_render.render(tile_map)
    else:
        pack = open_game(arguments.target)
        pictures.check_destination(out, pack.every_file)
        chosen = options.complete(pack, dict(arguments.option))
        board = RaceBoard(board_for(pack, chosen, 0)) if isinstance(pack, RacePack) else board_of(pack)
        picture = pictures.board_picture(board, RESOLUTIONS[arguments.resolution or "1080p"])
    pictures.save_picture(picture, out)
    print(catalog.say("authoring.wrote", file=str(out)))
